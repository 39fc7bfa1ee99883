"""How a fact first reached each person who came to hold it."""

from collections.abc import Iterable

from attrs import frozen

from game.store.chronicle import Learned

MADE_IT_UP = "made it up"


@frozen
class Receipt:
    person: str
    tick: int
    kind: str
    """`knew`, `found`, `told`, `overheard` or `lied`."""
    how: str
    teller: str | None = None


def spread_of(learnings: Iterable[Learned], fact: str) -> tuple[Receipt, ...]:
    """Earliest first. Someone who told it without holding it has a receipt for that."""
    holders = {learned.person: learned for learned in learnings if learned.fact == fact}
    receipts = {Receipt(one.person, one.tick, one.way, one.how, one.teller) for one in holders.values()}
    for one in holders.values():
        if one.teller and not _could_tell(holders.get(one.teller), one.tick):
            receipts.add(Receipt(one.teller, one.tick, "lied", MADE_IT_UP))
    return tuple(sorted(receipts, key=lambda one: (one.tick, one.teller is not None, one.person, one.kind)))


def _could_tell(learned: Learned | None, tick: int) -> bool:
    """Nothing travels two hops in a tick, so what they heard as they spoke was not their source."""
    return learned is not None and learned.tick + bool(learned.teller or learned.by_insert) <= tick
