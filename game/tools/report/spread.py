"""How a fact first reached each person who came to hold it."""

from attrs import frozen

from game.core.ids import INSERT
from game.knowledge import Background, Heard, KnowledgeIndex
from game.knowledge.sources import teller
from game.sim.simulation import Simulation
from game.tools.milestones import source_in_words

MADE_IT_UP = "made it up"


@frozen
class Receipt:
    person: str
    tick: int
    kind: str
    """`knew`, `found`, `told`, `overheard` or `lied`."""
    how: str
    teller: str | None = None


def spread_of(simulation: Simulation, index: KnowledgeIndex, fact: str) -> tuple[Receipt, ...]:
    """Earliest first. Someone who told it without holding it has a receipt for that."""
    alias_of, receipts = simulation.registry.alias_of, set()
    for person in index.who_knows(fact):
        *before, last = index.trace(fact, person)
        assert last.cause is not None
        source, tick = last.cause.source, last.cause.tick
        speaker = None if teller(source) == INSERT else teller(source)
        kind = "knew" if isinstance(source, Background) else "found" if speaker is None else "told"
        kind = "overheard" if isinstance(source, Heard) else kind
        by = None if speaker is None else alias_of(speaker)
        receipts.add(Receipt(alias_of(person), tick, kind, source_in_words(simulation, source), by))
        if by and before[-1].cause is None:
            receipts.add(Receipt(by, tick, "lied", MADE_IT_UP))
    return tuple(sorted(receipts, key=lambda one: (one.tick, one.teller is not None, one.person, one.kind)))
