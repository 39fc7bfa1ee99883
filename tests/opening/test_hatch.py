"""Voss asks for his papers back through Kael's hand, and is headed off by general commands alone."""

import pytest

from tests.opening.playing import SMUGGLER_TO_B7, carried_on, ending, opening


@pytest.fixture(scope="module")
def threatened():
    return opening(
        SMUGGLER_TO_B7,
        "go dead_drop; use dead_drop; go noodle_stall; wait until sweep",
        "stage remove gault; stage place voss 20,8 n; stage place smuggler 53,13 n; wait 1; take book",
        "stage place smuggler 19,42 n; wait for line v_hopes_for_the_best",
    )


def test_left_alone_he_does_it(threatened):
    played = carried_on(threatened, "wait for line k_is_under_it within 300; wait for ending")
    assert "right hand never closes" in ending(played)


@pytest.mark.parametrize(
    ("move", "outcome"),
    [
        ("go noodle_stall; go oba; talk oba; ask carry book to voss", "v_has_one_back"),
        ("go dock; wait until barge + 3; go kael_davan; talk kael_davan; ask go garden", "v_has_no_hand"),
    ],
)
def test_ways_out(threatened, move, outcome):
    carried_on(threatened, move, f"leave; wait for line {outcome} within 300; expect not line k_is_under_it")


def test_to_ask_him_away_is_to_confess(threatened):
    carried_on(
        threatened,
        "go dock; wait until barge + 7; go intake_desk; go voss; talk voss; ask go garden; leave",
        "wait for line v_was_drawn_off within 80; wait for line v_saw_that within 30",
    )


def test_gault_remembers_who_sent_him_out_of_the_office():
    opening(
        SMUGGLER_TO_B7,
        "go dead_drop; use dead_drop; go noodle_stall; wait until barge + 3; stage place gault 54,12 w",
        "stage place smuggler 53,12 e; wait 1; talk gault; ask go garden; leave; wait 20; take book",
        "expect line g_will_remember; go garden; wait for line v_knows_who_sent_him within 400",
    )
