"""One tester's game, played again and measured."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from attrs import frozen

from game.core.geometry import Position
from game.playthrough.replay import Replay
from game.protocol.commands import Note
from game.protocol.snapshot import EndingView
from game.sim.simulation import Simulation
from game.store.recording import Entry, Recording
from game.story.source import StorySource
from game.tools.milestones import key_facts
from game.tools.progress import Lull, Progress, Reached, place_of
from game.tools.report.spread import Receipt, spread_of

_LONGEST_PAUSE_MS = 5 * 60 * 1000


@frozen
class Remark:
    tick: int
    text: str
    place: str
    position: Position


@frozen
class Playtest:
    name: str
    source: StorySource
    character: str
    tick: int
    commands: int
    ending: EndingView | None
    reached: tuple[Reached, ...]
    lulls: tuple[Lull, ...]
    """Only those long enough that the game would nudge."""
    notes: tuple[Remark, ...]
    unknown_keys: tuple[tuple[int, str], ...]
    route: tuple[tuple[int, str], ...]
    """Each place that they stopped in or were left in, and when they came to it."""
    dwell: Mapping[Position, int]
    spreads: Mapping[str, tuple[Receipt, ...]]
    stopwatch: tuple[tuple[int, int], ...]
    """The tick after each command, and the milliseconds of play by then. Empty for a script or a bot."""
    caveats: tuple[str, ...]

    def played_ms(self, tick: int) -> int | None:
        if not self.stopwatch:
            return None
        return self.stopwatch[min(bisect_left(self.stopwatch, (tick, 0)), len(self.stopwatch) - 1)][1]

    def met(self, goal: str) -> Reached | None:
        return next((reached for reached in self.reached if reached.goal.id == goal), None)


def study(name: str, recording: Recording, ending: EndingView | None) -> Playtest:
    """The ending is the saved game's own, which stands even if the replay goes astray."""
    watcher = _Watcher()
    replay = Replay(recording, on_tick=watcher.after_tick, on_command=watcher.after_command)
    simulation = replay.run()
    story, index, progress = simulation.story, simulation.index(), watcher.progress
    assert progress is not None
    caveats = ["It was staged by a script."] if simulation.staged else []
    if replay.divergence:
        time = story.clock.time_at(replay.divergence.began)
        caveats.append(f"It no longer replays as recorded from {time}, so figures after that may be wrong.")
    return Playtest(
        name,
        recording.revisions[-1].source,
        recording.character,
        simulation.tick,
        len(recording.entries),
        ending,
        tuple(progress.reached),
        tuple(lull for lull in progress.lulls() if lull.ticks >= story.tuning.nudge_after),
        tuple(watcher.notes),
        tuple((key.tick, key.key) for key in recording.unknown_keys),
        tuple(watcher.route),
        watcher.dwell,
        {fact: spread_of(simulation, index, fact) for fact in key_facts(story)},
        _stopwatch(recording.entries, recording.began_ms),
        tuple(caveats),
    )


class _Watcher:
    def __init__(self) -> None:
        self.progress: Progress | None = None
        self.dwell: Counter[Position] = Counter()
        self.route: list[tuple[int, str]] = []
        self.notes: list[Remark] = []
        self._position: Position | None = None
        self._entered = (0, "")

    def after_tick(self, simulation: Simulation) -> None:
        self.progress = self.progress or Progress(simulation)
        self.progress.look(simulation)
        position, place = simulation.player.position, place_of(simulation)
        self.dwell[position] += 1
        if place != self._entered[1]:
            self._entered = (simulation.tick, place)
        stopped = self._position in (None, position) or simulation.ending
        if stopped and place and (not self.route or self.route[-1][1] != place):
            self.route.append(self._entered)
        self._position = position

    def after_command(self, simulation: Simulation, entry: Entry) -> None:
        if isinstance(entry.command, Note):
            place, position = place_of(simulation), simulation.player.position
            self.notes.append(Remark(simulation.tick, entry.command.text, place, position))


def _stopwatch(entries: Sequence[Entry], began_ms: int | None) -> tuple[tuple[int, int], ...]:
    """A longer pause than five minutes was a break, and counts as five."""
    timed = [(entry.tick, entry.wall_ms) for entry in entries if entry.wall_ms is not None]
    if not timed:
        return ()
    times = [timed[0][1] if began_ms is None else began_ms, *(wall_ms for _, wall_ms in timed)]
    pauses = (min(max(later - earlier, 0), _LONGEST_PAUSE_MS) for earlier, later in pairwise(times))
    return tuple(zip((tick for tick, _ in timed), accumulate(pauses), strict=True))
