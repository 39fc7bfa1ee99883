"""People act on what they hear."""

import pytest

from tests.rules.rooms import THEFT, WATCHED, question, rooms, trip
from tests.rules.scene import Scene, cast, holds

FINDS_IT_GONE = trip("dot", (3, 2), (14, 7), "14:30", "14:35", facing="w")
STASH = "beats: [{id: theft, who: abe, when: 'after 14:10', do: [take ledger, put ledger in locker]}]"


def test_an_owner_investigates_and_blames_on_a_witnessed_deed():
    scene = rooms(THEFT, WATCHED, FINDS_IT_GONE)
    scene.play("wait for dot misses ledger; expect not dot blames abe for ledger")
    scene.play("wait for dot blames abe for ledger within 600; wait for dot carries ledger within 600")


def test_an_owner_with_a_superior_takes_it_to_them():
    scene = rooms(THEFT, WATCHED, FINDS_IT_GONE, cast(dot="reports_to: bea"))
    scene.play("wait for bea blames abe for ledger within 1200")
    assert scene.mind("dot").agenda.inquiries == []


def test_with_no_witness_the_thing_found_on_someone_is_enough():
    rooms(THEFT, FINDS_IT_GONE).play("wait for dot blames abe for ledger within 1800")


def test_with_less_they_blame_nobody_though_they_find_the_thing():
    scene = rooms(STASH, FINDS_IT_GONE, cast(bea="at: [2, 7]")).play(
        "wait for dot carries ledger within 1800; wait 600"
    )
    scene.play(";".join(f"expect not dot blames {alias} for ledger" for alias in ("abe", "bea", "cal", "me")))


def test_the_blame_can_fall_on_the_player():
    scene = rooms(WATCHED, FINDS_IT_GONE).play("go ledger; take ledger; go 8,7")
    scene.play("wait for dot blames me for ledger within 1200")


def test_an_investigator_can_be_misled_and_can_change_their_mind():
    scene = rooms(THEFT, WATCHED, FINDS_IT_GONE, cast(me="at: [4, 5]", cal="at: [8, 2]")).play(
        "wait for talking dot"
    )
    scene.play("lie took bea ledger; expect dot blames bea for ledger")
    scene.play("leave; wait for dot blames abe for ledger within 1500")


def test_the_player_is_questioned_and_may_answer():
    scene = rooms(STASH, FINDS_IT_GONE)
    for _ in range(6):
        scene.play("wait for talking dot")
        first = scene.game.snapshot().conversation.options[0]
        if first.command and first.command.kind == "tell_where":
            scene.game.submit(first.command)
            break
        scene.play("leave")
    scene.play("expect dot places me in mess at 14:15")


@pytest.mark.parametrize(("evidence", "convinced"), [("", True), ("with cal", True), ("with nothing", False)])
def test_an_accusation_is_judged_on_its_evidence(evidence, convinced):
    scene = rooms(THEFT, WATCHED).until(400)
    question(scene, "cal", "ask about ledger")
    question(scene, "dot", f"accuse abe of ledger {evidence}; expect dot accused abe")
    scene.play(f"expect {'' if convinced else 'not'} dot blames abe for ledger")


def test_an_owner_who_hears_of_a_theft_goes_to_look():
    scene = rooms(THEFT, WATCHED, trip("cal", (13, 7), (9, 2), "14:25", "14:35"))
    scene.play("wait for dot believes abe took ledger within 400; wait for dot misses ledger within 200")


LINE = """
    ####################
    #O.@a....b....c...d#
    #..................#
    ####################
"""
ACTS = "beats: [{id: act, who: dot, when: knows event.drill, do: [mood angry]}]"


def chain(*story):
    walks = (trip("abe", (8, 1), (4, 1), "14:01", "14:06"), trip("bea", (17, 1), (9, 2), "14:10", "14:15"))
    return Scene(LINE, holds("abe", "event.drill: knows_of"), ACTS, *walks, *story)


def test_hearsay_on_what_they_care_about_is_followed_back_before_they_act_on_it():
    scene = chain(cast(dot="cares: [event.drill]")).play("wait for dot knows event.drill within 300; wait 2")
    assert "act" not in scene.mind("dot").agenda.beats_begun
    scene.play("wait 300")
    asked = [scene.mind("dot").alias_of(one.question.person) for one in scene.mind("dot").recall.questions]
    assert asked == ["bea", "abe"] and "act" in scene.mind("dot").agenda.beats_begun


def test_someone_who_does_not_care_acts_as_they_always_did():
    scene = chain().play("wait for dot knows event.drill within 300; wait 2")
    assert "act" in scene.mind("dot").agenda.beats_begun


@pytest.mark.parametrize("seed", range(4))
def test_what_the_listener_cares_about_comes_first(seed):
    known = holds("abe", "event.drill: knows_of", "cargo.late: knows_of")
    story = cast(
        abe="knows: {people: {bea: {attributes: [name, role]}}}", bea="role: boss, cares: [cargo.late]"
    )
    scene = Scene("###### #@.ab# ######", known, story, seed=seed).play("wait 3")
    assert scene.fact("cargo.late", "bea") and not scene.fact("event.drill", "bea")


@pytest.mark.parametrize("seed", range(4))
def test_what_the_player_has_just_said_comes_first(seed):
    story = holds("abe", "event.drill: knows_of"), holds("me", "cargo.late: knows_of")
    scene = Scene(LINE, *story, trip("bea", (5, 1), (9, 1), "14:02", "14:30"), seed=seed)
    scene.play("talk abe; tell cargo.late; leave; go 1,2; wait for bea knows cargo.late within 100")
    assert not scene.fact("event.drill", "bea")


def test_someone_confiding_volunteers_what_they_have_no_line_for():
    story = holds("abe", "event.drill: knows_of")
    Scene(LINE, story).play("wait 30; expect not knows event.drill")
    Scene(LINE, story, cast(abe="traits: [confiding]")).play("wait 30; expect knows event.drill")


@pytest.mark.parametrize("trait", ["cautious", "loyal"])
def test_word_gets_back_whatever_the_tellers_traits(trait):
    scene = Scene(
        LINE, cast(abe=f"traits: [{trait}], trust: {{bea: real}}"), trip("abe", (8, 1), (4, 1), "14:03")
    )
    scene.play("talk abe; ask about bea; leave; wait for bea knows me.asked_about_bea within 100")


def test_someone_who_cares_goes_to_warn_them_and_they_move_what_they_hide():
    scene = rooms(STASH, cast(cal="cares: [abe]")).until(300)
    question(scene, "cal", "ask about abe; leave; wait for abe knows me.asked_about_abe within 100")
    scene.play("wait for abe carries ledger within 100; wait for not abe carries ledger within 200; wait 100")
    assert scene.sim.things.spots["ledger"].object_id == "chest"
    assert "asking about me" in question(scene, "abe", "linger") and scene.shown("abe").tell == "guarded"


def test_with_gossip_off_no_news_passes_between_others_but_the_player_can_still_ask():
    scene = chain("tuning: {gossip: false}").until(400)
    assert [alias for alias in ("bea", "cal", "dot") if scene.fact("event.drill", alias)] == []
    question(scene, "bea", "ask where bea at 14:05; expect places bea in office at 14:05")


def test_with_contradictions_off_nothing_is_detected():
    scene = rooms(THEFT, WATCHED, "tuning: {contradictions: false}").until(400)
    question(scene, "abe", "ask where abe at 14:15")
    question(scene, "cal", "ask seen office at 14:15; expect not contradicted abe; expect colour abe green")
