"""Single operations on graphs of the usual size."""

from collections.abc import Callable, Iterator
from itertools import count

from game.core.ids import StableId
from game.sim.simulation import Simulation
from game.story.loader import build_story
from game.tools.bench.measures import Row, cpu_seconds, settle_garbage
from game.tools.crowd import Crowd

_TRIES = 15
_AGE_TICKS = 600
_PASSES = 60
"""In as many minutes, every sighting that was made so far begins to fade."""


def graph_rows() -> Iterator[Row]:
    simulation = Simulation.begin(build_story(Crowd(background=0).source()))
    graphs = [mind.graph for mind in simulation.minds.values()]
    graph, thresholds = simulation.player.graph, simulation.story.tuning.thresholds
    people = list(graph.entities)
    for _ in range(_AGE_TICKS):
        simulation.step()
    # The player has now seen everyone whom they know, so that the snapshot has each of them to draw.
    for place, person in enumerate(people):
        if person not in graph.in_sight:
            graph.observe_entity(person, (60 + place % 25, 40 + place // 25), simulation.tick - 1)
            graph.observe_entity_leaving_los(person, simulation.tick)
    ticks = count(simulation.tick + 10, 10)

    def decay() -> None:
        tick = next(ticks)
        for each in graphs:
            each.decay(tick, thresholds)

    def write(person: StableId) -> None:
        graph.observe_entity(person, (1, 1), simulation.tick)

    settle_garbage()
    snapshot, shown = _best(simulation.snapshot), len(simulation.snapshot().people)
    look_up = _best(lambda: list(map(graph.confidence_of, people))) / len(people)
    yield Row("look_up", "Look-up", 1e6 * look_up, "µs", at_most=1, detail="`confidence_of`")
    written = _best(lambda: list(map(write, people))) / len(people)
    yield Row(
        "write", "Write", 1e6 * written, "µs", at_most=1, detail="`observe_entity`, of someone in sight"
    )
    entries = sum(len(each.entities) + len(each.facts) for each in graphs)
    # The mean, since the best pass would be one in which nothing was due.
    mean_pass = 1e3 * cpu_seconds(decay, _PASSES)
    yield Row("decay", "Decay pass of 80x50", mean_pass, "ms", at_most=1, detail=f"{entries:,} entries")
    yield Row("snapshot", "Snapshot of 50", 1e3 * snapshot, "ms", at_most=2, detail=f"{shown} people shown")


def _best(action: Callable[[], object]) -> float:
    return min(cpu_seconds(action, 10) for _ in range(_TRIES))
