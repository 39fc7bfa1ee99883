"""What a graph holds about one person, and about one fact."""

from collections.abc import Mapping

from attrs import Factory, define, evolve, frozen

from game.core.geometry import Position
from game.knowledge.claims import ContradictionClaim, HeldClaim, Visit
from game.knowledge.levels import (
    ACTIVE,
    KNOWS_DETAILS,
    KNOWS_OF,
    STALE,
    SUSPECTS,
    KnowledgeConfidence,
    KnowledgeState,
    RelationshipState,
    not_direct,
)
from game.knowledge.past import MEMORY_TICKS
from game.knowledge.sources import (
    FIRST_HAND,
    Background,
    Cause,
    Conflict,
    Evidence,
    Heard,
    KnowledgeSource,
    Origin,
    ToldBy,
    rank,
    teller,
)

_LONG_LOG = 30
_BLINK_TICKS, _SAME_WALK_TICKS = 3, 10


@define
class HeldAttribute:
    key: str
    value: str
    source: KnowledgeSource
    confidence: KnowledgeConfidence
    tick: int
    state: KnowledgeState = ACTIVE
    conflict: Conflict | None = None


@define(weakref_slot=False)
class EntityKnowledge:
    last_known_position: Position | None = None
    last_observed_tick: int | None = None
    last_updated_tick: int = 0
    confidence: KnowledgeConfidence = SUSPECTS
    source: KnowledgeSource = Background()
    state: KnowledgeState = ACTIVE
    relationship: RelationshipState = RelationshipState.UNKNOWN
    known_attributes: dict[str, str] = Factory(dict)
    contradicted_claim: ContradictionClaim | None = None

    recognised: bool = False
    """Name and face are joined. Until then, what was heard and what was seen are not compared."""
    relationship_source: KnowledgeSource = Background()
    claims: tuple[HeldClaim, ...] = ()
    attribute_history: tuple[HeldAttribute, ...] = ()
    """Every attribute that was learned, as against known from the start."""

    floor: KnowledgeConfidence = SUSPECTS
    """The Background level, below which decay never goes."""
    levels_lost: int = 0
    """How many levels of confidence have decayed since the last evidence."""
    confidence_out_of_sight: KnowledgeConfidence = SUSPECTS
    in_sight_since: int = 0

    # The latest visit is kept unpacked, so that one more tick of watching only moves `last_observed_tick`.
    seen_zones: tuple[str, ...] = ()
    seen_passing: bool = False
    seen_since: int = 0
    earlier_visits: tuple[Visit, ...] = ()
    features: tuple[str, ...] = ()
    """What they would be described by. Known only to someone who has seen them."""
    regard_before: RelationshipState | None = None
    """The relationship to go back to, if a contradiction made them a person of interest and is cleared."""

    @property
    def latest_visit(self) -> Visit | None:
        if self.last_observed_tick is None:
            return None
        return Visit(self.seen_zones, self.seen_passing, self.seen_since, self.last_observed_tick)

    @property
    def latest_visits(self) -> tuple[Visit, ...]:
        """The latest visit as a tuple of one, or an empty tuple."""
        latest = self.latest_visit
        return (latest,) if latest else ()

    @property
    def visits(self) -> tuple[Visit, ...]:
        """Six hours of sightings, oldest first."""
        return self.earlier_visits + self.latest_visits

    def begin_visit(self, zones: tuple[str, ...], passing: bool, tick: int) -> None:
        if self.last_observed_tick is not None:
            ended = Visit(self.seen_zones, self.seen_passing, self.seen_since, self.last_observed_tick)
            self.earlier_visits = _with_visit(self.earlier_visits, ended, tick - MEMORY_TICKS)
        self.seen_zones, self.seen_passing, self.seen_since = zones, passing, tick

    def refresh(self, tick: int) -> None:
        """New evidence restarts decay."""
        if tick > self.last_updated_tick:
            self.last_updated_tick = tick
        self.levels_lost = 0
        if self.state is STALE:
            self.state = ACTIVE


