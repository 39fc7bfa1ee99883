"""The clauses of a condition. Each is asked of one mind, and is named for its first field."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from attrs import frozen

from game.core.figure import Tell
from game.knowledge import KnowledgeConfidence, RelationshipState
from game.story.fields import (
    BeatRef,
    EndingRef,
    FactRef,
    Form,
    ItemRef,
    Level,
    LineRef,
    Mood,
    ObjectRef,
    Offence,
    PersonRef,
    Ticks,
    Time,
    Trust,
    ZoneRef,
)


@frozen
class Knows:
    kind: ClassVar[str] = "knows"
    knows: FactRef
    level: Level = KnowledgeConfidence.SUSPECTS
    from_: PersonRef | None = None
    active: bool = False
    hearsay: bool = False


@frozen
class Sees:
    kind: ClassVar[str] = "sees"
    sees: PersonRef
    in_: ZoneRef | None = None
    with_: PersonRef | None = None
    doing: str | None = None
    within: int | None = None
    tell: Tell | None = None
    alone: bool = False
    lately: bool = False


@frozen
class StandsIn:
    kind: ClassVar[str] = "in"
    in_: ZoneRef


@frozen
class After:
    kind: ClassVar[str] = "after"
    after: Time


@frozen
class Before:
    kind: ClassVar[str] = "before"
    before: Time


@frozen
class MetLine:
    kind: ClassVar[str] = "line"
    line: LineRef
    ago: Ticks = 0
    within: Ticks | None = None
    said: bool = False


@frozen
class Done:
    kind: ClassVar[str] = "done"
    done: BeatRef
    ago: Ticks = 0


@frozen
class Used:
    kind: ClassVar[str] = "used"
    used: ObjectRef


@frozen
class Recognises:
    kind: ClassVar[str] = "recognises"
    recognises: PersonRef


@frozen
class Regards:
    kind: ClassVar[str] = "regards"
    regards: PersonRef
    relationship: RelationshipState


@frozen
class Doubts:
    kind: ClassVar[str] = "contradicted"
    contradicted: PersonRef


@frozen
class Places:
    kind: ClassVar[str] = "places"
    places: PersonRef
    in_: ZoneRef | None = None
    from_: PersonRef | None = None
    at: Time | None = None


@frozen
class Carries:
    kind: ClassVar[str] = "carries"
    carries: ItemRef


@frozen
class Misses:
    kind: ClassVar[str] = "misses"
    misses: ItemRef


@frozen
class Believes:
    kind: ClassVar[str] = "believes"
    believes: PersonRef
    took: ItemRef | None = None
    gave: ItemRef | None = None
    put: ItemRef | None = None
    had: ItemRef | None = None
    in_: ObjectRef | None = None


@frozen
class Blames:
    kind: ClassVar[str] = "blames"
    blames: PersonRef
    for_: ItemRef


@frozen
class Accused:
    kind: ClassVar[str] = "accused"
    accused: PersonRef


@frozen
class Judges:
    kind: ClassVar[str] = "judges"
    judges: EndingRef


@frozen
class Caught:
    kind: ClassVar[str] = "caught"
    caught: PersonRef
    offence: Offence | None = None


@frozen
class CaughtBy:
    kind: ClassVar[str] = "caught_by"
    caught_by: PersonRef
    offence: Offence | None = None


@frozen
class Trusts:
    kind: ClassVar[str] = "trusts"
    trusts: PersonRef
    level: Trust


@frozen
class InMood:
    kind: ClassVar[str] = "mood"
    mood: Mood


@frozen
class UnderPressure:
    kind: ClassVar[str] = "pressure"
    pressure: int


@frozen
class Talking:
    kind: ClassVar[str] = "talking"
    talking: PersonRef


@frozen
class Obliging:
    kind: ClassVar[str] = "obliging"
    obliging: PersonRef
    close: bool = False


@frozen
class Playing:
    kind: ClassVar[str] = "playing"
    playing: PersonRef


@frozen
class AnyOf:
    kind: ClassVar[str] = "any"
    any_: "Condition"


@frozen
class SomeOf:
    kind: ClassVar[str] = "count"
    count: int
    of: "Condition"


@frozen
class NoneOf:
    kind: ClassVar[str] = "not"
    not_: "Condition"


Clause = (
    Knows
    | Sees
    | StandsIn
    | After
    | Before
    | MetLine
    | Done
    | Used
    | Recognises
    | Regards
    | Doubts
    | Places
    | Carries
    | Misses
    | Believes
    | Blames
    | Accused
    | Judges
    | Caught
    | CaughtBy
    | Trusts
    | InMood
    | UnderPressure
    | Talking
    | Obliging
    | Playing
    | AnyOf
    | SomeOf
    | NoneOf
)
Condition = Annotated[tuple[Clause, ...], Form("condition")]


def parts_of(clause: Clause) -> Condition | None:
    """The clauses that it joins. None if it tests something itself."""
    match clause:
        case AnyOf(parts) | SomeOf(_, parts) | NoneOf(parts):
            return parts
    return None


def affirmed(condition: Condition) -> list[Clause]:
    """The clauses that can help a condition to hold: all but those under a `not`."""
    clauses: list[Clause] = []
    for clause in condition:
        if not isinstance(clause, NoneOf):
            clauses += [clause] if (parts := parts_of(clause)) is None else affirmed(parts)
    return clauses


def leaves(condition: Condition) -> Iterator[Clause]:
    """Every clause that tests something itself, however deep under `or`, `count` and `not`."""
    for clause in condition:
        yield from (clause,) if (parts := parts_of(clause)) is None else leaves(parts)
