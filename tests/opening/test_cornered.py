"""With a case against him, or no Gault, Voss comes himself with three rivets."""

import pytest

from game.story.fields import Trust
from tests.opening.playing import SMUGGLER_TO_B7, carried_on, ending, opening

KEEP_AWAY = "; ".join(["stage place smuggler 3,8 e; wait 35; stage place smuggler 84,31 w; wait 35"] * 2)
TO_THE_DESK = "go 65,16; wait for line v_at_the_desk within 20"
TAKE_THE_LID = "go 50,20; take lid"


@pytest.fixture(scope="module")
def armed():
    return opening(
        SMUGGLER_TO_B7,
        "go dead_drop; use dead_drop; go gate; go passenger_list; use passenger_list; go brokerage",
        "wait for knows event.gate_watched; go noodle_stall; wait until barge + 4; go brokerage; go cabinet",
        "use cabinet; take folder; take notes; go 62,13; face n; talk torek_lintar; give folder; leave",
        "go clinic; go roster; use roster; face s; wait for sees hael; go hael; talk hael; give gloves",
        "tell event.gate_watched; leave; wait for line v_stops_writing",
    )


@pytest.fixture(scope="module")
def bleeding(armed):
    return carried_on(armed, "wait for line faal_will_not_go")


@pytest.fixture(scope="module")
def caught(bleeding):
    return carried_on(bleeding, "wait for line v_has_you within 200")


@pytest.fixture(scope="module")
def kael_held(bleeding):
    return carried_on(
        bleeding,
        KEEP_AWAY,
        "wait for line v_leaves_off_tracing within 30",
        "wait for line k_is_held within 120; stage place smuggler 50,5 e",
    )


@pytest.fixture(scope="module")
def lured(bleeding):
    """The one false trail has kept him from the gate, and he has two rivets for the post."""
    return carried_on(
        bleeding,
        "stage place smuggler 3,8 e; wait 35; stage place smuggler 84,31 w; wait 35",
        "stage place smuggler 3,8 e; wait 35; stage place smuggler 75,28 w; wait 1",
        "go faal; talk faal; lie where smuggler pump_room; leave; stage place smuggler 3,8 e",
        "wait for line h_aboard within 250; wait for line t_says_all_is_well within 150",
        "stage place smuggler 45,20 e",
    )


def test_a_case_sends_nobody_for_hael_and_lays_no_lien(lured):
    lured.play("expect not line v_wants_her\nexpect not line u_has_a_discharge")


def test_a_helper_dies_unless_the_doctor_is_sent(bleeding):
    carried_on(bleeding, KEEP_AWAY, "wait for line faal_was_too_late within 20")
    carried_on(
        bleeding, "go faal; talk faal; say medic_is_sent; go gate; wait for line helper_will_live within 100"
    )


def test_a_helper_who_is_warned_in_time_is_not_found(armed):
    carried_on(
        armed,
        "wait for line lera_expects_a_tip; stage place smuggler 47,30 s; wait 1",
        "talk lera_sessik; say helper_runs",
        KEEP_AWAY,
        "expect not line lera_is_shot",
    )


def test_the_trace_is_felt_before_he_is_seen(caught):
    assert any("paces" in entry.text for entry in caught.snapshot().log)


def test_one_rivet_wounds_and_the_next_kills(caught):
    carried_on(caught, "say crate_was_nobodys; wait for line it_went_in within 10; wait for ending riveted")


def test_his_papers_buy_a_start(caught):
    carried_on(
        caught, "say papers_thrown; go back_passage; expect not line v_fires; expect not carries notes"
    )


def test_he_leaves_kael_only_for_the_sight_of_the_player(kael_held):
    carried_on(kael_held, "go 70,5; wait for line v_prefers_you within 40; go dock; wait for line h_aboard")
    game = carried_on(kael_held, "wait for line k_is_shot within 90; wait for ending berth_nine")
    assert "seven minutes" in ending(game)


def test_two_rivets_at_the_oath_kill_unless_one_is_stopped(lured):
    carried_on(lured, TO_THE_DESK, "say oath_at_gunpoint; wait for ending riveted")
    carried_on(lured, TAKE_THE_LID, TO_THE_DESK, "say oath_at_gunpoint; wait for ending took_voss")


def test_somebody_sent_to_the_lock_shop_is_too_late_for_only_one_rivet(lured):
    carried_on(
        lured,
        "stage place smuggler 49,20 s; wait 1; talk oba; ask go lock_shop; leave; wait 15",
        TO_THE_DESK,
        "say jun_calls_now; wait for line ally_has_him within 14; wait for ending took_voss",
        "expect line it_went_in; expect not line v_fires_again",
    )


def test_the_oath_can_be_given_up(lured):
    carried_on(lured, TO_THE_DESK, "say oath_forgone; wait for ending voss_walks")


def test_a_bystander_can_be_made_to_take_the_rivet(bleeding):
    carried_on(
        bleeding,
        "stage place yeva 80,27 s; stage place smuggler 74,29 n; stage place yeva 74,28 s",
        "stage place voss 75,26 s",
        "wait for line v_has_you within 20",
        "say guard_takes_it; wait for line guard_is_shot within 20; expect not line v_fires",
    )


