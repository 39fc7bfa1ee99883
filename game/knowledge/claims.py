"""What was said about where someone is, what was seen of it, and whether the two can both be so."""

from attrs import define, frozen

from game.core.geometry import Position
from game.core.ids import FactId, StableId
from game.knowledge.levels import ACTIVE, KnowledgeConfidence, KnowledgeState
from game.knowledge.sources import Conflict, KnowledgeSource


@frozen
class Claim:
    """That someone is in a zone from `start` to `end`, inclusive. It is passed on unchanged."""

    subject: StableId
    zone: str
    start: int
    end: int
    author: StableId | None = None
    """Who first said so; None for a document."""
    broken_in: tuple[str, ...] = ()
    """If there are any, the only zones in which a sighting counts against it."""
    facts: tuple[FactId, ...] = ()
    """Granted with the claim, and contradicted with it."""
    witnessed: bool = False
    """A report of a sighting, as against a forecast."""
    also: tuple[str, ...] = ()
    """The other zones of the tile on which they were seen."""
    passing: bool = False
    recalled: bool = False
    """It was said of a time that had already gone by."""
    guess: bool = False
    """The author put a name to someone else's description."""
    admission: bool = False
    """The author owns to having been there, and so takes back whatever they said against it."""

    @property
    def zones(self) -> tuple[str, ...]:
        return (self.zone, *self.also)

    def is_broken_by(self, zones: tuple[str, ...], passing: bool) -> bool:
        """Would being in these zones, during the window, make this false? A walk through is only a lead."""
        if passing or self.passing or any(zone in zones for zone in self.zones):
            return False
        return not self.broken_in or any(zone in zones for zone in self.broken_in)


@define(weakref_slot=False, unsafe_hash=True)
class Visit:
    """An unbroken sighting of someone in one place. The ticks are inclusive.

    It is never changed. It is not frozen because one is made for every sighting, and that costs double.
    """

    zones: tuple[str, ...]
    passing: bool
    start: int
    end: int


@frozen
class Excuse:
    """A time when sightings do not count against a claim, such as the talk in which it was made."""

    start: int
    end: int | None = None
    """None while it goes on."""
    zones: tuple[str, ...] | None = None
    """For a claim about the speaker, where they stood: only there are they excused."""

    def covers(self, zones: tuple[str, ...], start: int, end: int) -> bool:
        here = self.zones is None or self.zones == zones or any(zone in zones for zone in self.zones)
        return here and self.start <= start and (self.end is None or end <= self.end)


@define
class HeldClaim:
    claim: Claim
    source: KnowledgeSource
    confidence: KnowledgeConfidence
    tick: int
    state: KnowledgeState = ACTIVE
    excuse: Excuse | None = None
    conflict: Conflict | None = None
    admitted: bool = False
    """It was contradicted, and its author has taken it back."""

    def is_contradicted_by(self, visit: Visit) -> bool:
        start, end = max(visit.start, self.claim.start), min(visit.end, self.claim.end)
        if start > end or not self.claim.is_broken_by(visit.zones, visit.passing):
            return False
        return self.excuse is None or not self.excuse.covers(visit.zones, start, end)


@frozen
class ContradictionClaim:
    """The testimony that failed: its source, the place that it gave, and when it came."""

    source: KnowledgeSource
    position: Position | None
    tick: int
