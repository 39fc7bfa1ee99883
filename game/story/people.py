"""The cast, as written."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated

from attrs import Factory, frozen

from game.core.errors import Location
from game.core.geometry import Facing
from game.knowledge import KnowledgeConfidence, RelationshipState
from game.story.clauses import Condition
from game.story.fields import (
    Bounds,
    FactRef,
    Id,
    ItemRef,
    Level,
    Mood,
    ObjectRef,
    PersonRef,
    Ref,
    Text,
    Tile,
    Time,
    Trust,
    ZoneRef,
    location,
)


class Trait(StrEnum):
    CAUTIOUS = "cautious"
    GOSSIPY = "gossipy"
    LOYAL = "loyal"
    RESERVED = "reserved"
    CONFIDING = "confiding"
    WATCHFUL = "watchful"
    COMPOSED = "composed"
    BRAZEN = "brazen"
    PRYING = "prying"
    STEALTHY = "stealthy"


class Tier(StrEnum):
    ACTIVE = "active"
    BACKGROUND = "background"


@frozen
class Stop:
    from_: Time
    at: Tile | None = None
    zone: ZoneRef | None = None
    away: bool = False
    activity: str = ""
    facing: Facing | None = None
    hurry: bool = False
    where: Location = location()


@frozen
class OldSighting:
    at: Tile
    time: Time = 0


@frozen
class KnownPerson:
    level: Level = KnowledgeConfidence.KNOWS_OF
    relationship: RelationshipState | None = None
    attributes: tuple[Id, ...] = ("name",)
    face: bool = True
    seen: OldSighting | None = None
    where: Location = location()


@frozen
class KnownFact:
    level: Level = KnowledgeConfidence.KNOWS_OF
    disclosure_blocked: bool = False


@frozen
class StartingKnowledge:
    people: Mapping[PersonRef, KnownPerson] = Factory(dict)
    facts: Mapping[FactRef, KnownFact] = Factory(dict)
    zones: tuple[ZoneRef, ...] | None = None
    objects: tuple[ObjectRef, ...] = ()
    items: tuple[ItemRef, ...] = ()


@frozen
class Person:
    name: str
    at: Tile
    short: str = ""
    role: str = ""
    faction: str = ""
    attributes: Mapping[Id, str] = Factory(dict)
    looks: str = ""
    facing: Facing = Facing.S
    activity: str = ""
    playable: bool = False
    pitch: str = ""
    intro: Text = ""
    traits: tuple[Trait, ...] = ()
    trust: Mapping[PersonRef, Trust] = Factory(dict)
    mood: Mood = Mood.CALM
    contentment: Annotated[int, Bounds(-100, 100)] = 0
    tolerance: Annotated[int, Bounds(0, 100)] = 50
    worries: tuple[FactRef, ...] = ()
    witness_waiver: bool = True
    reports_to: PersonRef | None = None
    reports: tuple[Annotated[str, Ref(("fact", "category", "person"))], ...] = ()
    tells: PersonRef | None = None
    """Whom they take the player's news to, if it is not their superior."""
    tier: Tier = Tier.ACTIVE
    routine: tuple[Stop, ...] = ()
    knows: StartingKnowledge = Factory(StartingKnowledge)
    keeps: tuple[FactRef, ...] = ()
    features: tuple[str, ...] = ()
    hides: tuple[ZoneRef, ...] = ()
    cares: tuple[Annotated[str, Ref(("fact", "item", "person"))], ...] = ()
    obliges: Condition = ()
    """When they will do whatever the player asks, as a friend always will."""
    busy: Condition = ()
    """When they will do nothing for a mere acquaintance."""
    stalks: Condition = ()
    """When they are `stealthy`, and have no mind for news or for any beat that is not pressing."""
    voice: Mapping[Id, tuple[str, ...]] = Factory(dict)
    where: Location = location()

    @property
    def short_name(self) -> str:
        return self.short or self.name.split()[0]

    def attribute(self, key: str) -> str:
        """Empty if they have none."""
        fixed = {"name": self.name, "role": self.role, "faction": self.faction}
        return fixed.get(key) or self.attributes.get(key, "")

    def stop_at(self, tick: int) -> Stop | None:
        """The routine's stop in force; None before the first."""
        current = None
        for stop in self.routine:
            if stop.from_ <= tick and (current is None or stop.from_ >= current.from_):
                current = stop
        return current

    def next_stop_tick(self, tick: int) -> int | None:
        return min((stop.from_ for stop in self.routine if stop.from_ > tick), default=None)
