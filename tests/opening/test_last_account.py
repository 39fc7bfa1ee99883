"""A knife that is hired late comes last, and one that is still loose at sailing time strikes in public."""

import pytest

from tests.opening.playing import SMUGGLER_TO_B7, carried_on, opening


@pytest.fixture(scope="module")
def at_the_gate():
    return opening(
        SMUGGLER_TO_B7,
        "go dead_drop; use dead_drop; go gate; wait until reprisal",
        "stage teach voss voss.closed_account knows_details; wait for line v_will_settle_later within 20",
        "wait until orders; expect not line f_three_envelopes; wait for line f_three_envelopes within 40",
    )


@pytest.fixture(scope="module")
def struck(at_the_gate):
    return carried_on(at_the_gate, "go 79,6; wait for line q_in_public")


def test_a_loose_knife_counts_down_and_will_not_stay_in_a_chair(at_the_gate):
    assert any("stops caring who sees" in danger.text for danger in at_the_gate.snapshot().dangers)
    carried_on(
        at_the_gate,
        "go 82,7; wait until last_chance - 7; face e; go dunn; talk dunn; say name_quill; leave",
        "wait for line q_is_put_out within 100; wait for line q_in_public within 100",
    )


def test_a_public_wound_must_be_stitched_before_the_ship_goes(struck):
    cut = carried_on(struck, "say knife_dodged; wait for line h_has_a_needle within 20")
    carried_on(cut, "go concourse; wait for ending ruled_off")
    stitched = carried_on(cut, "go faal; talk faal; say faal_stitches; leave; wait for ending")
    assert stitched.simulation.ending.id != "ruled_off"


def test_talk_does_not_put_him_off(struck):
    carried_on(struck, "wait for line q_cuts within 40")


def test_savings_that_were_kept_buy_him_off(struck):
    carried_on(struck, "say knife_bought; wait 40; expect not line q_cuts")


def test_a_man_named_to_one_uniform_fills_the_chair_for_all(at_the_gate):
    carried_on(
        at_the_gate,
        "go 82,7; face e; go dunn; talk dunn; say name_ezra; leave; theory that quill.hired",
        "go commission_post; go torek_lintar; talk torek_lintar; tell theory the_knife",
        "expect not line t_holds_quill",
    )


def test_only_a_uniform_who_has_been_warned_steps_in(at_the_gate):
    strike = """go 79,6; stage remove kael_davan; stage remove hael;
        wait for line q_in_public; stage place dunn 80,6 w; linger 1; expect option knife_dodged"""
    carried_on(at_the_gate, strike, "expect not option knife_blocked")
    carried_on(
        at_the_gate,
        "go 82,7; face e; go dunn; talk dunn; tell voss.hired_a_knife; leave; stage place dunn 60,20 n",
        strike,
        "say knife_blocked; wait 60; expect not line q_cuts",
    )
