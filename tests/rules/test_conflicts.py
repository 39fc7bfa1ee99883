"""Testimonies, facts and attributes that cannot both hold; lies that the player is caught in."""

import pytest

from game.knowledge import Claim, ClaimGrant, ToldBy
from game.knowledge.grants import receive
from game.knowledge.levels import ACTIVE, CONTRADICTED
from tests.rules.scene import Scene, cast, holds

ROOMS = """
    ################
    #O.c..#P..#H...#
    #.@b..+...+..a.#
    #.....#...#....#
    ################
"""
KEEP_APART = cast(bea="knows: {people: {cal: {attributes: []}}}")
ASK_BOTH = "talk bea; say first; leave; talk cal; say second; leave"
ON_TIME = """
    facts: {cargo.on_time: {category: cargo, text: the freighter is on time}}
    exclusive: [{facts: [cargo.late, cargo.on_time]}]
"""


def both_say(first, second, *story):
    lines = f"""
        dialogue:
          - {{id: first, speaker: bea, ask: Well?, text: One thing., lie: true, knowledge_grant: [{first}]}}
          - {{id: second, speaker: cal, ask: Well?, text: Another., lie: true, knowledge_grant: [{second}]}}
    """
    return Scene(ROOMS, KEEP_APART, lines, *story).play(ASK_BOTH)


def claim(zone, more=""):
    return f"{{entity_ref: abe, position_claim: {zone}, {more}}}"


def test_two_testimonies_that_cannot_both_hold_are_one_discovery_that_names_both():
    scene = both_say(claim("office"), claim("hold"))
    scene.play("expect contradicted abe; expect colour bea amber; expect colour cal amber")
    (thought,) = scene.texts("thought")
    assert all(name in thought for name in ("Abe", "Bea", "Cal"))


@pytest.mark.parametrize(("second_from", "clash"), [("14:30", True), ("14:31", False)])
def test_testimonies_clash_only_if_their_windows_share_a_tick(second_from, clash):
    scene = both_say(claim("office", 'until: "14:30"'), claim("hold", f'from: "{second_from}"'))
    assert (scene.entry("abe").state is CONTRADICTED) == clash


def test_testimonies_that_agree_do_not_clash():
    both_say(claim("hold"), claim("hold")).play("expect not contradicted abe")


def test_a_suspicion_gives_way_to_surer_word_and_harms_nobody():
    scene = both_say(claim("office", "confidence: suspects"), claim("hold"))
    assert [held.state for held in scene.entry("abe").claims] == [CONTRADICTED, ACTIVE]
    scene.play("expect colour bea green; expect colour cal green")


def test_exclusive_facts_equally_founded_both_fall():
    scene = both_say("cargo.late", "cargo.on_time", ON_TIME)
    assert scene.fact("cargo.late").state is scene.fact("cargo.on_time").state is CONTRADICTED
    (thought,) = scene.texts("thought")
    assert "Bea" in thought
    assert "Cal" in thought


def test_hearsay_gives_way_to_a_document():
    slate = "objects: {slate: {name: the slate, at: [1, 1], knowledge_grant: cargo.on_time}}"
    scene = both_say("cargo.late", "event.drill", ON_TIME, slate).play("use slate; expect colour bea amber")
    assert (scene.fact("cargo.late").state, scene.fact("cargo.on_time").state) == (CONTRADICTED, ACTIVE)


def test_a_failed_rumour_does_not_point_at_a_source_whom_nobody_named():
    slate = "objects: {slate: {name: the slate, at: [9, 0], knowledge_grant: cargo.on_time}}"
    line = "dialogue: [{id: news, speaker: cal, ask: News?, text: Late., knowledge_grant: cargo.late}]"
    scene = Scene(ROOMS, ON_TIME, slate, line, holds("bea", "cargo.late: knows_of"))
    scene.play("stage place me 9,1 n; wait 40; stage place me 2,1 e; wait; talk cal; say news; leave")
    scene.play("stage place me 9,1 n; wait; use slate; expect colour bea green; expect colour cal green")
    assert scene.fact("cargo.late").state is CONTRADICTED


def role(value):
    return f"{{entity_ref: abe, attribute: role, value: {value}}}"


def test_attribute_values_conflict_only_if_the_story_pairs_them():
    both_say(role("clerk"), role("guard")).play("expect not contradicted abe")
    scene = both_say(role("clerk"), role("guard"), "exclusive: [{attribute: role, values: [clerk, guard]}]")
    scene.play("expect contradicted abe; expect colour abe amber")
    (thought,) = scene.texts("thought")
    assert all(word in thought for word in ("Abe", "Bea", "clerk", "guard"))


def test_a_role_known_all_along_stands_against_hearsay():
    known = cast(me="knows: {people: {abe: {attributes: [name, role]}}}", abe="role: clerk")
    scene = both_say(
        role("guard"), "event.drill", known, "exclusive: [{attribute: role, values: [clerk, guard]}]"
    )
    assert scene.entry("abe").known_attributes["role"] == "clerk"
    scene.play("expect colour bea amber")


def test_someone_who_catches_the_player_lying_stops_confiding_and_says_so():
    scene = Scene(ROOMS, KEEP_APART, cast(bea="trust: {me: secret, cal: real}"))
    scene.play("talk bea; lie where abe hold; leave; expect not bea knows me.observed_lying")
    scene.play("stage place abe 1,1; wait 2; expect bea knows me.observed_lying; stage remove abe")
    assert scene.entry("me", held_by="bea").relationship == "person_of_interest"
    assert scene.mind("bea").trust_in(scene.id("me")).name == "SURFACE"
    scene.play('wait 20; expect text "You told me"')


def test_someone_who_had_the_players_lie_at_second_hand_does_not_say_that_the_player_told_them():
    scene = Scene(ROOMS, KEEP_APART, cast(bea="trust: {me: secret, cal: real}"))
    lie = Claim(scene.id("abe"), "hold", 0, 600, scene.id("me"))
    receive(scene.mind("bea").graph, (ClaimGrant(lie),), ToldBy(scene.id("cal"), 0), 0)
    scene.play("stage place abe 1,1; wait 2; stage remove abe; wait 20")
    assert [text.split(" Abe")[0] for text in scene.texts("speech") if "found" in text] == [
        "I hear you've been saying"
    ]


@pytest.mark.parametrize("strangers", [False, True])
def test_the_player_is_caught_lying_about_their_own_whereabouts(strangers):
    scene = Scene(ROOMS, KEEP_APART, strangers=strangers).play("talk bea; lie where me hold; leave; wait 20")
    scene.play("expect not bea knows me.observed_lying; wait 20; expect bea knows me.observed_lying")


def test_a_lie_that_its_hearer_knows_better_than_is_doubted_at_once():
    scene = Scene(
        ROOMS, ON_TIME, holds("me", "cargo.late: knows_of"), holds("bea", "cargo.late: knows_details")
    )
    scene.play("talk bea; lie cargo.on_time; expect bea knows me.observed_lying")
    assert scene.fact("cargo.late", held_by="bea").state is ACTIVE


def test_the_players_own_lie_coming_back_to_them_surprises_nobody():
    scene = Scene(ROOMS, KEEP_APART).play("talk bea; lie where abe office; ask where abe; leave")
    scene.play("stage place me 11,2 e; wait; expect sees abe; expect not contradicted abe")
    assert scene.entry("abe").claims
