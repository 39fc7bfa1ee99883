"""Routines, routes, doorways, searches and beats."""

from itertools import pairwise

import pytest

from game.core.geometry import tiles_apart
from tests.rules.scene import Scene, cast, holds

# From the office to the hold, the short way is through the passage and the long way round the bottom.
LOOP = """
    #################
    #O...#P....#H...#
    #.a..+.....+....#
    #....#.....#..b.#
    ##+###########+##
    ##.............##
    #################
    #@###############
    #################
"""
DOORWAY = """
    ###########
    #O...#H...#
    #.a..+..b.#
    #.c.@#..d.#
    ###########
"""
TO_THE_HOLD = cast(abe='routine: [{from: "14:01", at: [12, 2], activity: counting}]')
LONG_WAY = "map: {zones: {tunnel: {name: the tunnel, rect: [2, 5, 14, 5]}}}"


def trail(scene, alias, ticks):
    return [scene.play("wait").position(alias) for _ in range(ticks)]


def zones_crossed(scene, alias="abe", ticks=60):
    station = scene.sim.story.station
    return {station.zones_at(tile)[0] for tile in trail(scene, alias, ticks) if not station.is_door(tile)}


def test_with_no_routine_someone_stays_put_and_keeps_their_facing():
    scene = Scene(LOOP, cast(abe="facing: n")).play("wait 200")
    assert (scene.position("abe"), scene.mind("abe").body.facing) == ((2, 2), "n")


@pytest.mark.parametrize(("hurry", "arrives"), [(False, 28), (True, 19)])
def test_a_stroller_steps_every_second_tick_and_a_hurrier_every_tick(hurry, arrives):
    scene = Scene(LOOP, cast(abe=f'routine: [{{from: "14:01", at: [12, 2], hurry: {hurry}}}]'))
    tiles = [scene.position("abe"), *trail(scene, "abe", 40)]
    assert (tiles[9], tiles[10], tiles.index((12, 2))) == ((2, 2), (3, 2), arrives)
    assert max(tiles_apart(*pair) for pair in pairwise(tiles)) == 1


def test_a_routine_can_name_a_zone():
    scene = Scene(LOOP, cast(abe='routine: [{from: "14:00", zone: hold, activity: counting}]')).play(
        "wait 100"
    )
    assert (scene.mind("abe").zones, scene.mind("abe").body.manner.activity) == (("hold",), "counting")


@pytest.mark.parametrize(
    ("story", "way"),
    [
        ("", "passage"),
        (cast(abe="knows: {zones: [office, tunnel, hold]}"), "tunnel"),
        ("map: {zones: {passage: {restricted: true}}}", "tunnel"),
        (holds("abe", "event.drill: suspects"), "tunnel"),
        (holds("bea", "event.drill: knows_details"), "passage"),
    ],
)
def test_a_route_goes_by_what_the_walker_knows_and_believes(story, way):
    scene = Scene(LOOP, TO_THE_HOLD, LONG_WAY, "facts: {event.drill: {avoids: [passage]}}", story)
    assert zones_crossed(scene) == {"office", way, "hold"}


def test_nobody_walks_to_a_place_to_which_they_know_no_way_until_they_learn_one():
    story = cast(abe="knows: {zones: [office, hold]}"), "facts: {event.drill: {reveals: [passage]}}"
    scene = Scene(LOOP, TO_THE_HOLD, *story).play("wait 60")
    assert scene.position("abe") == (2, 2)
    assert scene.play("stage teach abe event.drill knows_of; wait 40").position("abe") == (12, 2)


def test_the_player_cannot_go_where_they_know_no_way():
    scene = Scene(DOORWAY, cast(me="knows: {zones: [office]}"))
    assert "don't know where" in scene.refusal("go hold")


def test_going_to_someone_goes_to_their_ghost():
    scene = Scene(LOOP).play("stage place me 7,2 w; stage place abe 6,1; wait; stage place me 13,2; wait")
    scene.play("stage place abe 14,5; go abe; expect not sees abe")
    assert scene.position("me") == (6, 1)


@pytest.mark.parametrize("seed", range(3))
def test_people_crossing_both_ways_through_one_door_all_arrive(seed):
    goals = {"abe": (9, 1), "cal": (9, 3), "bea": (1, 1), "dot": (1, 3)}
    routines = {who: f'routine: [{{from: "14:00", at: {list(goal)}}}]' for who, goal in goals.items()}
    scene = Scene(DOORWAY, cast(**routines), strangers=True, seed=seed).play("wait 60")
    assert {who: scene.position(who) for who in goals} == goals


@pytest.mark.parametrize("blocker", ["me", "cal"])
def test_someone_standing_in_a_doorway_does_not_jam_it_for_good(blocker):
    scene = Scene(DOORWAY, cast(abe='routine: [{from: "14:00", at: [9, 1]}]'), strangers=True)
    assert scene.play(f"stage place {blocker} 5,2; wait 80").position("abe") == (9, 1)


