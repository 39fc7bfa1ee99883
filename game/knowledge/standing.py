"""What follows in a graph when a belief falls, is restored, or is taken back."""

from game.core.geometry import Position
from game.core.ids import INSERT, FactId, StableId
from game.knowledge.beliefs import Beliefs
from game.knowledge.claims import Claim, ContradictionClaim, HeldClaim
from game.knowledge.findings import BeliefRestored, ContradictionDetected
from game.knowledge.levels import ACTIVE, CONTRADICTED, KNOWS_OF, KnowledgeState, RelationshipState
from game.knowledge.past import ACCOUNT
from game.knowledge.sources import Conflict, Inferred, ToldBy
from game.knowledge.testimony import Testimony, all_testimony, overlap, person_placed, statement_of


def fell(graph: Beliefs, held: Testimony, conflict: Conflict) -> None:
    """Mark testimony as contradicted, and report it. If it already was, only its conflict is replaced."""
    is_news = held.state is ACTIVE and not _has_fallen_twin(graph, held)
    _set_state(graph, held, CONTRADICTED, conflict)
    if is_news:
        said = statement_of(held)
        found = ContradictionDetected(
            graph.owner, conflict.tick, person_placed(said), said.author, held, _facts_of(graph, held)
        )
        report(
            graph,
            found,
            held.tick,
            graph.rules.zone_positions.get(said.zone) if isinstance(said, Claim) else None,
        )


def restore(graph: Beliefs, held: Testimony, tick: int) -> None:
    _set_state(graph, held, ACTIVE, None)
    said = statement_of(held)
    if not _has_fallen_twin(graph, held):
        acquit(graph, BeliefRestored(graph.owner, tick, person_placed(said), said.author, held))


def take_back(graph: Beliefs, held: Testimony, tick: int) -> None:
    """Mark testimony as withdrawn by its author. Whoever it made a person of interest stays one."""
    if held.admitted:
        return
    said = statement_of(held)
    held.admitted = True
    _set_state(
        graph, held, CONTRADICTED, held.conflict or Conflict(tick, ToldBy(said.author or INSERT, tick), "")
    )
    _clear_unless_doubted(graph, person_placed(said))


def report(
    graph: Beliefs, found: ContradictionDetected, told_at: int, claimed: Position | None = None
) -> None:
    source = found.belief.source
    if found.subject is not None and found.subject != graph.owner:
        entry = graph.entry(found.subject, source, found.tick)
        entry.state = CONTRADICTED
        entry.contradicted_claim = ContradictionClaim(source, claimed, told_at)
    if found.belief.confidence >= KNOWS_OF:
        for person in (found.subject, found.author):
            if person is not None and person not in (graph.owner, INSERT):
                _turn_amber(graph, person, found.facts)
    graph.findings.append(found)


def acquit(graph: Beliefs, found: BeliefRestored) -> None:
    _clear_unless_doubted(graph, found.subject)
    for person, entry in graph.entities.items():
        if (
            person in (found.subject, found.author)
            and entry.regard_before
            and not _is_implicated(graph, person)
        ):
            graph.set_relationship(person, entry.regard_before)
    graph.findings.append(found)


def _is_implicated(graph: Beliefs, person: StableId) -> bool:
    """Whether anything that they said, or that was said of them, has fallen."""
    fallen = (statement_of(held) for held in all_testimony(graph) if held.state is CONTRADICTED)
    return person in map(person_placed, fallen) or has_misled(graph, person) or _is_doubted(graph, person)


def has_misled(graph: Beliefs, person: StableId) -> bool:
    """Whether anything that they said has fallen."""
    fallen = (held for held in all_testimony(graph) if held.state is CONTRADICTED)
    facts = (held for held in graph.facts.values() if held.state is CONTRADICTED and held.conflict)
    return any(statement_of(held).author == person for held in fallen) or any(
        held.origin == person for held in facts
    )


def _turn_amber(graph: Beliefs, person: StableId, facts: tuple[FactId, ...]) -> None:
    before = graph.relationship_with(person)
    if before not in (RelationshipState.HOSTILE, RelationshipState.PERSON_OF_INTEREST):
        graph.set_relationship(person, RelationshipState.PERSON_OF_INTEREST, Inferred(facts))
        graph.entities[person].regard_before = before


def _clear_unless_doubted(graph: Beliefs, person: StableId | None) -> None:
    if person is None or person not in graph.entities:
        return
    entry = graph.entities[person]
    if entry.state is CONTRADICTED and not _is_doubted(graph, person):
        graph.entry(person).state, entry.contradicted_claim = ACTIVE, None


def _is_doubted(graph: Beliefs, person: StableId) -> bool:
    entry = graph.entities[person]
    about = [held for held in all_testimony(graph) if person_placed(statement_of(held)) == person]
    facts = [
        graph.facts.get(fact) for fact, subject in graph.rules.fact_subjects.items() if subject == person
    ]
    return (
        any(held.state is CONTRADICTED and not held.admitted for held in about)
        or any(held.state is CONTRADICTED for held in entry.attribute_history)
        or any(held and held.state is CONTRADICTED and held.conflict for held in facts)
    )


def _has_fallen_twin(graph: Beliefs, held: Testimony) -> bool:
    """Whether much the same claim has been contradicted already. Told twice, it is still one lie."""
    if not isinstance(held, HeldClaim):
        return False
    claim = held.claim
    return any(
        twin is not held
        and twin.state is CONTRADICTED
        and not twin.admitted
        and twin.confidence >= held.confidence
        and (twin.claim.author, twin.claim.zone) == (claim.author, claim.zone)
        and overlap(twin.claim.start, twin.claim.end, claim.start, claim.end)
        for twin in graph.entities[claim.subject].claims
    )


def _facts_of(graph: Beliefs, held: Testimony) -> tuple[FactId, ...]:
    return tuple(filter(graph.facts.__contains__, held.claim.facts)) if isinstance(held, HeldClaim) else ()


def _set_state(graph: Beliefs, held: Testimony, state: KnowledgeState, conflict: Conflict | None) -> None:
    held.state, held.conflict = state, conflict
    if isinstance(held, HeldClaim):
        graph.touch(held.claim.subject)
    else:
        graph.touch((ACCOUNT, next(at for at, one in enumerate(graph.past.accounts) if one is held)))
    for fact in _facts_of(graph, held):
        if graph.facts[fact].conflict is None:
            graph.facts[fact].state = state
            graph.touch(fact)
