"""A game in progress, as a front end sees it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from attrs import frozen

from game.protocol.commands import Command
from game.protocol.snapshot import Snapshot

if TYPE_CHECKING:
    from game.protocol.board import Board
    from game.protocol.notebook import Debrief, Notebook


@frozen
class Outcome:
    snapshot: Snapshot
    refused: bool = False
    """Nothing happened, and nothing was recorded."""
    interrupted: bool = False
    """Something happened that the player should not skip past: drop any keys typed ahead."""
    message: str = ""
    """Why it was refused, or why it stopped. It is no part of the log."""


@frozen
class Character:
    handle: str
    name: str
    role: str
    pitch: str


class Game(Protocol):
    def snapshot(self) -> Snapshot: ...

    def notebook(self) -> Notebook: ...

    def board(self) -> Board: ...

    def debrief(self) -> Debrief: ...

    def submit(
        self, command: Command, *, interruptible: bool = False, stop: Callable[[], bool] | None = None
    ) -> Outcome:
        """Carry out a command.

        A lasting command ends early when `stop`, asked after each tick, says so; and, if it is
        `interruptible`, when something happens that matters to the character.
        """
