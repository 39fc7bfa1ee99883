"""Playing a recording again from tick 0, under the stories that it was played under."""

from collections.abc import Callable

from attrs import evolve, frozen

from game.core.errors import NOWHERE, RefusedError
from game.core.packing import pack, unpack
from game.playthrough.playthrough import Playthrough
from game.playthrough.restoring import under_revised_story
from game.playthrough.stories import story_from
from game.protocol.commands import Lasting
from game.sim.digest import Digest, parts_that_differ
from game.sim.simulation import Simulation
from game.sim.state import SimState
from game.store.recording import Entry, Recording
from game.story.story import Story


@frozen
class Divergence:
    """The first command that did not do what it was recorded as doing."""

    number: int
    """From 1."""
    entry: Entry
    began: int
    parts: tuple[str, ...] = ()
    refusal: str = ""

    @property
    def warning(self) -> str:
        return f"The replay leaves the recording at tick {self.began}; see `reach replay --verify`."


@frozen
class Checkpoint:
    story: Story
    state: bytes
    tick: int
    done: int


class Replay:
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
        self._played: list[Entry | None] = []
        """Each command as it went this time, or None if it was refused. A rewind leaves it as it is."""
        story = story_from(recording.revisions[0].source)
        self.simulation = Simulation.begin(story, recording.character, recording.seed, prepare)
        self._digest = Digest(self.simulation)
        on_tick(self.simulation)
        self._take_up_revisions()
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
        """To the end of a tick, even in the middle of a command; by default, of the recording."""
        while not self.finished and (until is None or self.simulation.tick < until):
            self.step()
        return self.simulation

    def take_over(self) -> Playthrough:
        """A game that goes on from here, in place of this replay. A word that is half said is finished."""
        while (order := self.simulation.order) and not isinstance(order.command, Lasting):
            self._advance()
        tick, recording = self.simulation.tick, self._recording_so_far()
        if order and isinstance(order.command, Lasting):
            self.simulation.call_off()
            cut_short = evolve(order.command, ticks=tick - order.began)
            recording.entries.append(
                Entry(cut_short, tick, self.digest(), self.recording.entries[self.done].wall_ms)
            )
        return Playthrough(self.simulation, recording)

    def checkpoint(self) -> Checkpoint:
        simulation = self.simulation
        return Checkpoint(simulation.story, pack(simulation.state()), simulation.tick, self.done)

    def rewind(self, checkpoint: Checkpoint) -> None:
        self._use(Simulation(checkpoint.story, unpack(SimState, checkpoint.state)))
        self.done = checkpoint.done

    def _recording_so_far(self) -> Recording:
        """Of the finished commands as they went this time, which after a divergence is not as recorded."""

        def first(count: int) -> list[Entry]:
            return [entry for entry in self._played[:count] if entry]

        revisions = [
            evolve(revision, first_entry=len(first(revision.first_entry)))
            for revision in self.recording.revisions
            if revision.first_entry <= self.done
        ]
        keys = [key for key in self.recording.unknown_keys if key.tick <= self.simulation.tick]
        return evolve(self.recording, revisions=revisions, entries=first(self.done), unknown_keys=keys)

    def _finish_tick(self) -> None:
        while not self.finished and self.recording.entries[self.done].tick == self.simulation.tick:
            self._advance()

    def _advance(self) -> None:
        """A tick of the present command, or its end."""
        entry, simulation = self.recording.entries[self.done], self.simulation
        began = simulation.order.began if simulation.order else simulation.tick
        try:
            if simulation.order is None:
                simulation.give(entry.command)
        except RefusedError as refusal:
            self._conclude(entry, began, str(refusal))
            return
        if simulation.advance():
            self._on_tick(simulation)
        else:
            self._conclude(entry, began, "")

    def _conclude(self, entry: Entry, began: int, refusal: str) -> None:
        self.done += 1
        if self.done > len(self._played):
            played = evolve(entry, tick=self.simulation.tick, digest=self.digest())
            self._played.append(None if refusal else played)
            parts = tuple(parts_that_differ(played.digest, entry.digest))
            if self.divergence is None and (parts or refusal):
                self.divergence = Divergence(self.done, entry, began, parts, refusal)
        self._on_command(self.simulation, entry)
        self._take_up_revisions()

    def _take_up_revisions(self) -> None:
        for revision in self.recording.revisions[1:]:
            if revision.first_entry == self.done:
                self._use(under_revised_story(self.simulation, story_from(revision.source), NOWHERE))

    def _use(self, simulation: Simulation) -> None:
        self.simulation, self._digest = simulation, Digest(simulation)
        self._prepare(simulation)
