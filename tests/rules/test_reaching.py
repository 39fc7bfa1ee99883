"""Walks and waits: what stops them, and what comes of someone being further off than was thought."""

import pytest

from game.protocol import commands
from tests.rules.scene import Scene, holds

HALL = """
    ##################
    #O.......#H......#
    #.@b.....+.......#
    #........#.......#
    ##################
"""
BEA_WORKS_IN_THE_HOLD = """
    cast:
      me: {knows: {facts: {bea.knows_routine_location: knows_of}}}
      bea: {routine: [{from: "14:00", at: [16, 1]}]}
    beats: [{id: dawdle, who: bea, do: wait 200}]
"""


def test_a_gift_to_someone_out_of_reach_is_carried_over_to_them():
    scene = Scene(HALL, "items: {cup: {name: the cup, held_by: me}}")
    scene.play("talk bea; stage place bea 7,2 w; linger")
    assert scene.game.snapshot().conversation and not scene.shown("bea").can_talk
    scene.play("give cup; expect bea carries cup")


def test_a_wasted_trip_says_what_to_try_next():
    scene = Scene(HALL, "cast: {bea: {routine: [{from: '14:01', at: [16, 1]}]}}")
    scene.play("face w; wait 60; go 1,3; face w")
    assert scene.game.submit(commands.Go("bea")).message == "Bea isn't here. Somebody may know where to look."


def listed(scene, person):
    return next(one for one in scene.game.notebook().destinations if one.handle == person)


def test_someone_just_behind_the_player_is_not_sought_at_their_post():
    scene = Scene(HALL, BEA_WORKS_IN_THE_HOLD).play("wait; go 1,2; face w; wait 5")
    assert listed(scene, "bea").remark.startswith("last seen in the office")
    assert scene.game.submit(commands.Go("bea")).message == "You catch up with Bea."
    assert scene.game.snapshot().place == "the office"


def test_each_trip_goes_where_the_list_says_and_no_place_is_tried_twice():
    scene = Scene(HALL, BEA_WORKS_IN_THE_HOLD).play("wait; face w; stage remove bea; wait 5")
    trips = []
    for _ in range(3):
        promised = listed(scene, "bea")
        trips.append((promised.remark.split(",")[0], scene.game.submit(commands.Go("bea")).message))
        assert scene.position("me") == promised.position
    nobody = "Bea isn't here. Somebody may know where to look."
    assert trips == [
        ("last seen in the office", "Bea isn't here, but may be in the hold."),
        ("usually in the hold at this hour", nobody),
        ("not found in the hold", nobody),
    ]


def test_a_post_is_worth_trying_again_once_they_have_been_seen_since():
    scene = Scene(HALL, BEA_WORKS_IN_THE_HOLD, "cast: {me: {at: [12, 2]}}").play("wait; go bea")
    assert listed(scene, "bea").remark.startswith("not found in the hold")
    scene.play("stage place me 5,2 w; wait; stage remove bea; wait 2")
    assert scene.game.submit(commands.Go("bea")).message == "Bea isn't here, but may be in the hold."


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


def messaged(grant="", *story):
    message = f"""
        tuning: {{follow_up_until: "18:00"}}
        dialogue: [{{id: hello, speaker: bea, text: Eat something.{grant}}}]
        beats: [{{id: nag, who: bea, do: [wait 2, message hello to me]}}]
    """
    return Scene(HALL, message, holds("me", "cargo.late: knows_details"), *story)


@pytest.mark.parametrize("command", [commands.Go((8, 3)), commands.Wait(50)])
@pytest.mark.parametrize(
    ("grant", "stops"),
    [("", False), (", knowledge_grant: cargo.late", False), (", knowledge_grant: event.drill", True)],
)
def test_a_message_stops_the_player_only_if_it_teaches_something(command, grant, stops):
    scene = messaged(grant, holds("bea", "cargo.late: knows_of", "event.drill: knows_of"))
    assert scene.game.submit(command, interruptible=True).interrupted == stops
    assert "Eat something." in scene.texts()


def test_a_message_that_opens_a_lead_stops_a_wait():
    scene = messaged("", "leads: [{id: food, text: 'Where is there food?', when: line hello}]")
    assert scene.game.submit(commands.Wait(50), interruptible=True).message == "You have a new lead."


def test_under_a_danger_with_no_deadline_a_wait_stops_for_any_message_and_when_it_passes():
    scene = messaged("", "leads: [{id: hunt, text: Hide., danger: true, until: after 14:08}]").play("wait")
    assert scene.game.submit(commands.Wait(500), interruptible=True).message == "Your insert buzzes."
    outcome = scene.game.submit(commands.Wait(500), interruptible=True)
    assert (outcome.snapshot.time, outcome.snapshot.dangers) == ("14:08", ())
