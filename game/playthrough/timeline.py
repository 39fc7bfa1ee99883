"""A replay that can go to any tick, either way, by playing on from the last checkpoint before it."""

from bisect import bisect_right
from collections import defaultdict

from attrs import evolve

from game.core.errors import NOWHERE, Location
from game.core.garbage import no_collecting
from game.playthrough.exactness import stray_notice
from game.playthrough.playthrough import Playthrough
from game.playthrough.recorder import checkpoint_of
from game.playthrough.replay import Replay
from game.playthrough.restoring import state_at
from game.protocol.snapshot import LogEntry, Snapshot
from game.sim.rules import RULES
from game.sim.simulation import Simulation
from game.store.chronicle import Logged, Strayed, every
from game.store.saves import well_formed


class Timeline:
    def __init__(self, game: Playthrough, where: Location = NOWHERE) -> None:
        self._recording = recording = game.chronicled()
        self._where = where
        self.end = recording.last_tick
        self.replay = Replay(recording)
        self._checkpoints = [*recording.checkpoints, checkpoint_of(recording, game.simulation.state())]
        self.start = self._checkpoints[0].tick
        self._strayed = every(Strayed, recording.chronicle)
        self._logs: dict[str, list[LogEntry]] = defaultdict(list)
        for logged in every(Logged, recording.chronicle):
            self._logs[logged.person].append(logged.entry)
        self._from = 0
        """The checkpoint that the replay has come from."""
        self._rewind(self._checkpoint_before(self.start))

    @property
    def simulation(self) -> Simulation:
        return self.replay.simulation

    @property
    def tick(self) -> int:
        return self.simulation.tick

    @property
    def doubt(self) -> str:
        """Why this tick may not be as it was played. Empty if it is exact."""
        start, replay = self._checkpoints[self._from], self.replay
        if notice := stray_notice(self._strayed, self.tick):
            return notice
        begun = replay.done + (self.simulation.order is not None)
        entries = self._recording.entries[start.entries : begun]
        if self.tick > start.tick and any(entry.rules != RULES for entry in entries):
            return f"Not exact: played on under today's rules from tick {start.tick}, which is exact."
        if self.tick > start.tick and replay.divergence:
            return (
                f"From command {replay.divergence.number} on, this is not what the player saw; try --verify."
            )
        return ""

    def seek(self, tick: int) -> None:
        tick = max(tick, self.start)
        nearest = self._checkpoint_before(tick)
        if tick < self.tick or nearest != self._from:
            self._rewind(nearest)
        self.replay.run(until=tick)

    def view_of(self, alias: str) -> Snapshot:
        if alias == self.simulation.character:
            return self.simulation.snapshot()
        log = self._logs[alias]
        so_far = bisect_right(log, self.tick, key=lambda entry: entry.tick)
        return evolve(self.simulation.snapshot(alias), log=tuple(log[:so_far]))

    def _checkpoint_before(self, tick: int) -> int:
        return bisect_right(self._checkpoints, tick, key=lambda checkpoint: checkpoint.tick) - 1

    def _rewind(self, index: int) -> None:
        at = self._checkpoints[index]
        past = self._recording.cut(at.entries, at.revisions, at.events, index + 1)
        # Until the old state is dropped there are two, which would be enough to set off a collection.
        with well_formed(self._where), no_collecting():
            self.replay.resume(state_at(self._checkpoints, index), at.entries, past)
        self._from = index
