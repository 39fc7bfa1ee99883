"""Cones, doors and windows; what leaving sight does; ghosts and time."""

import pytest

from game.core.geometry import FACINGS
from game.knowledge.levels import DIRECT, KNOWS_DETAILS, KNOWS_OF, STALE, SUSPECTS
from tests.rules.scene import Scene, cast

FIELD = "\n".join(["a" + "." * 28, *["." * 29] * 13, "." * 14 + "@" + "." * 14, *["." * 29] * 14])
ROOM = """
    ###########
    #O........#
    #.@....a..#
    ###########
"""
DOOR = """
    #########
    #.@.+.a.#
    #########
"""


@pytest.mark.parametrize(
    ("dx", "dy", "seen"),
    [
        (12, 0, True),
        (13, 0, False),
        (12, 1, False),
        (8, 8, True),
        (9, 8, False),
        (5, -5, True),
        (5, -6, False),
        (3, 4, True),
        (3, 5, False),
        (0, 5, True),
        (0, 6, False),
        (-1, 2, False),
        (-2, 0, False),
        (-1, 0, True),
        (-1, -1, True),
    ],
)
def test_the_cone_is_inclusive_and_euclidean_and_the_same_for_everyone(dx, dy, seen):
    scene = Scene(FIELD).play(f"stage place abe {14 + dx},{14 + dy} w; wait")
    assert (scene.entry("abe").confidence is DIRECT) == seen
    assert (scene.entry("me", held_by="abe").confidence is DIRECT) == seen


def test_the_cone_turns_with_each_of_the_eight_facings():
    scene = Scene(FIELD).play("stage place abe 21,11")
    seen_facing = [way for way in FACINGS if scene.play(f"face {way}").entry("abe").confidence is DIRECT]
    assert seen_facing == ["ne", "e"]


def test_perception_runs_once_at_tick_zero():
    assert Scene(ROOM).entry("abe").last_observed_tick == 0


def test_moving_sets_the_facing():
    Scene(ROOM).play("move w; expect not sees abe; move e; expect sees abe")


def test_a_door_blocks_sight_and_someone_in_it_sees_and_is_seen_from_both_sides():
    scene = Scene(DOOR).play("expect not sees abe; stage place abe 4,1 e; wait; expect sees abe")
    scene.play("stage place abe 7,1 w; move e 2; expect sees abe")
    assert scene.entry("me", held_by="abe").confidence is DIRECT


def test_a_window_passes_sight_and_stops_feet_and_talk():
    scene = Scene('##### #@"a# #####').play("expect sees abe; move e")
    assert scene.position("me") == (1, 1)
    assert "too far" in scene.refusal("talk abe")


def test_people_do_not_block_sight():
    Scene("####### #@a.b.# #######").play("expect sees bea")


def test_terrain_once_seen_is_remembered():
    scene = Scene(DOOR, cast(me="knows: {zones: []}"))
    assert scene.game.snapshot().terrain[1][6] == " "
    assert scene.play("move e 2; move w 2").game.snapshot().terrain[1][6] == "."


def test_knowing_the_map_says_nothing_of_who_is_on_it():
    scene = Scene(DOOR, strangers=True)
    assert scene.game.snapshot().terrain[1][6] == "."
    assert scene.entry("abe") is None


@pytest.mark.parametrize(("ticks_in_sight", "level"), [(1, KNOWS_OF), (4, KNOWS_OF), (5, KNOWS_DETAILS)])
def test_a_glance_leaves_less_than_a_stare(ticks_in_sight, level):
    scene = Scene(ROOM, strangers=True).until(ticks_in_sight - 1).play("face w")
    assert scene.entry("abe").confidence is level


def test_sight_shows_looks_activity_and_facing_but_never_a_name():
    abe = Scene(ROOM, cast(abe="activity: filing"), strangers=True).play("wait 100").shown("abe")
    assert (abe.label, abe.activity, abe.facing) == ("a clerk in grey", "filing", "w")
    assert "abe" not in repr(abe).lower().replace("label", "")


def test_a_ghost_stays_where_they_were_last_seen_and_shows_nothing_live():
    scene = Scene(ROOM, cast(abe="activity: filing, mood: angry")).play("face w; stage place abe 9,1; wait 5")
    ghost = scene.shown("abe")
    assert (ghost.visible, ghost.position, ghost.colour) == (False, (7, 2), "#6bc9a6")
    assert (ghost.facing, ghost.activity, ghost.tell) == (None, "", "")


def test_nobody_appears_twice():
    scene = Scene(ROOM).play("face w; stage place abe 1,1; wait")
    assert [(view.visible, view.position) for view in scene.game.snapshot().people] == [(True, (1, 1))]


def test_a_ghost_fades_and_goes_strictly_past_the_stale_age_though_the_entry_stays():
    scene = Scene(ROOM, "tuning: {decay_after: 20, stale_after: 100}", strangers=True)
    fresh = scene.play("wait 10; face w; stage remove abe").shown("abe").strength
    assert scene.until(110).shown("abe").strength < fresh
    assert scene.until(111).shown("abe") is None
    assert (scene.until(120).entry("abe").state, scene.entry("abe").confidence) == (STALE, SUSPECTS)


def test_decay_runs_on_every_tenth_tick():
    scene = Scene(ROOM, strangers=True).play("wait 10; face w")
    levels = [scene.until(tick).entry("abe").confidence for tick in (610, 619, 620, 629, 630)]
    assert levels == [KNOWS_DETAILS, KNOWS_DETAILS, KNOWS_OF, KNOWS_OF, SUSPECTS]


def test_an_old_sighting_from_the_background_is_a_ghost_from_the_start():
    scene = Scene(DOOR, cast(me='knows: {people: {abe: {seen: {at: [1, 1], time: "13:40"}}}}'))
    assert (scene.shown("abe").position, scene.shown("abe").age) == ((1, 1), 200)


@pytest.mark.parametrize(
    ("before", "command", "ticks"),
    [
        ("", "move e", 1),
        ("", "face n", 1),
        ("", "wait", 1),
        ("", "use slate", 10),
        ("talk abe", "ask about abe", 5),
    ],
)
def test_each_deed_takes_its_time(before, command, ticks):
    scene = Scene("###### #@.a.# ######", "objects: {slate: {name: a slate, at: [1, 0]}}").play(before)
    began = scene.sim.tick
    assert scene.play(command).sim.tick - began == ticks


def test_looking_and_a_refused_step_are_free():
    scene = Scene(ROOM)
    before = scene.game.digest()
    scene.play("move s; screen").game.notebook()
    assert scene.game.digest() == before
