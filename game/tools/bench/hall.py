"""Perception and knowledge alone, for 80 people in one hall."""

from collections.abc import Iterator
from functools import partial
from statistics import mean

from game.core.figure import Figure
from game.mind.mind import REFLECT_EVERY
from game.sim.simulation import Simulation
from game.story.loader import build_story
from game.tools.bench.measures import Row, cpu_seconds, settle_garbage
from game.tools.crowd import Crowd

_TICKS, _TICKS_A_TURN = 500, 20
_UNTIMED_TICKS = 200


class Watcher:
    """Takes a game at tick 0, and keeps its graphs up with bodies that are moved from outside."""

    def __init__(self, simulation: Simulation) -> None:
        self.simulation = simulation

    def watch(self, tick: int) -> None:
        simulation, minds = self.simulation, self.simulation.minds
        simulation.perception.look(tick)
        simulation.world.changed.clear()
        for _ in simulation.queue.drain(simulation.population.graphs.__getitem__):
            pass
        if tick % REFLECT_EVERY == 0:
            for mind in minds.values():
                mind.graph.decay(tick, simulation.story.tuning.thresholds)

    def move(self, figures: list[Figure]) -> None:
        for figure in figures:
            self.simulation.world.put(figure.id, figure.position, figure.facing, figure.manner)


def hall_rows(literal: type[Watcher] | None) -> Iterator[Row]:
    story = build_story(Crowd(background=0, one_hall=True).source())
    moves, sightings = _record(Simulation.begin(story))
    watchers = [kind(Simulation.begin(story)) for kind in (Watcher, literal) if kind]
    times: list[list[float]] = [[] for _ in watchers]
    settle_garbage()
    for first in range(1, _TICKS, _TICKS_A_TURN):
        for watcher, taken in zip(watchers, times, strict=True):
            for tick in range(first, first + _TICKS_A_TURN):
                watcher.move(moves[tick])
                taken.append(cpu_seconds(partial(watcher.watch, tick)))
    real, *plain = (1000 * mean(taken[_UNTIMED_TICKS:]) for taken in times)
    load = f"{sightings:.0f} sightings and {mean(map(len, moves[_UNTIMED_TICKS:])):.0f} bodies changed a tick"
    measure = "Perception and knowledge, 80 people in one hall"
    if plain:
        detail = f"{real:.2f} ms against the literal version's {plain[0]:.1f} ms; {load}"
        yield Row("hall", measure, plain[0] / real, "times as fast", at_least=15, detail=detail)
    else:
        yield Row("hall_tick", measure, real, "ms", detail=load)


def _record(simulation: Simulation) -> tuple[list[list[Figure]], float]:
    """Who changed at each tick of a real game, and how many sightings there were in a tick."""
    moves: list[list[Figure]] = [[]]
    sightings = []
    for _ in range(_TICKS):
        before = dict(simulation.world.figures)
        simulation.step()
        moves.append([now for person, now in simulation.world.figures.items() if now is not before[person]])
        sightings.append(sum(len(mind.view) for mind in simulation.minds.values()))
    return moves, mean(sightings[_UNTIMED_TICKS:])
