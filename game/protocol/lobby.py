"""What a front end needs around a game: starting one, saving it, and finding it again.

A method that fails raises `ReachError` with a message fit for the screen, and changes nothing.
"""

from __future__ import annotations

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from attrs import frozen

from game.protocol.commands import Command
from game.protocol.game import Character, Game
from game.protocol.snapshot import Snapshot

if TYPE_CHECKING:
    from game.protocol.notebook import Notebook


@frozen
class SaveSummary:
    path: Path
    name: str
    """What the player called it. Empty for a game that saved itself."""
    character: str
    """The character's name, not their handle."""
    time: str
    """On the story's clock."""
    written: datetime
    """Local time."""
    ended: bool = False
    problem: str = ""
    """Why it cannot be loaded, if that is plain already."""


class Session(Game, Protocol):
    """A game that is kept on disk as it is played.

    A front end with a clock of its own uses `give` and `advance` in place of `submit`.
    """

    def set_pace(self, pace: int | None) -> None:
        """Record what follows as played live at so many ticks a second, or with None as turn-based."""

    def give(self, command: Command) -> None:
        """Begin a command that takes time, in place of any that is under way."""

    def advance(self) -> tuple[bool, str]:
        """Play one tick of the command, unless it is done.

        Returns whether a tick passed; and then what mattered in it, or else how the command ended.
        """

    def call_off(self) -> None:
        """End a lasting command where it is, or play any other out."""

    def save_as(self, name: str) -> Path:
        """Keep a copy under a name of the player's. It never replaces another game's save."""

    def close(self) -> Path | None:
        """Write the game out for Continue and let go of its files. Harmless to repeat.

        Returns where it is kept, or None if there was nothing to keep.
        """

    def record_unknown_key(self, key: str) -> None:
        """Tell playtest reports of a key that did nothing."""

    def warning(self) -> str:
        """Why play is not reaching the disk just now. Empty when it is."""

    def minds(self) -> tuple[Character, ...]:
        """For debugging: everyone but the player, by their true names."""

    def view_of(self, handle: str) -> Snapshot: ...

    def notebook_of(self, handle: str) -> Notebook: ...

    def truth(self) -> Snapshot: ...

    def reload_story(self) -> str:
        """Read the story again, replay to the same point, and say in a line how that went."""


class Lobby(Protocol):
    def title(self) -> str: ...

    def characters(self) -> tuple[Character, ...]:
        """Those who can be played."""

    def new_game(self, character: str) -> Session: ...

    def case_characters(self) -> tuple[Character, ...]:
        """Those who can be played in a generated case, the default first."""

    def new_case(self, character: str, number: str = "") -> Session:
        """It takes a few seconds. With no number, one is drawn."""

    def saves(self) -> tuple[SaveSummary, ...]:
        """Newest first."""

    def unfinished(self) -> SaveSummary | None:
        """What Continue would load: this story's latest game that has not ended and is not being played."""

    def load(self, path: Path) -> Session: ...
