"""A replay that can go both ways. Going back restores the last checkpoint and plays on from it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable

from attrs import evolve

from game.core.ids import StableId
from game.playthrough import Replay
from game.playthrough.replay import Checkpoint
from game.protocol.snapshot import LogEntry, Snapshot
from game.sim.simulation import Simulation
from game.store.recording import Recording

_LEAST_SPACING = 25
_MOST_CHECKPOINTS = 400


class Timeline:
    def __init__(self, recording: Recording) -> None:
        self.end = recording.entries[-1].tick if recording.entries else 0
        self.replay = Replay(recording, prepare=Simulation.narrate_everyone)
        self._spacing = max(_LEAST_SPACING, self.end // _MOST_CHECKPOINTS)
        self._checkpoints: list[Checkpoint] = []
        self._logs: dict[StableId, list[LogEntry]] = defaultdict(list)
        """Everyone's but the player's, which is part of the state."""
        self._furthest = -1
        self._take_note()

    @property
    def simulation(self) -> Simulation:
        return self.replay.simulation

    @property
    def tick(self) -> int:
        return self.simulation.tick

    def seek(self, tick: int, give_up: Callable[[], bool] = lambda: False) -> None:
        """`give_up` is asked after each tick."""
        tick = max(tick, 0)
        before = bisect_right(self._checkpoints, tick, key=lambda checkpoint: checkpoint.tick)
        nearest = self._checkpoints[max(before - 1, 0)]
        if tick < self.tick or nearest.tick > self.tick + self._spacing:
            self.replay.rewind(nearest)
        while self.tick < tick and not self.replay.finished:
            self.replay.step()
            self._take_note()
            if give_up():
                return

    def view_of(self, alias: str) -> Snapshot:
        simulation = self.simulation
        if alias == simulation.character:
            return simulation.snapshot()
        log = self._logs[simulation.registry.id_of(alias)]
        so_far = bisect_right(log, self.tick, key=lambda entry: entry.tick)
        return evolve(simulation.snapshot(alias), log=tuple(log[:so_far]))

    def _take_note(self) -> None:
        new = self.tick > self._furthest
        for person, mind in self.simulation.minds.items():
            if mind.log and mind is not self.simulation.player:
                self._logs[person] += mind.log if new else ()
                mind.log.clear()
        self._furthest = max(self._furthest, self.tick)
        due = not self._checkpoints or self.tick >= self._checkpoints[-1].tick + self._spacing
        if due:
            self._checkpoints.append(self.replay.checkpoint())
