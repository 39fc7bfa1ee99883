"""Gault tries to stop the oath, going only by what he sees and is told."""

import pytest

from tests.opening.playing import DETECTIVE_TO_B7, carried_on, ending, opening

SWEAR = "go commission_post; go torek_lintar; talk torek_lintar; say t_sworn"
AT_THE_PRICE_OF_AN_ARM = f"wait until oath; {SWEAR}; expect knows event.arm_broken"


@pytest.fixture(scope="module")
def thinking():
    return opening(
        DETECTIVE_TO_B7,
        "stage remove quill; stage remove hael; stage teach gault gault.stood_down knows_details",
        "go garden; wait for line y_lien_drying",
        "go manifest_office; wait until certified - 10; go out_tray; use out_tray; take lien",
        "go commission_post; wait until reprisal + 10; stage teach torek_lintar voss.exposed knows_details",
        "wait for line g_is_thinking",
    )


@pytest.fixture(scope="module")
def hidden(thinking):
    return carried_on(thinking, "go lock_shop; go 73,16; wait until oath - 2")


def said(game):
    return " ".join(entry.text for entry in game.snapshot().log)


def test_a_witness_who_sits_at_the_post_loses_an_arm_and_then_the_oath(thinking):
    played = carried_on(thinking, "wait for line g_swings; say blow_parried; wait for ending struck_dumb")
    assert "arm sets crooked" in ending(played)


def test_a_uniform_can_be_left_to_take_the_first_blow(thinking):
    played = carried_on(thinking, "go torek_lintar; wait for line g_swings; say blow_dodged; wait for ending")
    assert "You ducked" in ending(played)
    assert "arm sets crooked" not in ending(played)


def test_an_arm_buys_the_oath_and_the_oath_stops_him(hidden):
    carried_on(
        hidden, AT_THE_PRICE_OF_AN_ARM, "wait for line g_is_too_late within 30; wait for ending took_voss"
    )


def test_a_decoy_draws_him_from_the_desk(hidden):
    carried_on(
        hidden,
        "stage place detective 49,19 s; go oba; talk oba; lie where detective dock; leave",
        "go overlook for 12; wait until oath + 2",
        SWEAR,
        "expect not line g_swings",
    )


def test_he_goes_where_the_player_told_somebody_that_they_would_be(thinking):
    played = carried_on(
        thinking, "go oba; talk oba; lie where detective pump_room; leave; go overlook; wait until oath - 4"
    )
    assert "Oba says you said you'd be in the pump room" in said(played)


def test_the_forms_end_the_story_once_nothing_else_is_pending(hidden):
    carried_on(
        hidden,
        AT_THE_PRICE_OF_AN_ARM,
        "wait for line t_is_at_leisure within 20; expect not option t_has_the_forms; say ours_blank; leave",
        "talk torek_lintar; say t_has_the_forms; wait for ending took_voss within 20",
    )


def test_the_debts_stop_him_if_they_are_kept_for_this(thinking):
    carried_on(
        thinking,
        "stage place voss 20,8 n; stage place detective 54,13 n; go cabinet; use cabinet; take notes",
        "wait for line g_has_thought; stage place gault 55,14 n; wait for line g_swings; give notes; leave",
        "wait for line g_reads_his_note within 10; wait 60; expect not line g_knocks_you_out",
    )


def test_jun_draws_him_from_the_desk_if_she_has_been_won_over():
    played = opening(
        DETECTIVE_TO_B7,
        "stage remove quill; stage remove hael; stage teach gault gault.stood_down knows_details",
        "go garden; wait for line y_lien_drying",
        "go manifest_office; wait until certified - 14; go out_tray; use out_tray; take lien",
        "go bar; go smuggler; talk smuggler; say jun_won_over; leave",
        "go commission_post; wait until reprisal + 10; stage teach torek_lintar voss.exposed knows_details",
        "wait for line g_is_thinking; go lock_shop; go 73,16; wait for line jun_calls_him_off; wait 10",
    )
    carried_on(played, SWEAR, "expect not line g_swings")


def test_no_decoy_draws_torek_from_the_wire(thinking):
    carried_on(
        thinking,
        "stage remove gault; wait until oath - 8; go torek_lintar; talk torek_lintar",
        "lie where detective pump_room; leave; wait until oath + 2; talk torek_lintar; say t_sworn",
    )


def test_a_decoy_reaches_him_through_somebody_whom_he_did_not_know(hidden):
    played = carried_on(hidden, "go dace; talk dace; lie where detective dock; leave; go 73,16; wait 35")
    assert "Dace says you said you'd be on the dock" in said(played)


def test_torek_says_when_gault_is_at_his_desk(hidden):
    carried_on(hidden, "wait for line t_has_him_in_front within 30")
