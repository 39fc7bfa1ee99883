"""The library on its own: levels, learning, decay, ids and the queue."""

import pytest

from game.core.packing import pack, unpack
from game.knowledge import (
    Acquaintance,
    Background,
    DecayThresholds,
    DirectObservation,
    EntityRegistry,
    EventQueue,
    Evidence,
    FactGrant,
    FactKnowledge,
    FactLearned,
    Heard,
    Inferred,
    KnowledgeGraph,
    RelationshipState,
    SoundRange,
    Told,
    ToldBy,
)
from game.knowledge.levels import ACTIVE, CONTRADICTED, DIRECT, KNOWS_DETAILS, KNOWS_OF, STALE, SUSPECTS

ME, ABE, BEA = 1, 2, 3
FACT = "cargo.late"
OVERHEARD = Heard(0, SoundRange.CLOSE)


def having_watched(graph=None):
    """Abe was last seen at tick 100, after a long look."""
    graph = graph or KnowledgeGraph(owner=ME)
    graph.observe_entity(ABE, (1, 1), 90)
    graph.observe_entity(ABE, (2, 1), 100)
    graph.observe_entity_leaving_los(ABE, 101)
    return graph


def test_confidence_is_ordered_and_decays_no_further_than_suspects():
    levels = [SUSPECTS, KNOWS_OF, KNOWS_DETAILS, DIRECT]
    assert sorted(levels) == levels
    assert [level.decayed() for level in levels] == [SUSPECTS, SUSPECTS, KNOWS_OF, KNOWS_DETAILS]


def test_not_knowing_is_the_absence_of_an_entry_and_asking_makes_none():
    graph = KnowledgeGraph()
    graph.observe_entity_leaving_los(ABE, 5)
    assert (graph.knows_entity(ABE), graph.confidence_of(ABE)) == (False, None)
    assert graph.relationship_with(ABE) is RelationshipState.UNKNOWN
    assert (graph.knows_fact(FACT), graph.fact_at_least(FACT, SUSPECTS)) == (False, False)
    assert not graph.entities


def test_a_fact_is_never_direct():
    graph = KnowledgeGraph()
    with pytest.raises(ValueError, match="in sight"):
        graph.learn_fact(FACT, DIRECT)
    assert not graph.facts


def test_entries_come_out_in_order_however_they_went_in():
    graph = KnowledgeGraph.with_background({"b.b": KNOWS_OF, "a.a": SUSPECTS}, {BEA: Acquaintance()})
    graph.observe_entity(ABE, (0, 0), 0)
    assert [fact for fact, _ in graph.known_facts_iter()] == ["a.a", "b.b"]
    assert [person for person, _ in graph.known_entities_iter()] == [ABE, BEA]


def test_ids_follow_sorted_order_and_a_newcomer_shifts_none():
    registry = EntityRegistry(["zed", "max"])
    assert (registry.register("abe"), registry.id_of("max"), registry.id_of("zed")) == (3, 1, 2)


def test_a_glance_never_leaves_less_than_was_held_before():
    graph = having_watched()
    graph.observe_entity(ABE, (1, 1), 110)
    graph.observe_entity_leaving_los(ABE, 111)
    assert graph.confidence_of(ABE) is KNOWS_DETAILS


@pytest.mark.parametrize(
    ("age", "level", "state"),
    [
        (600, KNOWS_DETAILS, ACTIVE),
        (601, KNOWS_OF, ACTIVE),
        (610, KNOWS_OF, ACTIVE),
        (611, SUSPECTS, ACTIVE),
        (3600, SUSPECTS, ACTIVE),
        (3601, SUSPECTS, STALE),
    ],
)
def test_each_decay_boundary_is_strict(age, level, state):
    graph = having_watched()
    graph.decay(100 + age, DecayThresholds())
    entry = graph.entities[ABE]
    assert (entry.confidence, entry.state, entry.last_known_position) == (level, state, (2, 1))


def test_someone_in_sight_never_decays():
    graph = KnowledgeGraph()
    graph.observe_entity(ABE, (1, 1), 0)
    graph.decay(10_000)
    assert (graph.confidence_of(ABE), graph.entities[ABE].state) == (DIRECT, ACTIVE)


def test_news_of_someone_restarts_their_age_and_revives_a_stale_entry():
    graph = having_watched()
    graph.decay(4000)
    graph.hear_of(ABE, KNOWS_OF, ToldBy(BEA, 4000), 4000)
    graph.decay(4600)
    entry = graph.entities[ABE]
    assert (entry.confidence, entry.state, entry.last_observed_tick) == (KNOWS_OF, ACTIVE, 100)


def test_decay_stops_at_the_background_level_and_spares_names_and_relationships():
    friend = Acquaintance(KNOWS_OF, RelationshipState.FRIENDLY, {"name": "Abe"})
    graph = having_watched(KnowledgeGraph.with_background(people={ABE: friend}))
    graph.decay(10_000)
    entry = graph.entities[ABE]
    assert (entry.confidence, entry.relationship) == (KNOWS_OF, RelationshipState.FRIENDLY)
    assert entry.known_attributes == {"name": "Abe"}


