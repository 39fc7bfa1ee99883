"""Making facts out of what is seen, read and put together."""

import pytest

from game.knowledge import DirectObservation, Evidence, Inferred
from game.knowledge.levels import KNOWS_DETAILS, KNOWS_OF, SUSPECTS
from tests.rules.scene import Scene, cast, holds

ROOMS = """
    ##############
    #O......#H...#
    #.@...a.+..b.#
    #.......#....#
    ##############
"""
KNOWS_ROUTINE = cast(me="knows: {people: {abe: {attributes: [name, routine]}}}")
SLATE = "objects: {slate: {name: the slate, at: [1, 1], text: Late again., knowledge_grant: cargo.late}}"
ABE_SAYS_LATE = "dialogue: [{id: q, speaker: abe, ask: News?, text: Late., knowledge_grant: cargo.late}]"
ASK_ABE = "go abe; talk abe; say q; leave"


@pytest.mark.parametrize("strangers", [False, True])
def test_a_tell_is_a_change_only_in_someone_familiar(strangers):
    scene = Scene(ROOMS, cast(abe="mood: anxious"), strangers=strangers).play(
        "expect knows abe.observed_nervous"
    )
    change = scene.fact("abe.behavior_change")
    assert (change and change.confidence) == (None if strangers else SUSPECTS)


def test_nothing_is_noticed_of_someone_calm_or_unseen():
    scene = Scene(ROOMS, cast(abe="facing: e", bea="mood: anxious")).play("wait 50")
    assert all(fact.endswith("knows_name") for fact in scene.mind().graph.facts)


@pytest.mark.parametrize(("story", "level"), [(KNOWS_ROUTINE, KNOWS_OF), ("", None)])
def test_someone_is_out_of_place_only_to_an_observer_who_knows_their_routine(story, level):
    scene = Scene(ROOMS, story).play("stage place abe 12,1; go hold; face e")
    held = scene.fact("abe.observed_out_of_place")
    assert (held and held.confidence) == level


def test_someone_keeping_a_known_routine_is_never_out_of_place_or_missing():
    routine = cast(abe='routine: [{from: "14:05", at: [12, 1]}, {from: "14:20", at: [6, 2]}]')
    scene = Scene(ROOMS, KNOWS_ROUTINE, routine).play("wait 50; follow abe 300; wait 100")
    scene.play("expect not knows abe.observed_out_of_place; expect not knows abe.missing_from_post")


def test_a_known_post_seen_empty_is_a_lead_until_they_turn_up():
    scene = Scene(ROOMS, KNOWS_ROUTINE).play("stage place abe 12,1; wait 40")
    assert "Abe" in scene.game.snapshot().lead.text
    assert scene.play("stage place abe 6,2; wait").game.snapshot().lead is None


def test_two_people_seen_talking_are_seen_meeting_only_if_both_are_in_sight():
    Scene(ROOMS).play("stage place bea 7,1; wait 5; expect knows abe.observed_meeting_bea knows_of")
    scene = Scene(ROOMS).play("stage place abe 3,2; stage place bea 5,2; face w; wait 10; expect sees abe")
    scene.play("expect not knows abe.observed_meeting_bea")


def test_a_storys_rule_makes_catching_someone_in_the_act_certain():
    rule = "noticing: [{id: caught, when: sees abe in hold, knowledge_grant: secret.short knows_details}]"
    scene = Scene(ROOMS, rule).play("wait 20; stage place abe 12,1; wait 20; expect not knows secret.short")
    held = scene.play("go hold; face e").fact("secret.short")
    assert (held.confidence, type(held.source)) == (KNOWS_DETAILS, DirectObservation)


def test_an_object_grants_when_the_reading_is_finished_and_only_to_its_reader():
    scene = Scene(ROOMS, SLATE).play('use slate; expect text "Late again"; expect not abe knows cargo.late')
    assert (scene.fact("cargo.late").confidence, scene.fact("cargo.late").source) == (
        KNOWS_OF,
        Evidence("slate", 10),
    )


