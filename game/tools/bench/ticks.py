"""Whole ticks of the crowded station."""

from collections.abc import Iterator
from statistics import mean

import tcod.constants
import tcod.map

from game.sim.simulation import Simulation
from game.story.loader import build_story
from game.tools.bench.measures import MEGABYTE, Row, bytes_held, cpu_seconds, median_ratio, settle_garbage
from game.tools.crowd import Crowd

_TICKS_A_TURN = 20
_UNTIMED_TICKS = 200
_HALF_A_SHIFT, _SCALING_TICKS = 2400, 400


class _Run:
    def __init__(self, crowd: Crowd) -> None:
        self.simulation = Simulation.begin(build_story(crowd.source()))
        self.times: list[float] = []
        self._walking: list[float] = []
        self._talking: list[float] = []
        for _ in range(_UNTIMED_TICKS):
            self.simulation.step()

    def take_turn(self) -> None:
        self.times.append(cpu_seconds(self.simulation.step, _TICKS_A_TURN))
        minds = self.simulation.minds.values()
        self._walking.append(mean(mind.agenda.walking for mind in minds))
        self._talking.append(mean(mind.agenda.talk is not None for mind in minds))

    @property
    def pace(self) -> str:
        return f"{1000 * mean(self.times):.2f} ms"

    @property
    def bustle(self) -> str:
        return f"{mean(self._walking):.0%} walking, {mean(self._talking):.0%} talking"

    def look_the_plain_way(self) -> None:
        transparent = self.simulation.story.station.transparent
        for figure in self.simulation.world.figures.values():
            tcod.map.compute_fov(
                transparent, figure.position[::-1], algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST
            )

    def held_in_background(self) -> int:
        return sum(len(sleeper.repertoire.holds) for sleeper in self.simulation.population.dormant.values())

    def graph_megabytes(self) -> float:
        simulation = self.simulation
        graphs = [mind.graph for mind in simulation.minds.values()]
        return bytes_held(graphs, simulation.population.dormant) / MEGABYTE


def tick_rows() -> Iterator[Row]:
    active, full, short = _Run(Crowd(background=0)), _Run(Crowd()), _Run(Crowd())
    held, size = full.held_in_background(), full.graph_megabytes()
    looks = []
    settle_garbage()
    while active.simulation.tick < _HALF_A_SHIFT:
        active.take_turn()
        looks.append(cpu_seconds(active.look_the_plain_way, 2))
        full.take_turn()
        if len(full.times) % 10 == 5:
            short.take_turn()
    yield Row(
        "tick",
        "A whole tick, 80 active people in nine rooms",
        mean(active.times) / mean(looks),
        "of 80 whole-map FOVs",
        at_most=0.5,
        detail=f"{active.pace} against {1000 * mean(looks):.2f} ms; {active.bustle}",
    )
    yield Row(
        "background",
        "Adding 2,000 background people",
        mean(full.times) / mean(active.times),
        "times the tick",
        at_most=1.5,
        detail=f"{full.pace}; they learned {full.held_in_background() - held:,} new things",
    )
    measure, later = "All graphs at full scale", full.graph_megabytes()
    yield Row("memory", measure, size, "MB", at_most=12, detail="twenty minutes into the shift")
    detail = f"{later / size:.1f} times as much, for a game twelve times as long"
    yield Row("memory_later", f"{measure}, after four hours", later, "MB", at_most=16, detail=detail)
    detail = f"{len(full.times) * _TICKS_A_TURN:,} ticks at full scale, against a tenth as many"
    ratio = sum(full.times) / sum(short.times)
    yield Row("length_time", "Ten times as long a game: time", ratio, "times", at_most=13, detail=detail)


def scaling_rows() -> Iterator[Row]:
    small, large = runs = _Run(Crowd(background=0)), _Run(Crowd(blocks=10, background=0))
    settle_garbage()
    while small.simulation.tick < _SCALING_TICKS:
        for run in runs:
            run.take_turn()
    measure = "800 active people on ten times the area"
    ratio, detail = (
        median_ratio(large.times, small.times),
        f"{large.pace} against {small.pace}; {large.bustle}",
    )
    yield Row("scaling_time", f"{measure}: time", ratio, "times", at_most=13, detail=detail)
    less, more = (bytes_held(run.simulation) / MEGABYTE for run in runs)
    detail = f"{more:.0f} MB against {less:.1f} MB, story and caches included"
    yield Row("scaling_memory", f"{measure}: memory", more / less, "times", at_most=13, detail=detail)
