"""Torek reads the spool, and Sera goes unless the player sees to the form, the name or the man."""

import pytest

from tests.opening.playing import DETECTIVE_TO_B7, SMUGGLER_TO_B7, carried_on, ending, opening

DISMISSED = "is dismissed for it"


def drawn_up(start):
    return opening(
        start,
        "go door_log; use door_log; take spool; stage place torek_lintar 62,13 s",
        f"stage place {start.split()[1]} 62,14 n; wait 1; talk torek_lintar",
        "give spool; leave; wait for line t_has_drawn_it_up within 50",
    )


@pytest.fixture(scope="module")
def on_the_desk():
    return carried_on(drawn_up(DETECTIVE_TO_B7), "wait 20")


@pytest.mark.parametrize(
    ("start", "blame", "lost", "paid"),
    [
        (DETECTIVE_TO_B7, "blame_taken_by_roake", "Sera", "dismissed for lending a code that you never had"),
        (SMUGGLER_TO_B7, "blame_taken_by_jun", "loses her place", "a code that you never stole"),
    ],
)
def test_her_job_or_the_players_own_neck(start, blame, lost, paid):
    signed = carried_on(drawn_up(start), "wait for line t_has_signed_it within 260")
    assert lost in ending(carried_on(signed, "wait for ending"))
    spared = carried_on(
        signed,
        f"go torek_lintar; talk torek_lintar; say {blame}; wait for line s_has_been_spared; wait for ending",
    )
    assert paid in ending(spared) and "loses her place" not in ending(spared)


def test_the_form_can_be_taken_once_he_is_sent_off(on_the_desk):
    stolen = carried_on(
        on_the_desk,
        "go torek_lintar; talk torek_lintar; ask go garden; leave; wait 30",
        "go blotter; use blotter; take dismissal",
        "go overlook; wait for line s_has_been_spared within 300; expect not line t_has_signed_it",
        "wait for ending",
    )
    assert "new forms come in April" in ending(stolen) and stolen.simulation.ending.id != "sera_alone"


def test_he_cannot_sign_while_he_is_kept_away(on_the_desk):
    carried_on(
        on_the_desk,
        "wait 140; stage place torek_lintar 62,13 s; wait 1",
        "talk torek_lintar; ask go pump_room; leave; wait 100",
        "expect not line t_has_signed_it; wait for line t_has_signed_it within 300",
    )


def test_goods_in_his_registry_put_dace_in_her_place(on_the_desk):
    framed = carried_on(
        on_the_desk,
        "stage place detective 36,14 n; go daybook; use daybook; take page; stage place detective 66,14 n",
        "go registry; put page in registry; go torek_lintar; talk torek_lintar",
        "lie took dace page; leave; wait for line t_has_dace_instead within 200; wait for ending",
    )
    assert "a code that he never touched" in ending(framed)


def test_a_form_that_he_saw_stolen_is_written_out_again(on_the_desk):
    carried_on(
        on_the_desk,
        "stage place torek_lintar 62,15 n; stage place detective 62,13 n; use blotter; take dismissal",
        "go garden; wait for line t_uses_plain_paper within 300; expect not line t_has_no_form",
    )
