"""From more than three tiles, the dark hides who someone is, and whether they are there at all."""

import random

import pytest

from game.core.packing import pack
from game.knowledge import Deed, Description, Glimpse
from game.protocol.snapshot import ShapeView
from tests.rules.scene import Scene, cast
from tests.rules.test_things import accounts, beat

YARD = """
    ############
    #O.........#
    #@......a..#
    #c......b..#
    #..........#
    ############
"""
DARK = """
    map:
      legend: {",": {tile: floor, dim: true}}
      rows: |
        ############
        #....,,,,,,#
        #....,,,,,,#
        #....,,,,,,#
        #....,,,,,,#
        ############
    items: {cup: {name: a cup, at: [9, 2]}}
    cast:
      abe: {features: [tall, a grey coat], knows: {items: [cup]}}
      bea: {features: [tall, a headset], knows: {items: [cup]}}
      cal: {facing: e}
"""


@pytest.mark.parametrize(("x", "seen"), [(4, False), (5, True)])
def test_someone_idle_is_seen_only_from_within_three_tiles(x, seen):
    scene = Scene(YARD, DARK).play(f"stage remove bea; stage place me {x},2; wait")
    assert (scene.shown("abe") is not None, scene.game.snapshot().shapes) == (seen, ())


@pytest.mark.parametrize(("x", "seen"), [(5, False), (6, True)])
def test_so_is_a_thing(x, seen):
    assert bool(Scene(YARD, DARK).play(f"stage place me {x},2; wait").game.snapshot().items) is seen


def test_someone_who_stirs_is_a_shape_with_one_feature_and_is_kept_as_one_glimpse():
    scene = Scene(YARD, DARK, beat("abe", '"go 10,2"', "stay")).play("stage remove bea; wait 2")
    assert scene.game.snapshot().shapes == (ShapeView("someone tall in the shadows", (9, 2)),)
    scene.play("wait 10")
    assert accounts(scene, "me", Glimpse) == [
        Glimpse(Description(("tall",)), ("office",), 1, 4, scene.id("me"))
    ]
    assert scene.entry("abe").visits == ()


def test_a_deed_in_the_dark_has_no_doer():
    scene = Scene(YARD, DARK, beat("abe", "take cup")).play("wait 6")
    (deed,) = accounts(scene, "me", Deed)
    assert (deed.doer, deed.seen_as) == (None, Description(("tall",)))
    assert scene.texts("notice") == ["Someone tall in the shadows takes a cup."]
    assert scene.mind().graph.past.items["cup"].spot is None


def test_someone_in_the_dark_sees_out_of_it():
    scene = Scene(YARD, DARK)
    assert scene.id("me") in scene.mind("abe").view


def test_a_post_in_the_dark_is_not_seen_to_be_empty():
    scene = Scene(YARD, DARK, cast(me="knows: {people: {abe: {attributes: [name, routine]}}}")).until(150)
    assert scene.fact("abe.missing_from_post") is None


@pytest.mark.parametrize("seed", range(6))
def test_nothing_that_a_witness_holds_or_is_shown_depends_on_who_the_shape_was(seed):
    rng = random.Random(seed)
    walks = [f'"go {rng.randint(6, 10)},{rng.randint(1, 4)}"' for _ in range(3)]
    steps = [walks[0], "take cup", walks[1], rng.choice(("drop cup", "put cup in bin")), walks[2]]
    story = f"""
        objects: {{bin: {{name: the bin, at: [10, 1]}}}}
        items: {{cup: {{bulky: {rng.random() < 0.5}}}}}
        cast: {{cal: {{traits: [gossipy]}}}}
    """
    strangers = rng.random() < 0.5

    def as_witnessed(doer, other):
        scene = Scene(YARD, DARK, story, beat(doer, "wait 2", *steps), strangers=strangers, seed=seed)
        scene.play(f"stage remove {other}; stage place {doer} 8,1 s")
        shown = [scene.play("wait").game.snapshot() for _ in range(55)]
        assert len(accounts(scene, "me", Deed)) == len(accounts(scene, "cal", Deed)) == 2
        return shown, scene.game.notebook(), pack(scene.mind().state), pack(scene.mind("cal").state)

    assert as_witnessed("abe", "bea") == as_witnessed("bea", "abe")
