"""Drawing lots for a case. The same number draws the same on every machine."""

from collections.abc import Iterable, Iterator
from itertools import count, cycle
from typing import TypeVar

from game.core.dice import Dice

T = TypeVar("T")


class UnfairError(Exception):
    """This draw does not make a fair case, and the message says why."""


class Luck:
    def __init__(self, number: int, draw: int) -> None:
        self._dice, self._draw, self._rolls = Dice(number), draw, count()

    def roll(self, sides: int) -> int:
        return self._dice.roll(sides, "case", self._draw, next(self._rolls))

    def pick(self, choices: Iterable[T], lacking: str = "") -> T:
        """Raises UnfairError if there is nothing to pick. `lacking` says what was wanted."""
        listed = list(choices)
        if not listed:
            raise UnfairError(f"there is no {lacking}")
        return listed[self.roll(len(listed))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.roll(len(left))) for _ in range(len(left))]

    def deck(self, items: Iterable[T]) -> Iterator[T]:
        """Deals them in a shuffled order, and starts again only when all have been dealt."""
        if not (cards := self.shuffled(items)):
            raise UnfairError("one of the setting's lists is empty")
        return cycle(cards)
