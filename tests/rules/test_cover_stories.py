"""Lies that nobody wrote, and how they are broken."""

import pytest

from game.mind.talk.testifying import sighting_near
from tests.rules.rooms import THEFT, WATCHED, question, rooms, trip, word_of
from tests.rules.scene import cast

SECRET = (trip("abe", (8, 2), (17, 3), facing="w"), cast(abe="hides: [garden]"))
FACING = cast(cal="facing: w")
ALONE = cast(cal="at: [2, 7]")


@pytest.mark.parametrize("time", ["14:05", "14:11", "14:17", "14:30"])
@pytest.mark.parametrize("story", [SECRET, (THEFT,)], ids=["hidden zone", "theft"])
def test_a_cover_story_joins_up_with_the_true_stays_on_either_side(story, time):
    scene = rooms(*story).until(400)
    question(scene, "abe", f"ask where abe at {time}")
    [claim] = word_of(scene, "abe")
    assert (claim.zone, claim.start) == ("hold", 0) and claim.end > 400


def test_an_innocent_trip_is_not_hidden():
    scene = rooms(SECRET[0]).until(400)
    question(scene, "abe", "ask where abe at 14:17; expect places abe in garden at 14:17")


def test_a_cover_story_avoids_where_the_asker_was_and_is_kept():
    trips = trip("abe", (4, 7), (17, 3), "14:00", "14:08"), trip("abe", (8, 2), (17, 3), "14:15", "14:25")
    scene = rooms(*trips, cast(abe="hides: [garden]", me="at: [14, 3], facing: e")).until(400)
    question(scene, "abe", "ask where abe at 14:22; leave; stage place me 2,7; wait 100")
    question(scene, "abe", "ask where abe at 14:20")
    assert {claim.zone for claim in word_of(scene, "abe")} == {"mess"}


@pytest.mark.parametrize(("traits", "tell"), [("[]", "nervous"), ("[composed]", "")])
def test_a_liar_shows_a_tell_unless_composed(traits, tell):
    scene = rooms(*SECRET, cast(abe=f"traits: {traits}")).until(700)
    question(scene, "abe", "ask where abe at 14:50")
    assert scene.shown("abe").tell == ""
    scene.play("ask where abe at 14:17")
    assert scene.shown("abe").tell == tell


def test_all_that_was_seen_on_the_trip_is_kept_back_until_it_is_admitted():
    scene = rooms(*SECRET, FACING, trip("bea", (3, 2), (15, 2), "14:10", "14:20")).until(400)
    question(scene, "abe", "ask seen office at 14:17; ask where bea at 14:17; ask where abe at 14:17")
    scene.play("expect not places bea in office")
    question(scene, "cal", "ask seen garden at 14:17; expect contradicted abe; expect colour cal green")
    said = question(scene, "abe", "confront abe; expect not contradicted abe")
    scene.play("expect places abe in garden at 14:17; expect places bea in office at 14:17")
    assert "I was in the garden" in said and "I saw Bea in the office" in said


def test_having_seen_them_leave_breaks_the_story():
    scene = rooms(*SECRET, ALONE, cast(bea="facing: s")).until(400)
    question(scene, "abe", "ask where abe at 14:17")
    question(scene, "bea", "ask seen hold at 14:17; expect contradicted abe")


def test_the_hole_in_what_a_liar_saw_is_enough_to_confront_them():
    visitor = trip("dot", (14, 2), (14, 7), "14:13", "14:18")
    scene = rooms(*SECRET, ALONE, visitor).until(400)
    question(scene, "dot", "ask where dot at 14:16")
    question(scene, "abe", "ask where abe at 14:16")
    assert scene.refusal("confront abe")
    question(scene, "abe", "ask seen hold at 14:16; expect not contradicted abe; confront abe")
    scene.play("expect places abe in garden at 14:16")


def test_an_honest_person_who_was_not_looking_stands_by_their_story():
    scene = rooms(trip("dot", (13, 3), (14, 7)), cast(bea="at: [16, 1], facing: ne")).until(400)
    question(scene, "dot", "ask where dot at 14:16")
    question(scene, "bea", "ask where bea at 14:16; ask seen hold at 14:16; confront bea")
    assert [claim.zone for claim in word_of(scene, "bea")] == ["hold"] and scene.mind("bea").temper.pestering