def test_kael_is_not_both_aboard_and_shot(caught):
    game = carried_on(caught, "say crate_was_kaels; wait 260")
    met = game.simulation.mind_of("smuggler").recall.lines_met
    assert len({"h_aboard", "k_is_shot"} & met.keys()) == 1


def test_with_no_gault_he_comes_himself_and_will_spend_a_rivet_on_him():
    opening(
        SMUGGLER_TO_B7,
        "go dead_drop; use dead_drop; go noodle_stall; wait until barge + 4; go brokerage; go cabinet",
        "use cabinet; take folder; go garden; drop folder; go clinic",
        "stage teach voss gault.had_label knows_details",
        "stage teach voss gault.caught_with_goods knows_details",
        "wait for line v_stops_writing; wait for line t_has_a_case within 50; wait for line v_has_you",
        "say crate_was_gaults; wait for line g_is_shot within 200; expect not line v_fires",
    )


def test_a_dead_player_has_no_future(caught):
    game = carried_on(caught, "say crate_was_nobodys; wait for ending riveted; expect line the_floor")
    assert "Your hands are cold" not in ending(game) and "two funerals" in ending(game)


def test_a_doubted_oath_convicts_him_only_of_the_riveter(bleeding):
    game = carried_on(
        bleeding,
        "stage teach torek_lintar event.second_witness knows_details",
        KEEP_AWAY,
        "stage remove kael_davan",
        KEEP_AWAY,
        "wait for line t_says_all_is_well within 100",
        TAKE_THE_LID,
        TO_THE_DESK,
        "say oath_at_gunpoint; wait for ending took_voss",
    )
    assert "eighteen months" in ending(game)


def test_torek_sends_for_the_player_once_the_riveter_is_empty(caught):
    carried_on(
        caught,
        "say crate_was_nobodys; stage place smuggler 50,20 s; wait 1; take lid; wait for line v_fires_again",
        "wait for line t_all_clear within 40; go 62,14; go torek_lintar; talk torek_lintar; say t_sworn",
    )


def test_an_ally_can_be_briefed_and_says_when_they_are_in_place(lured):
    carried_on(
        lured,
        "stage place smuggler 70,20 s; stage place dunn 70,21 n; wait 1; talk dunn; say ally_is_briefed",
        "wait 2; expect not line ally_is_in_place; wait for line ally_is_in_place within 30",
        TO_THE_DESK,
        "say jun_calls_now; wait for line ally_has_him within 14",
    )


def test_a_shout_that_nobody_answers_costs_a_rivet_and_leaves_the_choice(lured):
    carried_on(lured, TO_THE_DESK, "say jun_calls_now; wait for line v_is_still_waiting; say oath_forgone")


def test_an_escort_holds_him_up_and_is_struck_down(armed):
    carried_on(
        armed,
        "wait 90; stage place smuggler 52,20 w; wait 1; go oba; talk oba; ask follow; leave",
        "wait for line escort_gets_in_his_way within 200; wait 35; expect not line v_has_you",
        "wait for line escort_is_down within 20; wait for line v_has_you within 40",
    )


def test_each_exhibit_and_witness_lengthens_the_sentence(armed):
    carried_on(
        armed,
        "expect not line t_makes_it_six; go faal; talk faal; say note_torn_up; leave",
        "wait for line t_makes_it_six within 60; go torek_lintar; talk torek_lintar; give notes; leave",
        "wait for line t_makes_it_ten within 20",
    )


def test_a_paper_put_in_his_hand_costs_him_a_rivet(caught):
    carried_on(caught, "give notes; wait for line v_fires_wild within 10; expect not line v_fires")


def test_a_locked_door_costs_him_a_rivet(bleeding):
    carried_on(
        bleeding,
        "stage place smuggler 73,39 n; wait for line v_shoots_the_lock within 100; expect not line v_has_you",
    )


def test_what_is_planted_in_his_cabinet_is_found_once_he_is_out(armed):
    carried_on(
        armed,
        "stage place smuggler 36,14 n; go daybook; use daybook; take page; wait 60",
        "stage place smuggler 52,11 n; put page in cabinet; stage place smuggler 3,8 e",
        "wait for line t_has_found_a_plant within 100",
    )


def test_the_wire_waits_for_somebody_who_comes_in_late_by_the_other_door(lured):
    carried_on(
        lured,
        "wait 115; stage place smuggler 73,13 w; go 71,13; wait for line v_at_the_desk within 15",
        "linger 30; expect not line t_unsworn",
    )


def test_even_a_player_whom_he_distrusts_can_shout(lured):
    game = carried_on(lured, "wait 1")
    voss = game.simulation.mind_of("voss")
    voss.temper.trust[voss.lore.player] = Trust.NONE
    game.play("go 65,16\nwait for line v_at_the_desk within 20\nexpect option jun_calls_now")
