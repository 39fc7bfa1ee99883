"""Lines fit their moment: the bonfire, the spool, the signature, and Hael warned or hunted."""

import pytest

from game.mind.player.leads import lead_views
from tests.opening.playing import DETECTIVE_TO_B7, SMUGGLER_TO_B7, copy_of, opening

TO_VOSS = "go brokerage; go 51,13; face n; talk voss"
TO_TOREK = "go commission_post; wait for sees torek_lintar within 200; go torek_lintar; talk torek_lintar"


def carried_on(game, *scripts):
    return copy_of(game).play("\n".join(line.strip() for line in ";".join(scripts).split(";")))


@pytest.fixture(scope="module")
def detective():
    return opening(DETECTIVE_TO_B7)


@pytest.fixture(scope="module")
def alarmed(detective):
    return carried_on(
        detective,
        "go nim; talk nim; say nim_bribed; leave",
        "stage teach voss cargo.crate_seized knows_of; wait for line v_off_to_burn within 20",
    )


@pytest.fixture(scope="module")
def at_the_fire(alarmed):
    return carried_on(
        alarmed,
        "go 25,41; face e; wait 90; go voss; talk voss; expect line v_greet_burning; expect option fire_left",
    )


def test_a_sheet_snatched_from_the_fire_makes_the_case_unless_gault_gets_it(at_the_fire):
    snatched = carried_on(at_the_fire, "say fire_snatched; wait for carries accounts within 5")
    carried_on(
        snatched,
        "stage place torek_lintar 62,11 s",
        TO_TOREK,
        "give accounts; leave; wait for line t_has_a_case within 20",
    )
    carried_on(snatched, "go garden; wait for line g_eats_the_sheet within 200")
    carried_on(snatched, "go bar; wait for line g_sheet_keeps within 200; expect carries accounts")


def test_an_arrest_at_the_fire_needs_a_second_witness(at_the_fire):
    carried_on(
        at_the_fire,
        "say fire_arrested; wait for line t_needs_a_second within 20; go voss; talk voss;"
        " expect line v_greet_accused",
    )


def test_a_uniform_who_is_sent_to_the_fire_makes_the_case(alarmed):
    carried_on(
        alarmed,
        "stage place detective 16,15 w; wait 1; talk pell; tell voss.burning",
        "wait for line t_has_a_case within 150; expect line t_has_a_witness_to_it",
    )


def test_torek_says_what_he_has_read_on_the_spool(detective):
    carried_on(
        detective,
        "go door_log; use door_log; take spool",
        TO_TOREK,
        "give spool; leave; wait for line t_has_read_the_spool within 20; expect not line t_dace_came",
    )


def test_voss_checks_the_signature(detective):
    carried_on(detective, TO_VOSS, "tell kael_davan.signed_gap; wait for line v_has_read_tuesday within 150")


def test_the_buff_folder_wins_hael_over_and_she_keeps_the_player_posted():
    opening(
        SMUGGLER_TO_B7,
        "go noodle_stall; wait until barge + 4; go brokerage; go cabinet; use cabinet; take folder",
        "go bottom_drawer; use bottom_drawer; take dossier; stage teach smuggler event.gate_watched knows_of",
        "go clinic; go roster; use roster; face s; wait for sees hael; go hael; talk hael",
        "give dossier; tell event.gate_watched; leave; wait for line h_names_the_hour within 20",
        "expect line h_has_dossier; expect not line h_doubts_jun",
        "wait for line v_wants_her; wait 5; go hael; talk hael; expect line hael_greet_uneasy",
        "say h_to_the_garden; wait for line h_early_hiding within 20",
    )


def leads(game):
    return lead_views(game.simulation.player)


@pytest.fixture(scope="module")
def smuggler():
    return opening(SMUGGLER_TO_B7)


def test_an_unsealed_crate_is_given_no_seal_and_its_lead_ends_when_it_is_cleared():
    game = opening('as smuggler; wait for line pell_relents within 200; expect not text "is green"')
    assert leads(game)
    assert not any("pass it" in lead.text for lead in leads(game))


def test_the_woman_is_no_puzzle_until_she_has_been_seen_with_kael():
    opening(
        "as smuggler; wait until slip; stage remove kael_davan; wait until meeting + 5",
        "stage place smuggler 43,40 e; wait 100; expect sees hael; expect not line j_hand",
    )


