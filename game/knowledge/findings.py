"""What a write to a graph brings to light."""

from typing import Any

from attrs import define

from game.core.ids import FactId, StableId
from game.knowledge.accounts import HeldAccount
from game.knowledge.claims import HeldClaim
from game.knowledge.entries import FactKnowledge, HeldAttribute
from game.knowledge.sources import KnowledgeSource


@define
class KnowledgeEvent:
    observer: StableId | None
    """None in `StillSeen`, and in the findings of a graph that has no owner."""
    tick: int

    def apply(self, graph: Any) -> None:
        """Write the event to its observer's graph. One that only reports something writes nothing."""


@define
class FactLearned(KnowledgeEvent):
    fact: FactId
    source: KnowledgeSource


@define
class ContradictionDetected(KnowledgeEvent):
    subject: StableId | None
    author: StableId | None
    belief: HeldClaim | HeldAccount | HeldAttribute | FactKnowledge
    """The belief that failed. Its `conflict` says what it ran up against."""
    facts: tuple[FactId, ...] = ()


@define
class BeliefRestored(KnowledgeEvent):
    """A contradicted belief stands again, because all the evidence against it has failed."""

    subject: StableId | None
    author: StableId | None
    belief: HeldClaim | HeldAccount | FactKnowledge
