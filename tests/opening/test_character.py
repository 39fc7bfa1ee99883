"""Before the oath Voss may ask one question, and it is tested on whoever really saw something."""

import pytest

from tests.opening.playing import DETECTIVE_TO_B7, carried_on, ending, opening

TO_THE_BOOK = "go commission_post; wait until oath - 5; go torek_lintar; talk torek_lintar; say question_put"
DENY = "say question_denied; say question_kept"


@pytest.fixture(scope="module")
def impeached():
    return opening(
        DETECTIVE_TO_B7,
        "go dead_drop; use dead_drop; take packet; go nim; talk nim; say nim_bribed; go out_tray",
        "wait until certified - 10; use out_tray; take lien; go commission_post; go torek_lintar",
        "talk torek_lintar; give packet; leave; wait for line t_needs_an_oath; stage remove gault",
        "wait until snatch; stage teach faal detective.observed_meeting_hael knows_of",
        "wait for line v_explains_the_question; expect line impeach_orderly",
    )


def test_a_denial_that_a_witness_answers_is_perjury_and_needs_a_second_oath(impeached):
    carried_on(
        impeached,
        TO_THE_BOOK,
        DENY,
        "expect line t_perjury; leave; wait until oath; go torek_lintar; talk torek_lintar",
        "expect not option t_sworn; expect line t_needs_a_second",
    )


def test_a_witness_who_has_been_seen_to_lets_it_ring(impeached):
    carried_on(
        impeached,
        "go clinic; go faal; talk faal; say witness_holds_out; say witness_scared; leave",
        TO_THE_BOOK,
        DENY,
        "expect line t_unshaken; leave; go lock_shop; wait for line witness_kept_quiet within 60",
        "wait until oath + 2; go torek_lintar; talk torek_lintar; say t_sworn",
    )


def test_a_witness_who_has_been_sent_on_an_errand_misses_the_call(impeached):
    carried_on(
        impeached,
        "go clinic; wait until oath - 10; go faal; talk faal; ask go overlook; leave",
        TO_THE_BOOK,
        DENY,
        "expect line t_unshaken; leave; wait for line missed_the_magistrate within 30",
    )


def test_the_magistrate_holds_the_line_for_somebody_who_is_already_speaking(impeached):
    carried_on(
        impeached,
        "stage remove quill; go commission_post; wait until orders - 1; go torek_lintar; talk torek_lintar",
        "say question_put; say question_admitted; say t_sworn; expect not line t_unsworn",
        "wait for ending took_voss",
    )


def test_a_witness_who_has_answered_the_question_and_turns_away_is_taken_to_have_sworn(impeached):
    carried_on(
        impeached,
        "stage remove quill; go commission_post; wait until oath; go torek_lintar; talk torek_lintar",
        "say question_put; say question_admitted; leave",
        "wait for line t_takes_a_nod within 10; wait for ending took_voss",
    )


def test_an_admission_keeps_the_case_and_costs_six_months(impeached):
    game = carried_on(
        impeached,
        TO_THE_BOOK,
        "say question_admitted; leave; wait until oath; go torek_lintar; talk torek_lintar; say t_sworn",
        "wait for ending",
    )
    assert "six months" in ending(game)


def test_a_broker_who_is_confined_cannot_replace_a_stolen_lien(impeached):
    carried_on(impeached, "wait for line v_has_no_paper; wait until orders; expect not knows voss.lien")


def test_a_witness_who_is_not_found_owns_up(impeached):
    carried_on(impeached, "wait for line witness_frets within 150")


def test_goods_found_on_voss_later_do_for_a_second_witness(impeached):
    carried_on(
        impeached,
        "stage teach torek_lintar voss.caught_with_goods knows_details",
        "wait for line t_has_a_second_exhibit within 20",
        TO_THE_BOOK,
        DENY,
        "expect line t_perjury; leave; wait until oath; go torek_lintar; talk torek_lintar; say t_sworn",
    )


def test_whoever_is_bought_has_told_somebody_who_was_not():
    game = opening(
        DETECTIVE_TO_B7,
        "go dead_drop; use dead_drop; take packet; go nim; talk nim; say nim_bribed; go commission_post",
        "go torek_lintar; talk torek_lintar; give packet; leave; wait for line t_needs_an_oath",
        "stage remove gault; stage remove quill; wait for line impeach_bribery within 1500",
    )
    carried_on(
        game, "stage place nim 63,15 s; stage place detective 63,16 n; wait 1; talk nim; say told_the_pilot"
    )
    carried_on(game, TO_THE_BOOK, DENY, "expect line t_perjury")