@pytest.mark.parametrize(("facing", "seen"), [("w", True), ("e", False)])
def test_being_seen_reading_is_knowledge_for_the_witness(facing, seen):
    scene = Scene(ROOMS, SLATE, cast(abe=f"facing: {facing}")).play("use slate")
    assert bool(scene.fact("me.observed_using_slate", held_by="abe")) == seen


DOOR_LOG = """
    objects:
      log:
        {name: the door log, at: [1, 1], logs: hold,
         readings: [{id: entry, logged: abe, text: "Ash, {time}."}]}
    dialogue:
      - {id: word, speaker: bea, ask: Where is Abe?, text: In the office all day., lie: true,
         knowledge_grant: [{entity_ref: abe, position_claim: office, from: "14:00"}]}
"""


def test_a_door_log_shows_only_who_has_really_been_there():
    scene = Scene(ROOMS, DOOR_LOG).play("use log; expect not line entry")
    scene.play("stage place abe 12,1; wait 20; stage place abe 6,2; use log")
    assert scene.texts()[-1] == "Ash, 14:01."


def test_a_door_log_breaks_a_claim_for_someone_who_missed_the_scene():
    scene = Scene(ROOMS, DOOR_LOG).play("stage place bea 3,1; wait; talk bea; say word; leave")
    scene.play("stage place abe 12,1; wait 20; stage place abe 6,2; expect not contradicted abe")
    scene.play("use log; expect contradicted abe; expect colour bea amber")
    assert all(word in scene.texts("thought")[0] for word in ("Bea", "Abe", "door log"))


@pytest.mark.parametrize("script", [f"use slate; {ASK_ABE}", f"{ASK_ABE}; go slate; use slate"])
def test_evidence_and_an_independent_witness_make_certainty_in_either_order(script):
    scene = Scene(ROOMS, SLATE, ABE_SAYS_LATE, holds("abe", "cargo.late: knows_of")).play(script)
    assert (scene.fact("cargo.late").confidence, type(scene.fact("cargo.late").source)) == (
        KNOWS_DETAILS,
        Evidence,
    )


def test_ones_own_news_coming_back_is_no_second_source():
    scene = Scene(ROOMS, SLATE, ABE_SAYS_LATE).play("use slate; go abe; talk abe; tell cargo.late; say q")
    assert scene.fact("cargo.late").confidence is KNOWS_OF


def test_reading_the_same_page_twice_is_no_second_source():
    assert Scene(ROOMS, SLATE).play("use slate; use slate").fact("cargo.late").confidence is KNOWS_OF


REASONING = """
    facts: {event.raid: {category: event, text: a raid is coming}}
    inference:
      - {id: second, when: [secret.short], knowledge_grant: event.raid}
      - {id: first, when: [cargo.late knows_of, event.drill], knowledge_grant: secret.short knows_details}
"""


def test_inference_runs_to_a_fixed_point_at_once_and_only_ever_suspects():
    scene = Scene(ROOMS, REASONING, SLATE).play("stage teach me event.drill suspects; wait 20")
    scene.play("expect not knows secret.short; use slate")
    assert scene.fact("secret.short").source == Inferred(("cargo.late", "event.drill"))
    assert scene.fact("secret.short").confidence is scene.fact("event.raid").confidence is SUSPECTS
    assert scene.fact("event.raid").acquired_tick == scene.fact("cargo.late").acquired_tick


def test_an_npc_infers_from_what_they_start_with():
    scene = Scene(ROOMS, REASONING, holds("bea", "cargo.late: knows_of", "event.drill: knows_of"))
    scene.play("wait 10; expect bea knows event.raid; expect not knows event.raid")


def test_a_stale_fact_is_no_premise():
    notice = 'notices: [{id: n, time: "14:00", text: Drill., knowledge_grant: event.drill}]'
    scene = Scene(ROOMS, REASONING, SLATE, notice, "tuning: {stale_after: 20}")
    scene.play("wait 30; use slate; wait 10; expect not knows secret.short")
