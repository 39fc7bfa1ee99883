"""A thief who owns up to as little as they can, and what gets the rest out of them."""

import pytest

from game.mind.past.blame import blamed
from game.mind.past.challenges import challenges_to
from game.protocol import commands
from tests.rules.rooms import question, rooms, word_of
from tests.rules.scene import cast

STORY = """
    items: {ledger: {trace: a loose page, owner: me}}
    beats:
      - {id: theft, who: abe, when: after 14:10, do: [take ledger, put ledger in chest, wait 40]}
"""
PEOPLE = cast(
    abe="traits: [brazen]",
    bea="facing: s",
    cal="facing: n",
    dot="at: [16, 7], facing: e",
    me="at: [12, 7], facing: e",
)
MISS_IT = "stage place me 3,2 w; wait; expect misses ledger"
MOVED = "beats: [{id: move, who: abe, when: 'after 14:50', do: [take ledger, put ledger in locker]}]"


def half_admitted(*more, people=PEOPLE, story=STORY):
    """Bea saw Abe leave the hold, and Abe has been confronted with that."""
    scene = rooms(story, people, *more).until(700)
    scene.play(MISS_IT)
    question(scene, "abe", "ask where abe at 14:15")
    question(scene, "bea", "ask seen hold at 14:12")
    question(scene, "abe", "confront abe")
    return scene


def admitted(scene):
    return {claim.zone for claim in word_of(scene, "abe") if claim.admission}


def search_the_chest(scene):
    scene.play("leave; stage place me 2,7 w; wait; use chest")
    return scene.log("notice")[-1].text


def test_they_leave_out_where_they_stole_and_tell_no_new_lie():
    scene = half_admitted()
    assert admitted(scene) == {"hold", "mess"}
    assert (
        "couldn't tell you" in (said := question(scene, "abe", "ask where abe at 14:13")) or "Nowhere" in said
    )
    assert not challenges_to(scene.mind("me"), scene.id("abe"))


def test_anyone_else_tells_it_all():
    assert "office" in admitted(half_admitted(people=PEOPLE.replace("brazen", "cautious")))


def test_an_accusation_with_nothing_behind_it_gets_nothing():
    scene = half_admitted()
    question(scene, "abe", "accuse abe of ledger")
    assert "office" not in admitted(scene) and scene.mind("abe").temper.pestering


@pytest.mark.parametrize(("more", "found"), [((), "you find the ledger"), ((MOVED,), "a loose page")])
def test_the_thing_or_its_trace_where_they_own_to_having_been_gets_the_rest(more, found):
    scene = half_admitted(*more)
    assert found in search_the_chest(scene) and blamed(scene.mind("me"), "ledger") is None
    question(scene, "abe", "accuse abe of ledger; expect not believes abe took ledger")
    assert "office" in admitted(scene) and blamed(scene.mind("me"), "ledger") == scene.id("abe")


def test_it_is_enough_that_they_own_to_an_earlier_stop_in_the_hiding_place():
    story = STORY.replace("do: [take ledger,", "do: ['go 4,7', wait 40, take ledger,")
    scene = half_admitted(cast(abe="hides: [mess]"), story=story)
    search_the_chest(scene)
    question(scene, "abe", "accuse abe of ledger")
    assert "office" in admitted(scene)


def test_the_thing_is_no_lever_until_their_story_has_broken():
    scene = rooms(STORY, PEOPLE).until(700)
    scene.play(MISS_IT)
    search_the_chest(scene)
    question(scene, "abe", "accuse abe of ledger")
    assert not admitted(scene)


@pytest.mark.parametrize(
    ("asked", "tells_all"), [("ask seen office at 14:13", True), ("ask seen garden at 14:13", False)]
)
def test_a_description_from_the_scene_gets_the_rest(asked, tells_all):
    scene = half_admitted(cast(cal="facing: w, knows: {people: {abe: {face: false}}}"))
    question(scene, "cal", asked)
    assert blamed(scene.mind("me"), "ledger") is None
    question(scene, "abe", "accuse abe of ledger")
    assert ("office" in admitted(scene)) is tells_all


def test_a_witness_at_the_scene_leaves_them_nothing_to_hold_back():
    scene = rooms(STORY, PEOPLE, cast(cal="facing: w")).until(700)
    question(scene, "abe", "ask where abe at 14:13")
    question(scene, "cal", "ask seen office at 14:13")
    question(scene, "abe", "confront abe")
    assert "office" in admitted(scene)


@pytest.mark.parametrize(
    ("suspect", "accusable", "stops"), [("abe", "abe", True), ("bea", "bea", False), ("abe", "bea", False)]
)
def test_a_wait_stops_when_one_of_the_players_own_suspects_reaches_the_door(suspect, accusable, stops):
    inquiry = f"""
        items: {{ledger: {{suspects: [{suspect}]}}}}
        endings: [{{id: named, judge: dot, when: accused {accusable}, text: Named.}}]
    """
    scene = rooms(STORY, inquiry, cast(me="at: [15, 1], facing: s")).until(50)
    outcome = scene.game.submit(commands.Wait(80), interruptible=True)
    assert (outcome.message == "Abe is at the door of the hold.") is stops
