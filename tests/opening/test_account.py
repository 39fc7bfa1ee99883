"""Voss enters what he learns against the player, and at three entries hires a knife."""

import pytest

from tests.opening.playing import carried_on, ending, opening


@pytest.fixture(scope="module")
def seen_planting():
    return opening(
        "as smuggler; wait for line k_crate; go crate; use crate; wait for line k_sends_to_bar",
        "go brokerage; wait for line v_packet; go crate; use crate; go gault_locker",
        "put packet in gault_locker; wait for line cato_saw_that within 10",
    )


@pytest.fixture(scope="module")
def two_entries(seen_planting):
    return carried_on(
        seen_planting,
        "go 52,13; go voss; talk voss; lie where kael_davan garden; leave; wait 12; go cabinet",
        "use cabinet; wait for line v_two_entries",
    )


@pytest.fixture(scope="module")
def hunted(two_entries):
    return carried_on(two_entries, "go garden; wait for line f_three_envelopes; wait 3")


@pytest.fixture(scope="module")
def cut(hunted):
    return carried_on(hunted, "go 19,42; wait for line q_knife; say knife_dodged; wait for line q_cuts")


def test_a_witness_who_is_bluffed_in_time_sells_nothing(seen_planting):
    assert seen_planting.snapshot().dangers[0].due == seen_planting.snapshot().tick + 100
    game = carried_on(seen_planting, "face w; go cato; talk cato; say cato_bluffed; wait 130")
    assert game.snapshot().worries == ()


def test_an_entry_can_be_bought_back_and_the_panel_keeps_count(two_entries):
    assert two_entries.snapshot().worries == ("Voss's book: 2 of 3",)
    game = carried_on(two_entries, "wait 15; go voss; talk voss; say struck_for_a_finger; wait 2")
    assert game.snapshot().worries == ("Voss's book: 1 of 3", "Broken hand: no grip")


def test_nobody_in_company_is_attacked(hunted):
    carried_on(hunted, "go 47,30; wait for quill places smuggler in bar; wait 100; expect not line q_knife")


def test_a_witness_who_walks_in_on_the_knife_ends_it(hunted):
    cornered = carried_on(
        hunted, "stage place smuggler 23,41 e; wait for line q_knife; stage place nim 22,41 e"
    )
    carried_on(cornered, "linger 6; wait for line q_is_found_out; expect not line q_cuts")


def test_a_wound_that_is_not_stitched_ends_the_game(cut):
    assert "on a table" in ending(carried_on(cut, "go concourse; wait for ending ruled_off within 160"))


def test_he_tries_again_and_a_whole_hand_can_disarm_him(cut):
    cornered = carried_on(
        cut,
        "go faal; talk faal; say faal_stitches",
        "stage place smuggler 38,36 w; wait for line q_again",
    )
    carried_on(cornered, "say knife_fled; wait for ending ruled_off within 40")
    carried_on(cornered, "say knife_fled; go 47,30; expect not ending")
    carried_on(cornered, "say knife_taken; wait 100; expect quill knows quill.stopped; expect not ending")


@pytest.mark.parametrize(("suspect", "outcome"), [("quill", "q_is_put_out"), ("ezra", "wrong_man_sits")])
def test_torek_holds_whoever_the_players_theory_names(hunted, suspect, outcome):
    carried_on(
        hunted,
        f"theory that {suspect}.hired; go noodle_stall; wait for sees torek_lintar; go torek_lintar",
        f"talk torek_lintar; tell theory the_knife; wait for line {outcome} within 200",
    )


def test_only_one_man_can_be_named_as_the_knife(hunted):
    carried_on(
        hunted,
        "stage place smuggler 47,30 s; wait 1; talk lera_sessik; say l_knows_their_wants; leave",
        "stage place marsh 46,30 e; face w; talk marsh; say w_sold_a_berth; leave",
        "stage place smuggler 62,13 n; stage place torek_lintar 62,11 s; wait 1; talk torek_lintar",
        "say name_quill; expect not option name_bram; leave; wait for line q_is_put_out within 150",
        "stage place smuggler 23,41 e; wait 140; expect not line q_in_public",
        "wait for line q_in_public within 300",
    )


def test_voss_does_not_enter_what_he_is_told_before_he_can_buy_it():
    game = opening(
        "as smuggler; wait for line k_crate; go crate; use crate; wait for line k_sends_to_bar",
        "go brokerage; wait for line v_packet; go 35,40; face e; go door_log; use door_log; take spool",
        "wait for line nim_saw_that within 20; go 52,13; go voss; talk voss",
        "tell took smuggler spool; linger 5; leave",
        "wait for line v_has_it_free within 10; wait 120; expect not line entry_seen",
    )
    assert game.snapshot().worries == ()


def test_kael_brought_to_the_errand_is_noticed_and_hears_where_the_drop_is():
    opening(
        "as smuggler; wait for line k_crate; go crate; use crate; wait for line k_sends_to_bar",
        "wait until slip - 3; go kael_davan; talk kael_davan; ask follow; go brokerage",
        "wait for line v_before_the_clerk; wait for line k_heard_the_drop within 30",
    )


def test_a_forged_note_is_a_trap_for_whoever_goes_and_a_clue_for_whoever_sends_a_scout(hunted):
    lured = carried_on(hunted, "go 47,30; wait for line f_note_from_kael within 300")
    lured.play("expect line somebody_behind")
    carried_on(lured, "wait 40; go pump_room; wait for line q_knife within 40")
    scouted = carried_on(lured, "go noodle_stall; wait 30; go oba; talk oba; ask go pump_room; wait 60")
    assert any("I can see Mr Quill" in entry.text for entry in scouted.snapshot().log)
    carried_on(
        lured,
        "go noodle_stall; wait for sees fenn; go fenn; talk fenn; ask go pump_room",
        "wait for line caught_him_waiting within 100",
    )


def test_the_far_end_of_a_long_passage_is_no_hiding_place(cut):
    stitched = carried_on(cut, "go faal; talk faal; say faal_stitches; leave")
    carried_on(stitched, "stage place smuggler 68,35 w; wait for line q_again within 300")


def test_the_knife_can_be_sent_to_wait_somewhere_lonely_and_a_uniform_after_him(hunted):
    carried_on(
        hunted,
        "go noodle_stall; wait 70; go oba; talk oba; lie where smuggler overlook; leave; wait 20",
        "go commission_post; go torek_lintar; talk torek_lintar; ask go overlook",
        "wait for line uniform_finds_him_waiting within 60; wait for line q_is_found_out within 100",
    )


def test_a_second_favour_pressed_on_a_debtor_is_an_entry(seen_planting):
    carried_on(
        seen_planting,
        "go noodle_stall; go oba; talk oba; ask follow; ask go garden; ask go garden; leave",
        "wait for line entry_leaning within 250",
    )
