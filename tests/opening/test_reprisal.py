"""A player who hurts Voss is struck back at: the bell, the hunt for Hael, the hostage and the oath."""

import pytest

from tests.opening.playing import DETECTIVE_TO_B7, SMUGGLER_TO_B7, carried_on, opening

LIE_LOW = (
    "stage place detective 72,39 n; wait for line g_tries_sera within 200; stage place detective 62,13 n;"
    "wait for sees torek_lintar"
)
TO_HAEL = "go clinic; go roster; use roster; face s; wait for sees hael; go hael; talk hael"


@pytest.fixture(scope="module")
def burgling():
    return opening(
        SMUGGLER_TO_B7,
        "go dead_drop; use dead_drop; go noodle_stall; wait until barge + 4; go brokerage; go cabinet",
        "use cabinet; take folder; go bottom_drawer; use bottom_drawer; take dossier",
    )


@pytest.fixture(scope="module")
def hunted(burgling):
    return carried_on(burgling, TO_HAEL, "give folder; leave; wait for line v_wants_her")


@pytest.fixture(scope="module")
def doctor_has_lied():
    return opening(
        DETECTIVE_TO_B7,
        "go noodle_stall; wait until barge + 4; go brokerage; go cabinet; use cabinet; take folder",
        "go clinic; wait for line v_wants_her",
        TO_HAEL,
        "say h_to_the_garden; go faal; talk faal; say faal_will_lie; go dock; wait for line faal_has_paid",
    )


def test_there_is_time_for_the_stiff_drawer_and_none_to_dawdle(burgling, hunted):
    hunted.play("expect line v_finds_nobody")
    carried_on(burgling, "wait for line v_finds_you_there within 40")


def test_the_doctor_gives_her_away_and_the_courier_sells_the_code(hunted):
    carried_on(
        hunted,
        "go hael; talk hael; say h_to_the_lamp_room; wait for line faal_gave_the_lamp_room",
        "wait for line f_has_sold_the_code; wait for line h_is_taken within 100",
    )


def test_a_doctor_who_has_been_misled_misleads_gault_and_keeps_his_thumb(hunted):
    carried_on(
        hunted,
        "go hael; talk hael; say h_to_the_garden; wait 15; go faal; talk faal; lie where hael dock",
        "wait for line faal_passed_it_on; wait for line g_gives_her_up; expect not line faal_has_paid",
    )


def test_a_lie_to_gault_only_delays_his_call_at_the_clinic(hunted):
    carried_on(
        hunted,
        "stage remove hael",
        "go noodle_stall; wait for sees gault; go gault; talk gault; lie where hael overlook",
        "wait for line g_tries_there_first; wait until snatch + 3; expect not line faal_could_not_say",
        "wait for line faal_could_not_say within 40",
    )


def test_she_can_be_sent_anywhere_and_then_the_doctor_cannot_say(hunted):
    carried_on(hunted, "go hael; talk hael; ask go lock_shop; wait for line faal_could_not_say")


def test_a_friend_pays_for_a_player_who_keeps_out_of_reach_unless_she_offers_her_own_hand(doctor_has_lied):
    sheltering = carried_on(
        doctor_has_lied,
        LIE_LOW,
    )
    carried_on(sheltering, "wait for line s_paid_for_him within 130")
    offered = carried_on(
        sheltering,
        "stage place detective 20,20 e; stage place gault 21,20 w; wait 1",
        "talk gault; say mine_instead; wait 120; expect not line s_paid_for_him",
    )
    assert "Broken hand: no grip" in offered.snapshot().worries


def test_a_hostage_who_is_left_misses_the_ship_and_one_whose_guard_is_misled_can_be_untied(hunted):
    held = carried_on(hunted, "wait for line h_is_tied")
    carried_on(held, "wait for ending left_behind")
    carried_on(
        held,
        "go pump_room; go hael; talk hael; say h_not_with_him_there",
        "go gault; talk gault; lie where voss overlook",
        "wait for line v_names_his_price; linger 2; leave; go hael; talk hael; say h_is_untied",
        "wait for hael carries tickets",
    )


def test_kael_told_that_she_is_taken_buys_her_back(hunted):
    carried_on(
        hunted,
        "go dock; wait for line h_is_tied; go kael_davan; talk kael_davan; tell hael.taken",
        "wait for line h_is_out within 150",
    )


def test_someone_caught_lying_is_told_to_find_a_second_witness():
    opening(
        DETECTIVE_TO_B7,
        "go dead_drop; use dead_drop; take packet; go nim; talk nim; say nim_bribed; go commission_post",
        "wait until 15:40; go torek_lintar; talk torek_lintar; lie where pell garden; leave",
        "wait for torek_lintar knows detective.observed_lying within 200; wait for sees torek_lintar",
        "go torek_lintar; talk torek_lintar; give packet; wait for line t_needs_a_second",
        "go torek_lintar; talk torek_lintar; say t_will_not_do; leave",
        "stage place nim 63,15 n; stage place detective 63,14 s",
        "wait 1; talk nim; tell event.second_witness; leave; wait for line t_has_a_second within 30",
    )