def test_kael_knows_that_he_was_met_on_the_way():
    opening(
        "as smuggler; wait until slip - 1; stage place smuggler 11,31 n; wait for line k_bucket within 200",
        "wait until meeting + 4; stage place smuggler 38,42 ne",
        "listen for line b7_jun_saw_me within 300; expect not line b7_not_jun",
    )


def test_the_second_bowl_is_no_puzzle_once_she_knows_of_hael(smuggler):
    carried_on(
        smuggler,
        "stage teach smuggler kael_davan.two_bowls knows_of; wait for line j_bowls_known within 100",
        "expect not line j_bowls",
    )


def test_nim_keeps_her_two_deadlines_apart_and_the_savings_buy_both(smuggler):
    selling = carried_on(
        smuggler,
        "go nim; drop packet; take packet; wait for line nim_saw_that within 20; go nim; talk nim",
    )
    carried_on(selling, "say nim_price; linger 10; expect line nim_price_of_both; expect option nim_pay")
    carried_on(
        selling,
        "say nim_price; say witness_bought; linger 10; expect not option nim_pay",
        "leave; wait for line nim_takes_it within 20",
    )


def test_in_the_corridor_a_lead_goes_to_the_panel():
    game = opening(
        "as smuggler; stage remove kael_davan; stage remove hael; wait until errand - 5",
        "go brokerage; wait for line v_packet",
        "go crate; use crate; go corridor_b7; wait 2",
    )
    assert leads(game)[0].target == "dead_drop"


def test_voss_is_pleased_only_by_a_packet_that_came_from_the_panel(smuggler):
    carried_on(smuggler, "go dead_drop; use dead_drop; go garden; wait for line v_has_packet within 2000")
    carried_on(
        smuggler,
        "go bunkhouse; go gault_locker; put packet in gault_locker; go garden",
        "stage teach voss gault.took_crate knows_of; wait for voss carries packet within 400",
        "wait 20; expect not line v_has_packet",
    )


def test_the_countdown_for_the_buff_folder_ends_in_words(smuggler):
    carried_on(
        smuggler,
        "go garden; wait until barge - 20; stage teach torek_lintar voss.exposed knows_details",
        "wait for line v_has_you_too; go brokerage; go bottom_drawer; use bottom_drawer",
        'take dossier; wait 5; expect text "Let them read the rest"',
    )


def test_what_voss_thinks_is_nothing_once_there_is_a_case_against_him(smuggler):
    carried_on(
        smuggler,
        "stage place torek_lintar 62,11 s; go commission_post; go 63,11; face w; talk torek_lintar",
        "give packet; stage teach torek_lintar contraband.ring_member.voss knows_details",
        "leave; wait for line t_has_a_case within 100",
        "wait until last_word + 9; expect not line j_nearly_six",
    )


def test_kael_kept_at_her_side_still_covers_for_her_and_lets_slip_where_he_is_due():
    opening(
        "as smuggler; wait for line k_crate; go crate; use crate; go kael_davan; talk kael_davan; ask follow",
        "wait for line k_lesson within 150; wait for line k_claim; wait until slip - 10; go noodle_stall",
        "wait for line k_drops_a_slip within 100; wait 3; expect knows kael_davan.has_code",
    )


def test_jun_can_be_found_where_she_says_that_she_is(detective):
    carried_on(detective, "go garden; wait for line jun_asks_him_over within 900; go smuggler; talk smuggler")


def test_sera_takes_the_spool_herself_if_she_is_told_of_the_audit():
    opening(
        DETECTIVE_TO_B7,
        "go lock_shop; wait for knows dace.plans_audit; wait for sees sera_venn; go sera_venn",
        "talk sera_venn; tell dace.plans_audit; leave; wait for line s_has_done_the_hinge within 200",
    )


def test_a_false_tip_against_voss_does_not_turn_up_his_own_papers():
    opening(
        DETECTIVE_TO_B7,
        "go 52,13; talk voss; leave; go commission_post; go torek_lintar; talk torek_lintar",
        "lie took voss page; leave; wait 250; expect not line t_has_a_case",
    )
