"""Hearsay and false charges move somebody, even when nobody believes them yet."""

import pytest

from tests.opening.playing import DETECTIVE_TO_B7, SMUGGLER_TO_B7, carried_on, opening


@pytest.fixture(scope="module")
def at_the_daybook():
    return opening(
        "as detective; wait for line s_tip_daybook within 100; go manifest_office; go daybook; use daybook"
    )


@pytest.fixture(scope="module")
def errand_done():
    return opening(SMUGGLER_TO_B7, "go dead_drop; use dead_drop")


DITTO = "go dock; wait for line s_asks_lead within 300; lie cargo.clerical_error; leave"


def test_a_rumour_of_a_ditto_wins_kael_if_the_page_is_gone(at_the_daybook):
    carried_on(
        at_the_daybook,
        f"take page; {DITTO}; wait for line t_has_heard_ditto within 150",
        "wait for line t_suspends_the_query within 150; wait for line k_is_off_the_hook within 30",
    )


def test_a_rumour_of_a_ditto_exposes_kael_if_the_page_is_there(at_the_daybook):
    carried_on(
        at_the_daybook,
        f"{DITTO}; wait for line t_has_read_tuesday within 300; expect not line t_suspends_the_query",
    )


def test_leaning_on_kael_shows_who_is_behind_him(at_the_daybook):
    carried_on(
        at_the_daybook,
        "go dock; wait for line s_asks_lead within 300; leave; go kael_davan; talk kael_davan; say k_ask_31",
        "confront kael_davan.signed_gap; expect line kd_leaned_on; leave",
        "wait for line r_somebody_creaked within 60",
    )


def test_leaning_on_kael_as_his_friend_gets_the_hour_out_of_him():
    opening(
        "as smuggler; wait for line k_crate within 50; go crate; use crate",
        "wait for line k_sends_to_bar within 200",
        "stage teach smuggler kael_davan.behavior_change knows_details",
        "go kael_davan; talk kael_davan; confront kael_davan.behavior_change",
        "expect knows kael_davan.six_oclock",
    )


def test_a_rumour_of_the_lock_up_draws_gault_to_the_post(errand_done):
    carried_on(
        errand_done,
        "go brokerage; wait for line v_question; go dock; go bram; talk bram; lie cargo.crate_seized; leave",
        "wait for line v_has_heard_seized within 250; wait for line g_watches_the_lock_up within 50",
    )


def test_an_alibi_from_a_stranger_calls_off_the_hunt(errand_done):
    carried_on(
        errand_done,
        "go noodle_stall; go oba; talk oba; lie kael_davan.alibi; leave",
        "wait for line v_has_heard_the_alibi within 150; wait until sweep + 10; expect not line g_found_him",
    )


def test_putting_gault_at_the_post_sends_him_off_to_sulk(errand_done):
    carried_on(
        errand_done,
        "go nim; talk nim; lie where gault commission_post at 14:30 until 14:50; leave",
        "wait for line v_hears_of_a_visit within 200; wait for line g_takes_it_to_heart within 50",
    )


def test_putting_pell_at_the_post_stops_her_searches():
    opening(
        "as smuggler; wait for line k_crate within 50; go crate; use crate",
        "wait for line k_sends_to_bar within 200; go bar; go lera_sessik; talk lera_sessik",
        "lie where pell commission_post at 14:00 until 14:10; leave",
        "wait for line pell_is_leaned_on within 300",
    )


def test_a_vain_search_of_gault_sends_him_off_to_sulk(errand_done):
    carried_on(
        errand_done,
        "go brokerage; go voss; talk voss; lie took gault packet; leave",
        "wait for line g_takes_it_to_heart within 400",
    )


def test_a_vain_search_of_a_uniform_has_voss_called_in(errand_done):
    carried_on(
        errand_done,
        "go dock; go brokerage; go voss; talk voss; lie took pell packet; leave",
        "wait for line t_has_the_broker_in within 400",
    )


@pytest.mark.parametrize("confidant", ["sera_venn", "kael_davan"])
def test_a_detective_who_says_where_he_will_be_is_sent_the_all_clear_by_mistake(at_the_daybook, confidant):
    carried_on(
        at_the_daybook,
        "go dock; wait for line s_asks_lead within 300; leave",
        f"go {confidant}; talk {confidant}; lie where detective bar; leave; go concourse",
        "wait for line r_not_a_cat within 60",
    )


def test_sera_cannot_keep_it_up_in_b7(at_the_daybook):
    carried_on(
        at_the_daybook,
        "go dock; wait for line s_asks_lead within 300; leave; wait for knows cargo.cart_in_b7 within 400",
        "go garden; go sera_venn; talk sera_venn; ask follow; leave; go corridor_b7; move e 3",
        "wait for line s_brought_to_b7 within 60",
    )


def test_a_smuggler_who_keeps_her_counsel_hears_that_gault_got_nothing():
    opening(
        "as smuggler; wait for line k_crate within 50; go crate; use crate",
        "wait for line k_sends_to_bar within 200; go bar; go lera_sessik; talk lera_sessik",
        "say l_keep_seal; leave; wait for line l_had_nothing within 200",
    )