def test_a_doctor_with_a_uniform_beside_him_is_not_asked(hunted):
    carried_on(
        hunted,
        "go hael; talk hael; say h_to_the_garden; go faal; talk faal; say faal_will_lie; leave",
        "go 62,13; face n; talk torek_lintar",
        "tell voss.wants_hael; ask go clinic; leave",
        "wait for line g_doctor_keeps; wait until snatch + 12; expect not line faal_has_paid",
    )


def test_a_complaint_takes_gault_away_from_a_friends_finger_and_costs_nothing_more(doctor_has_lied):
    game = carried_on(
        doctor_has_lied,
        LIE_LOW,
        "go torek_lintar; talk torek_lintar; say complaint_of_harm; leave; wait 10",
    )
    assert "Gault: held, briefly" in game.snapshot().worries
    game.play("wait for line g_has_explained within 160\nexpect not line s_paid_for_him")


def test_a_thief_who_runs_to_a_uniform_keeps_the_folder_and_the_finger(burgling):
    stopped = carried_on(burgling, "stage place gault 53,13 n; wait for line g_wants_the_folder within 400")
    carried_on(stopped, "leave; wait for line g_takes_the_folder within 60")
    carried_on(
        stopped,
        "stage place torek_lintar 54,12 s; leave; wait for line g_folder_keeps within 30",
        "wait 60; expect carries folder",
    )


@pytest.mark.parametrize("hiding", ["h_to_the_garden", "h_to_the_lamp_room"])
def test_a_guard_goes_where_she_hides(hunted, hiding):
    carried_on(
        hunted,
        f"go hael; talk hael; say {hiding}; go 62,13; face n; talk torek_lintar; tell voss.wants_hael",
        "leave; wait for line g_orderly_keeps; wait until snatch + 12; expect not line h_is_taken",
    )


def test_a_uniform_who_is_brought_to_the_pump_room_frees_her(hunted):
    carried_on(
        hunted,
        "wait for line h_is_tied; stage place dunn 23,40 s; wait for line h_is_out within 20",
        "wait 10; expect torek_lintar knows hael.forged_papers",
    )


@pytest.mark.parametrize("loss", ["torek_lintar gault.had_label", "voss gault.caught_with_goods"])
def test_without_gault_there_is_no_reprisal(burgling, loss):
    carried_on(
        burgling,
        TO_HAEL,
        f"give folder; leave; stage teach {loss} knows_details; wait for line v_has_no_gault",
        "wait until snatch + 20; expect not line v_wants_her; expect not line g_gives_her_up",
    )


def test_an_arrest_calls_off_a_hunt_that_has_begun(hunted):
    carried_on(
        hunted,
        "stage teach torek_lintar gault.had_label knows_details; wait until snatch + 20",
        "expect not line h_is_taken; expect not line g_gives_her_up",
    )


def test_gault_says_why_he_did_not_get_her(hunted):
    carried_on(
        hunted,
        "stage teach gault event.barge_wants_searching knows_of; wait for line g_cannot_fetch within 150",
        "wait until snatch + 12; expect not line g_gives_her_up",
    )
    carried_on(
        hunted,
        "go hael; talk hael; say h_to_the_garden; go faal; talk faal; ask go overlook",
        "wait for line g_finds_it_empty within 200",
    )


def test_a_uniform_shelters_once_and_after_that_a_finger_buys_an_arrest(burgling):
    sheltered = carried_on(
        burgling,
        "stage place gault 53,13 n; wait for line g_wants_the_folder within 400",
        "stage place torek_lintar 54,12 s; leave; wait for line v_has_paid_the_fine within 60",
    )
    assert "Uniforms won't save me" in sheltered.snapshot().worries
    carried_on(
        sheltered,
        TO_HAEL,
        "give folder; leave; wait for line v_wants_her; go hael; talk hael; say h_to_the_garden",
        "go faal; talk faal; say faal_will_lie; leave; go 62,13; face n; wait for line g_gives_her_up",
        "stage place gault 64,13 w; wait for line g_corners_you",
        "stage place torek_lintar 63,13 w; linger 2; expect not option hand_witnessed",
        "say hand_held_out; wait for line t_holding_gault within 20",
    )


def test_whoever_is_complained_of_really_goes_to_the_post(burgling):
    game = carried_on(
        burgling,
        "stage teach smuggler event.hand_broken knows_details; go 62,13; face n; talk torek_lintar",
        "say complaint_of_harm; leave; wait 60",
    )
    assert game.simulation.mind_of("gault").zones == ("commission_post",)


