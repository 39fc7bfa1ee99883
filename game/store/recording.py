"""Everything that went into a game. Content is input too, so the story's text is part of it."""

from attrs import Factory, define, frozen

from game.protocol.commands import Command
from game.story.source import StorySource


@frozen
class Entry:
    command: Command
    tick: int
    """When it ended."""
    digest: bytes
    wall_ms: int | None = None
    """When it came, in milliseconds since 1970. Only interactive play records this."""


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
