"""The real path gives the same beliefs as the literal one, tick for tick."""

import random
from operator import attrgetter

import numpy as np
import pytest
import tcod.path

from game.core.figure import Manner
from game.core.geometry import DELTAS, FACINGS
from game.knowledge import DecayThresholds, KnowledgeGraph, ToldBy
from game.knowledge.levels import ACTIVE, CONTRADICTED, KNOWS_OF, STALE
from game.mind.move.routes import Router
from game.sim.simulation import Simulation
from game.story.loader import build_story
from game.story.source import SourceFile, StorySource
from game.tools.bench import Watcher
from game.tools.crowd import Crowd
from tests.scale.oracle import Oracle

BELIEF = attrgetter(
    "last_known_position", "last_observed_tick", "last_updated_tick", "confidence", "source", "state"
)
VISIT = attrgetter("zones", "passing", "start", "end")


def maze(rng, people=12):
    """Walls, shadows, doors, windows and furniture at random, open to the edge of the map."""
    width, height = rng.randint(14, 34), rng.randint(10, 20)
    rows = ["".join(rng.choices('.,#+"=', (32, 8, 5, 2, 1, 1), k=width)) for _ in range(height)]
    floor = [(x, y) for y, row in enumerate(rows) for x, glyph in enumerate(row) if glyph == "."]
    tuning = {
        "forward_range": rng.choice((3, 12, 15)),
        "peripheral_range": rng.choice((1, 5, 7)),
        "glance_ticks": rng.randint(1, 6),
        "decay_after": rng.randint(0, 25),
        "decay_step": rng.randint(1, 25),
        "stale_after": rng.randint(10, 70),
    }
    cast = {
        f"p{number}": {
            "name": f"P{number}",
            "at": list(tile),
            "knows": {"people": {f"p{(number + 1) % people}": rng.choice(("knows_of", "knows_details"))}},
        }
        for number, tile in enumerate(rng.sample(floor, people))
    }
    zones = {
        "west": {"rect": [0, 0, width // 2, height - 1]},
        "north": {"rect": [0, 0, width - 1, height // 2], "transit": True},
    }
    plan = {"rows": rows, "legend": {"=": "furniture", ",": {"tile": "floor", "dim": True}}, "zones": zones}
    text = repr({"story": {"id": "maze"}, "tuning": tuning, "map": plan, "cast": cast})
    return build_story(StorySource((SourceFile("maze", text),)))


def beliefs(entries):
    return {person: (BELIEF(entry), *map(VISIT, entry.visits)) for person, entry in entries.items()}


def assert_same(simulation, oracle):
    for person, mind in simulation.minds.items():
        assert beliefs(mind.graph.entities) == beliefs(oracle.beliefs[person])
        assert [held.state for held in mind.graph.facts.values()] == [
            held.state for held in oracle.facts[person].values()
        ]


@pytest.mark.parametrize("seed", range(8))
def test_people_wandering_in_a_maze(seed):
    rng = random.Random(seed)
    simulation = Simulation.begin(maze(rng))
    for person, mind in simulation.minds.items():
        mind.graph.learn_fact("p0.observed_nervous", KNOWS_OF, ToldBy(person, 0), -rng.randrange(40))
        mind.graph.findings.clear()
    world, real, oracle = simulation.world, Watcher(simulation), Oracle(simulation)
    for tick in range(1, 120):
        for person in rng.sample(sorted(world.figures), rng.choice((0, 1, 5, 12))):
            match rng.randrange(8):
                case 0:
                    world.turn(person, rng.choice(FACINGS))
                case 1:
                    world.set_listening(person, person not in world.listeners)
                case 2:
                    body = world.figures[person]
                    world.put(person, body.position, body.facing, Manner(walking=not body.manner.walking))
                case _:
                    world.walk(person, rng.choice(FACINGS), squeeze=rng.random() < 0.5)
        real.watch(tick)
        oracle.watch(tick)
        assert_same(simulation, oracle)


@pytest.mark.parametrize("one_hall", [False, True])
def test_everyone_in_the_running_crowd_has_in_view_whom_the_oracle_says(one_hall):
    simulation = Simulation.begin(build_story(Crowd(background=0, one_hall=one_hall).source()))
    oracle = Oracle(simulation)
    for _ in range(10):
        for _ in range(13):
            simulation.step()
        seen = {
            (event.observer, event.subject): event.position
            for event in oracle.perceive(simulation.tick)
            if hasattr(event, "position")
        }
        assert len(seen) > 80
        assert seen == {
            (person, other): figure.position
            for person, mind in simulation.minds.items()
            for other, figure in mind.view.items()
        }


@pytest.mark.parametrize("seed", range(5))
def test_skipping_the_scan_of_facts_misses_none(seed):
    rng, graph = random.Random(seed), KnowledgeGraph()
    for tick in range(300):
        fact, limit = f"fact.{rng.randrange(8)}", rng.choice((20, 20, 35))
        if rng.random() < 0.2:
            graph.learn_fact(fact, KNOWS_OF, ToldBy(1, tick), tick - rng.randrange(30))
        elif fact in graph.facts and rng.random() < 0.1:
            graph.facts[fact].state = CONTRADICTED
        elif rng.random() < 0.3:
            graph.resolve(fact)
        expected = [
            STALE if held.state is ACTIVE and tick - held.last_updated_tick > limit else held.state
            for held in graph.facts.values()
        ]
        graph.decay(tick, DecayThresholds(stale_after=limit))
        assert [held.state for held in graph.facts.values()] == expected


def whole_map_route(station, start, goal):
    """Downhill on a full flood from the goal: straight before diagonal, then west to east, north to south."""
    steps = sorted((2 + bool(dx and dy), (dx, dy), way) for way, (dx, dy) in DELTAS.items())
    graph = tcod.path.CustomGraph(station.walkable.shape)
    for length, (dx, dy), way in steps:
        allowed = [
            [station.can_step((x, y), way) for x in range(station.width)] for y in range(station.height)
        ]
        graph.add_edge((dy, dx), length, cost=station.walkable.astype(np.int8), condition=np.array(allowed))
    finder = tcod.path.Pathfinder(graph)
    finder.add_root(goal[::-1])
    finder.resolve()
    far, route = finder.distance.T.astype(np.int64), [start]
    while route[-1] != goal and far[start] < 2**31 - 1:
        x, y = route[-1]
        onward = (
            ((x + dx, y + dy), length) for length, (dx, dy), way in steps if station.can_step((x, y), way)
        )
        route.append(next(tile for tile, length in onward if far[tile] + length == far[x, y]))
    return tuple(route[1:]) if route[-1] == goal else None


@pytest.mark.parametrize("seed", range(6))
def test_a_guided_search_finds_the_very_route_that_a_full_flood_does(seed):
    rng = random.Random(seed)
    station = maze(rng).station
    router, tiles = Router(station, station.walkable), np.argwhere(station.walkable.T).tolist()
    for _ in range(15):
        start, goal = map(tuple, rng.choices(tiles, k=2))
        assert router.route(start, goal, ()) == whole_map_route(station, start, goal)
