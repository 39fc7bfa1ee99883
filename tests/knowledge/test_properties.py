"""What holds of a graph whatever happens to it. The examples are the same on every run."""

from copy import deepcopy

from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.packing import pack, unpack
from game.knowledge import (
    Acquaintance,
    Background,
    Claim,
    ConflictRules,
    ContradictionDetected,
    DecayThresholds,
    DirectObservation,
    Evidence,
    Heard,
    Inferred,
    KnowledgeGraph,
    SoundRange,
    ToldBy,
)
from game.knowledge.levels import CONTRADICTED, DIRECT, KNOWS_DETAILS, KNOWS_OF, SUSPECTS
from game.knowledge.sources import rank

ME, ABE, BEA, CAL = 1, 2, 3, 4
THRESHOLDS = DecayThresholds(decay_after=20, stale_after=60, decay_step=7)
RULES = ConflictRules(exclusive_facts={"a.a": ("b.b",), "b.b": ("a.a",)})
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)

people = st.sampled_from([ABE, BEA, CAL])
zones = st.sampled_from(["office", "hold"])
levels = st.sampled_from([SUSPECTS, KNOWS_OF, KNOWS_DETAILS])
facts = st.sampled_from(["a.a", "b.b", "c.c"])
sources = st.sampled_from(
    [
        *(ToldBy(person, 0) for person in (ABE, BEA)),
        Heard(0, SoundRange.CLOSE),
        Inferred(()),
        Background(),
        Evidence("slate", 0),
        DirectObservation(0),
    ]
)
happenings = st.one_of(
    st.tuples(st.just("see"), people, zones),
    st.tuples(st.just("lose"), people),
    st.tuples(st.just("recognise"), people),
    st.tuples(st.just("learn"), facts, levels, sources, st.booleans()),
    st.tuples(st.just("claim"), people, zones, people, levels, facts),
)
histories = st.lists(st.tuples(st.integers(1, 40), happenings), min_size=8, max_size=25)


def fresh_graph():
    graph = KnowledgeGraph.with_background(
        people={ABE: Acquaintance(), BEA: Acquaintance(SUSPECTS)}, owner=ME
    )
    graph.rules = RULES
    return graph


def happen(graph, happening, tick):
    match happening:
        case "see", person, zone:
            graph.observe_entity(person, (len(zone), tick), tick, (zone,))
        case "lose", person:
            graph.observe_entity_leaving_los(person, tick)
        case "recognise", person:
            graph.recognise(person, tick)
        case "learn", fact, level, source, blocked:
            graph.learn_fact(fact, level, source, tick, disclosure_blocked=blocked)
        case "claim", person, zone, author, level, fact:
            claim = Claim(person, zone, tick - 20, tick + 30, author, facts=(fact,))
            graph.learn_claim(claim, level, ToldBy(author, tick), tick)


def live_through(history, graph=None, tick=0):
    graph = graph or fresh_graph()
    for gap, happening in history:
        tick += gap
        graph.decay(tick, THRESHOLDS)
        happen(graph, happening, tick)
    return graph, tick


@seeded
@given(histories)
def test_new_information_never_weakens_or_deletes_a_belief(history):
    graph, tick = fresh_graph(), 0
    for gap, happening in history:
        tick += gap
        graph.decay(tick, THRESHOLDS)
        before = unpack(KnowledgeGraph, pack(graph))
        happen(graph, happening, tick)
        for fact, old in before.facts.items():
            new = graph.facts[fact]
            assert old.confidence <= new.confidence < DIRECT
            assert rank(old.source) <= rank(new.source)
            assert old.disclosure_blocked <= new.disclosure_blocked
            assert old.state is not CONTRADICTED or new.state is CONTRADICTED
            assert old.acquired_tick == new.acquired_tick
        for person, old in before.entities.items():
            new = graph.entities[person]
            assert old.confidence <= new.confidence or happening == ("lose", person)
            assert old.state is not CONTRADICTED or new.state is CONTRADICTED
            assert old.last_known_position == new.last_known_position or happening[:2] == ("see", person)


