"""The entries of a `knowledge_grant`, as written. A mind turns them into grants when it uses them."""

from typing import ClassVar

from attrs import frozen

from game.knowledge import KnowledgeConfidence, RelationshipState
from game.story.fields import FactRef, Id, Level, PersonRef, Time, TopicRef, ZoneRef


@frozen
class WrittenFact:
    kind: ClassVar[str] = "fact"
    fact: FactRef
    confidence: Level = KnowledgeConfidence.KNOWS_OF


@frozen
class WrittenClaim:
    kind: ClassVar[str] = "position_claim"
    position_claim: ZoneRef
    entity_ref: PersonRef
    from_: Time | None = None
    until: Time | None = None
    broken_in: tuple[ZoneRef, ...] = ()
    confidence: Level = KnowledgeConfidence.KNOWS_OF


@frozen
class WrittenAttribute:
    kind: ClassVar[str] = "attribute"
    attribute: Id
    entity_ref: PersonRef
    value: str | None = None
    confidence: Level = KnowledgeConfidence.KNOWS_OF


@frozen
class WrittenSighting:
    kind: ClassVar[str] = "sighting"
    sighting: PersonRef
    in_: ZoneRef | None = None


@frozen
class WrittenIntroduction:
    kind: ClassVar[str] = "introduces"
    introduces: PersonRef


@frozen
class WrittenResolution:
    kind: ClassVar[str] = "resolves"
    resolves: TopicRef


@frozen
class WrittenRegard:
    kind: ClassVar[str] = "regard"
    regard: PersonRef
    relationship: RelationshipState


WrittenGrant = (
    WrittenFact
    | WrittenClaim
    | WrittenAttribute
    | WrittenSighting
    | WrittenIntroduction
    | WrittenResolution
    | WrittenRegard
)


def facts_in(grants: tuple[WrittenGrant, ...]) -> tuple[str, ...]:
    return tuple(grant.fact for grant in grants if isinstance(grant, WrittenFact))