def test_someone_known_only_from_the_background_never_goes_stale():
    graph = KnowledgeGraph.with_background(people={ABE: Acquaintance()})
    graph.decay(10_000)
    assert graph.entities[ABE].state is ACTIVE


def test_decay_lowers_a_contradicted_entry_but_leaves_it_contradicted():
    graph = having_watched()
    graph.entities[ABE].state = CONTRADICTED
    graph.decay(10_000)
    assert (graph.confidence_of(ABE), graph.entities[ABE].state) == (SUSPECTS, CONTRADICTED)


@pytest.mark.parametrize(
    ("source", "goes_stale"),
    [
        (ToldBy(ABE, 0), True),
        (OVERHEARD, True),
        (Inferred(()), True),
        (DirectObservation(0), False),
        (Evidence("slate", 0), False),
        (Background(), False),
    ],
)
def test_only_hearsay_goes_stale_and_it_then_satisfies_only_suspects(source, goes_stale):
    graph = KnowledgeGraph()
    graph.learn_fact(FACT, KNOWS_OF, source, 0)
    graph.decay(3600)
    assert graph.fact_at_least(FACT, KNOWS_OF)
    graph.decay(3601)
    assert graph.fact_at_least(FACT, SUSPECTS)
    assert graph.fact_at_least(FACT, KNOWS_OF) != goes_stale


def test_fresh_word_revives_a_stale_fact_and_keeps_when_it_was_first_learned():
    graph = KnowledgeGraph()
    graph.learn_fact(FACT, KNOWS_OF, ToldBy(ABE, 5), 5)
    graph.decay(4000)
    graph.learn_fact(FACT, KNOWS_OF, ToldBy(BEA, 4001), 4001)
    held = graph.facts[FACT]
    assert (held.state, held.acquired_tick, held.last_updated_tick) == (ACTIVE, 5, 4001)


@pytest.mark.parametrize(
    ("first", "second", "origin", "level"),
    [
        (DirectObservation(0), ToldBy(ABE, 1), None, KNOWS_DETAILS),
        (DirectObservation(0), Evidence("slate", 1), None, KNOWS_DETAILS),
        (Evidence("log", 0), Evidence("slate", 1), None, KNOWS_DETAILS),
        (DirectObservation(0), DirectObservation(1), None, KNOWS_OF),
        (DirectObservation(0), ToldBy(ABE, 1), ME, KNOWS_OF),
        (DirectObservation(0), Inferred(()), None, KNOWS_OF),
        (Evidence("slate", 0), ToldBy(ABE, 1), "slate", KNOWS_OF),
        (ToldBy(BEA, 0), ToldBy(ABE, 1), None, KNOWS_OF),
    ],
)
def test_corroboration_needs_first_hand_evidence_and_an_independent_source(first, second, origin, level):
    graph = KnowledgeGraph(owner=ME)
    graph.learn_fact(FACT, KNOWS_OF, first, 0)
    graph.learn_fact(FACT, KNOWS_OF, second, 1, origin=origin)
    assert graph.facts[FACT].confidence is level


def test_a_cause_is_recorded_for_each_change_and_not_for_a_repetition():
    graph = KnowledgeGraph()
    for tick, level in enumerate([SUSPECTS, SUSPECTS, KNOWS_OF, KNOWS_OF]):
        graph.learn_fact(FACT, level, ToldBy(ABE, tick), tick)
    assert [cause.tick for cause in graph.facts[FACT].causes] == [0, 2]


def test_the_queue_drains_in_order_and_what_comes_to_light_joins_its_end():
    graphs, queue = {ME: KnowledgeGraph(owner=ME), ABE: KnowledgeGraph(owner=ABE)}, EventQueue()
    for listener in (ABE, ME):
        queue.push(Told(listener, 1, BEA, (FactGrant(FACT),)))
    assert not graphs[ME].facts
    drained = [(type(event), event.observer) for event in queue.drain(graphs.get)]
    assert drained == [(Told, ABE), (Told, ME), (FactLearned, ABE), (FactLearned, ME)]
    assert len(queue) == 0


def test_a_background_may_be_given_as_whole_entries():
    entry = FactKnowledge(KNOWS_OF, disclosure_blocked=True)
    graph = KnowledgeGraph.with_background({"a.a": entry})
    assert graph.facts["a.a"] == entry
    graph.learn_fact("a.a", KNOWS_DETAILS)
    assert (graph.fact_at_least("a.a", KNOWS_DETAILS), entry.confidence) == (True, KNOWS_OF)
    for unusable in (FactKnowledge(DIRECT), "sure", None):
        with pytest.raises(ValueError, match=r"directly|not a valid"):
            KnowledgeGraph.with_background({"a.a": unusable})


def test_an_id_that_was_given_up_is_never_given_again_even_after_a_save():
    registry = EntityRegistry(["abe", "bea", "cal"])
    for alias in ("abe", "cal", "cal"):
        registry.unregister(alias)
    registry = unpack(EntityRegistry, pack(registry))
    assert list(registry) == ["bea"]
    assert [registry.register(alias) for alias in ("dot", "cal", "bea")] == [4, 5, 2]
