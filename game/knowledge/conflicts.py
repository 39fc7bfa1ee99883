"""Finding contradictions, at the moment that either half is written."""

from game.core.geometry import Position
from game.core.ids import INSERT, FactId, StableId
from game.knowledge.beliefs import Beliefs, ConflictRules
from game.knowledge.claims import Claim, ContradictionClaim, HeldClaim, Visit
from game.knowledge.entries import EntityKnowledge, FactKnowledge, HeldAttribute
from game.knowledge.findings import ContradictionDetected
from game.knowledge.levels import ACTIVE, CONTRADICTED, KNOWS_OF, KnowledgeConfidence, RelationshipState
from game.knowledge.sources import (
    SECOND_HAND,
    Background,
    Conflict,
    DirectObservation,
    Inferred,
    KnowledgeSource,
    teller,
)

Belief = HeldClaim | HeldAttribute | FactKnowledge


def check_sightings(graph: Beliefs, entry: EntityKnowledge, visits: tuple[Visit, ...], tick: int) -> None:
    if not entry.recognised:
        return
    broken = [
        (held, visit)
        for held in entry.claims
        if held.state is ACTIVE and not _is_own(graph, held)
        for visit in visits
        if held.is_contradicted_by(visit)
    ]
    # The surest goes first, since it takes its twins with it and decides who is blamed.
    for held, visit in sorted(broken, key=lambda pair: -pair[0].confidence):
        if held.state is ACTIVE:
            seen = DirectObservation(min(visit.end, held.claim.end))
            _fail_claim(graph, held, Conflict(tick, seen, visit.zones[0] if visit.zones else ""))


def check_claims(graph: Beliefs, entry: EntityKnowledge, new: HeldClaim, tick: int) -> None:
    if _is_own(graph, new):
        return
    for old in entry.claims:
        if (
            old.state is new.state is ACTIVE
            and not _is_own(graph, old)
            and _clash(old.claim, new.claim, graph.rules)
        ):
            for held, other in ((old, new), (new, old)):
                if _gives_way(held, other):
                    _fail_claim(graph, held, Conflict(tick, other.source, other.claim.zone))


def check_fact(graph: Beliefs, fact: FactId, tick: int) -> None:
    for rival in graph.rules.exclusive_facts.get(fact, ()):
        if rival in graph.facts and graph.facts[rival].state is graph.facts[fact].state is ACTIVE:
            for one, other in ((rival, fact), (fact, rival)):
                if _gives_way(graph.facts[one], graph.facts[other]):
                    _fail_fact(graph, one, Conflict(tick, graph.facts[other].source, other))


def check_attribute(graph: Beliefs, subject: StableId, new: HeldAttribute, tick: int) -> None:
    entry = graph.entities[subject]
    rivals = [held for held in entry.attribute_history if held.key == new.key]
    current = entry.known_attributes.get(new.key)
    if current is not None and all(held.value != current for held in rivals):
        rivals.append(HeldAttribute(new.key, current, Background(), entry.floor, 0))
    for old in rivals:
        if (
            old.state is new.state is ACTIVE
            and (new.key, old.value, new.value) in graph.rules.exclusive_values
        ):
            for held, other in ((old, new), (new, old)):
                if _gives_way(held, other):
                    held.state, held.conflict = CONTRADICTED, Conflict(tick, other.source, other.value)
                    found = ContradictionDetected(graph.owner, tick, subject, teller(held.source), held)
                    _report(graph, found, held.confidence, held.tick)


def _is_own(graph: Beliefs, held: HeldClaim) -> bool:
    """One's own words, come back by way of others, surprise nobody."""
    return (
        graph.owner is not None and held.claim.author == graph.owner and isinstance(held.source, SECOND_HAND)
    )


def _clash(a: Claim, b: Claim, rules: ConflictRules) -> bool:
    if a.start > b.end or b.start > a.end or (a.zone, b.zone) in rules.overlapping_zones:
        return False
    return a.is_broken_by(b.zones, b.passing) and b.is_broken_by(a.zones, a.passing)


def _gives_way(belief: Belief, other: Belief) -> bool:
    """The worse founded gives way; two that are equally well founded both do."""
    return _footing(belief) <= _footing(other)


def _footing(belief: Belief) -> tuple[KnowledgeConfidence, bool]:
    return belief.confidence, not isinstance(belief.source, SECOND_HAND)


def _fail_claim(graph: Beliefs, held: HeldClaim, conflict: Conflict) -> None:
    claim = held.claim
    # Having been told the same thing twice is still one lie.
    for twin in graph.entities[claim.subject].claims:
        overlaps = twin.claim.start <= claim.end and claim.start <= twin.claim.end
        if (
            twin.state is ACTIVE
            and overlaps
            and twin.confidence <= held.confidence
            and (twin.claim.author, twin.claim.zone) == (claim.author, claim.zone)
        ):
            twin.state, twin.conflict = CONTRADICTED, conflict
            for fact in twin.claim.facts:
                if fact in graph.facts:
                    graph.facts[fact].state = CONTRADICTED
                    graph.touch(fact)
    facts = tuple(fact for fact in claim.facts if fact in graph.facts)
    found = ContradictionDetected(graph.owner, conflict.tick, claim.subject, claim.author, held, facts)
    _report(graph, found, held.confidence, held.tick, graph.rules.zone_positions.get(claim.zone))


def _fail_fact(graph: Beliefs, fact: FactId, conflict: Conflict) -> None:
    held = graph.facts[fact]
    held.state, held.conflict = CONTRADICTED, conflict
    graph.touch(fact)
    # A fact is passed on without saying where it began, so only someone who began it to one's face is blamed.
    speaker = teller(held.source)
    author = speaker if speaker == held.origin else None
    subject = graph.rules.fact_subjects.get(fact)
    found = ContradictionDetected(graph.owner, conflict.tick, subject, author, held, (fact,))
    _report(graph, found, held.confidence, held.acquired_tick)


def _report(
    graph: Beliefs,
    found: ContradictionDetected,
    confidence: KnowledgeConfidence,
    told_at: int,
    claimed_position: Position | None = None,
) -> None:
    source: KnowledgeSource = found.belief.source
    if found.subject is not None and found.subject != graph.owner:
        entry = graph.entry(found.subject, source, found.tick)
        entry.state = CONTRADICTED
        entry.contradicted_claim = ContradictionClaim(source, claimed_position, told_at)
    if confidence >= KNOWS_OF:
        for person in (found.subject, found.author):
            if person is None or person in (graph.owner, INSERT):
                continue
            if graph.relationship_with(person) is not RelationshipState.HOSTILE:
                graph.set_relationship(person, RelationshipState.PERSON_OF_INTEREST, Inferred(found.facts))
    graph.findings.append(found)
