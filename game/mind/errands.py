"""Beats: taking one up when its condition holds, and working through its steps."""

from enum import Enum, auto

from game.core.geometry import Position, tiles_apart
from game.core.ids import StableId
from game.mind import gossip
from game.mind.conditions import holds
from game.mind.gates import all_open, speaker_gates
from game.mind.intents import Act, LeaveStation, Read, Turn
from game.mind.mind import Mind
from game.mind.reading import start_using
from game.mind.reciting import say_line, take_effect
from game.mind.seeking import seek, spotted, tail
from game.mind.speaking import begin_talk, say_stock
from game.mind.state import Errand, Search, TalkKind
from game.mind.walking import Progress, beside, halt, walk_to
from game.story import steps
from game.story.lines import Line
from game.story.plot import Beat
from game.story.steps import SEARCH_TICKS, Effect, Step

_REPORT_PRIORITY = -1
_WAIT_FOR_A_WORD = 40
_A_MOMENT = 10

Approach = steps.SayLine | steps.Converse | steps.Chat | steps.Report


class Result(Enum):
    BUSY = auto()
    DONE = auto()
    """And the next step may start this tick."""
    SPENT = auto()
    """Done, and so is the tick."""
    FAILED = auto()


def take_up_beats(mind: Mind) -> None:
    agenda = mind.agenda
    waiting, agenda.afterthoughts = agenda.afterthoughts, []
    for errand in waiting:
        _do_at_once(mind, errand)
    for errand in list(agenda.errands):
        beat = mind.persona.beats.get(errand.beat or "")
        if beat and beat.until and holds(mind, beat.until):
            _drop(mind, errand)
    for beat in mind.persona.beats.values():
        if not _is_due(mind, beat):
            continue
        agenda.beats_begun[beat.id] = mind.tick
        errand = Errand(beat.id, list(beat.do), beat.priority)
        if mind.musing is None and not all(isinstance(step, Effect) for step in beat.do):
            agenda.errands.append(errand)
        else:
            _do_at_once(mind, errand)


def _do_at_once(mind: Mind, errand: Errand) -> None:
    beat = mind.persona.beats.get(errand.beat or "")
    while errand.steps:
        step = errand.steps.pop(0)
        if isinstance(step, Effect):
            take_effect(mind, step, beat.when if beat else ())
        if _must_sink_in(step, errand):
            mind.agenda.afterthoughts.append(errand)
            return
    if errand.beat:
        mind.agenda.beats_done.setdefault(errand.beat, mind.tick)


def _must_sink_in(step: Step, errand: Errand) -> bool:
    """What is learned reaches the graph at the end of the tick, and cannot be spoken of until then."""
    return isinstance(step, steps.Learn) and any(
        isinstance(later, steps.Message | Approach) for later in errand.steps
    )


def _is_due(mind: Mind, beat: Beat) -> bool:
    begun = mind.agenda.beats_begun.get(beat.id)
    if begun is not None:
        if beat.repeat is None or mind.tick - begun <= beat.repeat:
            return False
        if any(errand.beat == beat.id for errand in mind.agenda.errands):
            return False
    return holds(mind, beat.when) and not (beat.until and holds(mind, beat.until))


def consider_reporting(mind: Mind) -> None:
    agenda, alias = mind.agenda, mind.person.reports_to
    if alias is None or agenda.errands or mind.tick < agenda.next_report:
        return
    superior = mind.lore.ids[alias]
    if mind.graph.knows_entity(superior) and gossip.things_to_report(mind, superior):
        agenda.errands.append(Errand(None, [steps.Report(alias)], _REPORT_PRIORITY))


def pursue(mind: Mind) -> bool:
    """Work on the most pressing errand. Returns False if that leaves the tick free."""
    agenda = mind.agenda
    while agenda.errands:
        errand = max(agenda.errands, key=lambda errand: errand.priority)
        if not errand.steps:
            if errand.beat:
                agenda.beats_done.setdefault(errand.beat, mind.tick)
            _drop(mind, errand)
            continue
        if errand.step_began is None:
            errand.step_began = mind.tick
        agenda.wake_at, agenda.using = mind.tick + 1, None
        result = _work_on(mind, errand, errand.steps[0], mind.tick - errand.step_began)
        if result is Result.FAILED:
            _drop(mind, errand)
        elif result is not Result.BUSY:
            errand.steps.pop(0)
            errand.step_began, errand.search = None, Search()
        if result in (Result.BUSY, Result.SPENT):
            return True
    return False


def take_word_for(mind: Mind, person: StableId) -> Line | None:
    """The line that they were just about to bring to someone who has come to them first."""
    errand = max(mind.agenda.errands, key=lambda errand: errand.priority, default=None)
    alias = mind.alias_of(person)
    for index, step in enumerate(errand.steps if errand else ()):
        match step:
            case steps.Stand(wait=ticks) if ticks <= _A_MOMENT:
                continue
            case steps.Seek(seek=sought) if sought == alias:
                continue
            case steps.SayLine(say=line_id, to=to) | steps.Converse(with_=line_id, converse=to) if (
                to == alias
            ):
                line = mind.lore.lines.get(line_id or "")
                if errand and line and all_open(speaker_gates(mind, line, person)):
                    del errand.steps[: index + 1]
                    errand.step_began, errand.search = None, Search()
                    return line
        break
    return None


