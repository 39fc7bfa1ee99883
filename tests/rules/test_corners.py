"""Nothing passes between two walls that touch at a corner."""

import random

import numpy as np
import pytest

from game.core.optics import crop, seams_of, shadowcast
from game.playthrough import Playthrough, commands
from tests.inputs import story
from tests.rules.scene import Scene

SPEAKS = """
    dialogue: [{id: word, speaker: abe, text: A word., volume: shout}]
    beats: [{id: speak, who: abe, do: say word}]
"""
SAFE = "objects: {safe: {name: the safe, at: [3, 3], text: Gold.}}"


def corner(between):
    return f"##### #..## #.@{between}# #.{between}a# #####"


def test_two_rooms_that_share_only_a_corner():
    game = Playthrough.start(story("diagonal"))
    assert game.submit(commands.Talk("bo")).refused
    view = game.submit(commands.Listen(100)).snapshot
    assert (view.people, view.things, view.sounds, view.log) == ((), (), (), ())
    assert max(map(max, view.forward | view.peripheral)) == 4
    assert (4, 4) not in view.forward | view.peripheral
    assert not game.simulation.mind_of("bo").graph.knows_entity(game.simulation.player.id)


@pytest.mark.parametrize(
    ("between", "seen", "heard"), [("#", False, False), ('"', True, False), ("=", True, True)]
)
def test_each_sense_is_stopped_by_what_would_stop_it_head_on(between, seen, heard):
    scene = Scene(corner(between), SPEAKS, 'map: {legend: {"=": furniture}}').play("wait 2")
    assert (scene.shown("abe") is not None, "word" in scene.lines()) == (seen, heard)
    assert scene.game.submit(commands.Talk("abe")).refused != heard


@pytest.mark.parametrize(("between", "reached"), [("#", False), ('"', False), ("=", True)])
def test_a_hand_does_not_pass_either(between, reached):
    things = "items: {coin: {name: a coin, at: [3, 3], owner: me}}\ncast: {me: {knows: {objects: [safe]}}}"
    game = Scene(corner(between).replace("a", "."), SAFE, things, 'map: {legend: {"=": furniture}}').game
    assert [game.submit(one).refused for one in (commands.Use("safe"), commands.Take("coin"))] == [
        not reached
    ] * 2


def test_someone_sent_to_a_thing_goes_round_to_it():
    drawing = "####### #.....# #.a##.# #.#...# ####### #@##### #######"
    scene = Scene(drawing, SAFE, "beats: [{id: read, who: abe, do: use safe}]").play("wait 60")
    assert scene.mind("abe").recall.objects_used["safe"] > 15


@pytest.mark.parametrize("seed", range(10))
def test_no_floor_is_seen_beyond_a_ragged_diagonal_wall(seed):
    dice, side = random.Random(seed), 25
    edge = np.cumsum([dice.choice((1, 1, 1, 0)) for _ in range(side)])[:, None]
    columns = np.arange(side)
    walls, beyond = columns == edge, columns > edge
    for y, x in np.argwhere(columns < edge).tolist():
        assert not (shadowcast(~walls, (x, y), 12, seams_of(walls)) & crop(beyond, (x, y), 12)).any()
