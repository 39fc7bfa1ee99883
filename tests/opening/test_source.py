"""Voss asks who told the player about Gault's locker, and rings them."""

import pytest

from tests.opening.playing import SMUGGLER_TO_B7, carried_on, opening


@pytest.fixture(scope="module")
def framed():
    return opening(
        SMUGGLER_TO_B7,
        "stage remove cato; go gault_locker; put packet in gault_locker; go brokerage; go voss; talk voss",
        "lie gault.took_crate; leave; go garden; wait for line g_is_sacked",
    )


@pytest.mark.parametrize(("heard", "outcome"), [(True, "v_is_satisfied"), (False, "v_is_not_satisfied")])
def test_a_source_who_has_not_heard_it_costs_a_finger(framed, heard, outcome):
    game = carried_on(
        framed,
        "stage teach lera_sessik gault.took_crate knows_of" if heard else "wait 1",
        f"wait for line v_asks_for_a_source; say source_is_lera; wait for line {outcome} within 30; wait 5",
    )
    assert ("Broken hand: no grip" in game.snapshot().worries) is not heard
