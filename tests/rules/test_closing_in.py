"""Dangers, searches and decisions; and that nobody breaks in on the player's talk."""

import pytest

from game.core.geometry import tiles_apart
from game.protocol.commands import Wait
from game.ui.screen.dangers import danger_lines
from tests.rules.scene import Scene, cast

ROOM = """
    ################
    #O.............#
    #.@a.........b.#
    #..............#
    ################
"""
DANGERS = """
    leads:
      - {id: errand, text: "What now?"}
      - {id: late, danger: true, at: "14:20", text: The audit.}
      - {id: soon, danger: true, when: after 14:02, at: "14:14", until: cargo.late,
         text: The search., nudge: Hide it.}
"""


def dangers(scene):
    return [danger.text for danger in scene.game.snapshot().dangers]


@pytest.mark.parametrize(("stumped", "idea_at"), [(0, 20), (30, 50), (500, 80)])
def test_someone_stumped_has_the_idea_later_and_by_half_time(stumped, idea_at):
    story = DANGERS.replace("nudge: Hide it.", f"nudge: Hide it., go: office, stumped: {stumped}")
    scene = Scene(ROOM, story).until(idea_at - 1)
    assert not scene.texts("thought") and not any(one.target for one in scene.game.snapshot().dangers)
    assert scene.until(idea_at).texts("thought") == ["Hide it."]
    assert scene.game.snapshot().dangers[0].target == "office"


def test_dangers_stand_beside_the_lead_soonest_first_and_pass_with_their_deadline():
    scene = Scene(ROOM, DANGERS).until(30)
    assert scene.game.snapshot().lead.text == "What now?" and dangers(scene) == ["The search.", "The audit."]
    assert dangers(scene.until(140)) == ["The audit."]


def test_a_danger_that_is_headed_off_is_gone():
    assert dangers(Scene(ROOM, DANGERS).until(30).play("stage teach me cargo.late knows_of; wait 1")) == [
        "The audit."
    ]


def test_a_wait_stops_for_a_new_danger_and_again_when_it_is_almost_too_late():
    scene = Scene(ROOM, DANGERS).until(5)
    stops = [scene.game.submit(Wait(90), interruptible=True).snapshot.tick for _ in range(2)]
    assert stops == [20, 40] and scene.ticks_of("soon") == [20]


def test_the_screen_counts_the_minutes_down():
    rows = danger_lines(Scene(ROOM, DANGERS).until(35).game.snapshot(), 78)
    assert ["".join(span.text for span in row) for row in rows] == [
        "11 min! The search.",
        "17 min! The audit.",
    ]


def test_a_search_shows_what_is_carried():
    story = """
        items: {key: {name: the key, held_by: me}}
        beats:
          - {id: frisk, who: bea, do: [search me]}
          - {id: found, who: bea, when: believes me had key, do: [learn cargo.late]}
    """
    assert Scene(ROOM, story).until(40).fact("cargo.late", "bea")


def test_a_judge_who_has_decided_is_not_moved_by_later_news():
    story = """
        story: {end: "14:05"}
        beats: [{id: settle, who: abe, when: after 14:02, do: [decide]}]
        endings:
          - {id: late, judge: abe, when: cargo.late, text: Late.}
          - {id: on_time, judge: abe, text: On time.}
    """
    tell = "stage teach abe cargo.late knows_of; wait for ending"
    assert [Scene(ROOM, story).until(tick).play(tell).sim.ending.id for tick in (10, 30)] == [
        "late",
        "on_time",
    ]


def test_whoever_wants_the_player_waits_at_a_distance_and_messages_wait_too():
    story = """
        dialogue:
          - {id: word, speaker: bea, text: A word.}
          - {id: note, speaker: bea, text: A note.}
        beats: [{id: butt_in, who: bea, when: after 14:01, do: [message note to me, say word to me]}]
    """
    scene = Scene(ROOM, story).play("talk abe; linger 80")
    assert scene.lines() == [] and tiles_apart(scene.position("bea"), scene.position("me")) > 8
    assert scene.play("leave; wait 30").lines() == ["note", "word"]


def test_nobody_waits_for_the_player_in_a_doorway():
    rooms = "############ #O.....#H..# #.@a...+.b.# #......#...# ############"
    story = """
        dialogue: [{id: word, speaker: bea, text: A word.}]
        beats: [{id: butt_in, who: bea, do: [say word to me]}]
    """
    scene = Scene(rooms, story).play("talk abe; linger 40")
    assert sum(scene.play("linger 1").position("bea") == (7, 2) for _ in range(4)) == 0 and not scene.lines()


def test_a_choice_that_grants_nothing_is_heard_even_from_someone_distrusted():
    story = """
        dialogue:
          - {id: answer, speaker: abe, choice: verdict, ask: "It was me.", text: I see.}
          - {id: chat, speaker: abe, ask: "Nice day?", text: Yes.}
          - {id: favour, speaker: abe, choice: verdict, ask: "Well?", text: No., knowledge_grant: cargo.late}
    """
    distrustful = cast(abe="trust: {me: none}, knows: {facts: {cargo.late: knows_of}}")
    Scene(ROOM, story, distrustful).play(
        "talk abe; expect option answer; expect not option chat; expect not option favour"
    )


def test_a_vessel_is_seen_from_its_zones_and_moves_once_it_leaves():
    story = 'map: {vessels: [{art: "<=", at: [9, 0], leaves: "14:01", heading: w, seen_from: [office]}]}'
    scene = Scene(ROOM, story)
    assert [scene.until(tick).game.snapshot().vessels[0].position for tick in (10, 16)] == [(9, 0), (6, 0)]
