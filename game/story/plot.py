"""The machinery of a plot, as written: beats, objects, rules, notices, triangles, leads and endings."""

from collections.abc import Mapping
from typing import Annotated

from attrs import Factory, frozen

from game.core.errors import Location
from game.story.clauses import Condition
from game.story.fields import (
    ANYONE,
    Bounds,
    EndingRef,
    FactRef,
    Form,
    Glyph,
    Id,
    ItemRef,
    PersonRef,
    Ref,
    SpeakerRef,
    Text,
    Ticks,
    Tile,
    Time,
    ZoneRef,
    location,
)
from game.story.grants import WrittenGrant
from game.story.steps import Step


@frozen
class Beat:
    id: Id
    who: tuple[PersonRef, ...]
    do: tuple[Step, ...]
    when: Condition = ()
    until: Condition = ()
    character: SpeakerRef = ANYONE
    priority: int = 0
    repeat: Annotated[int | None, Form("repeat")] = None
    where: Location = location()


@frozen
class Reading:
    id: Id
    text: Text
    knowledge_grant: tuple[WrittenGrant, ...] = ()
    character: SpeakerRef = ANYONE
    when: Condition = ()
    logged: PersonRef | None = None
    holding: ItemRef | None = None
    lacking: ItemRef | None = None
    takes: ItemRef | None = None
    puts: ItemRef | None = None
    where: Location = location()


@frozen
class Thing:
    name: str
    at: Tile
    glyph: Glyph = "&"
    ticks: Annotated[Ticks, Bounds(1, 1000)] = 10
    doing: str = ""
    text: Text = ""
    knowledge_grant: tuple[WrittenGrant, ...] = ()
    readings: tuple[Reading, ...] = ()
    logs: ZoneRef | None = None
    keeper: PersonRef | None = None
    """Who answers for whatever a search finds in it."""
    where: Location = location()


@frozen
class Rule:
    """A noticing rule or an inference rule."""

    id: Id
    when: Condition
    knowledge_grant: tuple[WrittenGrant, ...]
    who: tuple[SpeakerRef, ...] = (ANYONE,)
    where: Location = location()


@frozen
class Notice:
    id: Id
    time: Time
    text: Text
    at: Tile | None = None
    knowledge_grant: tuple[WrittenGrant, ...] = ()
    character: SpeakerRef = ANYONE
    where: Location = location()


@frozen
class Triangle:
    id: Id
    members: tuple[PersonRef, ...]
    pressure: Annotated[int, Bounds(0, 100)] = 0
    strains: Mapping[FactRef, int] = Factory(dict)
    where: Location = location()


@frozen
class Escape:
    """A way in which a danger passes, and the thought that says so."""

    when: Condition
    text: Text
    where: Location = location()


@frozen
class Lead:
    id: Id
    text: Text
    character: SpeakerRef = ANYONE
    when: Condition = ()
    until: Condition = ()
    go: Annotated[str, Ref(("zone", "person", "object", "item"))] | None = None
    at: Time | None = None
    nudge: Text = ""
    danger: bool = False
    """It is shown beside the lead, counting down to `at`."""
    within: Ticks | None = None
    """A danger with no `at` strikes this long after it is first shown."""
    opens: Time | None = None
    """When a danger can first be met. Waiting for it throws no time away."""
    pursuer: PersonRef | None = None
    """Who is coming for the player, while this danger is open."""
    doer: PersonRef | None = None
    """Who is to do it in person. Sending them elsewhere puts the deadline off."""
    worry: bool = False
    """It is no lead, but a few words that stand in the panel for as long as it is open."""
    stumped: Ticks = 0
    """For how many ticks a danger's `nudge` and `go` are held back, so that the player can think first."""
    averted: tuple[Escape, ...] = ()
    where: Location = location()


@frozen
class Question:
    """A question that the player may answer with a theory.

    An answer is right unless its fact has a `truth`.
    """

    id: Id
    text: Text
    answers: tuple[FactRef, ...]
    character: SpeakerRef = ANYONE
    when: Condition = ()
    where: Location = location()


@frozen
class Ending:
    id: Id
    text: Text
    title: str = ""
    character: SpeakerRef = ANYONE
    judge: PersonRef | None = None
    when: Condition = ()
    prerequisite: Condition = ()
    endings: tuple[EndingRef, ...] = ()
    """For an epilogue, the only endings that it may follow."""
    final: bool = False
    """For an ending, that only the epilogues which name it may follow."""
    where: Location = location()


@frozen
class Milestone:
    """A moment that playtests are measured by. It changes nothing in play."""

    id: Id
    routes: Mapping[str, Condition]
    title: str = ""
    character: SpeakerRef = ANYONE
    reveal: bool = False
    where: Location = location()
