"""Voss's book can be stolen, and what comes of that depends on whether he learns who took it."""

import pytest

from tests.opening.playing import SMUGGLER_TO_B7, carried_on, ending, opening


@pytest.fixture(scope="module")
def errand_done():
    return opening(SMUGGLER_TO_B7, "go dead_drop; use dead_drop; go brokerage")


@pytest.fixture(scope="module")
def stolen(errand_done):
    return carried_on(
        errand_done,
        "go garden; wait until barge + 4; stage teach voss voss.closed_account knows_details",
        "go brokerage; go book; take book",
    )


def test_a_witness_whom_he_asks_can_trace_it(stolen):
    carried_on(
        stolen,
        "go bunkhouse; go gault_locker; use gault_locker; put book in gault_locker; go garden",
        "wait for line v_asks_for_pockets; say search_opened",
        "wait for line v_needs_no_book; wait for line f_three_envelopes",
    )


def test_a_book_that_is_never_traced_stops_the_knife(stolen):
    played = carried_on(
        stolen,
        "go garden; drop book; go gate; wait for line v_misses_his_book",
        "wait until last_chance; expect not line f_three_envelopes; wait for ending",
    )
    assert "never learns who had his book" in ending(played)


def test_a_book_that_he_sees_go_closes_the_account(errand_done):
    carried_on(
        errand_done,
        "go book; take book; wait for line g_wants_the_folder within 30; say folder_given",
        "wait for line v_needs_no_book within 30; wait for line f_three_envelopes",
    )


def test_blaming_the_other_character_does_not_trace_it_to_the_player(stolen):
    carried_on(
        stolen,
        "go garden; drop book; go gate; wait for line v_misses_his_book",
        "stage place smuggler 62,13 s; stage place detective 62,14 n; wait 1; talk detective; leave",
        "stage place detective 30,20 n; stage place voss 62,14 n; wait 1",
        "talk voss; lie took detective book; leave; wait 10; expect not line v_needs_no_book",
    )


def test_the_book_and_the_debts_make_a_case_only_together(stolen):
    carried_on(
        stolen,
        "go cabinet; use cabinet; take notes",
        "stage place smuggler 62,13 s; stage place torek_lintar 62,14 n; wait 1; talk torek_lintar",
        "give book; leave; wait 10; expect not line t_has_a_case",
        "talk torek_lintar; give notes; leave; wait for line t_has_a_case within 20",
        "wait 10; expect not line t_has_a_second_exhibit",
    )


def test_he_searches_a_caller_twice_and_finds_only_what_is_carried(errand_done):
    searched = carried_on(
        errand_done,
        "go garden; stage place voss 20,8 n; stage place gault 21,8 n; stage place smuggler 52,13 n",
        "take book; stage place smuggler 65,32 n; drop book; stage place voss 52,13 n; go gate",
        "wait for line v_asks_for_pockets; say search_opened; wait for line v_will_look_again within 60",
    )
    carried_on(
        searched,
        "wait for line v_looks_again; say search_opened_again",
        "wait for line v_has_looked_twice; expect not line v_needs_no_book",
    )
    carried_on(searched, "wait for line v_looks_again; leave; wait for line v_saw_that within 20")
    carried_on(
        searched,
        "stage place smuggler 65,32 n; take book; go gate",
        "wait for line v_looks_again; say search_opened_again; wait for line v_needs_no_book within 30",
    )


def test_an_alibi_spares_the_players_pockets(stolen):
    carried_on(
        stolen,
        "go garden; drop book; go kael_davan; talk kael_davan; ask back dock at 16:25; leave",
        "wait for line v_accepts_the_alibi within 400; wait 100; expect not line v_asks_for_pockets",
    )
