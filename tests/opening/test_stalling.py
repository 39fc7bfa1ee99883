"""The knife can be drawn out on purpose, and help comes in time only from near enough."""

import pytest

from tests.opening.playing import SMUGGLER_TO_B7, carried_on, opening

STALL = "say q_from_the_start; say q_on_the_company; say q_on_home"
NOBODY_ABOUT = [
    f"stage remove {alias}" for alias in ("nim", "ezra", "bram", "cato", "pell", "kael_davan", "hael")
]


@pytest.fixture(scope="module")
def witness():
    return opening(
        SMUGGLER_TO_B7,
        "go dead_drop; use dead_drop",
        "stage teach torek_lintar voss.exposed knows_details; go bar; wait for line v_has_a_witness",
        "wait for line f_three_envelopes within 60",
    )


def baited(witness, helper_at):
    return carried_on(
        witness,
        *NOBODY_ABOUT,
        "stage place smuggler 23,41 e",
        f"wait for line q_knife; stage place dunn {helper_at} w",
    )


def test_help_that_is_round_the_corner_comes_while_he_talks(witness):
    played = carried_on(baited(witness, "33,36"), "say jun_shouts")
    for line in STALL.split(";"):
        if played.snapshot().conversation:
            played.play(line.strip())
    played.play("wait for line q_is_found_out\nexpect not line q_cuts")


def test_help_that_is_out_of_earshot_does_not(witness):
    carried_on(baited(witness, "84,19"), "say jun_shouts", STALL, "wait for line q_cuts within 30")


def test_a_uniform_keeps_him_once_the_blade_has_been_seen(witness):
    carried_on(
        baited(witness, "12,36"),
        "say knife_dodged; wait for line q_cuts; stage place smuggler 62,13 s; stage place dunn 62,14 n",
        "wait 1; talk dunn; say quill_is_charged",
        "leave; wait for line q_is_found_out within 130",
    )


def test_what_the_gate_agent_lets_slip_turns_him(witness):
    told = carried_on(witness, "go gate; go wick; talk wick; say w_sold_a_berth; leave")
    carried_on(
        baited(told, "84,19"), "say knife_unpaid; wait for line q_is_found_out; expect not line q_cuts"
    )


def test_he_is_called_off_when_voss_comes_himself(witness):
    carried_on(witness, "go 47,30; wait for line v_stops_writing; wait for line q_is_cancelled within 10")


def test_he_has_the_players_company_called_away(witness):
    carried_on(
        witness,
        "stage remove detective; stage remove yeva; stage place smuggler 74,28 n",
        "wait for line company_is_called_away within 200",
        "wait for line q_knife within 150",
    )


def test_the_cheque_is_spent_if_it_is_mentioned_too_soon(witness):
    carried_on(
        witness,
        "stage place smuggler 80,5 n; wait 1; talk wick; say w_sold_a_berth; leave",
        "stage remove ezra; stage place smuggler 82,7 e; stage place quill 83,7 w; wait 1",
        "talk quill; say q_will_enquire; wait for line q_is_paid_in_cash within 200",
        *NOBODY_ABOUT[2:],
        "stage place smuggler 25,41 w; wait for line q_knife; expect not option knife_unpaid",
    )


def test_help_that_is_in_the_room_answers_even_if_it_cannot_see_the_knife(witness):
    carried_on(
        witness,
        *NOBODY_ABOUT,
        "stage place smuggler 25,41 e; wait for line q_knife; stage place quill 27,40 sw",
        "stage place dunn 23,40 se; say jun_shouts; wait for line knife_witnessed within 10",
    )


@pytest.fixture(scope="module")
def sock_seen(witness):
    return carried_on(
        witness,
        "stage remove ezra; stage place smuggler 82,7 e; stage place quill 83,7 w",
        "stage place dunn 81,7 e; wait 1",
        "talk quill; say socks_stay_on; leave",
    )


def test_a_warrant_brings_him_on_in_public_and_takes_him_at_the_price_of_a_wound(sock_seen):
    cut = carried_on(
        sock_seen,
        "go dunn; talk dunn; say name_the_sock; wait for line q_in_public within 60",
        "expect not option knife_blocked; say knife_faced; wait for line q_cuts within 10",
    )
    carried_on(cut, "wait for ending ruled_off within 200")
    carried_on(cut, "go faal; talk faal; say faal_stitches; leave; wait for line q_is_found_out within 150")


def test_he_moves_the_knife_if_the_player_is_slow(sock_seen):
    carried_on(
        sock_seen,
        "wait for line q_has_moved_it within 60; go dunn; talk dunn; expect not option name_the_sock",
    )


def test_once_he_is_held_his_statement_makes_a_case():
    opening(
        SMUGGLER_TO_B7,
        "stage teach smuggler voss.hired_a_knife knows_details",
        "stage teach voss voss.hired_a_knife knows_details; go bar; wait for line f_three_envelopes",
        "stage remove ezra; stage place smuggler 82,7 e; stage place quill 83,7 w",
        "stage place dunn 81,7 e; wait 1; talk quill; say socks_stay_on; leave",
        "go dunn; talk dunn; say name_the_sock; wait for line q_in_public; say knife_faced",
        "go faal; talk faal; say faal_stitches; leave",
        "wait for line q_is_found_out; go commission_post; go quill; talk quill; say q_names_his_employer",
        "leave; wait for line t_needs_an_oath within 30",
    )


def test_voss_cancels_a_knife_whom_he_takes_for_an_informer(witness):
    carried_on(
        witness, "go voss; talk voss; lie quill.informer; leave; wait for line q_is_cancelled within 20"
    )
