"""A bot's hands and eyes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Protocol, TypeVar

from attrs import evolve

from game.core.dice import Dice
from game.protocol.board import Advice
from game.protocol.commands import Command, Lasting, Wait
from game.protocol.game import Outcome
from game.protocol.notebook import Notebook
from game.protocol.snapshot import Option, PersonView, Snapshot

T = TypeVar("T")

_MOST_COMMANDS_IN_A_TICK = 8


class Console(Protocol):
    """A game without its debrief, which holds the truth."""

    def snapshot(self) -> Snapshot: ...

    def notebook(self) -> Notebook: ...

    def advice(self) -> Advice | None: ...

    def submit(self, command: Command, *, interruptible: bool = False) -> Outcome: ...


class OverError(Exception):
    """The story has ended or time is up, whatever the bot was in the middle of."""


class Controls:
    def __init__(self, game: Console, luck: str, last_tick: int) -> None:
        self._game, self._luck, self._last_tick = game, luck, last_tick
        self._draws = count()
        self._timeless_commands = 0
        self.view = game.snapshot()

    def do(self, command: Command) -> Outcome:
        """Raises OverError. Time passes sooner or later whatever is sent, so no bot can loop for ever."""
        tick = self.view.tick
        if self.view.ending or tick >= self._last_tick:
            raise OverError
        if self._timeless_commands >= _MOST_COMMANDS_IN_A_TICK:
            command = Wait(10)
        if isinstance(command, Lasting):
            command = evolve(command, ticks=min(command.ticks, self._last_tick - tick))
        outcome = self._game.submit(command, interruptible=True)
        self.view = outcome.snapshot
        self._timeless_commands = self._timeless_commands + 1 if self.view.tick == tick else 0
        return outcome

    def notebook(self) -> Notebook:
        return self._game.notebook()

    def advice(self) -> Advice | None:
        return self._game.advice()

    def in_sight(self) -> list[PersonView]:
        """Nearest first."""
        return [person for person in self.view.people if person.visible]

    def roll(self, sides: int) -> int:
        return Dice(0).roll(sides, self._luck, 0, next(self._draws))

    def chance(self, percent: int) -> bool:
        return self.roll(100) < percent

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.roll(len(choices))]


def sayable(options: Iterable[Option]) -> Iterator[Option]:
    """Every option in a menu that is not a heading."""
    for option in options:
        if option.command:
            yield option
        yield from sayable(option.options)