def test_a_sighting_in_passing_only_gets_the_story_patched():
    scene = rooms(*SECRET, ALONE, cast(me="at: [4, 5]")).until(400)
    question(scene, "abe", "ask where abe at 14:17; expect not contradicted abe; confront abe")
    scene.play("expect not places abe in garden at 14:17")
    assert [claim.passing for claim in word_of(scene, "abe")] == [False, True]


def test_a_deed_is_admitted_only_to_evidence_of_the_deed():
    scene = rooms(THEFT, WATCHED).until(400)
    question(scene, "abe", "ask where abe at 14:15")
    question(scene, "cal", "ask where abe at 14:15")
    question(scene, "abe", "confront abe; expect not believes abe took ledger; accuse abe of ledger")
    assert scene.mind("abe").temper.pestering and not scene.mind("abe").recall.confessed
    question(scene, "cal", "ask about ledger")
    question(scene, "abe", "accuse abe of ledger with cal; leave; wait for carries ledger within 30")


def favour_scene(trust):
    coin = "items: {coin: {name: a coin, held_by: me}}"
    return rooms(coin, cast(cal=f"facing: w, trust: {{me: {trust}}}", me="at: [3, 2]")).until(300)


@pytest.mark.parametrize(
    ("trust", "gift", "agrees"), [("real", "", True), ("surface", "", False), ("surface", "give coin;", True)]
)
def test_backing_a_story_takes_trust_or_a_gift(trust, gift, agrees):
    scene = favour_scene(trust)
    question(scene, "cal", f"{gift} ask back mess at 14:15")
    assert bool(scene.mind("cal").recall.favours) is agrees
    assert (scene.fact("me.observed_lying", "cal") is None) is agrees


@pytest.mark.parametrize(
    ("favour", "zone"), [("ask forget at 14:15", None), ("ask back mess at 14:15", "mess")]
)
def test_a_witness_who_has_agreed_keeps_the_sighting_back(favour, zone):
    scene = favour_scene("real")
    question(scene, "cal", favour)
    reply = sighting_near(scene.mind("cal"), scene.id("me"), 150, scene.id("dot"))
    claims = [grant.claim for grant in reply.grants if grant.kind == "claim"]
    assert not any("office" in claim.zones and claim.start <= 150 <= claim.end for claim in claims)
    assert zone is None or [claim.zone for claim in claims] == [zone]


def test_a_witness_whom_a_backer_has_cancelled_out_can_still_be_put_to_the_liar():
    plot = "beats: [{id: theft, who: abe, when: 'after 14:10', do: [take ledger, go hold, square bea]}]"
    scene = rooms(plot, WATCHED, cast(bea="trust: {abe: real}")).until(400)
    for alias in ("abe", "bea", "cal"):
        question(scene, alias, "ask where abe at 14:15")
    assert "I was in the office" in question(scene, "abe", "confront abe")


def test_a_story_that_covers_two_trips_is_given_up_for_both():
    twice = trip("abe", (8, 2), (17, 3), "14:05", "14:10"), trip("abe", (8, 2), (17, 3), "14:25", "14:30")
    scene = rooms(*twice, cast(abe="hides: [garden]"), FACING).until(500)
    question(scene, "abe", "ask where abe at 14:29")
    question(scene, "cal", "ask where abe at 14:29")
    question(scene, "abe", "confront abe; expect places abe in garden at 14:09")


def test_a_backer_can_be_broken_in_the_same_way():
    plot = "beats: [{id: theft, who: abe, when: 'after 14:10', do: [take ledger, go hold, square bea]}]"
    scene = rooms(plot, WATCHED, cast(bea="trust: {abe: real}")).until(400)
    question(scene, "bea", "ask where abe at 14:15; expect places abe in hold at 14:15")
    question(scene, "cal", "ask where abe at 14:15; expect contradicted abe")
    assert "asked me to say that" in question(scene, "bea", "confront bea")
    scene.play("expect places abe in office; expect not places abe in hold at 14:15")
