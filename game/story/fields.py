"""Annotations that tell the loader how to read a field, and what it must refer to."""

from enum import IntEnum, StrEnum
from typing import Annotated, Any

from attrs import field, frozen

from game.core.errors import NOWHERE
from game.knowledge import KnowledgeConfidence

ANYONE = "any"


@frozen
class Ref:
    """An id of one of these kinds, declared somewhere in the story."""

    kinds: tuple[str, ...]


@frozen
class Words:
    """Text for the screen. It may hold `{alias}` for any person, and these further placeholders."""

    placeholders: tuple[str, ...] = ()
    sentences: bool = False


@frozen
class Bounds:
    least: int
    most: int


@frozen
class Form:
    """A value with a notation of its own."""

    name: str


Id = Annotated[str, Form("id")]
PersonRef = Annotated[str, Ref(("person",))]
SpeakerRef = Annotated[str, Ref(("person", "anyone"))]
ZoneRef = Annotated[str, Ref(("zone",))]
FactRef = Annotated[str, Ref(("fact",))]
ObjectRef = Annotated[str, Ref(("object",))]
ItemRef = Annotated[str, Ref(("item",))]
LineRef = Annotated[str, Ref(("line",))]
SpokenRef = Annotated[str, Ref(("dialogue line",))]
BeatRef = Annotated[str, Ref(("beat",))]
EndingRef = Annotated[str, Ref(("ending",))]
TopicRef = Annotated[str, Ref(("fact", "person"))]

Text = Annotated[str, Words(("time",))]
Speech = Annotated[str, Words(("time", "listener"), sentences=True)]
Thinking = Annotated[str, Words(("time", "subject", "zone", "source", "claimed"), sentences=True)]

Time = Annotated[int, Form("time")]
"""Written as a time of day, held as a tick."""
TimeOfDay = Annotated[int, Form("time of day")]
"""Held as minutes since midnight."""
Ticks = Annotated[int, Bounds(0, 1_000_000)]
Tile = Annotated[tuple[int, int], Form("tile")]
Area = Annotated[tuple[int, int, int, int], Form("rect")]
Glyph = Annotated[str, Form("glyph")]
Level = Annotated[KnowledgeConfidence, Form("level")]
"""Any confidence but Direct."""


def location() -> Any:
    """A field that the loader fills with where in which file the item was written."""
    return field(default=NOWHERE, eq=False, repr=False, kw_only=True)


class Trust(IntEnum):
    NONE = 1
    SURFACE = 2
    REAL = 3
    SECRET = 4


class Mood(StrEnum):
    CALM = "calm"
    CHEERFUL = "cheerful"
    ANXIOUS = "anxious"
    ANGRY = "angry"
    HOSTILE = "hostile"


class Privacy(StrEnum):
    PUBLIC = "public"
    PRIVATE = "private"


class Offence(StrEnum):
    STEALING = "stealing"
    TRESPASSING = "trespassing"
    FOLLOWING = "following"
