"""Where beliefs come from."""

from typing import ClassVar

from attrs import field, frozen

from game.core.ids import FactId, StableId
from game.knowledge.levels import KnowledgeConfidence, SoundRange


@frozen
class DirectObservation:
    kind: ClassVar[str] = "direct_observation"
    tick: int


@frozen
class Evidence:
    kind: ClassVar[str] = "evidence"
    object_id: str
    tick: int


@frozen
class Background:
    kind: ClassVar[str] = "background"


@frozen
class ToldBy:
    kind: ClassVar[str] = "told_by"
    source_id: StableId
    tick: int


@frozen
class Heard:
    kind: ClassVar[str] = "heard"
    tick: int
    range: SoundRange
    speaker: StableId | None = None
    """None unless the listener could tell who it was."""


def _as_tuple(basis: tuple[FactId, ...] | list[FactId]) -> tuple[FactId, ...]:
    return tuple(basis)


@frozen
class Inferred:
    kind: ClassVar[str] = "inferred"
    basis: tuple[FactId, ...] = field(default=(), converter=_as_tuple)


KnowledgeSource = DirectObservation | Evidence | Background | ToldBy | Heard | Inferred

FIRST_HAND = (DirectObservation, Evidence)
SECOND_HAND = (ToldBy, Heard, Inferred)
_RANKS = {Inferred: 0, Heard: 1, ToldBy: 2, Background: 3, Evidence: 4, DirectObservation: 5}

Origin = StableId | str | None
"""Where a story started: a person, an object's id, or None if with the believer or nobody that they know."""


def rank(source: KnowledgeSource) -> int:
    """Higher is better."""
    return _RANKS[type(source)]


def tick_of(source: KnowledgeSource, otherwise: int) -> int:
    """Background and inference have no time of their own."""
    return otherwise if isinstance(source, Background | Inferred) else source.tick


def teller(source: KnowledgeSource) -> StableId | None:
    if isinstance(source, ToldBy):
        return source.source_id
    return source.speaker if isinstance(source, Heard) else None


@frozen(weakref_slot=False)
class Cause:
    """One occasion on which a belief was gained, made surer, or backed by someone new."""

    tick: int
    source: KnowledgeSource
    confidence: KnowledgeConfidence
    origin: Origin = None


@frozen
class Conflict:
    """What a belief ran up against."""

    tick: int
    source: KnowledgeSource
    instead: str
    """The other zone, fact or attribute value."""
