"""Taking on errands: a beat whose condition holds, or a duty to report."""

from game.mind.conditions import holds, is_single_minded
from game.mind.memos import BEAT, memoised
from game.mind.mind import Mind
from game.mind.plans.arrivals import is_overdue
from game.mind.plans.errands import REPORT_PRIORITY, do_at_once, drop
from game.mind.state import TIED_UP, Errand
from game.mind.talk import gossip
from game.story import steps
from game.story.plot import Beat
from game.story.steps import Effect


def take_up_beats(mind: Mind) -> None:
    agenda = mind.agenda
    if agenda.afterthoughts:
        waiting, agenda.afterthoughts = agenda.afterthoughts, []
        for errand in waiting:
            do_at_once(mind, errand)
    for errand in list(agenda.errands):
        beat = mind.persona.beats.get(errand.beat or "")
        is_over = beat and beat.until and holds(mind, beat.until)
        if is_over or (errand.tiding and is_overdue(mind, errand.tiding)):
            drop(mind, errand)
    if mind.persona.beats and _is_any_called_for(mind):
        _begin_beats(mind)


def _begin_beats(mind: Mind) -> None:
    """One at a time, since each may call for the next."""
    agenda = mind.agenda
    for beat in mind.persona.beats.values():
        if not _is_called_for(mind, beat.id) or _is_under_way(mind, beat):
            continue
        agenda.beats_begun[beat.id] = mind.tick
        mind.changed((BEAT, beat.id))
        errand = Errand(beat.id, list(beat.do), beat.priority)
        if not mind.is_played and not all(isinstance(step, Effect) for step in beat.do):
            agenda.errands.append(errand)
        else:
            do_at_once(mind, errand)


@memoised
def _is_any_called_for(mind: Mind) -> bool:
    return any(_is_called_for(mind, beat) for beat in mind.persona.beats)


@memoised
def _is_called_for(mind: Mind, beat_id: str) -> bool:
    beat, begun = mind.persona.beats[beat_id], mind.agenda.beats_begun.get(beat_id)
    mind.memos.reads((BEAT, beat_id))
    if begun is not None:
        if beat.repeat is None:
            return False
        mind.memos.turns_at(begun + beat.repeat + 1)
        if mind.tick - begun <= beat.repeat:
            return False
    if beat.priority < TIED_UP and is_single_minded(mind):
        return False
    return holds(mind, beat.when) and not (beat.until and holds(mind, beat.until))


def _is_under_way(mind: Mind, beat: Beat) -> bool:
    return beat.id in mind.agenda.beats_begun and any(one.beat == beat.id for one in mind.agenda.errands)


def consider_reporting(mind: Mind) -> None:
    agenda, alias = mind.agenda, mind.person.reports_to
    if alias is None or not mind.lore.tuning.gossip or agenda.errands or mind.tick < agenda.next_report:
        return
    superior = mind.lore.ids[alias]
    if mind.graph.knows_entity(superior) and gossip.things_to_report(mind, superior):
        agenda.errands.append(Errand(None, [steps.Report(alias)], REPORT_PRIORITY))
