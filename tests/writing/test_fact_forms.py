"""The ways to name a fact, and the flags that need no declaring."""

import pytest

from game.story.loader import load_story
from tests.inputs import text_of
from tests.rules.scene import Scene, cast, holds
from tests.writing.desk import edited

DOTLESS, UNWINNABLE = text_of("dotless"), text_of("unwinnable")
KNOWN = ("boss: knows_of}", "boss: knows_of}, facts: {accused: knows_of}")
FLAGS = (
    *("last_seen_location", "knows_relationship_to_bea", "knows_triangle", "suspects_secret", "knows_secret"),
    *("knows_motivation", "knows_ring_exists", "knows_ring_member", "knows_smuggling_operation"),
)


@pytest.mark.parametrize("name", ["accused", "butler", "fact", "zoë"])
def test_a_fact_with_no_dot_can_be_told_and_win(desk, name):
    story = edited(DOTLESS, *KNOWN).replace("accused", name)
    assert desk.check(story, "--strict") == (0, [])
    desk.play(story, "talk boss", "say accuse", f"expect boss knows {name}", "expect ending win")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("accused knows_of", "{knows: accused, level: knows_of}"),
        ("accused from pc", "{knows: accused, from: pc}"),
        ("accused pc", "{accused: pc}"),
        ("{in: room, unless: accused}", "[in room, not knows accused]"),
        ("suspects:accused", "{knows: accused}"),
        ("knows_of:pc.knows_name", "pc.knows_name knows_of"),
        ("[KnowsDetails:accused from pc]", "{knows: accused, level: knows_details, from: pc}"),
        ("not knows_of:accused or in room", "not accused knows_of or in room"),
        ("[knows_details: accused]", "{knows: accused, level: knows_details}"),
    ],
)
def test_two_ways_to_write_one_condition(desk, written, meant):
    def condition(text):
        zoned = edited(DOTLESS, "cast:", "  zones: {room: {rect: [1, 1, 3, 1]}}\ncast:")
        return (
            load_story(desk.write("a.yaml", edited(zoned, "when: accused", f"when: {text}"))).endings[0].when
        )

    assert condition(written) == condition(meant)


def test_a_mistyped_fact_with_no_dot_gets_a_suggestion(desk):
    assert "did you mean 'accused'" in desk.check(edited(DOTLESS, "tells: accused", "tells: acused"))[1][0]


@pytest.mark.parametrize(
    "circle",
    [
        "ask: The butler., tells: butler.accused",
        "ask: So., confront: butler.accused, lie: true, knowledge_grant: butler.accused knows_details",
        "told: butler.accused, lie: true, knowledge_grant: butler.accused",
    ],
)
def test_a_line_cannot_be_its_own_source(desk, circle):
    story = edited(UNWINNABLE, "ask: The butler., ", "", "tells: butler.accused", circle)
    status, problems = desk.check(story, "--strict")
    assert status == 1
    assert ":15: warning: fact 'butler.accused' is required but is never obtainable by boss" in problems[-1]


def test_a_bluff_needs_no_source(desk):
    assert desk.check(edited(UNWINNABLE, "tells:", "bluff: true, tells:"), "--strict") == (0, [])


@pytest.mark.parametrize("flag", FLAGS)
def test_a_flag_can_be_held_granted_and_required_undeclared(flag):
    story = f"""
        dialogue:
          - {{id: give, speaker: abe, ask: Well?, text: So., trust: surface, knowledge_grant: cal.{flag}}}
          - {{id: then, speaker: abe, ask: And?, text: No more., prerequisite: "knows_of:cal.{flag}"}}
    """
    scene = Scene("######## #@a#bc.# ########", story, holds("abe", f"cal.{flag}: knows_of"))
    scene.play("talk abe; expect not option then; say give; say then")
    shown = [belief.text for belief in scene.game.notebook().facts]
    assert ["Cal" in text for text in shown] == ([] if flag == "last_seen_location" else [True])


def test_ones_own_sighting_stands_for_last_seen_location():
    thought = (
        "monologue: [{id: t, trigger: time, at: '14:00', prerequisite: abe.last_seen_location, text: Hm.}]"
    )
    rooms = "####### #@.+.a# #######"
    Scene(rooms, thought).play("wait 50; expect not line t; go 4,1; wait 50; expect line t")
    Scene(rooms, thought, cast(me="knows: {people: {abe: {face: false}}}")).play(
        "go 4,1; wait 50; expect not line t"
    )


def test_check_knows_that_only_a_story_gives_a_secret(desk):
    story = edited(
        UNWINNABLE, "when: butler.accused", "when: pc.knows_secret", "tells:", "bluff: true, tells:"
    )
    assert any("'pc.knows_secret' is required but is never" in row for row in desk.check(story)[1])
