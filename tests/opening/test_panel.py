"""Paper left in the drop fetches Gault, and the debts buy him outright."""

import pytest

from tests.opening.playing import DETECTIVE_TO_B7, carried_on, opening


@pytest.fixture(scope="module")
def posted():
    return opening(
        DETECTIVE_TO_B7,
        "stage remove nim; go door_log; use door_log; take spool; go dead_drop; use dead_drop",
        "put spool in dead_drop; wait for line g_has_post within 30",
    )


def test_what_is_left_in_the_panel_reaches_voss(posted):
    carried_on(
        posted, "go garden; wait for line g_odd_post within 250; wait for line v_has_the_spool within 300"
    )


def test_it_can_be_taken_back_before_he_comes(posted):
    carried_on(posted, "take spool; go garden; wait for line g_has_no_post within 250")


def test_gault_changes_sides_for_the_debts():
    opening(
        DETECTIVE_TO_B7,
        "stage remove nim; wait until barge + 4; stage place detective 52,11 n; use cabinet; take notes",
        "stage place detective 40,20 e; stage place gault 41,20 w; wait 1; talk gault; give notes",
        "wait for line g_is_sacked within 30; wait for line g_walks_behind within 30",
    )


def test_gault_takes_a_paper_that_he_sees_hidden():
    opening(
        DETECTIVE_TO_B7,
        "stage place voss 3,8 e; stage place detective 52,13 n; wait 1; take book",
        "stage place detective 27,27 e; stage place gault 24,27 e; wait 1; put book in gault_locker",
        "go garden; wait for line g_saw_it_hidden within 100",
    )


def test_what_is_left_under_the_blotter_reaches_torek():
    opening(
        DETECTIVE_TO_B7,
        "stage place voss 3,8 e; stage place detective 52,13 n; wait 1; take book; go commission_post",
        "go blotter; use blotter; put book in blotter; go garden",
        "wait for line t_has_levelled_it within 500; expect torek_lintar carries book",
    )


def test_the_bell_fetches_voss_even_from_his_bonfire():
    opening(
        DETECTIVE_TO_B7,
        "stage teach voss cargo.crate_seized knows_details; wait for line v_off_to_burn within 30; wait 60",
        "stage remove gault; stage place detective 52,11 n; wait 1; use cabinet",
        "wait for line v_finds_you_there within 130",
    )
