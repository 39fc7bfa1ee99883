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