def test_a_uniform_who_is_told_in_time_saves_a_friends_finger(doctor_has_lied):
    carried_on(
        doctor_has_lied,
        LIE_LOW,
        "go torek_lintar; talk torek_lintar; say guard_for_sera",
        "wait for line g_goes_without within 120",
        "wait 60; expect not line s_paid_for_him",
    )


def test_a_debt_that_is_torn_up_makes_a_friend():
    opening(
        SMUGGLER_TO_B7,
        "go dead_drop; use dead_drop; go noodle_stall; wait until barge + 4; go brokerage",
        "go cabinet; use cabinet; take notes; go noodle_stall; go oba; talk oba; say note_torn_up",
        "ask follow; ask go garden; leave; go garden; wait for places oba in garden within 60",
    )


def test_a_sacked_gault_who_is_given_wages_does_as_he_is_asked(burgling):
    carried_on(
        burgling,
        TO_HAEL,
        "give folder; leave; stage teach voss gault.caught_with_goods knows_details",
        "wait for line g_is_sacked within 30; go bar; wait for places gault in bar; go gault; talk gault",
        "say g_takes_wages; leave; talk gault; ask go garden; leave",
        "go garden; wait for places gault in garden within 80",
    )


def test_voss_asks_for_what_he_finds_and_enters_a_refusal(burgling):
    asked = carried_on(
        burgling,
        "stage remove gault; wait for line v_finds_you_there within 100; say search_opened",
        "wait for line v_wants_them_back within 30",
    )
    carried_on(asked, "say papers_returned; wait 10; expect voss carries folder; expect voss carries dossier")
    carried_on(asked, "say papers_refused; wait for line entry_refusal within 20; expect carries folder")


def test_a_false_alarm_about_the_pump_room_frees_nobody_and_costs_no_papers(hunted):
    carried_on(
        hunted,
        "go hael; talk hael; say h_to_the_lamp_room; leave; go 62,13; face n; wait until snatch",
        "talk torek_lintar; lie where hael pump_room; leave; wait until snatch + 8",
        "expect not line h_is_out; expect not torek_lintar knows hael.forged_papers",
    )


@pytest.mark.parametrize("offer", ["say hand_for_his_note", "give notes; leave"])
def test_the_debts_buy_a_finger_however_they_are_offered(offer):
    opening(
        SMUGGLER_TO_B7,
        "go dead_drop; use dead_drop; go noodle_stall; wait until barge + 4; go brokerage; go cabinet",
        "use cabinet; take folder; take notes",
        TO_HAEL,
        "give folder; leave; wait for line v_wants_her; go hael; talk hael; say h_to_the_garden",
        "go faal; talk faal; say faal_will_lie; leave; go 62,13; wait for line g_gives_her_up",
        "stage place smuggler 38,36 e; stage place gault 40,36 w; wait for line g_corners_you within 20",
        offer,
        "wait 90; expect not line g_takes_two",
    )


def test_gault_tries_the_dock_first_if_he_is_told_that_she_is_there(hunted):
    carried_on(
        hunted,
        "wait for line g_noodles_first; go gault; talk gault; say g_sent_wrong",
        "wait for line g_tries_there_first; expect not line g_asks_the_doctor",
    )


def test_a_known_liar_can_save_her_by_telling_gault_the_truth(hunted):
    carried_on(
        hunted,
        "stage teach gault smuggler.observed_lying knows_of; go noodle_stall; wait for sees gault; go gault",
        "talk gault; lie where hael clinic; leave; wait for line g_outthinks_himself within 10",
        "wait for line g_gives_her_up within 200; expect not line h_is_taken",
    )


def test_a_lie_that_gault_sees_through_sets_up_the_truth(hunted):
    carried_on(
        hunted,
        "stage teach gault smuggler.observed_lying knows_of; go noodle_stall; wait for sees gault; go gault",
        "talk gault; say g_sent_wrong; wait for line he_believes_the_opposite within 20",
        "talk gault; say g_is_told_the_clinic; wait for line g_gives_her_up within 250",
        "expect not line h_is_taken",
    )


def test_a_finger_that_has_been_paid_for_is_come_for(burgling):
    carried_on(
        burgling,
        "stage place gault 53,13 n; wait for line g_wants_the_folder within 400",
        "stage place torek_lintar 54,12 s; leave; wait for line v_has_paid_the_fine within 80",
        "stage place smuggler 33,39 e; wait for line g_has_been_paid_for within 50",
    )


def test_a_finger_that_is_paid_for_early_is_come_for_later():
    opening(
        DETECTIVE_TO_B7,
        "wait for line v_my_corridor_roake within 300",
        "stage place detective 62,14 n; stage place dace 63,14 w",
        "wait for line g_pockets within 300; say coat_kept; wait for line v_has_paid_the_fine within 60",
        "stage place detective 73,39 n; wait 230; stage place detective 40,20 e",
        "wait for line g_comes_for_it within 40; wait for line g_has_been_paid_for within 120",
    )
