"""The pieces of knowledge that a line, a document or a rule can hand over."""

from typing import ClassVar

from attrs import frozen

from game.core.ids import FactId, StableId
from game.knowledge.accounts import Account
from game.knowledge.claims import Claim, Excuse
from game.knowledge.graph import KnowledgeGraph
from game.knowledge.levels import KNOWS_DETAILS, KNOWS_OF, SUSPECTS, KnowledgeConfidence, RelationshipState
from game.knowledge.sources import Heard, KnowledgeSource, Origin, ToldBy
from game.knowledge.telling import hear_retraction


@frozen
class FactGrant:
    kind: ClassVar[str] = "fact"
    fact: FactId
    confidence: KnowledgeConfidence = KNOWS_OF
    origin: Origin = None


@frozen
class ClaimGrant:
    kind: ClassVar[str] = "claim"
    claim: Claim
    confidence: KnowledgeConfidence = KNOWS_OF


@frozen
class AccountGrant:
    kind: ClassVar[str] = "account"
    account: Account
    confidence: KnowledgeConfidence = KNOWS_OF


@frozen
class AttributeGrant:
    kind: ClassVar[str] = "attribute"
    subject: StableId
    key: str
    value: str
    confidence: KnowledgeConfidence = KNOWS_OF


@frozen
class Introduction:
    kind: ClassVar[str] = "introduction"
    subject: StableId
    name: str


@frozen
class Resolution:
    kind: ClassVar[str] = "resolution"
    key: StableId | FactId


@frozen
class Reappraisal:
    kind: ClassVar[str] = "reappraisal"
    subject: StableId
    relationship: RelationshipState


@frozen
class Retraction:
    """The claim's author takes it back."""

    kind: ClassVar[str] = "retraction"
    claim: Claim


Grant = (
    FactGrant
    | ClaimGrant
    | AccountGrant
    | AttributeGrant
    | Introduction
    | Resolution
    | Reappraisal
    | Retraction
)


def subject_of(grant: Grant) -> StableId | None:
    """The person that a grant is filed under, if any."""
    if isinstance(grant, ClaimGrant | Retraction):
        return grant.claim.subject
    return None if isinstance(grant, FactGrant | AccountGrant | Resolution) else grant.subject


def receive(
    graph: KnowledgeGraph,
    grants: tuple[Grant, ...],
    source: KnowledgeSource,
    tick: int,
    cap: KnowledgeConfidence = KNOWS_DETAILS,
    excuse: Excuse | None = None,
) -> None:
    """Claims go last, so that the facts and faces that come with one are there to be contradicted."""
    for grant in sorted(grants, key=lambda grant: isinstance(grant, ClaimGrant | AccountGrant)):
        if graph.owner is not None and (
            subject_of(grant) == graph.owner or _is_own_lie(graph, grant, source)
        ):
            continue
        match grant:
            case FactGrant(fact, confidence, origin):
                graph.learn_fact(fact, min(confidence, cap), source, tick, origin=origin)
            case ClaimGrant(claim, confidence):
                graph.learn_claim(claim, min(confidence, cap), source, tick, excuse)
            case AccountGrant(account, confidence):
                graph.learn_account(account, min(confidence, cap), source, tick)
            case AttributeGrant(subject, key, value, confidence):
                graph.learn_attribute(subject, key, value, min(confidence, cap), source, tick)
            case Introduction(subject, name):
                graph.learn_attribute(subject, "name", name, min(KNOWS_OF, cap), source, tick)
                if cap > SUSPECTS and graph.relationship_with(subject) is RelationshipState.UNKNOWN:
                    graph.set_relationship(subject, RelationshipState.KNOWN, source)
                graph.recognise(subject, tick)
            case Retraction(claim):
                hear_retraction(graph, claim, tick)
            case Resolution(key):
                graph.resolve(key)
            case Reappraisal(subject, relationship):
                graph.set_relationship(subject, relationship, source)


def _is_own_lie(graph: KnowledgeGraph, grant: Grant, source: KnowledgeSource) -> bool:
    """Whether the grant is a fact that the graph's owner made up, and is now hearing from someone else."""
    begun_here = (
        isinstance(grant, FactGrant) and grant.origin == graph.owner and grant.fact not in graph.facts
    )
    return begun_here and isinstance(source, ToldBy | Heard)
