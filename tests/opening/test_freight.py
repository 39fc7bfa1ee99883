"""The freight door must be signed at while the oath is taken, by the player or by a friend."""

import pytest

from tests.opening.playing import DETECTIVE_TO_B7, carried_on, ending, opening

BESIDE = "stage place detective 62,20 e; stage place {0} 63,20 w; wait 1; talk {0}"


@pytest.fixture(scope="module")
def minded():
    return opening(
        DETECTIVE_TO_B7,
        "stage remove gault; stage remove quill; go garden; wait for line y_lien_drying",
        "go manifest_office; wait until certified - 10; go out_tray; use out_tray; take lien",
        "stage teach hael hael.warned knows_details; go gate",
        "wait until reprisal + 10; stage teach torek_lintar voss.exposed knows_details",
        "wait for line h_names_the_pallet",
    )


def test_with_no_signature_they_are_left_behind(minded):
    carried_on(minded, "wait for ending last_pallet")


def test_a_quick_player_can_sign_and_still_swear(minded):
    played = carried_on(
        minded,
        "go wick; wait until oath; talk wick; say w_signed_for",
        "go commission_post; go torek_lintar; talk torek_lintar; say t_sworn; wait for ending took_voss",
        "expect line h_aboard; expect line k_signed_by_roake",
    )
    assert "two pieces of live freight" in ending(played)


def test_a_friend_can_be_spent_on_it_and_a_stranger_not_for_nothing(minded):
    carried_on(
        minded, BESIDE.format("bram"), "expect not option friend_will_sign; say stranger_will_not_sign"
    )
    played = carried_on(
        minded, BESIDE.format("sera_venn"), "say friend_will_sign; wait for line h_aboard; wait for ending"
    )
    assert "costs a year's pay" in ending(played)


def test_sera_brings_her_last_word_to_the_post_once_they_are_aboard(minded):
    carried_on(
        minded,
        "stage remove voss; go wick; wait until oath; talk wick; say w_signed_for",
        "go commission_post; go torek_lintar; talk torek_lintar; say t_sworn",
        "wait for line s_came_to_say within 150; wait for line s_gate_your_turn within 20",
        "say gate_tea; wait for ending took_voss within 20",
    )


@pytest.mark.parametrize(("offer", "is_forged"), [("signer_is_paid", False), ("signer_will_forge", True)])
def test_a_stranger_signs_for_the_savings_or_in_the_players_name(minded, offer, is_forged):
    played = carried_on(
        minded,
        BESIDE.format("bram"),
        f"say stranger_will_not_sign; say {offer}; wait for line h_aboard; wait for ending",
    )
    assert ("you get a year" in ending(played)) is is_forged and "a year's pay" not in ending(played)


@pytest.mark.parametrize(
    ("witness", "offer", "outcome"),
    [
        ("dunn", "debtor_is_paid_to_speak", "t_has_a_second"),
        ("dunn", "debtor_is_pressed_to_speak", "t_has_a_second"),
        ("bram", "debtor_is_pressed_to_speak", "pressed_and_broken"),
    ],
)
def test_a_debtor_who_dare_not_testify_can_be_paid_or_frightened(minded, witness, offer, outcome):
    carried_on(
        minded,
        "stage teach detective event.second_witness knows_details",
        "stage teach torek_lintar event.second_witness knows_details",
        BESIDE.format(witness),
        f"tell event.second_witness; say {offer}; wait for line {outcome} within 80",
    )


def test_a_signer_who_is_left_standing_at_the_desk_is_got_at(minded):
    befriended = carried_on(
        minded, "stage place voss 20,8 n; stage place detective 54,13 n; go cabinet; use cabinet; take notes"
    )
    carried_on(
        befriended,
        BESIDE.format("oba"),
        "say note_torn_up; linger 6; say friend_will_sign; wait for line signer_has_lost_heart within 80",
        "go wick; go oba; talk oba; say signer_will_forge; wait for line h_aboard",
    )
