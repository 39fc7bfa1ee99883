"""A lock shuts a zone's doors from outside, to anyone without its key or its code."""

import pytest

from game.core.geometry import Facing
from game.knowledge import Deed, Evidence, Verb
from game.protocol import commands
from tests.rules.scene import Scene, cast, holds
from tests.rules.test_things import accounts, beat

ROOMS = """
    ###############
    #O...#H...#P..#
    #..@.+....+...#
    #a...#....#...#
    #....######...#
    #.............#
    ###############
"""
LOCKED = """
    map: {zones: {hold: {lock: {key: pass, code: secret.short}}}}
    objects: {log: {name: the door log, at: [4, 1], logs: hold, ticks: 1}}
    items: {pass: {name: a blue pass, at: [2, 1]}}
"""
WITH_KEY = "face nw; take pass"
WITH_CODE = "stage teach me secret.short suspects"


def station(*story):
    return Scene(ROOMS, LOCKED, *story)


def test_a_lock_is_found_by_trying_it_and_is_then_explained():
    scene = station()
    assert scene.game.snapshot().locks == ()
    assert "hold is locked" in scene.game.submit(commands.Go("hold")).message
    assert scene.position("me") == (4, 2)
    assert [(lock.position, lock.can_open) for lock in scene.game.snapshot().locks] == [
        ((5, 2), False),
        ((10, 2), False),
    ]
    for command in (commands.Go("hold"), commands.Move(Facing.E), commands.Go((7, 2))):
        outcome = scene.game.submit(command)
        assert outcome.refused and "hold is locked" in outcome.message


@pytest.mark.parametrize(("means", "key"), [(WITH_KEY, "pass"), (WITH_CODE, "")])
def test_walking_into_the_door_opens_it_in_five_ticks(means, key):
    scene = station(cast(abe="facing: e")).play(f"{means}; move e")
    began = scene.sim.tick
    scene.play("move e")
    assert (scene.position("me"), scene.sim.tick - began) == ((5, 2), 5)
    seen = Deed(Verb.UNLOCKED, key, ("hold",), began + 1, began + 5, scene.id("me"), author=scene.id("abe"))
    assert accounts(scene, "abe", Deed)[-1] == seen


def test_an_unlocking_that_is_broken_off_opens_nothing():
    scene = station().play(f"{WITH_CODE}; go hold for 3; wait 10")
    assert (scene.position("me"), scene.sim.door_logs.unlockings) == ((4, 2), [])


def test_a_lock_keeps_nobody_in():
    scene = station().play("stage place me 7,2; go passage")
    assert scene.mind().zones == ("passage",) and scene.sim.door_logs.unlockings == []


def test_someone_who_finds_the_short_way_locked_goes_round_and_remembers():
    scene = station(beat("abe", '"go 4,2"', '"go 11,2"', '"go 4,2"')).play("stage place me 1,1")
    tiles = [scene.play("wait").position("abe") for _ in range(80)]
    assert "abe_acts" in scene.mind("abe").agenda.beats_done
    assert (11, 2) in tiles and not {(5, 2), (10, 2)} & set(tiles)


def test_someone_with_the_code_walks_in():
    scene = station(beat("abe", "go hold", "stay"), holds("abe", "secret.short: suspects")).play("wait 40")
    assert scene.mind("abe").zones == ("hold",) and len(scene.sim.door_logs.unlockings) == 1


def test_a_key_that_has_been_put_down_opens_nothing():
    scene = station().play(f"{WITH_KEY}; go hold; go office; drop pass")
    assert "locked" in scene.refusal("go hold")


def test_the_log_of_a_locked_zone_has_what_was_used_and_not_who():
    scene = station(beat("abe", "go hold", "go office"), holds("abe", "secret.short: suspects"))
    scene.play(f"face ne; use log; {WITH_KEY}; face w; wait 60; go hold; go log; use log")
    assert scene.texts()[0] == "Nobody has unlocked the hold."
    assert scene.texts()[-2:] == [
        "At 14:01, the hold was unlocked with the code.",
        "At 14:07, the hold was unlocked with a blue pass.",
    ]
    read = [held.account for held in scene.mind().graph.past.accounts if isinstance(held.source, Evidence)]
    assert read and {(deed.doer, deed.seen_as, deed.author) for deed in read} == {(None, None, None)}