@seeded
@given(histories, st.lists(st.integers(0, 90), max_size=6), st.integers(0, 90))
def test_a_skipped_pass_of_decay_changes_nothing(history, passes, last):
    often, tick = live_through(history)
    once = deepcopy(often)
    for wait in sorted(wait for wait in passes if wait <= last):
        often.decay(tick + wait, THRESHOLDS)
    for graph in (often, once):
        graph.decay(tick + last, THRESHOLDS)
    assert often == once


@seeded
@given(histories, histories)
def test_a_graph_packed_and_unpacked_carries_on_just_the_same(past, future):
    kept, tick = live_through(past)
    restored = unpack(KnowledgeGraph, pack(kept))
    restored.rules = RULES
    assert pack(live_through(future, kept, tick)[0]) == pack(live_through(future, restored, tick)[0])


@seeded
@given(histories)
def test_no_belief_is_found_contradicted_twice(history):
    graph, _ = live_through(history)
    failed = [id(found.belief) for found in graph.findings if isinstance(found, ContradictionDetected)]
    assert len(failed) == len(set(failed))


@seeded
@given(st.lists(st.tuples(people, st.sampled_from([SUSPECTS, KNOWS_OF])), min_size=1, max_size=12))
def test_gossip_however_often_repeated_is_no_surer_than_its_surest_telling(tellings):
    graph = fresh_graph()
    for tick, (speaker, level) in enumerate(tellings):
        graph.learn_fact("c.c", level, ToldBy(speaker, tick), tick)
    assert graph.facts["c.c"].confidence is max(level for _, level in tellings)


@seeded
@given(st.lists(zones, min_size=1, max_size=8), st.integers(0, 8), st.integers(0, 4), st.integers(0, 8))
def test_a_claim_fails_exactly_when_a_sighting_in_its_window_is_elsewhere_whichever_came_first(
    seen_in, start, length, told_at
):
    graph, claim = fresh_graph(), Claim(ABE, "office", start, start + length, BEA)
    for tick in range(9):
        if tick < len(seen_in):
            graph.observe_entity(ABE, (0, 0), tick, (seen_in[tick],))
        if tick == told_at:
            graph.learn_claim(claim, KNOWS_OF, ToldBy(BEA, tick), tick)
    assert (graph.entities[ABE].state is CONTRADICTED) == ("hold" in seen_in[start : start + length + 1])


@seeded
@given(st.lists(st.tuples(zones, st.booleans(), st.booleans()), min_size=5, max_size=40))
def test_true_reports_and_true_sightings_never_conflict(moments):
    graph = fresh_graph()
    for tick, (zone, seen, reported) in enumerate(moments):
        if seen:
            graph.observe_entity(ABE, (0, 0), tick, (zone,))
        else:
            graph.observe_entity_leaving_los(ABE, tick)
        if reported:
            then = tick // 2
            report = Claim(ABE, moments[then][0], then, then, BEA, witnessed=True)
            graph.learn_claim(report, KNOWS_OF, ToldBy(BEA, tick), tick)
    assert graph.entities[ABE].state is not CONTRADICTED


def test_the_log_of_sightings_is_bounded_and_keeps_the_one_that_matters():
    graph = fresh_graph()
    graph.observe_entity(ABE, (0, 0), 0, ("hold",))
    for tick in range(2, 400, 2):
        graph.observe_entity_leaving_los(ABE, tick - 1)
        graph.observe_entity(ABE, (0, 0), tick, ("office",))
    graph.learn_claim(Claim(ABE, "office", 0, 600, BEA), KNOWS_OF, ToldBy(BEA, 400), 400)
    assert len(graph.entities[ABE].visits) < 50
    assert graph.entities[ABE].state is CONTRADICTED
