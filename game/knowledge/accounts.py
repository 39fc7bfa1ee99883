"""What can be seen or said of the past, besides where a named person was. Each is passed on unchanged."""

from enum import StrEnum
from typing import ClassVar

from attrs import define, frozen

from game.core.geometry import Position
from game.core.ids import StableId
from game.knowledge.levels import ACTIVE, KnowledgeConfidence, KnowledgeState
from game.knowledge.sources import Conflict, KnowledgeSource

DEED_TICKS = 5


@frozen
class Description:
    """All that is kept of someone who was not recognised. It holds nothing that says who they were."""

    features: tuple[str, ...] = ()
    looks: str = ""
    """Their general look, kept only for someone who has no features."""

    def fits(self, features: tuple[str, ...], looks: str = "") -> bool:
        """Whether this could describe someone who has these features and looks."""
        same_looks = not (self.looks and looks) or self.looks == looks
        return same_looks and all(feature in features for feature in self.features)


class Verb(StrEnum):
    TOOK = "took"
    PUT = "put"
    DROPPED = "dropped"
    GAVE = "gave"
    UNLOCKED = "unlocked"
    HAD = "had"
    """They were seen to be carrying it."""


@frozen
class Deed:
    """Who did what, with what, where and when. The ticks are inclusive."""

    kind: ClassVar[str] = "deed"
    verb: Verb
    item: str
    """For an unlocking, the key; empty if it was done by a code."""
    zones: tuple[str, ...]
    """Where the doer stood. An unlocking has the locked zone instead."""
    start: int
    end: int
    doer: StableId | None = None
    seen_as: Description | None = None
    """What the doer looked like, if they were not recognised. A door log gives neither this nor `doer`."""
    to: StableId | None = None
    object_id: str | None = None
    """What it was put in, or taken from."""
    author: StableId | None = None
    """Who first saw or said so; None for a record."""
    guess: bool = False
    """The author put a name to someone else's description."""


@frozen
class Glimpse:
    """Someone who was not recognised was in these zones."""

    kind: ClassVar[str] = "glimpse"
    seen_as: Description
    zones: tuple[str, ...]
    start: int
    end: int
    author: StableId | None = None
    passing: bool = False


@frozen
class Headcount:
    """Whom the author saw in a zone from `start` to `end`."""

    kind: ClassVar[str] = "headcount"
    zone: str
    start: int
    end: int
    author: StableId | None = None
    present: tuple[StableId, ...] = ()
    others: tuple[Description, ...] = ()
    whole: bool = False
    """They had all of it in sight, so nobody else was there."""
    swept: bool = False
    """They saw the zone in one look round, from `start` to `end`, and never all of it at once."""
    left: StableId | None = None
    """They saw this person inside at `start`, and on the way out at `end`."""


@frozen
class Loss:
    """A thing was last seen in its place at `start`, and was gone at `end`."""

    kind: ClassVar[str] = "loss"
    item: str
    zones: tuple[str, ...]
    start: int
    end: int
    author: StableId | None = None
    object_id: str | None = None


@frozen
class Spotted:
    """A thing was seen lying in these zones, or in an object, at `end`."""

    kind: ClassVar[str] = "spotted"
    item: str
    zones: tuple[str, ...]
    start: int
    end: int
    author: StableId | None = None
    object_id: str | None = None
    tile: Position | None = None
    gone: bool = False
    """Only its trace was seen, so it had been there at some time before."""


Account = Deed | Glimpse | Headcount | Loss | Spotted


@define
class HeldAccount:
    account: Account
    source: KnowledgeSource
    confidence: KnowledgeConfidence
    tick: int
    state: KnowledgeState = ACTIVE
    conflict: Conflict | None = None
    admitted: bool = False
    """It was contradicted, and its author has taken it back."""