def _with_visit(visits: tuple[Visit, ...], new: Visit, forgotten_before: int) -> tuple[Visit, ...]:
    """Once the log is long, two sightings in one place are merged if there was no time to leave between."""
    if visits and visits[0].end < forgotten_before:
        visits = tuple(visit for visit in visits if visit.end >= forgotten_before)
    if len(visits) >= _LONG_LOG:
        last, gap = visits[-1], _SAME_WALK_TICKS if new.passing else _BLINK_TICKS
        if (last.zones, last.passing) == (new.zones, new.passing) and new.start - last.end <= gap:
            visits, new = visits[:-1], Visit(new.zones, new.passing, last.start, new.end)
    return visits + (new,)  # noqa: RUF005 (unpacking would copy the log twice)


@frozen
class Acquaintance:
    """Someone known from the start."""

    confidence: KnowledgeConfidence = KNOWS_OF
    relationship: RelationshipState = RelationshipState.KNOWN
    attributes: Mapping[str, str] = Factory(dict)
    face: bool = True
    last_seen: tuple[Position, int] | None = None
    """Where, and at which tick, which may be negative."""
    last_seen_zones: tuple[str, ...] = ()
    features: tuple[str, ...] = ()

    def entry(self) -> EntityKnowledge:
        entry = EntityKnowledge(
            confidence=not_direct(self.confidence),
            floor=self.confidence,
            relationship=self.relationship,
            known_attributes=dict(self.attributes),
            recognised=self.face,
            features=self.features,
        )
        if self.last_seen:
            entry.last_known_position, tick = self.last_seen
            entry.last_observed_tick = entry.last_updated_tick = entry.seen_since = tick
            entry.seen_zones = self.last_seen_zones
        return entry


@define(weakref_slot=False)
class FactKnowledge:
    confidence: KnowledgeConfidence
    source: KnowledgeSource = Background()
    state: KnowledgeState = ACTIVE
    acquired_tick: int = 0
    last_updated_tick: int = 0
    disclosure_blocked: bool = False
    causes: tuple[Cause, ...] = ()
    """Oldest first. Empty for what was known from the start and has not changed."""
    conflict: Conflict | None = None
    permanent: bool = False
    """Never goes stale, as a name does not."""

    @property
    def origin(self) -> Origin:
        """Where the best source says that it started."""
        return next((cause.origin for cause in self.causes if cause.source == self.source), None)

    @property
    def is_hearsay(self) -> bool:
        """Nobody has given their own word for it, and it has not come from two independent sources."""
        if not isinstance(self.source, ToldBy | Heard):
            return False
        origins = {cause.origin for cause in self.causes if cause.origin is not None}
        return len(origins) < 2 and not any(map(_is_own_word, self.causes))

    def reinforce(self, cause: Cause) -> None:
        surer = cause.confidence > self.confidence
        if surer or self.state is STALE or all(_voice(cause) != _voice(earlier) for earlier in self.causes):
            self.causes += (cause,)
        better = rank(cause.source) - rank(self.source)
        if better > 0 or (better == 0 and surer):
            self.source = cause.source
        self.confidence = max(self.confidence, cause.confidence)
        self.last_updated_tick = max(self.last_updated_tick, cause.tick)
        if self.state is STALE:
            self.state = ACTIVE

    def corroborate(self, owner: Origin) -> None:
        """First-hand evidence and an independent second source make KnowsDetails.

        One's own words coming back, or someone who read the same page, are not independent.
        """
        witnesses = {
            owner if cause.origin is None and isinstance(cause.source, FIRST_HAND) else cause.origin
            for cause in self.causes
            if isinstance(cause.source, FIRST_HAND)
            or (isinstance(cause.source, ToldBy | Heard) and cause.origin is not None)
        }
        if len(witnesses) > 1 and isinstance(self.source, FIRST_HAND):
            self.confidence = KNOWS_DETAILS


Held = KnowledgeConfidence | FactKnowledge
"""How a fact is known from the start: a level, or a whole entry."""


def background_entry(held: Held) -> FactKnowledge:
    """A copy, so that two graphs never share one. Raises ValueError for Direct, or for what is no level."""
    entry = held if isinstance(held, FactKnowledge) else FactKnowledge(held)
    return evolve(entry, confidence=not_direct(KnowledgeConfidence(entry.confidence)))


def _is_own_word(cause: Cause) -> bool:
    return isinstance(cause.source, ToldBy) and cause.source.source_id == cause.origin


def _voice(cause: Cause) -> tuple[str, Origin, bool]:
    source = cause.source
    who = source.object_id if isinstance(source, Evidence) else teller(source)
    return source.kind, who, _is_own_word(cause)
