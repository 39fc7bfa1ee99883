"""Bringing somebody face to face with what they were keeping apart, and things that arrive by other hands."""

import pytest

from tests.opening.playing import DETECTIVE_TO_B7, SMUGGLER_TO_B7, carried_on, opening


@pytest.fixture(scope="module")
def detective():
    return opening(
        "as detective; wait for line s_tip_daybook within 100; go manifest_office; go daybook; use daybook",
        "take page; go dock; wait for line s_asks_lead within 300; lie cargo.clerical_error; leave",
        "wait for line k_is_off_the_hook within 300; wait for knows cargo.cart_in_b7; go corridor_b7",
        "go door_log; use door_log; move e 5; go kael_davan; talk kael_davan; ask follow; leave",
    )


@pytest.mark.parametrize(
    ("there", "upshot"),
    [
        ("go lamp_room; go bag", "knows kael_davan.exit_attempt"),
        ("go garden; go sera_venn", "line k_is_brought_to_sera"),
        ("go brokerage; go voss", "line v_has_seen_them_together"),
    ],
)
def test_kael_cannot_be_shown_everything_without_its_telling(detective, there, upshot):
    carried_on(detective, there, f"wait for {upshot} within 60")


def test_tuesdays_page_puts_kael_under_the_glass():
    opening(
        DETECTIVE_TO_B7,
        "go daybook; use daybook; take page; go torek_lintar; talk torek_lintar; give page; leave",
        "wait for line k_is_under_the_glass within 60",
    )


def test_the_smuggler_can_send_a_uniform_to_the_bonfire():
    opening(
        SMUGGLER_TO_B7,
        "go dead_drop; use dead_drop; go brokerage; wait for line v_question; go voss; talk voss",
        "lie cargo.crate_seized; leave; wait for line v_off_to_tidy within 30",
        "go commission_post; go 62,13; talk torek_lintar; tell voss.burning",
        "wait for line t_has_a_case within 200",
    )


def test_yeva_gives_up_the_lien_that_she_has_mislaid():
    opening(
        SMUGGLER_TO_B7,
        "go dock; go intake_desk; use intake_desk; wait for line y_lien_drying within 900",
        "stage place kael_davan 23,11 s; stage place smuggler 24,11 w; wait 1",
        "talk kael_davan; tell voss.lien_ready; leave; wait for line y_has_lost_it within 100",
        "go manifest_office; go yeva; talk yeva; say y_lifts_the_mat; wait 2; expect carries lien",
    )


def test_torek_at_heel_hears_seras_confession_and_does_not_take_a_denial_for_one():
    game = opening(
        DETECTIVE_TO_B7,
        "stage remove gault; go door_log; use door_log",
        "stage teach detective kael_davan.seen_in_b7 knows_details",
        "go commission_post; go torek_lintar; talk torek_lintar; ask follow; leave; go overlook; wait 8",
    )
    x, y = game.json["position"]
    game = carried_on(game, f"stage place sera_venn {x + 1},{y} w; face e; wait 1; talk sera_venn")
    carried_on(game, "tell sera_venn.lent_code; leave; wait 8; expect not line t_is_brought_to_a_confession")
    carried_on(
        game,
        "say s_asked_straight; say s_why; linger 25; leave",
        "wait for line t_is_brought_to_a_confession within 8",
    )
