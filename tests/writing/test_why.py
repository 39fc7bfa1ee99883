import re

import pytest

from game.playthrough import Playthrough
from game.playthrough.replay import Replay
from game.tools import bots
from game.tools.why.inquiry import Inquiry
from tests.writing.desk import QUAY, STARTER, edited

ASKED = ("talk mara", "say where_is_odo", "leave")
ROUNDS = (
    *("talk bram", "say where_is_cass", "leave", "go ledger", "use ledger", "wait 60"),
    *("go shed", "wait 20", "go cass", "talk cass", "wait 300"),
)


def why(desk, *arguments):
    status, printed = desk.reach("why", *arguments)
    assert status == 0
    return " ".join(printed.split())


def test_a_line_that_fired_says_when(desk):
    told = why(desk, "Desk_Duty_Noted", desk.play(STARTER, *ASKED))
    assert "(monologue, story.yaml:97) It fired at tick 9 (14:00)." in told
    assert "knows odo.desk_duty knows_of [knows_of (told by mara)]" in told
    assert " NO " not in told


def test_the_closest_moment_is_the_one_with_the_trigger(desk):
    told = why(desk, "desk_duty_noted", desk.play(STARTER, "wait 30", "talk mara", "leave", "wait 30"))
    assert "yes trigger post_conversation" in told
    assert "NO prerequisite, of auditor: knows odo.desk_duty knows_of found: not known never so" in told
    assert told.count(" NO ") == 1


def test_at_a_tick_it_shows_what_was_so_then(desk):
    told = why(desk, "desk_duty_noted", desk.play(STARTER, *ASKED), "--at", "2")
    assert "It did not fire at tick 2 (14:00), but did at tick 9" in told
    assert "found: not known first so at tick 5" in told


def test_a_contradiction_missed_by_minutes_shows_the_window(desk):
    save = desk.play(STARTER, *ASKED, "face w", "wait until 16:05", "go hold", "face e")
    told = why(desk, "odo_in_the_hold", save)
    assert "(16:05)" in told
    assert "until 16:00 (active); now in hold" in told


def test_an_outranked_thought_names_the_winner(desk):
    save = desk.play(STARTER + "  - {id: vague, trigger: post_conversation, text: Hm.}\n", *ASKED)
    assert "'desk_duty_noted' (story.yaml:97) won instead; it asks for a higher level." in why(
        desk, "vague", save
    )


@pytest.mark.parametrize(
    ("change", "gate"),
    [
        (("contentment: 20", "contentment: -30"), "mara's contentment is above -10 found: -30"),
        (("contentment: 20", "mood: angry"), "mara is not angry or hostile found: angry"),
        (
            ("location_privacy: public", "location_privacy: private"),
            "mara is in a private zone found: in office",
        ),
        (
            ("trust: {auditor: real}", "trust: {}", "at: [8, 2]", "at: [4, 3]"),
            "no distrusted witness within 3 tiles, unless waived found: odo",
        ),
    ],
)
def test_a_disclosure_shows_the_one_gate_that_was_shut(desk, change, gate):
    told = why(desk, "freighter_is_late", desk.play(edited(STARTER, *change), "wait 30"))
    assert f"NO {gate}" in told
    assert told.count(" NO ") == 1


def test_a_lead_names_the_one_that_kept_it_off_the_screen(desk):
    save = desk.play(STARTER + "leads: [{id: a, text: First}, {id: b, text: Second}]", "wait")
    assert "found: 'a' won instead" in why(desk, "b", save)


def test_every_kind_of_line_is_explained(desk):
    save = desk.play(QUAY, *ROUNDS)
    expected = {
        "hello_again": "'hello' (story.yaml:100) won instead",
        "about_the_count": "NO cass trusts the listener at real found: surface",
        "confession": "It was on offer, and the player did not choose it.",
        "on_dov": "NO trigger: the player has just asked bram about dov",
        "short_is_it": "NO trigger: the player has just told bram cargo.short",
        "and_another_thing": "bram said it to wren.",
        "tip_off": "yes trigger: dov is running the beat 'nudge'",
        "shed": "found: 'lane' came",
        "horn": "It fired at tick 20 (14:02).",
        "cass_logged": "NO trigger: the player is reading gate_log",
        "read_it": "It fired at tick 0",
        "finish": "NO when, of wren: line confession ago 20 found: not met",
        "solved": "'quiet' won instead.",
        "aftermath": "NO the ending is solved found: quiet",
    }
    assert "'hello' (story.yaml:100) won instead" in why(desk, "hello_again", save, "--at", "2")
    for line, words in expected.items():
        assert words in why(desk, line, save), line


