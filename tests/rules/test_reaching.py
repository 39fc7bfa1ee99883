"""Walks and waits: what stops them, and what comes of someone being further off than was thought."""

import pytest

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


@pytest.mark.parametrize(
    ("grant", "stops"),
    [("", False), (", knowledge_grant: event.rain", False), (", knowledge_grant: event.drill", True)],
)
def test_a_wait_stops_only_for_a_notice_that_teaches_something(grant, stops):
    story = f"""
        facts: {{event.rain: {{category: event, text: it is raining, flavour: true}}}}
        notices: [{{id: word, time: "14:02", text: Attention.{grant}}}]
    """
    scene = Scene(HALL, story)
    assert scene.game.submit(commands.Wait(50), interruptible=True).interrupted == stops
    assert "Attention." in scene.texts()


@pytest.mark.parametrize(("command", "stops"), [(commands.Go((8, 3)), False), (commands.Wait(50), True)])
def test_a_message_that_teaches_nothing_stops_a_wait_but_not_a_journey(command, stops):
    story = """
        dialogue: [{id: hello, speaker: bea, text: Eat something.}]
        beats: [{id: nag, who: bea, do: [wait 2, message hello to me]}]
    """
    scene = Scene(HALL, story)
    assert scene.game.submit(command, interruptible=True).interrupted == stops
    assert "Eat something." in scene.texts()
