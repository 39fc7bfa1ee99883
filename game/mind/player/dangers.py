"""What the player's character believes to be closing in, and how long there is."""

from game.core.clock import MAX_TICKS
from game.core.ids import StableId
from game.mind.conditions import holds
from game.mind.memos import LEADS_SEEN, memoised
from game.mind.mind import Mind
from game.mind.player.player import Player
from game.mind.words import name_of, render, sentence
from game.protocol.snapshot import LAST_WARNING, LogKind
from game.story.plot import Escape, Lead


@memoised
def open_dangers(mind: Mind) -> list[Lead]:
    """The most pressing first. One with no deadline is upon them already."""
    mind.memos.reads(LEADS_SEEN)
    mind.memos.turns_at(*(deadline(mind, lead) for lead in mind.persona.leads if lead.danger))
    dangers = [
        lead
        for lead in mind.persona.leads
        if lead.danger
        and mind.tick < (deadline(mind, lead) or MAX_TICKS)
        and is_open(mind, lead)
        and not _escape_from(mind, lead)
    ]
    return sorted(dangers, key=lambda lead: deadline(mind, lead) or 0)


def worries(mind: Mind) -> tuple[str, ...]:
    return tuple(render(mind, lead.text) for lead in mind.persona.leads if lead.worry and is_open(mind, lead))


def is_open(mind: Mind, lead: Lead) -> bool:
    return holds(mind, lead.when) and not (lead.until and holds(mind, lead.until))


def deadline(mind: Mind, lead: Lead) -> int | None:
    if isinstance(mind, Player) and lead.id in mind.train.put_off:
        return mind.train.put_off[lead.id]
    if lead.at is not None or lead.within is None:
        return lead.at
    seen = mind.train.leads_seen if isinstance(mind, Player) else {}
    return seen.get(lead.id, mind.tick) + lead.within


def _put_off(mind: Player, doer: StableId, back_at: int) -> None:
    """Someone has agreed to be elsewhere until then, and so cannot do their worst any sooner."""
    for lead in open_dangers(mind):
        if lead.doer == mind.alias_of(doer) and (due := deadline(mind, lead)):
            mind.train.put_off[lead.id] = max(due, back_at)
            mind.changed(LEADS_SEEN)
            key = "danger.put_off" if back_at > due else "danger.not_put_off"
            until = mind.lore.clock.time_at(back_at)
            mind.note(LogKind.THOUGHT, sentence(mind, key, subject=name_of(mind, doer), when=until))


def heed_dangers(mind: Player) -> None:
    """Stop for a new danger, for the thought of what might be done, and when it is almost too late."""
    while mind.promises:
        _put_off(mind, *mind.promises.pop())
    _note_escapes(mind)
    for lead in open_dangers(mind):
        if lead.id not in mind.train.leads_seen:
            if mind.agenda.talk:
                continue
            mind.take_up(lead)
            mind.interrupt("stop.danger")
        elif deadline(mind, lead) == mind.tick + LAST_WARNING:
            mind.interrupt("stop.almost_too_late")
        elif lead.opens == mind.tick:
            mind.interrupt("stop.due")
        if lead.nudge and not (lead.id in mind.train.nudged or mind.agenda.talk or is_stumped(mind, lead)):
            mind.train.nudged[lead.id] = mind.tick
            mind.note(LogKind.THOUGHT, render(mind, lead.nudge), lead.id)
            if lead.stumped:
                mind.interrupt("stop.thought")


def is_stumped(mind: Player, lead: Lead) -> bool:
    """Nobody stays stumped into the last half of a countdown."""
    seen = mind.train.leads_seen.get(lead.id, mind.tick)
    return mind.tick < min(seen + lead.stumped, (seen + (deadline(mind, lead) or MAX_TICKS)) // 2)


def _escape_from(mind: Mind, lead: Lead) -> Escape | None:
    return next((escape for escape in lead.averted if holds(mind, escape.when)), None)


def _note_escapes(mind: Player) -> None:
    """Say why a countdown has gone, at the moment that it goes."""
    for lead in mind.persona.leads:
        if not (lead.averted and lead.id in mind.train.leads_seen):
            continue
        if (key := f"over/{lead.id}") not in mind.recall.tried and lead not in open_dangers(mind):
            mind.recall.try_once(key, mind.tick)
            if escape := _escape_from(mind, lead):
                mind.note(LogKind.THOUGHT, render(mind, escape.text))
