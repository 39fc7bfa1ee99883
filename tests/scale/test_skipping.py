"""Work that the game skips would have come to nothing."""

import random
from itertools import combinations

import pytest

from game.core.clock import NEVER
from game.core.geometry import tiles_apart
from game.core.packing import pack, unpack
from game.core.paths import data_folder
from game.knowledge import Claim, DecayThresholds, KnowledgeGraph, ToldBy
from game.knowledge.levels import KNOWS_DETAILS, KNOWS_OF
from game.mind import turn
from game.playthrough.unrecorded import Unrecorded
from game.sim.simulation import Simulation
from game.story.loader import build_story
from game.tools import bots
from game.tools.crowd import Crowd
from game.world.grid import pairs_within
from tests.scale.test_oracle import maze


def forget_every_memo(simulation):
    for mind in simulation.minds.values():
        mind.memos.kept.clear()
        mind.memos.lull_ends = NEVER


def states_of(game, bot, ticks, between_ticks):
    simulation, states = game.simulation, []

    def after_tick():
        between_ticks(simulation)
        if simulation.tick % 40 == 0:
            states.append(pack(simulation.state()))

    simulation.after_tick = after_tick
    bots.play(bot, game, 1, simulation.tick + ticks)
    return states


@pytest.mark.parametrize(
    ("start", "bot", "ticks"),
    [
        (lambda: Unrecorded.start(None, "smuggler", seed=3), "rushing", 720),
        (lambda: Unrecorded.start(data_folder() / "theft", seed=1), "idle", 400),
        (lambda: Unrecorded.from_source(Crowd(background=0).source(), seed=2), "idle", 160),
    ],
    ids=["the opening", "a theft", "a crowd"],
)
def test_a_game_with_memos_and_lulls_is_the_game_without_them(start, bot, ticks, monkeypatch):
    decide, awake = turn.decide, []
    monkeypatch.setattr(turn, "decide", lambda mind: awake.append(decide(mind)) or awake[-1])
    eager = states_of(start(), bot, ticks, forget_every_memo)
    assert all(awake)
    assert states_of(start(), bot, ticks, lambda simulation: None) == eager
    assert len(eager) >= 4 and awake.count(False) > 100


@pytest.mark.parametrize("seed", range(10))
def test_decay_that_looks_only_at_what_may_be_due_misses_nothing(seed):
    rng, graph = random.Random(seed), KnowledgeGraph()
    limits = DecayThresholds(rng.randint(0, 25), rng.randint(10, 60), rng.randint(1, 9))
    for tick in range(1, 300):
        person, then = rng.randint(1, 4), tick - rng.choice((0, 0, 0, 40))
        told = rng.choice((KNOWS_OF, KNOWS_DETAILS)), ToldBy(9, then), then
        match rng.randrange(30):
            case 0:
                graph.observe_entity(person, (1, 1), then, (rng.choice(("hold", "bar")),))
                graph.recognise(person, tick)
            case 1 | 2 | 3:
                graph.observe_entity_leaving_los(person, tick)
            case 4:
                graph.hear_of(person, *told)
            case 5:
                graph.learn_fact(f"fact.{person}", *told)
                graph.learn_claim(Claim(person, "bar", then, tick + 20, 9, facts=(f"fact.{person}",)), *told)
            case 6:
                graph.resolve(rng.choice((person, f"fact.{person}")))
        # A graph that has just been unpacked knows no bounds, and so looks at everything.
        searched = unpack(KnowledgeGraph, pack(graph))
        for each in (graph, searched):
            each.decay(tick, limits)
        assert graph == searched


@pytest.mark.parametrize("seed", range(4))
def test_the_grid_and_the_sweep_find_whom_asking_everyone_would(seed):
    rng = random.Random(seed)
    world = Simulation.begin(maze(rng)).world
    floor = world.station.floor_of("west") + world.station.floor_of("north")
    for _ in range(60):
        person, tile, reach = rng.choice(sorted(world.figures)), rng.choice(floor), rng.choice((1, 2, 8, 20))
        if tile not in world.occupants:
            figure = world.figures[person]
            world.remove(person)
            world.put(person, tile, figure.facing, figure.manner)
        places = {one: figure.position for one, figure in sorted(world.figures.items())}
        assert world.near(tile, reach) == [one for one in places if tiles_apart(places[one], tile) <= reach]
        close = [(a, b) for a, b in combinations(places, 2) if tiles_apart(places[a], places[b]) <= reach]
        assert pairs_within(places, reach) == close


def test_no_sleeper_is_missed_by_someone_who_walks_up_to_them():
    population = Simulation.begin(build_story(Crowd(background=40).source())).population
    rng, found = random.Random(0), set()
    for sleeper in rng.sample(sorted(population.dormant), 5):
        x, y = population.dormant[sleeper].position
        for centre in ((x, y - gap) for gap in range(min(y, 20), -1, -1)):
            near = {one for one, it in population.dormant.items() if tiles_apart(it.position, centre) <= 3}
            assert set(population.sleepers_near(centre, 3)) == near
            found.add(bool(near))
    assert found == {True, False}
