"""Everything that went into a game, the story's text included, and what came of it along the way."""

from typing import Any, cast

from attrs import Factory, define, evolve, frozen

from game.core.clock import MAX_TICKS
from game.core.errors import RefusedError
from game.core.packing import pack, unpack
from game.core.text import printable
from game.protocol.commands import Command, Lasting, Note
from game.store.checkpoints import Checkpoint
from game.store.chronicle import Event
from game.story.source import StorySource


@frozen
class Entry:
    command: Command
    tick: int
    """When it ended."""
    digest: bytes
    wall_ms: int | None = None
    """When it came, in milliseconds since 1970. Only interactive play records this."""
    rules: int = 1
    """The version of the rules that it was carried out under."""
    old_digest: bool = False
    """It is from format 1, whose digests were worked out in another way."""
    pace: int | None = None
    """Ticks a second, if it was played live. Its `wall_ms` is then when it ended."""


@frozen
class UnknownKey:
    """A key that was pressed and did nothing."""

    key: str
    tick: int
    wall_ms: int


@frozen
class Revision:
    """The story as it stood from one command on."""

    first_entry: int
    source: StorySource


@define
class Recording:
    character: str
    seed: int
    home: str
    """Where the story was read from; see `game.store.home`."""
    revisions: list[Revision]
    """Oldest first. There is more than one if the game was carried on after the story was edited."""
    entries: list[Entry] = Factory(list)
    unknown_keys: list[UnknownKey] = Factory(list)
    began_ms: int | None = None
    """When interactive play began. Every save of one game has the same value."""
    chronicle: list[Event] = Factory(list)
    checkpoints: list[Checkpoint] = Factory(list)
    """This and `chronicle` are empty in a format 1 game until `Playthrough.chronicled` is called."""

    @property
    def first_tick(self) -> int:
        """When the player arrived, which after a prologue is not 0."""
        return self.checkpoints[0].tick if self.checkpoints else 0

    @property
    def last_tick(self) -> int:
        return self.entries[-1].tick if self.entries else self.first_tick

    def cut(
        self,
        entries: int | None = None,
        revisions: int | None = None,
        events: int | None = None,
        checkpoints: int | None = None,
    ) -> "Recording":
        """A copy with only the first so many of each, by default all. Adding to it leaves this one alone."""
        return evolve(
            self,
            entries=self.entries[:entries],
            revisions=self.revisions[:revisions],
            chronicle=self.chronicle[:events],
            checkpoints=self.checkpoints[:checkpoints],
        )


def as_recorded(command: Command) -> Command:
    """The command as it would come back from a save.

    One that could not be read back is refused, since it would spoil the whole file.
    """
    if isinstance(command, Note) and isinstance(command.text, str):
        return Note(printable(command.text))
    try:
        checked: Command = unpack(cast(Any, Command), pack(command))
    except (TypeError, ValueError, OverflowError):
        raise RefusedError(f"{command!r:.80} is not a valid command") from None
    if isinstance(checked, Lasting) and not 0 <= checked.ticks <= MAX_TICKS:
        raise RefusedError(f"a command lasts from 0 ticks to the limit of {MAX_TICKS:,}")
    return checked
