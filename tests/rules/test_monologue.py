"""When thoughts come, in what order and how often."""

from itertools import pairwise

import pytest

from tests.rules.scene import Scene, cast, holds

ROOMS = """
    ############
    #O....#H...#
    #.@b..+..a.#
    #.....#....#
    ############
"""
DEBT = "facts: {abe.in_debt: {category: behavior, about: [abe], text: Abe is in debt}}"
MEET_ABE = "stage place abe 5,1; wait"
WORD = """
    dialogue:
      - {id: word, speaker: bea, ask: Where is Abe?, text: Away.,
         knowledge_grant: [{entity_ref: abe, position_claim: hold}]}
"""


def thoughts(**lines):
    return "monologue:\n" + "".join(
        f"  - {{id: {key}, text: Hm., {fields}}}\n" for key, fields in lines.items()
    )


def on_seeing_abe(level, flag="in_debt"):
    return (
        f"trigger: observe_npc, prerequisite: {{knowledge: [{{subject: abe, flag: {flag}, level: {level}}}]}}"
    )


@pytest.mark.parametrize(
    ("fields", "before", "occasion"),
    [
        ("trigger: observe_npc, subject: abe", "wait 20", MEET_ABE),
        ("trigger: post_conversation", "talk bea; ask about abe", "leave"),
        ("trigger: contradiction", "talk bea; say word; leave", MEET_ABE),
        (
            "trigger: learn, fact: cargo.late",
            "stage teach me event.drill knows_of; wait",
            "stage teach me cargo.late suspects; wait",
        ),
        ("trigger: enter_zone, zone: hold", "go 5,2", "go hold"),
        ("trigger: overhear", "wait 20", "stage place abe 4,2; wait 10"),
        (
            "trigger: empty_post, subject: abe",
            "stage remove abe; stage teach me abe.knows_routine_location knows_of; wait 20",
            "go hold",
        ),
        ("trigger: ghost, subject: abe", MEET_ABE, "face w"),
        ('trigger: time, at: "14:03"', "wait 29", "wait"),
        ("trigger: idle", "wait 59", "wait"),
        ("trigger: watch, subject: abe", MEET_ABE, "wait 10"),
    ],
)
def test_each_trigger_fires_on_its_occasion_and_only_once(fields, before, occasion):
    scene = Scene(ROOMS, WORD, thoughts(it=fields)).play(f"{before}; expect not line it")
    assert scene.play(f"{occasion}; expect line it; wait 100").lines("thought") == ["it"]


def test_the_opening_thought_comes_at_tick_zero_and_only_to_its_character():
    story = thoughts(hers="trigger: start, character: bea", mine="trigger: start, character: me")
    scene = Scene(ROOMS, cast(bea="playable: true"), story)
    assert [(entry.tick, entry.id) for entry in scene.log()] == [(0, "mine")]


@pytest.mark.parametrize(
    ("held", "fires"), [("suspects", False), ("knows_of", True), ("knows_details", True)]
)
def test_a_prerequisite_needs_its_level_or_more(held, fires):
    scene = Scene(ROOMS, DEBT, holds("me", f"abe.in_debt: {held}"), thoughts(it=on_seeing_abe("knows_of")))
    assert bool(scene.play(MEET_ABE).lines()) == fires


def test_a_thought_on_seeing_someone_waits_until_that_person_is_seen():
    scene = Scene(ROOMS, DEBT, holds("me", "abe.in_debt: knows_of"), thoughts(it=on_seeing_abe("knows_of")))
    scene.play("wait 20; expect sees bea; expect not line it")


def test_unless_negates():
    story = thoughts(it="trigger: observe_npc, subject: abe, unless: [{flag: cargo.late, level: knows_of}]")
    Scene(ROOMS, story, holds("me", "cargo.late: knows_of")).play(f"{MEET_ABE}; expect not line it")
    Scene(ROOMS, story, holds("me", "cargo.late: suspects")).play(f"{MEET_ABE}; expect line it")


STEPS = thoughts(
    vague=on_seeing_abe("suspects", "behavior_change"),
    sharp=on_seeing_abe("knows_details"),
    pointed=on_seeing_abe("knows_of", "observed_out_of_place"),
)
LESSONS = ["behavior_change suspects", "observed_out_of_place knows_of", "in_debt knows_details"]


def test_thoughts_climb_as_knowledge_does():
    scene = Scene(ROOMS, DEBT, STEPS).play(MEET_ABE)
    for lesson in LESSONS:
        scene.play(f"stage teach me abe.{lesson}; wait")
    assert scene.lines() == ["vague", "pointed", "sharp"]


def test_the_most_specific_wins_and_a_vaguer_one_never_follows():
    scene = Scene(ROOMS, DEBT, STEPS).play("; ".join(f"stage teach me abe.{lesson}" for lesson in LESSONS))
    assert scene.play(f"{MEET_ABE}; wait 100; face w; face e").lines() == ["sharp"]


def test_a_sharp_thought_about_one_person_does_not_silence_a_vague_one_about_another():
    story = thoughts(other="trigger: observe_npc, prerequisite: [{subject: bea, flag: behavior_change}]")
    scene = Scene(ROOMS, DEBT, STEPS, story, holds("me", "abe.in_debt: knows_details")).play(MEET_ABE)
    assert scene.play("stage teach me bea.behavior_change suspects; wait").lines() == ["sharp", "other"]


def test_a_contradiction_comes_first_and_waits_for_nothing():
    story = thoughts(clock='trigger: time, at: "14:07"', idle="trigger: idle", aha="trigger: contradiction")
    scene = Scene(ROOMS, WORD, story).play("talk bea; say word; leave").until(69).play(MEET_ABE)
    assert scene.lines("thought") == ["idle", "aha", "clock"]
    assert scene.ticks_of("aha") == [70]


def test_ambient_thoughts_are_forty_ticks_apart_whatever_their_kind():
    story = thoughts(gone="trigger: ghost, repeat: true", look="trigger: watch, repeat: true")
    scene = Scene(ROOMS, story).play("stage place bea 4,2; " + "wait 12; face w; face e; " * 15)
    ticks = [entry.tick for entry in scene.log("thought")]
    assert len(ticks) > 3
    assert min(later - earlier for earlier, later in pairwise(ticks)) >= 40


def test_a_repeating_thought_on_seeing_someone_comes_once_to_a_sighting():
    scene = Scene(ROOMS, thoughts(it="trigger: observe_npc, subject: abe, repeat: true"))
    assert scene.play(f"{MEET_ABE}; wait 60; face w; face e; wait 60").ticks_of("it") == [1, 63]


def test_a_thought_uses_the_thinkers_own_name_for_someone():
    story = 'monologue: [{id: it, trigger: observe_npc, subject: bea, text: "There goes {bea}."}]'
    assert Scene(ROOMS, story).texts() == ["There goes Bea."]
    assert Scene(ROOMS, story, strangers=True).texts() == ["There goes a woman with a headset."]


def test_a_thought_about_a_name_does_not_give_away_the_face():
    story = (
        thoughts(it="trigger: observe_npc, subject: abe"),
        cast(me="knows: {people: {abe: {face: false}}}"),
    )
    Scene(ROOMS, *story).play(f"{MEET_ABE}; expect not line it; talk bea; ask who abe; expect line it")
