"""Of two testimonies that conflict, the worse founded falls."""

from itertools import permutations

import pytest
from attrs import evolve

from game.knowledge import (
    Acquaintance,
    Claim,
    ConflictRules,
    Deed,
    Description,
    Evidence,
    Headcount,
    KnowledgeGraph,
    StableId,
    ToldBy,
    Verb,
)
from game.knowledge.levels import ACTIVE, CONTRADICTED, KNOWS_DETAILS, KNOWS_OF, SUSPECTS, RelationshipState
from game.knowledge.testimony import all_testimony, statement_of

ME, ABE, BEA, CAL, DOT = map(StableId, range(1, 6))
AMBER = RelationshipState.PERSON_OF_INTEREST


def alibi(person, zone, start=0, end=100, **marks):
    return Claim(person, zone, start, end, person, recalled=True, **marks)


def seen(by, person, zone, start=40, end=50, **marks):
    return Claim(person, zone, start, end, by, witnessed=True, recalled=True, **marks)


def told(*statements):
    """Each by its author, unless it comes paired with another source."""
    people = {
        person: Acquaintance(features=("tall",) if person == ABE else ()) for person in (ABE, BEA, CAL, DOT)
    }
    graph = KnowledgeGraph.with_background(people=people, owner=ME)
    for one in statements:
        said, source = one if isinstance(one, tuple) else (one, ToldBy(one.author, 200))
        learn = graph.learn_claim if isinstance(said, Claim) else graph.learn_account
        learn(said, SUSPECTS if getattr(said, "guess", False) else KNOWS_OF, source, 200)
    return graph


def fallen(graph):
    return {statement_of(held) for held in all_testimony(graph) if held.state is CONTRADICTED}


def ambers(graph):
    return {person for person in graph.entities if graph.relationship_with(person) is AMBER}


RANKS = [
    lambda zone: seen(DOT, ABE, zone, guess=True),
    lambda zone: alibi(ABE, zone),
    lambda zone: (seen(CAL, ABE, zone), ToldBy(DOT, 200)),
    lambda zone: seen(BEA, ABE, zone),
    lambda zone: (seen(None, ABE, zone), Evidence("log", 200)),
]


@pytest.mark.parametrize(("one", "other"), list(permutations(range(len(RANKS)), 2)))
def test_the_worse_founded_falls_whichever_came_first(one, other):
    statements = {one: RANKS[one]("hold"), other: RANKS[other]("office")}
    worse = statements[min(one, other)]
    assert fallen(told(*statements.values())) == {worse[0] if isinstance(worse, tuple) else worse}


def test_an_honest_eyewitness_who_breaks_an_alibi_stays_green():
    assert ambers(told(alibi(ABE, "hold"), seen(BEA, ABE, "office"))) == {ABE}


def test_equals_both_fall_and_fell_nothing_beneath_them():
    one, other = seen(BEA, ABE, "office"), seen(CAL, ABE, "hold")
    assert fallen(told(alibi(ABE, "hold"), one, other)) == {one, other}


def test_two_guesses_fell_nothing():
    assert fallen(told(seen(BEA, ABE, "office", guess=True), seen(CAL, ABE, "hold", guess=True))) == set()


CHAIN = [alibi(ABE, "hold"), seen(BEA, ABE, "office"), alibi(BEA, "office"), seen(CAL, BEA, "bar")]


@pytest.mark.parametrize("order", list(permutations(CHAIN)))
def test_a_caught_liars_word_fells_nothing_and_what_it_felled_is_restored(order):
    graph = told(*order)
    assert CHAIN[0] not in fallen(graph) and CHAIN[2] in fallen(graph)
    assert graph.entities[BEA].state is CONTRADICTED and CAL not in ambers(graph)


def test_colour_and_state_come_back_with_a_restored_belief():
    graph = told(alibi(ABE, "hold", 0, 100), Headcount("hold", 40, 50, BEA, whole=True))
    assert ambers(graph) == {ABE}
    graph.observe_entity(ABE, (0, 0), 45, ("hold",))
    graph.learn_claim(seen(CAL, ABE, "hold"), KNOWS_DETAILS, Evidence("log", 300), 300)
    assert ambers(graph) == {BEA} and graph.entities[ABE].state is ACTIVE


