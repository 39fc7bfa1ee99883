"""Finding contradictions among facts and attributes, at the moment that either half is written."""

from game.core.ids import FactId, StableId
from game.knowledge.beliefs import Beliefs
from game.knowledge.entries import FactKnowledge, HeldAttribute
from game.knowledge.findings import BeliefRestored, ContradictionDetected
from game.knowledge.levels import ACTIVE, CONTRADICTED, KnowledgeConfidence
from game.knowledge.sources import SECOND_HAND, Background, Conflict, teller
from game.knowledge.standing import acquit, report

Belief = HeldAttribute | FactKnowledge


def check_fact(graph: Beliefs, fact: FactId, tick: int) -> None:
    for rival in _rivals_held(graph, fact) if graph.rules.detect else ():
        if graph.facts[rival].state is graph.facts[fact].state is ACTIVE:
            for one, other in ((rival, fact), (fact, rival)):
                if _gives_way(graph.facts[one], graph.facts[other]):
                    _fail_fact(graph, one, Conflict(tick, graph.facts[other].source, other))


def check_attribute(graph: Beliefs, subject: StableId, new: HeldAttribute, tick: int) -> None:
    entry = graph.entities[subject]
    rivals = [held for held in entry.attribute_history if held.key == new.key]
    current = entry.known_attributes.get(new.key)
    if current is not None and all(held.value != current for held in rivals):
        rivals.append(HeldAttribute(new.key, current, Background(), entry.floor, 0))
    for old in rivals if graph.rules.detect else ():
        if (
            old.state is new.state is ACTIVE
            and (new.key, old.value, new.value) in graph.rules.exclusive_values
        ):
            for held, other in ((old, new), (new, old)):
                if _gives_way(held, other):
                    held.state, held.conflict = CONTRADICTED, Conflict(tick, other.source, other.value)
                    found = ContradictionDetected(graph.owner, tick, subject, teller(held.source), held)
                    report(graph, found, held.tick)


def _rivals_held(graph: Beliefs, fact: FactId) -> list[FactId]:
    return [rival for rival in graph.rules.exclusive_facts.get(fact, ()) if rival in graph.facts]


def _gives_way(belief: Belief, other: Belief) -> bool:
    """The worse founded gives way; two that are equally well founded both do."""
    return _footing(belief) <= _footing(other)


def _footing(belief: Belief) -> tuple[KnowledgeConfidence, bool]:
    return belief.confidence, not isinstance(belief.source, SECOND_HAND)


def _author_of(held: FactKnowledge) -> StableId | None:
    """Who is to blame for a false fact: its teller, but only if it also started with them."""
    speaker = teller(held.source)
    return speaker if speaker == held.origin else None


def _fail_fact(graph: Beliefs, fact: FactId, conflict: Conflict) -> None:
    held, subjects = graph.facts[fact], graph.rules.fact_subjects
    held.state, held.conflict = CONTRADICTED, conflict
    graph.touch(fact)
    found = ContradictionDetected(
        graph.owner, conflict.tick, subjects.get(fact), _author_of(held), held, (fact,)
    )
    report(graph, found, held.acquired_tick)
    for rival in _rivals_held(graph, fact):
        felled = graph.facts[rival]
        others = (graph.facts[other] for other in _rivals_held(graph, rival))
        if (
            rival != conflict.instead
            and felled.conflict
            and felled.conflict.instead == fact
            and not any(other.state is ACTIVE for other in others)
        ):
            felled.state, felled.conflict = ACTIVE, None
            graph.touch(rival)
            acquit(
                graph,
                BeliefRestored(graph.owner, conflict.tick, subjects.get(rival), _author_of(felled), felled),
            )