def _drop(mind: Mind, errand: Errand) -> None:
    agenda = mind.agenda
    agenda.errands.remove(errand)
    agenda.using, agenda.stirred = None, True
    if errand.beat is None:
        agenda.next_report = mind.tick + mind.lore.tuning.gossip_cooldown


def _work_on(mind: Mind, errand: Errand, step: Step, elapsed: int) -> Result:
    match step:
        case steps.GoTo():
            return _go(mind, step)
        case steps.Seek(alias, limit, hurry):
            if seek(mind, mind.lore.ids[alias], errand.search, hurry):
                return Result.DONE
            return Result.FAILED if elapsed >= limit else Result.BUSY
        case steps.SayLine() | steps.Converse() | steps.Chat() | steps.Report():
            return _approach(mind, errand, step, elapsed)
        case steps.Shadow():
            return _shadow(mind, errand, step, elapsed)
        case steps.UseObject(thing):
            return _use(mind, errand, thing)
        case steps.Stand():
            return _stand(mind, step, elapsed)
        case steps.Stay():
            mind.agenda.post, mind.agenda.post_facing = mind.position, mind.body.facing
        case steps.Depart():
            mind.intents.append(LeaveStation())
            return Result.SPENT
        case _:
            beat = mind.persona.beats.get(errand.beat or "")
            take_effect(mind, step, beat.when if beat else ())
            if _must_sink_in(step, errand):
                return Result.SPENT
    return Result.DONE


def _go(mind: Mind, step: steps.GoTo) -> Result:
    place, journey = step.go, mind.agenda.journey
    goal: Position | None
    if not isinstance(place, str):
        goal = place
    elif place in mind.lore.station.zones:
        goal = mind.chart.way_into(place)
    else:
        at = mind.lore.things[place].at
        goal = journey.goal if journey and tiles_apart(journey.goal, at) == 1 else beside(mind, at)
    progress = walk_to(mind, goal, step.hurry) if goal else Progress.STUCK
    return {Progress.UNDER_WAY: Result.BUSY, Progress.ARRIVED: Result.DONE, Progress.STUCK: Result.FAILED}[
        progress
    ]


def _use(mind: Mind, errand: Errand, thing_id: str) -> Result:
    thing, search = mind.lore.things[thing_id], errand.search
    if search.found_at is None:
        if (result := _go(mind, steps.GoTo(thing_id))) is not Result.DONE:
            return result
        search.found_at = mind.tick
    start_using(mind, thing_id)
    if mind.tick - search.found_at + 1 < thing.ticks:
        return Result.BUSY
    mind.intents.append(Read(thing_id))
    return Result.SPENT


def _stand(mind: Mind, step: steps.Stand, elapsed: int) -> Result:
    if elapsed >= step.wait or (step.until and holds(mind, step.until)):
        return Result.DONE
    halt(mind)
    mind.agenda.activity = step.doing
    if step.facing and step.facing is not mind.body.facing:
        mind.intents.append(Turn(step.facing))
    return Result.BUSY


def _shadow(mind: Mind, errand: Errand, step: steps.Shadow, elapsed: int) -> Result:
    if elapsed >= step.for_:
        return Result.DONE
    person = mind.lore.ids[step.follow]
    if figure := spotted(mind, person):
        mind.agenda.activity = ""
        tail(mind, figure)
    else:
        seek(mind, person, errand.search, hurry=True)
    return Result.BUSY


def _approach(mind: Mind, errand: Errand, step: Approach, elapsed: int) -> Result:
    alias = step.to if isinstance(step, steps.SayLine) else getattr(step, step.kind)
    person = None if alias is None else mind.lore.ids[alias]
    if isinstance(step, steps.SayLine):
        line = mind.lore.lines.get(step.say)
        if line is None or not all_open(speaker_gates(mind, line, person)):
            return Result.DONE
        if person is None:
            say_line(mind, line, None, Act.REMARK)
            return Result.SPENT
    assert person is not None
    search = errand.search
    if not seek(mind, person, search, step.hurry):
        return Result.FAILED if elapsed >= SEARCH_TICKS else Result.BUSY
    search.found_at = mind.tick if search.found_at is None else search.found_at
    figure = mind.view[person]
    if figure.manner.partner not in (None, mind.id) and mind.tick - search.found_at < _WAIT_FOR_A_WORD:
        mind.face(figure.position)
        return Result.BUSY
    _open_with(mind, person, step)
    return Result.SPENT


def _open_with(mind: Mind, person: StableId, step: Approach) -> None:
    match step:
        case steps.SayLine(line_id):
            begin_talk(mind, person, TalkKind.SCENE)
            say_line(mind, mind.lore.lines[line_id], person, Act.REMARK)
        case steps.Converse(_, line_id):
            with_player = person == mind.lore.player
            begin_talk(mind, person, TalkKind.CONVERSATION if with_player else TalkKind.SCENE)
            line, act = mind.lore.lines.get(line_id or ""), Act.OPEN if with_player else Act.REMARK
            if line and all_open(speaker_gates(mind, line, person)):
                say_line(mind, line, person, act)
            else:
                say_stock(mind, person, act, "greet.opening")
        case steps.Chat():
            gossip.begin_chat(mind, person, first=True)
        case steps.Report():
            talk = gossip.begin_chat(mind, person, first=True)
            talk.to_pass, talk.reporting = gossip.things_to_report(mind, person), True
