"""An investigator, and a thief who will not account for themself."""

import pytest

from game.mind.intents import Act
from game.protocol import commands
from tests.rules.rooms import rooms, trip
from tests.rules.scene import cast

FINDS_IT_GONE = trip("dot", (3, 2), (14, 7), "14:30", "14:35", facing="w")
BACKS_TURNED = cast(abe="at: [14, 1], facing: w", bea="at: [13, 3], facing: w", dot="facing: e")


def questioned(hiding_place, answer):
    """The player takes the ledger, hides it, waits in the mess, and gives that answer when asked where."""
    scene = rooms(FINDS_IT_GONE, BACKS_TURNED, "objects: {box: {name: the box, at: [1, 5]}}")
    scene.play("go ledger; take ledger")
    scene.play(f"stage place me {hiding_place[0]}; wait; put ledger in {hiding_place[1]}; go 4,7")
    while scene.sim.tick < 1500:
        scene.game.submit(commands.Wait(100), interruptible=True)
        talk = scene.mind().agenda.talk
        if talk and talk.question and (talk.question.act, talk.question.topic) == (Act.ASK_WHERE, "me"):
            scene.play(answer)
    return scene


IN_THE_MESS, IN_THE_PASSAGE = ("2,7 w", "chest"), ("2,5 w", "box")


@pytest.mark.parametrize("answer", ["shrug", "leave"])
def test_with_no_alibi_the_thing_found_where_they_have_been_is_enough(answer):
    scene = questioned(IN_THE_MESS, answer).play("expect dot blames me for ledger")
    assert any("took the ledger" in entry.text for entry in scene.log("speech"))


def test_an_alibi_that_stands_is_an_answer_to_it():
    questioned(IN_THE_MESS, "lie where me mess at 14:00 until 14:32").play(
        "expect not dot blames me for ledger"
    )


def test_no_alibi_is_not_enough_by_itself():
    scene = questioned(IN_THE_PASSAGE, "shrug")
    scene.play("expect dot carries ledger; expect not dot blames me for ledger")
