"""A thief who owns up to as little as they can, and what convicts them all the same."""

import pytest

from game.knowledge import AccountGrant, Deed, ToldBy, Verb
from game.knowledge.grants import receive
from game.knowledge.testimony import statement_of
from game.mind.past.blame import believed, loss_of
from game.mind.past.case_file import CaseFile
from game.mind.past.challenges import challenges_to
from game.mind.past.pointers import held_to_blame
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


def blamed(scene):
    return held_to_blame(scene.mind("me"), "ledger")


def test_they_leave_out_where_they_stole_and_say_so_and_tell_no_new_lie():
    scene = half_admitted(cast(abe="voice: {admit.holding_back: 'Never mind about {when}.'}"))
    assert (
        admitted(scene) == {"hold", "passage", "mess"} and "Never mind about" in scene.log("speech")[-1].text
    )
    said = question(scene, "abe", "ask where abe at 14:13")
    assert "couldn't tell you" in said or "Nowhere" in said
    assert not challenges_to(scene.mind("me"), scene.id("abe")) and blamed(scene) is None


def test_anyone_else_tells_it_all():
    assert "office" in admitted(half_admitted(people=PEOPLE.replace("brazen", "cautious")))


@pytest.mark.parametrize(("more", "found"), [((), "you find the ledger"), ((MOVED,), "a loose page")])
def test_the_gap_and_the_thing_or_its_trace_where_they_own_to_having_been_convince_a_judge(more, found):
    scene = half_admitted(*more)
    question(scene, "dot", "accuse abe of ledger; expect not dot blames abe for ledger")
    assert found in search_the_chest(scene)
    question(scene, "dot", "accuse abe of ledger with nothing; expect not dot blames abe for ledger")
    question(scene, "dot", "accuse abe of ledger; expect dot blames abe for ledger")


def test_being_seen_to_fetch_it_from_hiding_is_a_pointer():
    scene = half_admitted(MOVED.replace("14:50", "15:20"))
    scene.play("leave; stage place me 6,7 w; wait for believes abe took ledger within 400")
    assert blamed(scene) == scene.id("abe")


def test_they_do_not_confess_to_a_pointer():
    scene = half_admitted()
    search_the_chest(scene)
    question(scene, "abe", "accuse abe of ledger")
    assert "office" not in admitted(scene) and scene.mind("abe").temper.pestering


def test_the_thing_points_at_nobody_who_has_accounted_for_every_minute():
    visit = "beats: [{id: nap, who: cal, when: after 14:10, do: ['go 4,7', wait 60, 'go 9,2']}]"
    scene = half_admitted(visit, cast(cal="hides: [mess]"))
    question(scene, "cal", "ask where cal at 14:15")
    question(scene, "abe", "ask seen mess at 14:15")
    question(scene, "cal", "confront cal")
    search_the_chest(scene)
    assert "mess" in {claim.zone for claim in word_of(scene, "cal") if claim.admission}
    assert blamed(scene) == scene.id("abe")


def test_the_thing_points_at_nobody_until_their_story_has_broken():
    scene = rooms(STORY, PEOPLE).until(700)
    scene.play(MISS_IT)
    question(scene, "abe", "ask where abe at 14:15")
    search_the_chest(scene)
    assert blamed(scene) is None


@pytest.mark.parametrize(("zone", "points"), [("office", True), ("garden", False)])
def test_a_description_from_the_scene_is_a_pointer(zone, points):
    scene = half_admitted(cast(cal="facing: w, knows: {people: {abe: {face: false}}}"))
    question(scene, "cal", f"ask seen {zone} at 14:13")
    assert (blamed(scene) == scene.id("abe")) is points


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


def test_the_player_can_accuse_themself():
    scene = half_admitted()
    search_the_chest(scene)
    question(scene, "dot", "accuse me of ledger; expect not dot blames abe for ledger")


def test_having_had_it_before_it_went_is_no_pointer():
    scene = half_admitted()
    mind, cal = scene.mind("me"), scene.id("cal")
    before = loss_of(mind, "ledger").start - 1
    had_it = Deed(Verb.HAD, "ledger", ("mess",), before, before, scene.id("abe"), author=cal)
    receive(mind.graph, [AccountGrant(had_it)], ToldBy(cal, mind.tick), mind.tick)
    assert had_it in map(statement_of, believed(mind)) and blamed(scene) is None


def test_nothing_points_at_the_owner():
    story = STORY.replace("owner: me", "owner: abe")
    scene = half_admitted(cast(abe="hides: [office, mess]"), story=story)
    search_the_chest(scene)
    mind = scene.mind("me")
    assert CaseFile(mind, loss_of(mind, "ledger")).gap(scene.id("abe")) and blamed(scene) is None


def test_a_face_with_no_name_points_at_nobody():
    scene = half_admitted(MOVED.replace("14:50", "15:20"))
    scene.play("leave; stage place me 6,7 w; wait for believes abe took ledger within 400")
    scene.entry("abe", "me").recognised = False
    assert blamed(scene) is None
