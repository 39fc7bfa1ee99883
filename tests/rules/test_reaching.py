"""What the player does when someone is further off than they thought."""

from game.protocol import commands
from tests.rules.scene import Scene

HALL = """
    ##################
    #O.......#H......#
    #.@b.....+.......#
    #........#.......#
    ##################
"""


def test_a_gift_to_someone_out_of_reach_is_carried_over_to_them():
    scene = Scene(HALL, "items: {cup: {name: the cup, held_by: me}}")
    scene.play("talk bea; stage place bea 7,2 w; linger")
    assert scene.game.snapshot().conversation and not scene.shown("bea").can_talk
    scene.play("give cup; expect bea carries cup")


def test_a_wasted_trip_says_what_to_try_next():
    scene = Scene(HALL, "cast: {bea: {routine: [{from: '14:01', at: [16, 1]}]}}")
    scene.play("face w; wait 60; go 1,3; face w")
    assert (
        scene.game.submit(commands.Go("bea")).message
        == "Bea isn't here. Somebody may have seen where Bea went."
    )
