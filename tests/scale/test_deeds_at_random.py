"""People fetch, hide and pass things about at random, in a building with shadows and locks."""

import random
from collections import defaultdict

import pytest

from game.core.packing import pack, unpack
from game.knowledge import Deed, DirectObservation, Glimpse, Verb
from game.sim.digest import Digest
from game.sim.simulation import Simulation
from game.sim.state import SimState
from game.story.loader import build_story
from game.story.source import SourceFile, StorySource
from tests.scale.oracle import Oracle

PLAN = """
    ######################
    #.......#.......#....#
    #.......+......."....#
    #.......#.......+....#
    ####+#######+#####+###
    #....................#
    #....................#
    ######################
"""
ZONES = {
    "west": {"rect": [1, 1, 7, 3]},
    "middle": {"rect": [9, 1, 15, 3], "lock": {"key": "i0"}},
    "east": {"rect": [17, 1, 20, 3]},
    "passage": {"rect": [1, 5, 20, 6], "transit": True},
}
PEOPLE, ITEMS = [f"p{n}" for n in range(7)], [f"i{n}" for n in range(6)]
TICKS = 130


def building(seed):
    rng = random.Random(seed)
    rows = [
        "".join("," if glyph == "." and rng.random() < 0.35 else glyph for glyph in row)
        for row in PLAN.split()
    ]
    floor = [[x, y] for y, row in enumerate(PLAN.split()) for x, glyph in enumerate(row) if glyph == "."]

    def task():
        item = rng.choice(ITEMS)
        then = (f"drop {item}", f"put {item} in box", f"give {item} to {rng.choice(PEOPLE)}")
        return [f"take {item}", f"go {rng.choice(list(ZONES))} hurry", rng.choice(then)]

    def item():
        place = rng.choice(({"at": rng.choice(floor)}, {"at": rng.choice(floor)}, {"in": "box"}))
        return {"name": "a thing", "owner": rng.choice(PEOPLE), "bulky": rng.random() < 0.3, **place}

    cast = {
        alias: {
            "name": alias.upper(),
            "at": tile,
            "features": rng.sample(("tall", "old", "a hat"), 2),
            "traits": rng.choice(([], ["watchful"])),
            "knows": {"items": ITEMS, "people": {other: {} for other in rng.sample(PEOPLE, 4)}},
        }
        for alias, tile in zip(PEOPLE, rng.sample(floor, len(PEOPLE)), strict=True)
    }
    story = {
        "story": {"id": "building"},
        "map": {"rows": rows, "zones": ZONES, "legend": {",": {"tile": "floor", "dim": True}}},
        "objects": {"box": {"name": "the box", "at": [1, 6]}},
        "items": {name: item() for name in ITEMS} | {"i0": {"name": "a key", "held_by": "p1"}},
        "cast": cast,
        "beats": [{"id": f"{who}_{n}", "who": who, "do": task()} for who in PEOPLE[1:] for n in range(4)],
    }
    return build_story(StorySource((SourceFile("building", repr(story)),)))


def witnessed(mind, kind):
    seen = (held.account for held in mind.graph.past.accounts if isinstance(held.source, DirectObservation))
    return [account for account in seen if isinstance(account, kind)]


@pytest.mark.parametrize("seed", range(4))
def test_everyone_perceives_the_shapes_things_and_deeds_that_the_oracle_says(seed):
    simulation = Simulation.begin(building(seed))
    oracle, figures, minds = Oracle(simulation), simulation.world.figures, simulation.minds
    plain, dim = defaultdict(set), defaultdict(set)
    for tick in range(1, TICKS):
        simulation.step()
        fields = oracle.fields()
        for person, mind in minds.items():
            me, others = figures[person], [other for other in figures.values() if other.id != person]
            plain[person, tick] = {other.id for other in others if oracle.sees(me, other, fields)}
            dim[person, tick] = {other.id for other in others if oracle.sees_a_shape(me, other, fields)}
            assert set(mind.view) == plain[person, tick]
            # A glimpse with both features is of a trespasser in plain sight.
            shapes = [one for one in witnessed(mind, Glimpse) if len(one.seen_as.features) < 2]
            assert {(one.zones, one.seen_as.features) for one in shapes if one.end == tick} == {
                (figures[other].manner.zones, figures[other].manner.features[:1])
                for other in dim[person, tick]
            }
            for item, spot in simulation.things.spots.items():
                known = mind.graph.past.items[item]
                assert mind.carries(item) is (spot.holder == person)
                if spot.tile and oracle.sees_tile(me, spot.tile, fields):
                    assert (known.spot, known.tick) == (spot, tick)
                elif known.spot and known.spot.tile:
                    assert not oracle.sees_tile(me, known.spot.tile, fields)
                    assert known.tick < tick or any(deed.end == tick for deed in witnessed(mind, Deed))

    done = [deed for mind in minds.values() for deed in witnessed(mind, Deed) if deed.doer == mind.id]
    done = [deed for deed in done if deed.verb is not Verb.HAD]
    assert len(done) > 5
    for person, mind in minds.items():
        expected = []
        for deed in done:
            ticks = range(deed.start, deed.end + 1)
            if person in (deed.doer, deed.to) or any(deed.doer in plain[person, tick] for tick in ticks):
                expected.append((deed.start, deed.verb, deed.item, deed.doer))
            elif any(deed.doer in dim[person, tick] for tick in ticks):
                expected.append((deed.start, deed.verb, deed.item, None))
        held = [deed for deed in witnessed(mind, Deed) if deed.verb is not Verb.HAD]
        assert {(deed.start, deed.verb, deed.item, deed.doer) for deed in held} == set(expected)


@pytest.mark.parametrize("seed", range(4, 6))
def test_packing_the_game_between_any_two_ticks_changes_nothing(seed):
    story = building(seed)
    straight, broken = Simulation.begin(story), Simulation.begin(story)
    digest, mid_deed = Digest(straight), 0
    for _ in range(TICKS // 2):
        straight.step()
        broken.step()
        broken = Simulation(story, unpack(SimState, pack(broken.state())))
        mid_deed += bool(broken.deeds.under_way)
        assert Digest(broken).read() == digest.read()
        assert broken.snapshot() == straight.snapshot()
    assert mid_deed and pack(broken.state()) == pack(straight.state())
