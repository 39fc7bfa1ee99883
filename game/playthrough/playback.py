"""Playing a recording again, under the stories that it was played under."""

from collections.abc import Callable

from attrs import evolve, frozen

from game.core.errors import NOWHERE, RefusedError
from game.core.packing import pack, unpack
from game.playthrough.recorder import Recorder, begin
from game.playthrough.restoring import resumed, under_revised_story
from game.protocol.commands import Command, Lasting
from game.sim.digest import PARTS, Digest, parts_that_differ
from game.sim.rules import RULES
from game.sim.simulation import Simulation
from game.sim.state import SimState
from game.store.recording import Entry, Recording
from game.story.loader import story_from


@frozen
class Divergence:
    """The first command that did not do what it was recorded as doing."""

    number: int
    """The command's place in the recording, counting from 1."""
    entry: Entry
    began: int
    parts: tuple[str, ...] = ()
    refusal: str = ""

    @property
    def warning(self) -> str:
        return f"The replay leaves the recording at tick {self.began}; see `reach replay --verify`."


@frozen
class Bookmark:
    """A moment that a replay can be put back to."""

    tick: int
    done: int
    state: bytes
    past: Recording
    divergence: Divergence | None = None


class Playback:
    """`prepare` is given each simulation before it runs: a revised story makes a new one."""

    def __init__(
        self,
        recording: Recording,
        *,
        prepare: Callable[[Simulation], None] = lambda simulation: None,
        on_tick: Callable[[Simulation], None] = lambda simulation: None,
        on_command: Callable[[Simulation, Entry], None] = lambda simulation, entry: None,
    ) -> None:
        self.recording = recording
        self._prepare, self._on_tick, self._on_command = prepare, on_tick, on_command
        self.divergence: Divergence | None = None
        self.done = 0
        """How many commands are finished."""
        self.played = recording.cut(entries=0, revisions=1, events=0, checkpoints=0)
        """The game so far as it went this time, which after a divergence is not as recorded."""
        self._use(begin(story_from(recording.revisions[0].source), self.played, prepare))
        on_tick(self.simulation)
        self._finish_tick()

    @property
    def finished(self) -> bool:
        return self.done == len(self.recording.entries)

    @property
    def latest(self) -> Entry | None:
        """The command that is under way, or else the last to finish."""
        begun = self.done + (self.simulation.order is not None)
        return self.recording.entries[begun - 1] if begun else None

    def digest(self) -> bytes:
        return self._digest.read()

    def step(self) -> None:
        """One tick, and then whatever was done at that tick and took no time."""
        tick = self.simulation.tick
        while not self.finished and self.simulation.tick == tick:
            self._advance()
        self._finish_tick()

    def run(self, until: int | None = None) -> Simulation:
        """Play to the end of tick `until`, even in the middle of a command, or by default to the very end."""
        while not self.finished and (until is None or self.simulation.tick < until):
            self.step()
        return self.simulation

    def checkpoint(self) -> Bookmark:
        state = self.simulation.state()
        return Bookmark(state.tick, self.done, pack(state), self.played.cut(), self.divergence)

    def rewind(self, checkpoint: Bookmark) -> None:
        """Jump to a bookmark, earlier or later. Raises MalformedError if the game did not write its state."""
        self.resume(
            unpack(SimState, checkpoint.state), checkpoint.done, checkpoint.past, checkpoint.divergence
        )

    def resume(
        self, state: SimState, done: int, past: Recording, divergence: Divergence | None = None
    ) -> None:
        """Go on from a state, which is taken over. The rest are as in a `Bookmark`."""
        self.played, self.done, self.divergence = past.cut(), done, divergence
        self._use(resumed(state, story_from(self.played.revisions[-1].source)))
        self._prepare(self.simulation)
        self._finish_tick()

    def _finish_tick(self) -> None:
        self._take_up_revisions()
        while not self.finished and self.recording.entries[self.done].tick == self.simulation.tick:
            self._advance()

    def _advance(self) -> None:
        """A tick of the present command, or its end."""
        entry, simulation = self.recording.entries[self.done], self.simulation
        command, began = entry.command, simulation.order.began if simulation.order else simulation.tick
        try:
            if simulation.order is None:
                simulation.give(command)
        except RefusedError as refusal:
            self._conclude(Divergence(self.done + 1, entry, began, refusal=str(refusal)))
            return
        # A checkpoint holds the order as it was given, and the player may have cut it short afterwards.
        if isinstance(command, Lasting) and simulation.tick - began >= command.ticks:
            simulation.call_off()
        if simulation.advance():
            self._recorder.after_tick()
            self._on_tick(simulation)
        else:
            parts = _differences(entry, self._record(command))
            self._conclude(Divergence(self.done + 1, entry, began, parts) if parts else None)

    def _record(self, command: Command) -> Entry:
        recorded, tick = self.recording.entries[self.done], self.simulation.tick
        self._recorder.after_command(command)
        self.played.entries.append(
            Entry(command, tick, self.digest(), recorded.wall_ms, RULES, pace=recorded.pace)
        )
        return self.played.entries[-1]

    def _conclude(self, divergence: Divergence | None) -> None:
        self.divergence = self.divergence or divergence
        self.done += 1
        self._on_command(self.simulation, self.recording.entries[self.done - 1])
        self._take_up_revisions()

    def _take_up_revisions(self) -> None:
        for revision in self.recording.revisions[len(self.played.revisions) :]:
            if revision.first_entry <= self.done:
                self._use(under_revised_story(self.simulation, story_from(revision.source), NOWHERE))
                self.played.revisions.append(evolve(revision, first_entry=len(self.played.entries)))
                self._recorder.set_scene()
                self._prepare(self.simulation)

    def _use(self, simulation: Simulation) -> None:
        self.simulation = simulation
        self._digest, self._recorder = Digest(simulation), Recorder(simulation, self.played)


def _differences(recorded: Entry, played: Entry) -> tuple[str, ...]:
    if recorded.old_digest:
        return () if recorded.tick == played.tick else PARTS[:1]
    return tuple(parts_that_differ(played.digest, recorded.digest))
