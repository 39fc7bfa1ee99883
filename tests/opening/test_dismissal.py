"""Torek reads the spool, and Sera goes unless the player takes her place."""

import pytest

from tests.opening.playing import DETECTIVE_TO_B7, SMUGGLER_TO_B7, carried_on, ending, opening


@pytest.mark.parametrize(
    ("start", "blame", "lost", "paid"),
    [
        (DETECTIVE_TO_B7, "blame_taken_by_roake", "Sera", "dismissed for lending a code that you never had"),
        (SMUGGLER_TO_B7, "blame_taken_by_jun", "loses her place", "a code that you never stole"),
    ],
)
def test_her_job_or_the_players_own_neck(start, blame, lost, paid):
    drawn_up = opening(
        start,
        "go door_log; use door_log; take spool; stage place torek_lintar 62,13 s",
        f"stage place {start.split()[1]} 62,14 n; wait 1; talk torek_lintar",
        "give spool; leave; wait for line t_has_drawn_it_up within 50",
    )
    assert lost in ending(carried_on(drawn_up, "wait for line t_has_signed_it within 210; wait for ending"))
    spared = carried_on(
        drawn_up, f"talk torek_lintar; say {blame}; wait for line s_has_been_spared; wait for ending"
    )
    assert paid in ending(spared) and "loses her place" not in ending(spared)
