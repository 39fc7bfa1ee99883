"""One person's view at one tick. It holds what they believe, and nothing else."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum

from attrs import frozen

from game.core.clock import TICKS_PER_MINUTE, Clock
from game.core.geometry import Facing, Position, Rect
from game.protocol.commands import Command


class Regard(StrEnum):
    """How the observer stands toward someone."""

    UNKNOWN = "unknown"
    KNOWN = "known"
    FRIENDLY = "friendly"
    PERSON_OF_INTEREST = "person_of_interest"
    HOSTILE = "hostile"


COLOURS = {"teal": "#4a9ebb", "green": "#6bc9a6", "amber": "#e8c547", "red": "#d45d5d"}
COLOUR_NAMES = {
    Regard.UNKNOWN: "teal",
    Regard.KNOWN: "green",
    Regard.FRIENDLY: "green",
    Regard.PERSON_OF_INTEREST: "amber",
    Regard.HOSTILE: "red",
}

UNKNOWN_TILE = " "


class TileKind(StrEnum):
    FLOOR = "floor"
    WALL = "wall"
    DOOR = "door"
    WINDOW = "window"
    FURNITURE = "furniture"
    """Stops feet, but neither sight nor sound."""


@frozen
class TileView:
    tile: TileKind
    name: str
    colour: str | None = None
    dim: bool = False


@frozen
class Place:
    handle: str
    name: str
    rects: tuple[Rect, ...]
    transit: bool = False
    """People only pass through it."""


@frozen
class PersonView:
    """Someone in sight, or the ghost of someone who was. A ghost has no live details."""

    handle: str
    label: str
    glyph: str
    position: Position
    visible: bool
    regard: Regard
    contradicted: bool = False
    role: str = ""
    age: int = 0
    """Ticks since they were last seen."""
    strength: int = 100
    """How vivid the memory is, from 100 down to 1."""
    facing: Facing | None = None
    activity: str = ""
    tell: str = ""
    """Empty when they look calm."""
    looking_at_you: bool = False
    can_talk: bool = False
    carrying: tuple[str, ...] = ()
    """The names of the bulky things that they can be seen to carry."""
    wary: bool = False
    """They are about to look round, or are doing so."""
    talking: bool = False
    """They are talking to somebody else."""
    called: str = ""
    """What they are called in passing, if they can be named."""

    @property
    def colour(self) -> str:
        return COLOURS[COLOUR_NAMES[self.regard]]


@frozen
class ShapeView:
    """Someone stirring on a dim tile, too far off to be made out. It has no handle."""

    label: str
    position: Position


@frozen
class ItemView:
    """A thing that can be carried, where it is believed to be."""

    handle: str
    name: str
    glyph: str
    position: Position
    visible: bool = False
    """It lies on a tile that is in sight."""
    can_take: bool = False
    owner: str = ""
    """What its owner is called, if it has one."""


@frozen
class LockView:
    """A door that is known to be locked."""

    position: Position
    place: str
    can_open: bool


@frozen
class ThingView:
    handle: str
    name: str
    glyph: str
    position: Position
    visible: bool
    used: bool
    can_use: bool
    contents: tuple[ItemView, ...] = ()
    """What is believed to be inside."""


@frozen
class SoundMark:
    """Roughly where something unseen was heard."""

    position: Position
    voices: bool
    """True for voices, and False for footsteps."""


class LogKind(StrEnum):
    THOUGHT = "thought"
    SPEECH = "speech"
    OVERHEARD = "overheard"
    INSERT = "insert"
    NOTICE = "notice"


@frozen
class LogEntry:
    tick: int
    kind: LogKind
    text: str
    id: str | None = None
    """The authored line, if it was one."""
    speaker: str | None = None
    """A handle."""
    label: str | None = None
    """What the listener called the speaker at the time."""


class Tone(StrEnum):
    PLAIN = ""
    LIE = "lie"
    CONFRONT = "confront"
    PROBE = "probe"
    DECISION = "decision"
    """It cannot be taken back."""


@frozen
class Option:
    """Something to say, or a heading with more options under it."""

    label: str
    command: Command | None = None
    options: tuple["Option", ...] = ()
    tone: Tone = Tone.PLAIN
    asked: bool = False
    asks_time: bool = False
    """The command's `at` is only a suggestion, and may be changed to any past time."""
    evidence: tuple[tuple[str, str], ...] = ()
    """Handles and labels of beliefs. An accusation takes up to three, and a challenge one."""
    answers: bool = False
    """It answers the question that has just been put to the player."""


def commands_in(options: Iterable[Option]) -> Iterator[Command]:
    for option in options:
        if option.command:
            yield option.command
        yield from commands_in(option.options)


@frozen
class ConversationView:
    partner: str
    label: str
    began: int
    options: tuple[Option, ...]
    """The most pressing first. Leaving is always possible, and is not listed."""


@frozen
class VesselView:
    art: str
    position: Position
    """The tile of its first character."""


LAST_WARNING = 10 * TICKS_PER_MINUTE
"""How long before a danger strikes the player is stopped, while there is still time to cross the station."""


@frozen
class LeadView:
    text: str
    target: str | None = None
    """A handle for `Go`."""
    due: int | None = None
    """The tick of an appointment that is still to come."""
    opens: int | None = None
    """The tick, if it is still to come, from which a danger can be met."""


@frozen
class EndingView:
    id: str
    title: str
    paragraphs: tuple[str, ...]


@frozen
class Snapshot:
    tick: int
    clock: Clock
    period: str
    """The story's name for this stretch of time, such as a shift."""
    title: str
    character: str
    name: str
    role: str
    intro: str
    position: Position
    facing: Facing
    listening: bool
    place: str
    terrain: tuple[str, ...]
    """The whole map as remembered, a string to a row, with `UNKNOWN_TILE` for the rest."""
    legend: Mapping[str, TileView]
    forward: frozenset[Position]
    peripheral: frozenset[Position]
    watched: frozenset[Position]
    """Tiles in sight that lie in the cone of someone in sight."""
    people: tuple[PersonView, ...]
    """Those in sight, nearest first; then ghosts, freshest first."""
    things: tuple[ThingView, ...]
    sounds: tuple[SoundMark, ...]
    log: tuple[LogEntry, ...]
    lead: LeadView | None
    conversation: ConversationView | None
    ending: EndingView | None
    items: tuple[ItemView, ...] = ()
    """Those seen or remembered on tiles, nearest first."""
    carrying: tuple[ItemView, ...] = ()
    locks: tuple[LockView, ...] = ()
    shapes: tuple[ShapeView, ...] = ()
    places: tuple[Place, ...] = ()
    """The zones of which anything is known."""
    discovery: bool = False
    """A belief failed on this very tick."""
    began: int = 0
    """The tick at which the player arrived. It is later than 0 in a story with a prologue."""
    testimony: int = 0
    """How many claims and accounts they hold. When it grows, there is something new on the board."""
    dangers: tuple[LeadView, ...] = ()
    """What the character believes to be closing in, the most pressing first. `due` is when it strikes."""
    vessels: tuple[VesselView, ...] = ()
    worries: tuple[str, ...] = ()
    """What hangs over the character, with no deadline: a few words for each."""
    hiding_place: Position | None = None
    """A dark corner nearby, while someone is after the character."""

    @property
    def time(self) -> str:
        return self.clock.time_at(self.tick)