@pytest.fixture(scope="module")
def hunted(errand_done):
    return carried_on(
        errand_done,
        "go bar; wait until meeting + 28; stage teach voss voss.closed_account knows_details",
        "stage remove pell; wait for line f_three_envelopes",
    )


@pytest.mark.parametrize(
    ("searcher", "room", "result"),
    [("torek_lintar", "noodle_stall", "knife_is_turned_up"), ("voss", "brokerage", "q_downs_tools")],
)
def test_a_false_tip_against_the_knife_has_him_searched(hunted, searcher, room, result):
    carried_on(
        hunted,
        f"go {room}; wait until meeting + 34; go {searcher}; talk {searcher}; lie took quill packet; leave",
        f"wait for line {result} within 250",
    )


def test_needling_pell_about_her_kettle_turns_her_back():
    opening(
        "as smuggler; wait for line k_crate within 50; go crate; use crate",
        "wait for line k_sends_to_bar within 200; go pell; talk pell; say pell_kettle; leave",
        "wait for line pell_proves_it within 10; wait 5; go crate; take packet",
        "wait 20; expect not pell knows smuggler.tampered",
    )


def test_a_kettle_scare_reaches_pell_through_anybody():
    opening(
        SMUGGLER_TO_B7,
        "go dock; go bram; talk bram; lie event.kettle_inspection; leave",
        "wait for line pell_is_called_away within 40",
    )


def test_gault_asks_voss_whether_he_is_a_thief():
    opening(
        SMUGGLER_TO_B7,
        "go dock; go bram; talk bram; lie gault.took_crate; leave",
        "wait for line g_has_heard_he_is_a_thief within 200; wait for line v_will_look within 20",
    )


def test_somebody_who_is_said_to_inform_is_kept_waiting_at_the_door():
    opening(
        SMUGGLER_TO_B7,
        "go dock; go bram; talk bram; lie nim.informer; leave; wait for line informer_is_in_doubt within 200",
    )


def test_the_gloves_make_a_friend():
    opening(
        SMUGGLER_TO_B7,
        "go noodle_stall; go oba; talk oba; give gloves; expect line gloves_win_a_friend",
        "ask for gloves; wait 10; expect not carries gloves",
    )


def test_a_friend_who_is_given_the_debts_tells_the_debtors():
    opening(
        SMUGGLER_TO_B7,
        "go dead_drop; use dead_drop; go noodle_stall; wait until barge + 4; go brokerage; go cabinet",
        "use cabinet; take notes; go dock; go kael_davan; talk kael_davan; give notes; leave",
        "wait for line debtor_has_heard within 40",
    )


@pytest.fixture(scope="module")
def doubted():
    return opening(
        SMUGGLER_TO_B7,
        "go dead_drop; use dead_drop; stage teach voss smuggler.wrong_seal knows_details",
        "stage teach smuggler cargo.manifest_gap knows_details; go brokerage; wait for line v_question",
        "go voss; talk voss; say v_asks; say say_woman; say say_seized; expect line v_doubts",
    )


def test_a_lie_that_voss_doubts_is_believed_once_it_comes_from_elsewhere(doubted):
    carried_on(
        doubted,
        "go bar; go lera_sessik; talk lera_sessik; lie cargo.crate_seized; leave",
        "wait for line v_has_it_twice within 700; wait for line v_off_to_tidy within 150",
    )


def test_without_tuesdays_page_the_query_on_kael_is_dropped():
    opening(
        SMUGGLER_TO_B7,
        "go daybook; use daybook; take page; go dock; wait for line k_is_in_the_clear within 600",
    )


def test_the_label_sends_gault_off_and_can_be_found_on_voss():
    opening(
        DETECTIVE_TO_B7,
        "go door_log; use door_log; go lamp_room; go bag; use bag; take label",
        "go brokerage; go voss; talk voss; give label; leave",
        "wait for line g_sees_about_the_kettle within 30",
        "go commission_post; go torek_lintar; talk torek_lintar; tell about label; leave",
        "wait for line t_has_a_case within 200",
    )


def test_the_debts_buy_two_people_and_no_more():
    opening(
        SMUGGLER_TO_B7,
        "go dead_drop; use dead_drop; go noodle_stall; wait until barge + 4; go brokerage; go cabinet",
        "use cabinet; take notes; go noodle_stall; go oba; talk oba; say note_torn_up; linger 6; leave",
        "go bar; go lera_sessik; talk lera_sessik; say note_torn_up; linger 6; leave",
        "wait for line no_more_debts within 20",
        "go clinic; go faal; talk faal; expect not option note_torn_up",
    )


def test_kael_answers_an_early_bell_from_somewhere_with_pipes():
    opening(
        "as smuggler; wait until meeting + 5; go intake_bell; use intake_bell",
        "wait for line k_puts_off_a_customer within 10",
    )
