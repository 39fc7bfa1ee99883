"""What happened in a game, written down as it was played.

It is in plain words and numbers, so that reading it takes no story and no rules. People go by their alias.
"""

from collections.abc import Iterable
from typing import ClassVar, TypeVar

from attrs import Factory, frozen

from game.core.clock import Clock
from game.core.geometry import Position
from game.protocol.snapshot import EndingView, LogEntry


@frozen
class Milestone:
    id: str
    title: str
    reveal: bool = False


@frozen
class Place:
    name: str
    areas: tuple[tuple[int, int, int, int], ...]


@frozen
class Setting:
    """What a report needs of the story. It comes first, and again wherever the story was revised."""

    kind: ClassVar[str] = "setting"
    story: str
    title: str
    character: str
    character_name: str
    short_names: dict[str, str]
    clock: Clock
    milestones: tuple[Milestone, ...]
    key_facts: dict[str, str]
    """Each key fact in words, by id."""
    nudge_after: int
    rows: tuple[str, ...]
    tiles: dict[str, str]
    """The kind of tile that each glyph in `rows` stands for."""
    places: tuple[Place, ...]
    tuning: dict[str, str] = Factory(dict)


@frozen
class Moved:
    kind: ClassVar[str] = "moved"
    tick: int
    position: Position
    place: str
    zones: tuple[str, ...]


@frozen
class Saw:
    """Someone came into the player's sight."""

    kind: ClassVar[str] = "saw"
    tick: int
    person: str
    position: Position


@frozen
class Logged:
    """A line that anyone said, heard, read or thought, as it stood in their own log."""

    kind: ClassVar[str] = "logged"
    person: str
    entry: LogEntry


@frozen
class Learned:
    """How a fact first reached someone."""

    kind: ClassVar[str] = "learned"
    tick: int
    person: str
    fact: str
    way: str
    """`knew`, `found`, `told` or `overheard`."""
    how: str
    """The same in words."""
    teller: str | None = None
    by_insert: bool = False


@frozen
class Reached:
    kind: ClassVar[str] = "reached"
    tick: int
    milestone: Milestone
    route: str


@frozen
class News:
    """The player met a new line, fact, lead, place or milestone."""

    kind: ClassVar[str] = "news"
    tick: int
    place: str
    lead: str
    """The id of the lead that was on screen."""
    total: int
    """How many of all these they have met."""


@frozen
class Noted:
    kind: ClassVar[str] = "noted"
    tick: int
    text: str
    place: str
    position: Position


@frozen
class Staged:
    """A script began to move people or teach them."""

    kind: ClassVar[str] = "staged"
    tick: int


@frozen
class Ended:
    kind: ClassVar[str] = "ended"
    ending: EndingView | None
    """None cancels an earlier ending, which only an inexact replay of a format 1 save came to."""


@frozen
class Strayed:
    """These ticks were made up by replaying a format 1 save, which did not go as the game had."""

    kind: ClassVar[str] = "strayed"
    start: int
    end: int
    """The first tick that is exact again."""


Event = Setting | Moved | Saw | Logged | Learned | Reached | News | Noted | Staged | Ended | Strayed
E = TypeVar("E", bound=Event)


def every(kind: type[E], chronicle: Iterable[Event]) -> list[E]:
    return [event for event in chronicle if isinstance(event, kind)]
