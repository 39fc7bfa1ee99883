"""Everyone remembers where they were."""

from attrs import evolve

from game.knowledge import Stay
from tests.rules.scene import Scene, cast

ROOMS = """
    #############
    #O.a#P..#H..#
    #.@.+...+...#
    #############
"""


def stays(mind):
    return [evolve(stay, poses=b"") for stay in mind.graph.past.stays]


def test_a_walk_leaves_a_stay_in_each_zone_and_none_in_a_doorway():
    scene = Scene(ROOMS).play("wait 3; go 10,2; wait 2")
    assert stays(scene.mind()) == [
        Stay(("office",), 0, 4, stopped=True),
        Stay(("passage",), 6, 8),
        Stay(("hold",), 10, None, stopped=True),
    ]


def test_leaving_the_station_ends_a_stay():
    scene = Scene(ROOMS, cast(abe="routine: [{from: '14:01', away: true}]")).until(30)
    assert stays(scene.mind("abe")) == [Stay(("office",), 0, 10, stopped=True)]
