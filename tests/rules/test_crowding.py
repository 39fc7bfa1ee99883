"""Any number of people get through one door, or one corridor."""

import random

import pytest

from game.core.geometry import tiles_apart
from game.playthrough import Playthrough, commands
from game.story.source import SourceFile, StorySource
from tests.inputs import story

WIDTH, HEIGHT = 9, 7


def crossing(seed, eastward, westward, way):
    """Two rooms joined by `way`, and people who change rooms."""
    dice = random.Random(seed)
    rows = [
        f"#{'.' * WIDTH}{way if y == HEIGHT // 2 else '#' * len(way)}{'.' * WIDTH}#" for y in range(HEIGHT)
    ]
    west = [(x + 1, y + 1) for x in range(WIDTH) for y in range(HEIGHT)][1:]
    east = [(x + WIDTH + len(way), y) for x, y in west]
    starts = dice.sample(west, eastward) + dice.sample(east, westward)
    goals = dice.sample(east, eastward) + dice.sample(west, westward)
    cast = {"me": {"name": "Me", "at": [1, 1]}}
    for number, (start, goal) in enumerate(zip(starts, goals, strict=True)):
        stop = {"from": "14:00", "at": list(goal), "hurry": dice.random() < 0.2}
        cast[f"p{dice.random():.6f}{number}".replace(".", "")] = {
            "name": "P",
            "at": list(start),
            "routine": stop,
        }
    wall = "#" * len(rows[0])
    text = repr({"story": {"id": "crossing"}, "map": {"rows": [wall, *rows, wall]}, "cast": cast})
    return Playthrough.from_source(StorySource((SourceFile("crossing", text),)), "me", seed)


def not_there_yet(game):
    """Someone whose place is taken settles a step or two from it."""
    return [
        mind.alias
        for mind in game.simulation.minds.values()
        if mind.person.routine and tiles_apart(mind.position, mind.person.routine[0].at) > 3
    ]


def test_eight_at_one_door():
    game = Playthrough.start(story("door_jam"))
    game.submit(commands.Wait(100))
    assert not_there_yet(game) == []


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("eastward", "westward", "way"), [(15, 15, "+"), (30, 0, "+"), (10, 10, "+....+"), (20, 20, "........")]
)
def test_a_crowd_gets_through(seed, eastward, westward, way):
    game = crossing(seed, eastward, westward, way)
    game.carry_out(commands.Wait(400), stop=lambda: not not_there_yet(game))
    assert not_there_yet(game) == []


def test_the_player_gets_through_a_crowd_too():
    game = crossing(0, 15, 15, "+....+")
    assert game.submit(commands.Go((2 * WIDTH + 6, 1), 100)).snapshot.position[0] > WIDTH + 6
