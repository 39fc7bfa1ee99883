"""The three ranges, listening, sound marks and the insert."""

import pytest

from game.knowledge import INSERT, Heard, SoundRange, ToldBy
from game.knowledge.levels import DIRECT, KNOWS_OF, SUSPECTS
from tests.rules.scene import FACTS, Scene, cast, holds

SPEECH = "The freighter is running later than anyone here has ever known it to run."
ABE_SPEAKS = f"""
    cast: {{abe: {{knows: {{facts: {{cargo.late: knows_details}}}}}}}}
    dialogue: [{{id: remark, speaker: abe, text: {SPEECH}, knowledge_grant: cargo.late}}]
    beats: [{{id: speak, who: abe, do: say remark}}]
"""
SHOUTED = ABE_SPEAKS.replace("speaker: abe", "speaker: abe, volume: shout")


def corridor(between):
    """The player and Abe, with these tiles between them."""
    wall = "#" * (len(between) + 5)
    return f"{wall} #@{between}ab# {wall}"


@pytest.mark.parametrize(
    ("between", "heard_at"),
    [
        ("..", SoundRange.CLOSE),
        ("...", SoundRange.MEDIUM),
        (".......", SoundRange.MEDIUM),
        ("........", None),
        ("+", SoundRange.MEDIUM),
        (".+.", SoundRange.MEDIUM),
        (".+..", None),
        ('"', None),
        ("#", None),
    ],
)
def test_talk_carries_three_tiles_close_and_eight_medium_and_a_door_adds_four(between, heard_at):
    scene = Scene(corridor(between), ABE_SPEAKS).play("wait")
    held = scene.fact("cargo.late")
    expected = heard_at and (SUSPECTS, Heard(1, heard_at, scene.id("abe")))
    assert (held and (held.confidence, held.source)) == expected


def test_sound_goes_the_long_way_round_a_wall():
    near = Scene("##### #@#a# #...# #####", ABE_SPEAKS).play("wait")
    far = Scene("##### #@#a# #.#.# #.#.# #.#.# #.#.# #...# #####", ABE_SPEAKS).play("wait")
    assert near.fact("cargo.late").source.range is SoundRange.CLOSE
    assert far.fact("cargo.late") is None


def test_close_talk_is_heard_whole_and_medium_talk_in_fragments():
    assert Scene(corridor(".."), ABE_SPEAKS).play("wait").texts("overheard") == [SPEECH]
    (fragments,) = Scene(corridor("..."), ABE_SPEAKS).play("wait").texts("overheard")
    words = fragments.replace("...", " ").split()
    assert set() < set(words) < set(SPEECH.rstrip(".").split())


@pytest.mark.parametrize("seed", range(6))
def test_fragments_keep_the_name_of_whoever_the_news_is_about(seed):
    story = ABE_SPEAKS.replace("anyone here", "Bea"), "facts: {cargo.late: {about: bea}}"
    (fragments,) = Scene(corridor("..."), *story, seed=seed).play("wait").texts("overheard")
    assert "Bea" in fragments and " ... " in fragments


def test_gossip_can_be_overheard():
    scene = Scene(corridor(".."), holds("abe", "cargo.late: knows_details")).play("wait 20")
    assert scene.fact("cargo.late").confidence is SUSPECTS
    assert any(FACTS["cargo.late"]["text"] in text for text in scene.texts("overheard"))


def test_an_unseen_stranger_is_only_a_voice():
    scene = Scene(corridor("+"), ABE_SPEAKS, strangers=True).play("wait")
    assert scene.fact("cargo.late").source.speaker is None
    assert [(entry.speaker, entry.label) for entry in scene.log("overheard")] == [(None, "a voice")]
    assert scene.entry("abe") is None


def test_hearing_someone_neither_makes_them_direct_nor_places_them():
    scene = Scene(corridor("+"), ABE_SPEAKS).play("wait")
    assert scene.log("overheard")[0].label == "Abe"
    assert scene.entry("abe").confidence is not DIRECT
    assert scene.entry("abe").last_known_position is None


def test_to_a_listener_doors_add_nothing_and_medium_range_is_whole():
    assert Scene(corridor("...+..."), ABE_SPEAKS).play("listen 1").texts("overheard") == [SPEECH]
    assert Scene(corridor("...+...."), ABE_SPEAKS).play("listen 1").texts("overheard") == []


def test_what_a_listener_hears_is_still_only_suspected():
    assert Scene(corridor("+"), ABE_SPEAKS).play("listen 1").fact("cargo.late").confidence is SUSPECTS


def test_a_listener_sees_only_five_tiles_until_they_stop():
    scene = Scene(corridor("...."), strangers=True).play("listen 1; expect sees abe; expect not sees bea")
    scene.play("wait; expect sees bea")


def test_a_whisper_does_not_reach_medium_range_unless_listened_for():
    whispered = ABE_SPEAKS.replace("speaker: abe", "speaker: abe, volume: whisper")
    Scene(corridor("..."), whispered).play("wait; expect not knows cargo.late")
    Scene(corridor("..."), whispered).play("listen 1; expect knows cargo.late")


def test_voices_out_of_sight_leave_a_rough_mark_and_no_ghost():
    scene = Scene(corridor("+")).play("wait 2")
    marks = scene.game.snapshot().sounds
    assert marks
    assert all(mark.voices and abs(mark.position[0] - 3) <= 2 for mark in marks)
    assert scene.game.snapshot().people == ()


def test_footsteps_out_of_sight_leave_a_mark_only_while_they_last():
    walk = cast(abe='routine: [{from: "14:00", at: [3, 1]}]')
    scene = Scene("######## #@+..a.# ########", walk).play("wait 2")
    assert [mark.voices for mark in scene.game.snapshot().sounds] == [False]
    assert scene.play("wait 10").game.snapshot().sounds == ()


def test_someone_in_sight_leaves_no_sound_mark():
    assert Scene(corridor("..")).play("wait 2").game.snapshot().sounds == ()


@pytest.mark.parametrize(("tiles", "reached"), [(20, True), (21, False)])
def test_a_loud_event_reaches_inserts_at_long_range_as_trusted_word(tiles, reached):
    alarm = f"""
        notices:
          - {{id: alarm, time: "14:01", at: [{1 + tiles}, 1], text: Drill., knowledge_grant: event.drill}}
    """
    scene = Scene(corridor("." * 22), alarm).play("wait 10")
    held = scene.fact("event.drill")
    assert scene.lines("insert") == (["alarm"] if reached else [])
    assert (held and (held.confidence, held.source)) == ((KNOWS_OF, ToldBy(INSERT, 10)) if reached else None)


@pytest.mark.parametrize("tiles", [2, 8, 9, 20])
def test_a_shout_teaches_those_near_it_no_less_than_those_far_off(tiles):
    scene = Scene(corridor("." * (tiles - 1)), SHOUTED).play("wait")
    assert scene.fact("cargo.late").confidence is KNOWS_OF
    assert scene.texts() == [SPEECH]


def test_hearing_a_familiar_voice_is_fresh_evidence_of_its_owner():
    scene = Scene(corridor("+"), ABE_SPEAKS.replace("do:", "when: after 14:05, do:")).until(50)
    assert scene.entry("abe").last_updated_tick == 50
