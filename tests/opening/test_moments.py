"""Lines fit their moment: the bonfire, the spool, the signature, and Hael warned or hunted."""

import pytest

from tests.opening.playing import DETECTIVE_TO_B7, SMUGGLER_TO_B7, copy_of, opening

TO_VOSS = "go brokerage; go 51,13; face n; talk voss"
TO_TOREK = "go commission_post; wait for sees torek_lintar within 200; go torek_lintar; talk torek_lintar"


def carried_on(game, *scripts):
    return copy_of(game).play("\n".join(line.strip() for line in ";".join(scripts).split(";")))


@pytest.fixture(scope="module")
def detective():
    return opening(DETECTIVE_TO_B7)


@pytest.fixture(scope="module")
def alarmed(detective):
    return carried_on(
        detective,
        "go nim; talk nim; say nim_bribed; leave",
        "stage teach voss cargo.crate_seized knows_of; wait for line v_off_to_burn within 20",
    )


@pytest.fixture(scope="module")
def at_the_fire(alarmed):
    return carried_on(
        alarmed,
        "go 25,41; face e; wait 90; go voss; talk voss; expect line v_greet_burning; expect option fire_left",
    )


def test_a_sheet_snatched_from_the_fire_makes_the_case_unless_gault_gets_it(at_the_fire):
    snatched = carried_on(at_the_fire, "say fire_snatched; wait for carries accounts within 5")
    carried_on(
        snatched,
        "stage place torek_lintar 62,11 s",
        TO_TOREK,
        "give accounts; leave; wait for line t_has_a_case within 20",
    )
    carried_on(snatched, "go bar; wait for line g_eats_the_sheet within 200")


def test_an_arrest_at_the_fire_needs_a_second_witness(at_the_fire):
    carried_on(
        at_the_fire,
        "say fire_arrested; wait for line t_needs_a_second within 20; go voss; talk voss;"
        " expect line v_greet_accused",
    )


def test_a_uniform_who_is_sent_to_the_fire_makes_the_case(alarmed):
    carried_on(
        alarmed,
        "stage place detective 16,15 w; wait 1; talk pell; tell voss.burning",
        "wait for line t_has_a_case within 150; expect line t_has_a_witness_to_it",
    )


def test_torek_says_what_he_has_read_on_the_spool(detective):
    carried_on(
        detective,
        "go door_log; use door_log; take spool",
        TO_TOREK,
        "give spool; leave; wait for line t_has_read_the_spool within 20; expect not line t_dace_came",
    )


def test_voss_checks_the_signature(detective):
    carried_on(detective, TO_VOSS, "tell kael_davan.signed_gap; wait for line v_has_read_tuesday within 150")


def test_the_buff_folder_wins_hael_over_and_she_keeps_the_player_posted():
    opening(
        SMUGGLER_TO_B7,
        "go noodle_stall; wait until barge + 4; go brokerage; go cabinet; use cabinet; take folder",
        "go bottom_drawer; use bottom_drawer; take dossier; stage teach smuggler event.gate_watched knows_of",
        "go clinic; go roster; use roster; face s; wait for sees hael; go hael; talk hael",
        "give dossier; tell event.gate_watched; leave; wait for line h_names_the_hour within 20",
        "expect line h_has_dossier; expect not line h_doubts_jun",
        "wait for line v_wants_her; wait 5; go hael; talk hael; expect line hael_greet_uneasy",
        "say h_to_the_garden; wait for line h_early_hiding within 20",
    )