def test_an_admission_clears_the_contradiction_and_the_liars_word_counts_again():
    graph = told(*CHAIN, alibi(BEA, "bar", 30, 60, admission=True))
    assert graph.entities[BEA].state is ACTIVE and CHAIN[0] in fallen(graph)


def test_two_who_break_each_others_alibis_are_both_caught():
    stories = {alibi(ABE, "hold"), alibi(BEA, "hold")}
    assert stories <= fallen(told(*stories, seen(ABE, BEA, "bar", 0, 9), seen(BEA, ABE, "office", 90, 99)))


EMPTY = Headcount("hold", 40, 50, BEA, whole=True)


@pytest.mark.parametrize(
    ("count", "breaks"),
    [
        (EMPTY, True),
        (evolve(EMPTY, whole=False), False),
        (evolve(EMPTY, present=(ABE,)), False),
        (evolve(EMPTY, present=(CAL,)), True),
        (evolve(EMPTY, others=(Description(("tall",)),)), False),
        (evolve(EMPTY, others=(Description(("small",)),)), True),
        (evolve(EMPTY, start=100, end=120), True),
        (evolve(EMPTY, start=101, end=120), False),
        (evolve(EMPTY, swept=True), True),
        (evolve(EMPTY, start=98, end=102, swept=True), False),
        (Headcount("hold", 40, 41, BEA, left=ABE), True),
        (Headcount("hold", 100, 101, BEA, left=ABE), False),
        (Headcount("hold", 40, 41, BEA, left=CAL), False),
    ],
)
def test_absence_breaks_an_alibi_only_when_it_is_certain(count, breaks):
    assert bool(fallen(told(alibi(ABE, "hold"), count))) is breaks


def test_absence_breaks_no_forecast():
    assert fallen(told(Claim(ABE, "hold", 0, 600, CAL), EMPTY)) == set()


def test_a_sighting_in_passing_breaks_nothing():
    assert fallen(told(alibi(ABE, "hold"), seen(BEA, ABE, "passage", passing=True))) == set()


def took(doer, by, start=40, end=44):
    return Deed(Verb.TOOK, "ledger", ("office",), start, end, doer, author=by)


def test_a_deed_breaks_an_alibi():
    assert fallen(told(alibi(ABE, "hold"), took(ABE, BEA))) == {alibi(ABE, "hold")}


@pytest.mark.parametrize(("end", "clash"), [(100, True), (79, False)])
def test_a_deed_of_no_exact_time_clashes_only_with_what_covers_all_of_it(end, clash):
    assert bool(fallen(told(took(ABE, BEA, 20, 80), seen(CAL, ABE, "hold", 0, end)))) is clash


def test_two_people_cannot_both_have_taken_it():
    assert len(fallen(told(took(ABE, BEA), took(CAL, DOT)))) == 2


def test_nobody_believes_that_they_did_what_they_did_not():
    assert ambers(told(took(ME, BEA))) == {BEA}


def test_a_fact_is_restored_when_the_one_that_felled_it_falls():
    graph = told()
    graph.rules = ConflictRules(exclusive_facts={"a": ("b",), "b": ("a", "c"), "c": ("b",)})
    for fact, level in zip("abc", (SUSPECTS, KNOWS_OF, KNOWS_DETAILS), strict=True):
        graph.learn_fact(fact, level, ToldBy(BEA, 0))
    assert [graph.facts[fact].state for fact in "abc"] == [ACTIVE, CONTRADICTED, ACTIVE]


def test_nothing_seen_in_six_hours_is_dropped():
    graph = told()
    for tick in range(0, 3600, 10):
        graph.observe_entity(ABE, (0, 0), tick, ("hold" if tick % 20 else "office",))
        graph.observe_entity_leaving_los(ABE, tick + 1)
    assert len(graph.entities[ABE].visits) == 360
