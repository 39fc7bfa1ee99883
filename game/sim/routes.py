"""The way that each thief went, and who saw them on it, for the debrief."""

from collections.abc import Iterator

from game.core.clock import TICKS_PER_MINUTE
from game.core.ids import StableId
from game.core.text import capitalised, listed
from game.knowledge import Deed, DirectObservation, Verb
from game.knowledge.past import Stay
from game.knowledge.testimony import is_doorway, overlap
from game.mind import words
from game.mind.past.blame import loss_of
from game.mind.past_words import time_in_words
from game.sim.hindsight import Hindsight

_SETTLED, _NEAR = 5 * TICKS_PER_MINUTE, 6 * TICKS_PER_MINUTE

Step = tuple[int, str, list[StableId]]
"""When, what, and who saw it."""


def routes(truth: Hindsight) -> Iterator[tuple[str, tuple[str, ...]]]:
    """For each thing that its owner missed: a title, and a line for each step.

    The player needs no telling of their own way, unless there was an inquiry into it.
    """
    player = truth.player
    for item, thing in player.lore.items.items():
        theft = next(iter(truth.deeds(Verb.TOOK, item)), None)
        if theft is None or theft.doer is None or thing.owner is None:
            continue
        is_news = theft.doer != player.id or thing.suspects
        if is_news and loss_of(truth.mind_of(thing.owner), item):
            title = words.sentence(player, "debrief.route", subject=truth.name(theft.doer), item=thing.name)
            steps = sorted((*_way(truth, theft.doer, theft), *_doings(truth, theft.doer, theft)))
            yield title, tuple(_in_words(truth, *step) for step in steps)


def _way(truth: Hindsight, thief: StableId, theft: Deed) -> Iterator[Step]:
    """From where they were last settled before the theft to where they next were, within a few minutes."""
    player, rules = truth.player, truth.player.lore.conflict_rules
    stays = [
        stay for stay in truth.graphs[thief].past.stays if stay.zones and not is_doorway(stay.zones, rules)
    ]
    settled = [stay for stay in stays if stay.until(player.tick) - stay.start >= _SETTLED]
    before = next((stay for stay in reversed(settled) if stay.until(player.tick) < theft.start), None)
    after = next((stay for stay in settled if stay.start > theft.end), None)
    if before and before.until(player.tick) >= theft.start - _NEAR:
        left = before.until(player.tick)
        text = words.phrase(player, "debrief.set_off", zone=words.zone_in_words(player, before.zones))
        yield left, text, _watchers(truth, thief, left, left)
    for stay in stays:
        between = (before is None or stay.start > before.start) and (
            after is None or stay.start <= after.start
        )
        if between and overlap(stay.start, stay.until(player.tick), theft.start - _NEAR, theft.end + _NEAR):
            until = stay.start if stay is after else stay.until(player.tick)
            yield stay.start, _where(truth, stay), _watchers(truth, thief, stay.start, until)


def _where(truth: Hindsight, stay: Stay) -> str:
    player = truth.player
    if stay.stopped and not player.lore.zones[stay.zones[0]].transit:
        return words.place_in_words(player, stay.zones)
    return words.phrase(player, "debrief.passing", zone=words.zone_in_words(player, stay.zones))


def _doings(truth: Hindsight, thief: StableId, theft: Deed) -> Iterator[Step]:
    player = truth.player
    for held in truth.graphs[thief].past.accounts:
        deed = held.account
        if not (isinstance(deed, Deed) and isinstance(held.source, DirectObservation)):
            continue
        if (deed.doer, deed.item) == (thief, theft.item) and deed.verb is not Verb.HAD:
            thing = player.lore.objects[deed.object_id].name if deed.object_id else ""
            item = player.lore.items[deed.item].name
            other = "" if deed.to is None else truth.name(deed.to)
            text = words.phrase(player, f"board.{deed.verb}", item=item, thing=thing, other=other)
            yield (deed.start + deed.end) // 2, text, _watchers(truth, thief, deed.start, deed.end)


def _watchers(truth: Hindsight, thief: StableId, start: int, end: int) -> list[StableId]:
    return [
        person
        for person, graph in truth.graphs.items()
        if thief in graph.entities
        and any(overlap(visit.start, visit.end, start, end) for visit in graph.entities[thief].visits)
    ]


def _in_words(truth: Hindsight, tick: int, text: str, watchers: list[StableId]) -> str:
    return words.phrase(
        truth.player,
        "debrief.step_seen" if watchers else "debrief.step",
        when=time_in_words(truth.player, tick, None),
        fact=capitalised(text),
        company=listed(map(truth.name, watchers)),
    )