def test_a_walker_who_is_stopped_for_a_talk_in_a_doorway_does_not_jam_it():
    walkers = cast(abe='routine: [{from: "14:00", at: [9, 1]}]', cal='routine: [{from: "14:02", at: [9, 3]}]')
    scene = Scene(DOORWAY, walkers).play("stage place me 7,2; face w; wait 4; talk abe")
    assert scene.position("abe") == (5, 2)
    scene.play("; ".join(["ask about dot"] * 4))
    assert scene.mind("cal").zones == ("hold",)


def test_the_player_gets_past_someone_in_a_doorway():
    assert Scene(DOORWAY).play("stage place cal 5,2; wait; go hold").mind().zones == ("hold",)


def test_two_who_meet_in_a_long_narrow_passage_both_get_by():
    swap = cast(abe='routine: [{from: "14:00", at: [14, 5]}]', bea='routine: [{from: "14:00", at: [2, 5]}]')
    scene = Scene(LOOP.replace("+.....+", "#.....#"), swap).play("wait 100")
    assert (scene.position("abe"), scene.position("bea")) == ((14, 5), (2, 5))


def test_two_sent_to_one_tile_settle_side_by_side():
    same = 'routine: [{from: "14:00", at: [8, 1]}]'
    scene = Scene(DOORWAY, cast(abe=same, cal=same), strangers=True).play("wait 60")
    assert tiles_apart(scene.position("abe"), scene.position("cal")) == 1
    assert len(set(trail(scene, "abe", 30))) == len(set(trail(scene, "cal", 30))) == 1


SEEKS_BEA = """
    dialogue: [{id: found, speaker: abe, text: There you are., knowledge_grant: cargo.late}]
    cast: {abe: {knows: {facts: {cargo.late: knows_of}}}}
    beats: [{id: look, who: abe, when: after 14:01, do: say found to bea}]
"""
LAST_SEEN_IN_TUNNEL = cast(abe='knows: {people: {bea: {seen: {at: [6, 5], time: "13:55"}}}}')


def test_a_searcher_goes_first_where_they_believe_the_person_is_and_then_searches_on():
    scene = Scene(LOOP, LONG_WAY, SEEKS_BEA, LAST_SEEN_IN_TUNNEL)
    assert (6, 5) in trail(scene, "abe", 30)
    scene.play("wait for bea knows cargo.late within 200")


def test_finding_nobody_they_ask_around_and_follow_the_answer():
    witness = cast(cal='knows: {people: {bea: {seen: {at: [14, 3], time: "13:59"}}}}')
    drawing = LOOP.replace("##.............##", "##......c......##")
    scene = Scene(drawing, LONG_WAY, SEEKS_BEA, LAST_SEEN_IN_TUNNEL, witness)
    scene.play("wait for cal knows abe.asked_about_bea within 60; wait 10")
    assert [held.claim.zone for held in scene.entry("bea", held_by="abe").claims] == ["hold"]
    scene.play("wait for bea knows cargo.late within 60")


def test_the_players_lie_sends_a_searcher_the_wrong_way():
    scene = Scene(LOOP, LONG_WAY, SEEKS_BEA).play(
        "stage place me 1,2; wait; talk abe; lie where bea tunnel; leave"
    )
    assert "passage" not in zones_crossed(scene, ticks=30)
    assert scene.mind("abe").zones == ("tunnel",)


def test_nobody_searches_for_a_person_of_whom_they_have_never_heard():
    assert set(trail(Scene(LOOP, SEEKS_BEA, strangers=True), "abe", 60)) == {(2, 2)}


def test_a_search_for_someone_who_has_gone_is_given_up():
    scene = Scene(LOOP, "beats: [{id: look, who: abe, do: [seek bea for 80, learn event.drill]}]")
    assert scene.play("stage remove bea; wait 160; expect not abe knows event.drill").position("abe") == (
        2,
        2,
    )


def test_a_beat_starts_on_its_holders_belief_and_then_the_routine_resumes():
    scene = Scene(LOOP, "beats: [{id: check, who: abe, when: event.drill, do: [go hold, wait 5]}]")
    assert set(trail(scene.play("stage teach bea event.drill knows_details"), "abe", 20)) == {(2, 2)}
    assert "hold" in zones_crossed(scene.play("stage teach abe event.drill suspects"))
    assert scene.play("wait 30").position("abe") == (2, 2)


def test_a_pressing_beat_interrupts_another_which_then_resumes():
    beats = """
        beats:
          - {id: slow, who: abe, do: [go hold, learn cargo.late]}
          - {id: urgent, who: abe, priority: 5, when: after 14:01, do: ["go 1,1", learn event.drill]}
    """
    scene = Scene(LOOP, beats).play(
        "wait for abe knows event.drill within 40; expect not abe knows cargo.late"
    )
    scene.play("wait for abe knows cargo.late within 40")


def test_a_beat_is_dropped_when_its_until_holds():
    scene = Scene(LOOP, "beats: [{id: b, who: abe, until: event.drill, do: [go hold, learn cargo.late]}]")
    scene.play("wait 8; stage teach abe event.drill suspects; wait 60; expect not abe knows cargo.late")
    assert scene.position("abe") == (2, 2)
