"""What the hunted can tell of a pursuer, and where they can hide."""

from game.protocol.commands import Go, Wait
from tests.rules.scene import Scene

PLAN = """
    ##########################
    #,,,######################
    #,,,######################
    #.....@......+..........a#
    ##########################
"""
HUNT = """
    map:
      legend: {",": {tile: floor, dim: true}}
      zones: {store: {name: the store, rect: [1, 1, 12, 3], privacy: private}}
    leads: [{id: hunted, danger: true, pursuer: abe, text: He is after me.}]
    beats: [{id: comes, who: abe, when: after 14:02, do: ["go 7,3", wait 100]}]
"""


def test_a_wait_stops_each_time_that_a_pursuer_seems_nearer():
    game = Scene(PLAN, HUNT).play("wait 5").game
    assert game.snapshot().worries == ("No sign of Abe.",)
    stops = [game.submit(Wait(100), interruptible=True).snapshot.worries[0] for _ in range(2)]
    assert stops == ["Abe can see you, from 7 paces east.", "Abe is almost on you!"]


def test_footsteps_are_all_that_is_known_of_a_pursuer_at_ones_back():
    game = Scene(PLAN, HUNT).play("wait 5; face w").game
    assert game.submit(Wait(100), interruptible=True).snapshot.worries == ("Footsteps, east. Is it Abe?",)


def test_whoever_keeps_still_in_the_dark_corner_is_not_seen():
    scene = Scene(PLAN, HUNT).play("wait 5")
    scene.game.submit(Go(scene.game.snapshot().hiding_place))
    scene.play("face e").until(90)
    assert scene.id("me") not in scene.mind("abe").view and scene.position("abe") == (7, 3)


def test_nobody_is_offered_a_hiding_place_who_is_not_pursued():
    assert Scene(PLAN, HUNT.replace("pursuer: abe, ", "")).game.snapshot().hiding_place is None


def test_nobody_is_shown_to_be_looking_at_a_player_whom_the_dark_hides():
    scene = Scene(PLAN.replace("#.....@", "#,,,..@"), HUNT).play(
        "stage place me 1,3 e; stage place abe 7,3 w; wait 1"
    )
    assert not scene.shown("abe").looking_at_you
    assert scene.play("stage place me 4,3 e; wait 1").shown("abe").looking_at_you


def test_the_player_is_told_of_a_pursuer_who_waits_for_a_talk_to_end():
    scene = Scene(PLAN.replace("@.", "@b"), HUNT).play(
        "talk bea; stage place abe 9,3 w; ask about abe; ask where abe"
    )
    assert sum("only waiting for me to finish" in text for text in scene.texts("thought")) == 1


def test_an_escorts_footsteps_are_not_taken_for_a_pursuers():
    plan = """
        ##########################
        #b@.....................a#
        ##########################
    """
    story = """
        tuning: {follow_up_until: "14:50"}
        map: {zones: {store: {name: the store, rect: [1, 1, 24, 1], privacy: private}}}
        leads: [{id: hunted, danger: true, pursuer: abe, text: He is after me.}]
    """
    played = Scene(plan, story).play("face w; talk bea; ask follow; leave")
    worries = [played.play(f"go {x},1").game.snapshot().worries[0] for x in range(3, 9)]
    assert not any("Footsteps" in worry for worry in worries)
