"""What the notebook lets on about leads, and keeping on someone's trail."""

import pytest

from game.core.paths import shipped_story
from game.playthrough import Playthrough
from game.protocol.commands import Follow, Go, Wait
from game.story.loader import load_story
from tests.inputs import story
from tests.rules.rooms import THEFT, rooms
from tests.rules.scene import Scene, cast

CORNER = """
    ##########
    #######.##
    #######.##
    #######.##
    #######.##
    #######.##
    #######.##
    #.@a.....#
    ##########
"""


def test_a_lead_still_waiting_its_turn_is_not_in_the_notebook():
    leads = """
        leads:
          - {id: urgent, text: Urgent, when: after 14:02}
          - {id: first, text: First}
          - {id: later, text: Later}
    """
    scene = Scene(CORNER, leads)
    assert [lead.text for lead in scene.game.notebook().leads] == ["First"]
    assert [lead.text for lead in scene.until(20).game.notebook().leads] == ["Urgent", "First"]


def test_someone_who_turns_a_corner_is_followed_round_it():
    scene = Scene(CORNER, "cast: {abe: {routine: [{from: '14:00', at: [7, 1], hurry: true}]}}")
    scene.play("follow abe 30; expect sees abe")
    assert (scene.sim.tick, scene.position("abe")) == (30, (7, 1))


def test_an_appointment_stops_a_wait():
    scene = Scene(CORNER, 'leads: [{id: meet, text: Meet him, at: "14:05"}]')
    assert scene.game.snapshot().lead.due == 50
    outcome = scene.game.submit(Wait(600), interruptible=True)
    assert (scene.sim.tick, outcome.message, outcome.snapshot.lead.due) == (50, "It is 14:05.", None)


def test_a_walk_to_someone_does_not_stop_at_the_sight_of_them():
    out_of_sight = CORNER.replace("a", ".").replace(".", "a", 1)
    lead = "leads: [{id: find, text: Find him, go: abe}]"
    seen = cast(me='knows: {people: {abe: {seen: {at: [7, 1], time: "13:30"}}}}')
    outcome = Scene(out_of_sight, lead, seen).game.submit(Go("abe"), interruptible=True)
    assert (outcome.interrupted, outcome.message) == (False, "You catch up with Abe.")


def test_someone_tailing_the_player_does_not_stop_in_a_doorway():
    drawing = "########## #@...+a..# ##########"
    seen = cast(abe='knows: {people: {me: {seen: {at: [1, 1], time: "13:59"}}}}')
    scene = Scene(drawing, seen, "beats: [{id: tail, who: abe, do: follow me for 50}]").until(30)
    assert scene.position("abe") == (4, 1)


@pytest.mark.parametrize(("relationship", "stopped"), [("friendly", True), ("known", False)])
def test_a_wait_stops_when_someone_who_matters_walks_by(relationship, stopped):
    out_of_sight = CORNER.replace("a", ".").replace(".", "a", 1)
    story = cast(
        me=f"knows: {{people: {{abe: {{relationship: {relationship}}}}}}}",
        abe="routine: [{from: '14:02', at: [8, 7]}]",
    )
    outcome = Scene(out_of_sight, story).game.submit(Wait(100), interruptible=True)
    assert outcome.message == ("You see Abe." if stopped else "")


def test_every_lead_of_the_shipped_story_is_a_question():
    assert [
        lead.id
        for lead in load_story(shipped_story()).leads
        if not (lead.danger or lead.worry or "?" in lead.text)
    ] == []


def test_following_goes_on_through_a_door_after_footsteps():
    game = Playthrough.start(story("follow"))
    outcome = game.submit(Follow("p", 90))
    assert (outcome.snapshot.tick, outcome.snapshot.place) == (90, "the east room")
    assert [person.label for person in outcome.snapshot.people if person.visible] == ["Pim Low"]


FORK = """
    ###############
    #######.......#
    #######+#######
    #@a.......+...#
    #######+#######
    #######.......#
    ###############
"""
DEAD_END = """
    ##############
    #@a.....######
    #######.######
    #######.######
    #######.######
    #######.######
    #######.+....#
    ##############
"""


@pytest.mark.parametrize("hurry", [False, True])
@pytest.mark.parametrize(
    ("drawing", "goal"), [(FORK, [13, 1]), (FORK, [13, 5]), (FORK, [13, 3]), (DEAD_END, [12, 6])]
)
def test_whichever_door_they_take(drawing, goal, hurry):
    scene = Scene(drawing, cast(abe=f"routine: [{{from: '14:00', at: {goal}, hurry: {hurry}}}]"))
    assert scene.play("follow abe 60; expect sees abe").sim.tick == 60


def test_with_nothing_to_hear_the_only_door_is_tried_and_then_it_is_given_up():
    scene = Scene(DEAD_END).play("stage place me 7,1 s; stage place abe 7,4 s; wait")
    outcome = scene.play("stage remove abe").game.submit(Follow("abe", 200))
    assert scene.position("me")[0] >= 8
    assert (scene.sim.tick < 40, outcome.message) == (True, "You have lost sight of Abe.")


def test_a_thought_does_not_stop_the_player_following():
    danger = "leads: [{id: soon, text: Hurry., danger: true, at: '15:00', nudge: I could run., stumped: 10}]"
    scene = Scene(FORK, danger, cast(abe="routine: [{from: '14:00', at: [13, 1]}]")).play("wait")
    assert not scene.game.submit(Follow("abe", 60), interruptible=True).interrupted
    assert "I could run." in scene.texts() and scene.shown("abe").visible


@pytest.mark.parametrize(
    ("watching", "lead"),
    [(True, "I saw Abe take the ledger. What will come of that?"), (False, "Who took the ledger?")],
)
def test_the_player_does_not_wonder_who_took_what_they_watched_being_taken(watching, lead):
    scene = rooms(THEFT, cast(me="at: [5, 2], facing: w") if watching else "").until(300)
    scene.play("stage place me 3,2 w; wait")
    assert scene.game.snapshot().lead.text.startswith(lead)
