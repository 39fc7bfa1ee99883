"""Whoever is known to have Voss's papers is gone after at once."""

import pytest

from tests.opening.playing import SMUGGLER_TO_B7, carried_on, opening

BRAM_LOOKS_ON = "stage place bram 54,13 n; wait 1"


@pytest.fixture(scope="module")
def at_the_cabinet():
    return opening(
        SMUGGLER_TO_B7,
        "go dead_drop; use dead_drop; go noodle_stall; wait until barge + 4; go brokerage",
        "go cabinet; use cabinet",
    )


def test_an_onlooker_rings_voss_who_sends_gault_for_whatever_was_taken(at_the_cabinet):
    carried_on(
        at_the_cabinet,
        BRAM_LOOKS_ON,
        "take notes; go noodle_stall; wait for line v_saw_that within 100; expect line onlooker_has_rung",
        "wait for line g_wants_the_folder within 200; say folder_given; wait 5; expect gault carries notes",
        "wait for voss carries notes within 400; expect not line g_has_the_debts",
    )


def test_an_onlooker_whose_debt_is_torn_up_in_time_does_not_ring(at_the_cabinet):
    carried_on(
        at_the_cabinet,
        BRAM_LOOKS_ON,
        "take notes; wait for line onlooker_saw_that within 10; go bram; talk bram; say note_torn_up; leave",
        "go garden; wait 100; expect not line onlooker_has_rung",
    )


def test_with_gault_in_a_cell_it_is_the_knife_at_once(at_the_cabinet):
    carried_on(
        at_the_cabinet,
        "stage teach torek_lintar gault.had_label knows_details",
        BRAM_LOOKS_ON,
        "take notes; go garden; wait for line v_will_not_ask_twice within 100",
        "wait for line f_three_envelopes",
    )
