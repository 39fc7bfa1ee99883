"""The gardener goes after the charge sheet, by what she sees and is told."""

from itertools import combinations

import pytest

from tests.opening.playing import DETECTIVE_TO_B7, carried_on, ending, opening

TO_HER = "go bunkhouse; go mirren; talk mirren"
TO_THE_OATH = "go commission_post; wait until oath; go torek_lintar; talk torek_lintar"
LOOK_ROUND = "face w; wait 3; face e; wait 3; face n; wait 3; face s; wait 3"


@pytest.fixture(scope="module")
def hunted():
    return opening(
        DETECTIVE_TO_B7,
        "stage remove gault; go clinic; go roster",
        "go manifest_office; wait until certified - 10; go out_tray; use out_tray; take lien",
        "go commission_post; go registry; stage teach torek_lintar voss.exposed knows_details",
        "go noodle_stall; wait for line f_three_envelopes",
    )


@pytest.fixture(scope="module")
def entrusted(hunted):
    return carried_on(
        hunted,
        "stage teach quill quill.stopped knows_details",
        "wait for line t_minds_the_sheet; expect carries sheet",
    )


@pytest.fixture(scope="module")
def robbed(entrusted):
    return carried_on(entrusted, "wait for line m_bumps within 120; wait for misses sheet within 30")


def test_it_can_be_snatched_back_for_a_finger_and_then_sworn_to(robbed):
    game = carried_on(robbed, TO_HER, "say sheet_snatched; wait 5; expect carries sheet")
    assert "Broken hand: no grip" in game.snapshot().worries
    carried_on(game, TO_THE_OATH, "say t_sworn")


def test_a_bluff_needs_another_paper_to_show(robbed):
    carried_on(robbed, TO_HER, "say sheet_passed_off; wait 9; expect carries sheet; expect not carries lien")
    carried_on(robbed, "drop lien", TO_HER, "say m_calls_the_bluff; wait 20; expect not carries sheet")


def test_once_it_is_destroyed_the_oath_costs_a_confession(robbed):
    game = carried_on(robbed, "wait for line m_shreds_it within 170", TO_THE_OATH, "say t_lacks_the_sheet")
    assert "three years" in ending(carried_on(game, "say redrawn_on_me; say t_sworn; wait for ending"))
    carried_on(game, "leave; wait for line t_unsworn")


def test_she_takes_it_from_where_she_saw_it_put(entrusted):
    carried_on(
        entrusted,
        "go roster; put sheet in roster; go gate; wait for line v_has_bought_it within 150",
        "expect not line m_bumps",
    )


def test_a_place_that_she_was_not_there_to_see_is_safe(entrusted):
    carried_on(
        entrusted,
        LOOK_ROUND,
        "go mirren; talk mirren; say m_is_asked_why; go registry; put sheet in registry; go gate",
        "wait for line pocket_was_empty; wait for line v_cannot_find_it; go registry; take sheet",
        TO_THE_OATH,
        "say t_sworn",
    )


def test_a_friend_who_is_seen_to_get_it_is_robbed_instead(entrusted):
    carried_on(
        entrusted,
        "go overlook; go sera_venn; talk sera_venn; give sheet",
        "go gate; wait for line keeper_is_robbed within 150",
    )


def test_an_escort_sees_it_go_and_gets_behind_her(entrusted):
    carried_on(
        entrusted,
        "go commission_post; go dace; talk dace; ask follow; leave; wait for line helper_is_in_place",
        TO_HER,
        "say sheet_surrounded; wait 5; expect carries sheet",
    )


def test_a_uniform_can_be_sent_behind_her_afterwards(robbed):
    carried_on(
        robbed,
        "go commission_post; go torek_lintar; talk torek_lintar; say uniform_will_creep",
        "go bunkhouse; wait for line helper_is_in_place; go mirren; talk mirren; say sheet_surrounded",
    )


def test_a_keeper_whom_she_never_suspects_brings_it_to_the_oath(entrusted):
    carried_on(
        entrusted,
        LOOK_ROUND,
        "go mirren; talk mirren; say m_is_asked_why; go clinic; go faal; talk faal; give sheet; go gate",
        "wait for line keeper_has_delivered",
        TO_THE_OATH,
        "say t_sworn",
    )


def test_torek_finds_it_on_her_if_he_is_told_in_time(entrusted):
    carried_on(
        entrusted,
        LOOK_ROUND,
        "go mirren; talk mirren; say m_is_asked_why; wait for line m_bumps; wait for misses sheet within 30",
        "go commission_post; go torek_lintar; talk torek_lintar; lie took mirren sheet; leave",
        "wait for line m_is_found_with_it within 150; expect not line m_shreds_it",
    )


def test_the_knife_mans_statement_will_do_for_a_new_sheet(hunted):
    carried_on(
        hunted,
        "stage remove ezra; stage place detective 82,7 e; stage place quill 83,7 w",
        "stage place dunn 81,7 e; wait 1; talk quill; say socks_stay_on; leave",
        "go dunn; talk dunn; say name_the_sock; wait for line q_in_public; say knife_faced",
        "go faal; talk faal; say faal_stitches; leave",
        "wait for line m_shreds_it within 700; go commission_post; go quill; talk quill",
        "say q_names_his_employer; leave; wait for line t_has_fresh_matter within 20",
    )


def test_a_certified_copy_makes_the_theft_harmless(entrusted):
    carried_on(
        entrusted,
        "go clinic; go yeva; talk yeva; say y_copies_it_for_money; leave",
        "wait for line let_him_have_it within 400; expect knows event.savings_spent",
        TO_THE_OATH,
        "say t_sworn",
    )


def test_anybody_knows_where_she_goes(robbed):
    carried_on(robbed, "go oba; talk oba; say where_she_goes")


def test_no_choice_is_used_up_by_an_unrelated_scene(robbed):
    files_and_speakers = {}
    for line in robbed.simulation.story.dialogue:
        if line.choice:
            files_and_speakers.setdefault(line.choice, []).append((line.where.file, set(line.speaker)))
    clashes = {
        choice
        for choice, uses in files_and_speakers.items()
        for (file, speakers), (other_file, others) in combinations(uses, 2)
        if file != other_file and speakers.isdisjoint(others)
    }
    assert not clashes


def test_haels_statement_will_do_for_a_new_sheet(entrusted):
    carried_on(
        entrusted,
        "wait for line m_shreds_it within 320; go brokerage; go cabinet; use cabinet; take folder",
        "go clinic; wait for sees hael; go hael; talk hael; give folder; leave",
        "wait for line h_has_spoken_up",
        TO_THE_OATH,
        "say redrawn_on_her_statement; say question_put; say question_admitted; say t_sworn",
    )