@pytest.mark.parametrize(
    "line", ["barge", "where_is_cass", "talk_with_bram", "caught", "bored", "horn", "warning"]
)
def test_it_agrees_with_the_log_of_a_bots_game(desk, line):
    game = Playthrough.start(desk.write("story.yaml", QUAY))
    bots.play("thorough", game, 1, 200)
    inquiry = Inquiry(line)
    replay = Replay(game.recording, prepare=inquiry.prepare, on_tick=inquiry.on_tick)
    replay.run()
    assert replay.divergence is None
    assert [one.tick for one in inquiry.firings] == [
        one.tick for one in game.simulation.log if one.id == line
    ]


def test_it_needs_only_the_save_and_can_try_an_edit(desk):
    save = desk.play(edited(STARTER, "contentment: 20", "contentment: -30"), "wait 30")
    (desk.folder / "story.yaml").unlink()
    assert "It did not fire" in why(desk, "freighter_is_late", save)
    assert "It fired" in why(desk, "freighter_is_late", save, "--story", desk.write("new.yaml", STARTER))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("where_is_oddo",), "did you mean 'where_is_odo'?"),
        (("where_is_odo", "--at", "6"), "runs from 0 to 5"),
        (("where_is_odo", "--at", "-1"), "runs from 0 to 5"),
    ],
)
def test_a_bad_question_is_refused(desk, arguments, message):
    status, printed = desk.reach("why", arguments[0], desk.play(STARTER, "wait 5"), *arguments[1:])
    assert status == 2
    assert message in printed


SCENE = """
times: {meeting: "14:10"}
story: {end: meeting + 30}
map:
  rows: ["#############", "#...#...#...#", "#...+...+...#", "#############"]
  zones: {home: {rect: [1, 1, 3, 2]}, hall: {rect: [5, 1, 7, 2]}, shed: {rect: [9, 1, 11, 2]}}
cast:
  ann: {name: Ann, at: [1, 1], facing: n}
  bob:
    name: Bob
    at: [6, 1]
    routine: [{from: meeting, at: [11, 1]}, {from: meeting + 10, at: [6, 1]}]
facts:
  bob.idles: {category: behavior, text: Bob idles}
  bob.lazy: {category: behavior, text: Bob is lazy}
noticing: [{id: idling, when: sees bob in shed, knowledge_grant: bob.idles, who: ann}]
inference: [{id: judging, when: bob.idles, knowledge_grant: bob.lazy}]
monologue: [{id: late, trigger: time, at: meeting + 20, prerequisite: [bob.idles, bob.lazy], text: Hm.}]
leads: [{id: caught, text: Stay at home}]
endings: [{id: blind, text: Over., prerequisite: [not after meeting, not bob.idles]}]
milestones: [{id: caught, routes: {in the shed: sees bob in shed}}]
"""


def test_a_missed_scene_says_when_it_was_on_and_where_the_player_was_with_what_lead(desk):
    told = why(desk, "caught", desk.play(SCENE, "wait until 14:15", "go 5,2", "face w", "wait until 14:30"))
    assert told.startswith("caught (lead, story.yaml:19) It fired at tick 0")
    assert "caught (milestone, story.yaml:21) Route: in the shed It did not fire." in told
    assert "The player was then in hall (5,2), with this lead: Stay at home" in told
    assert "between 14:10 and 14:20. The player was mostly: From Minutes Where Lead 14:10 6 in home" in told


def test_a_game_that_stopped_before_the_scene_never_had_the_chance(desk):
    assert "its moment never came" in why(desk, "caught", desk.play(SCENE, "wait 20"))


@pytest.mark.parametrize(("name", "time"), [("late", "14:30"), ("blind", "14:40")])
def test_the_closest_moment_is_one_at_which_it_could_have_happened(desk, name, time):
    assert re.search(rf"came closest at tick \d+ \({time}\)", why(desk, name, desk.play(SCENE, "wait 400")))


def test_rules_and_milestones_that_fired_agree_with_the_game(desk):
    save = desk.play(SCENE, "wait until 14:12", "go shed", "wait 5")
    simulation = Playthrough.as_saved(save).simulation
    tick = simulation.player.graph.facts["bob.idles"].acquired_tick
    assert f"For the player It fired at tick {tick} " in why(desk, "idling", save)
    assert f"For the player It fired at tick {tick} " in why(desk, "judging", save)
    assert f"Route: in the shed It fired at tick {tick} " in why(desk, "caught", save)


def test_a_story_with_no_milestones_has_those_of_any_story(desk):
    assert "NO First contradiction" in why(desk, "contradiction", desk.play(STARTER, *ASKED))


def test_a_clause_on_a_thing_is_explained(desk):
    story = (
        STARTER + "items: {pen: {name: a pen, held_by: odo}}\nleads: [{id: a, text: A, when: carries pen}]"
    )
    assert "NO when, of auditor: carries pen found: believed to be" in why(
        desk, "a", desk.play(story, "wait")
    )
