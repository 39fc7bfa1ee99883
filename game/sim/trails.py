"""Where the player's words went."""

from collections.abc import Iterator

from game.core.ids import StableId
from game.core.text import capitalised
from game.knowledge import AccountGrant, ClaimGrant, FactGrant, Heard, KnowledgeSource
from game.knowledge.sources import teller
from game.knowledge.testimony import Statement, all_testimony, statement_of
from game.mind import words
from game.mind.past_words import statement_in_words
from game.mind.talk.grants import statement_in
from game.sim.hindsight import Hindsight

Receipt = tuple[int, StableId, KnowledgeSource]
"""When, who got it, and how."""


def trails(truth: Hindsight) -> Iterator[tuple[str, tuple[str, ...]]]:
    player, seen = truth.player, set()
    for passing in player.recall.passed_on:
        grant = passing.grant
        if isinstance(grant, FactGrant) and player.lore.facts.is_news(grant.fact):
            text, receipts = words.fact_in_words(player, grant.fact), _fact_receipts(truth, grant.fact)
        elif isinstance(grant, ClaimGrant | AccountGrant):
            said = statement_in(grant)
            text, receipts = statement_in_words(player, said), _statement_receipts(truth, said)
        else:
            continue
        if text not in seen:
            seen.add(text)
            heading = words.sentence(player, "debrief.lie", fact=text) if passing.lie else text
            yield capitalised(heading), tuple(_hops(truth, receipts))


def _fact_receipts(truth: Hindsight, fact: str) -> list[Receipt]:
    holders = ((person, graph.facts[fact]) for person, graph in truth.graphs.items() if fact in graph.facts)
    return [(cause.tick, person, cause.source) for person, held in holders for cause in held.causes]


def _statement_receipts(truth: Hindsight, said: Statement) -> list[Receipt]:
    return [
        (held.tick, person, held.source)
        for person, graph in truth.graphs.items()
        for held in all_testimony(graph)
        if statement_of(held) == said
    ]


def _hops(truth: Hindsight, receipts: list[Receipt]) -> Iterator[str]:
    """Each step by which the player's words spread. Someone who overheard and was then told appears twice."""
    player = truth.player
    reached: dict[StableId, int] = {player.id: -1}
    told: set[StableId] = set()
    for tick, person, source in sorted(receipts, key=lambda one: (one[0], isinstance(one[2], Heard), one[1])):
        speaker, overheard = teller(source), isinstance(source, Heard)
        if speaker is None or reached.get(speaker, tick) >= tick or person in told:
            continue
        if not overheard or person not in reached or person == player.id:
            reached.setdefault(person, tick)
            told.update(() if overheard else (person,))
            key, when = "debrief.overheard" if overheard else "debrief.hop", truth.story.clock.time_at(tick)
            yield words.phrase(player, key, when=when, source=truth.name(speaker), subject=truth.name(person))
