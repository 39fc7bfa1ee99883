"""Voss rings round for witnesses, and those who answer are whoever really saw the player."""

import pytest

from tests.opening.playing import SMUGGLER_TO_B7, carried_on, opening

HUSH_ULLA = "go 23,7; face n; go ulla; talk ulla; say ulla_hushed"
FIND_BRAM = "go 47,30; face s; go bram; talk bram; say seller_holds_out"
TO_THE_DRAWER = "go 52,13; face n; go voss; talk voss; say drawer_opened"
DENY = f"{TO_THE_DRAWER}; say drawer_denied; say drawer_kept; wait 5"


@pytest.fixture(scope="module")
def charged():
    return opening(
        SMUGGLER_TO_B7, "go dead_drop; use dead_drop; go dock; wait for line charge_kael within 900"
    )


def test_one_witness_who_was_missed_costs_a_finger_and_an_entry(charged):
    game = carried_on(charged, HUSH_ULLA, DENY, "wait for line seller_is_sorry within 60")
    assert game.snapshot().worries == ("Voss's book: 1 of 3", "Broken hand: no grip")


@pytest.mark.parametrize(
    "silence_bram",
    [
        f"{FIND_BRAM}; say seller_scared",
        f"{FIND_BRAM}; say seller_bought",
        "go 52,13; face n; go voss; talk voss; lie bram.informer",
    ],
)
def test_with_every_witness_silenced_the_denial_stands(charged, silence_bram):
    game = carried_on(charged, HUSH_ULLA, silence_bram, DENY, "expect line drawer_spared")
    assert game.snapshot().worries == ()


def test_staying_away_costs_an_entry(charged):
    assert carried_on(charged, "wait until hearing + 1").snapshot().worries == ("Voss's book: 1 of 3",)


def test_an_admission_costs_kael_a_finger_unless_he_is_kept_off_the_dock(charged):
    admitted = carried_on(charged, TO_THE_DRAWER, "say drawer_admitted; go dock; wait until barge - 2")
    carried_on(admitted, "wait for line k_has_lost_a_finger within 200")
    carried_on(
        admitted,
        "go 20,8; face s; go kael_davan; talk kael_davan; ask go gate",
        "wait until barge + 22; expect not line k_has_lost_a_finger",
    )


def test_the_charge_is_the_worst_thing_that_anybody_saw():
    opening(
        SMUGGLER_TO_B7,
        "go gate; go 79,5; go passenger_list; use passenger_list; wait for line charge_list within 900",
    )


def test_voss_does_not_believe_in_three_informers(charged):
    carried_on(
        charged,
        "go 52,13; face n; go voss; talk voss; lie bram.informer; lie nim.informer",
        "expect not line v_not_everybody; lie lera_sessik.informer; leave; wait for line entry_lie within 20",
    )


def test_framing_gault_early_does_not_end_the_story():
    game = opening(
        "as smuggler; wait for line k_crate; go crate; use crate; wait for line k_sends_to_bar",
        "go brokerage; wait for line v_packet; go crate; use crate; go gault_locker",
        "put packet in gault_locker; wait for line cato_saw_that; face w; go cato; talk cato",
        "say cato_bluffed; go 52,13; go voss; talk voss; lie gault.took_crate; leave",
        "wait for line v_found_label; wait 30",
    )
    assert "Who really has the crate" in game.snapshot().lead.text


def test_a_second_bluff_in_voss_s_name_is_seen_through():
    opening(
        SMUGGLER_TO_B7,
        "go gault_locker; use gault_locker; put packet in gault_locker; wait for line cato_saw_that",
        "face w; go cato; talk cato; say cato_bluffed; leave; go dock; wait for line charge_kael within 900",
        HUSH_ULLA,
        f"{FIND_BRAM}; say seller_scared",
        DENY,
        "expect line drawer_shut",
    )


def test_voss_is_in_his_office_for_the_last_minutes_of_the_appointment(charged):
    carried_on(charged, "stage place voss 47,30 s; wait until hearing - 4", TO_THE_DRAWER)
