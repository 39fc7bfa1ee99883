"""Who believes what, how surely, and on whose word. It needs nothing of the game but `game.core`.

Someone is told where a person will be, and then finds them elsewhere:

>>> me, friend, clerk = StableId(1), StableId(2), StableId(3)
>>> graph = KnowledgeGraph.with_background(people={friend: Acquaintance(), clerk: Acquaintance()}, owner=me)
>>> claim = Claim(clerk, "office", start=0, end=600, author=friend)
>>> graph.learn_claim(claim, KnowledgeConfidence.KNOWS_OF, ToldBy(friend, 0), tick=0)
>>> graph.observe_entity(clerk, (18, 4), tick=300, zones=("hold",))
>>> graph.entities[clerk].state.name, graph.relationship_with(friend).name
('CONTRADICTED', 'PERSON_OF_INTEREST')

Out of sight, the memory fades:

>>> graph.observe_entity_leaving_los(clerk, tick=310)
>>> graph.decay(901, DecayThresholds())
>>> graph.confidence_of(clerk).name
'KNOWS_OF'
"""

from game.core.ids import INSERT, EntityRegistry, FactId, StableId
from game.knowledge.accounts import (
    Account,
    Deed,
    Description,
    Glimpse,
    Headcount,
    HeldAccount,
    Loss,
    Spotted,
    Verb,
)
from game.knowledge.beliefs import ConflictRules
from game.knowledge.claims import Claim, ContradictionClaim, Excuse, HeldClaim, Visit
from game.knowledge.decay import DecayThresholds
from game.knowledge.entries import Acquaintance, EntityKnowledge, FactKnowledge, HeldAttribute
from game.knowledge.events import (
    EventQueue,
    Granted,
    LeftSight,
    Overheard,
    Seen,
    StillSeen,
    Told,
)
from game.knowledge.findings import BeliefRestored, ContradictionDetected, FactLearned, KnowledgeEvent
from game.knowledge.grants import (
    AccountGrant,
    AttributeGrant,
    ClaimGrant,
    FactGrant,
    Grant,
    Introduction,
    Reappraisal,
    Resolution,
    Retraction,
)
from game.knowledge.graph import KnowledgeGraph
from game.knowledge.index import Hop, KnowledgeIndex
from game.knowledge.levels import KnowledgeConfidence, KnowledgeState, RelationshipState, SoundRange
from game.knowledge.past import ItemKnowledge, Past, Spot, Stay
from game.knowledge.sources import (
    Background,
    Cause,
    Conflict,
    DirectObservation,
    Evidence,
    Heard,
    Inferred,
    KnowledgeSource,
    ToldBy,
)

__all__ = [
    "INSERT",
    "Account",
    "AccountGrant",
    "Acquaintance",
    "AttributeGrant",
    "Background",
    "BeliefRestored",
    "Cause",
    "Claim",
    "ClaimGrant",
    "Conflict",
    "ConflictRules",
    "ContradictionClaim",
    "ContradictionDetected",
    "DecayThresholds",
    "Deed",
    "Description",
    "DirectObservation",
    "EntityKnowledge",
    "EntityRegistry",
    "EventQueue",
    "Evidence",
    "Excuse",
    "FactGrant",
    "FactId",
    "FactKnowledge",
    "FactLearned",
    "Glimpse",
    "Grant",
    "Granted",
    "Headcount",
    "Heard",
    "HeldAccount",
    "HeldAttribute",
    "HeldClaim",
    "Hop",
    "Inferred",
    "Introduction",
    "ItemKnowledge",
    "KnowledgeConfidence",
    "KnowledgeEvent",
    "KnowledgeGraph",
    "KnowledgeIndex",
    "KnowledgeSource",
    "KnowledgeState",
    "LeftSight",
    "Loss",
    "Overheard",
    "Past",
    "Reappraisal",
    "RelationshipState",
    "Resolution",
    "Retraction",
    "Seen",
    "SoundRange",
    "Spot",
    "Spotted",
    "StableId",
    "Stay",
    "StillSeen",
    "Told",
    "ToldBy",
    "Verb",
    "Visit",
]
