"""The entries of a `knowledge_grant`, as written. A mind turns them into grants when it uses them."""

from typing import ClassVar

from attrs import frozen

from game.knowledge import KnowledgeConfidence, RelationshipState
from game.story.fields import FactRef, Id, Level, PersonRef, Time, TopicRef, ZoneRef


@frozen
class FactGift:
    kind: ClassVar[str] = "fact"
    fact: FactRef
    confidence: Level = KnowledgeConfidence.KNOWS_OF


@frozen
class ClaimGift:
    kind: ClassVar[str] = "position_claim"
    position_claim: ZoneRef
    entity_ref: PersonRef
    from_: Time | None = None
    until: Time | None = None
    broken_in: tuple[ZoneRef, ...] = ()
    confidence: Level = KnowledgeConfidence.KNOWS_OF


@frozen
class AttributeGift:
    kind: ClassVar[str] = "attribute"
    attribute: Id
    entity_ref: PersonRef
    value: str | None = None
    confidence: Level = KnowledgeConfidence.KNOWS_OF


@frozen
class SightingGift:
    kind: ClassVar[str] = "sighting"
    sighting: PersonRef
    in_: ZoneRef | None = None


@frozen
class IntroductionGift:
    kind: ClassVar[str] = "introduces"
    introduces: PersonRef


@frozen
class ResolutionGift:
    kind: ClassVar[str] = "resolves"
    resolves: TopicRef


@frozen
class RegardGift:
    kind: ClassVar[str] = "regard"
    regard: PersonRef
    relationship: RelationshipState


Gift = FactGift | ClaimGift | AttributeGift | SightingGift | IntroductionGift | ResolutionGift | RegardGift


def facts_in(gifts: tuple[Gift, ...]) -> tuple[str, ...]:
    return tuple(gift.fact for gift in gifts if isinstance(gift, FactGift))
