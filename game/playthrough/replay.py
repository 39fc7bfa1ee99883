"""Playing a recording again from tick 0, under the stories that it was played under."""

from collections.abc import Callable, Generator

from attrs import evolve, frozen

from game.core.errors import NOWHERE, RefusedError
from game.core.packing import pack, unpack
from game.playthrough.playthrough import Playthrough
from game.playthrough.restoring import under_revised_story
from game.playthrough.stories import story_from
from game.protocol.commands import Lasting, Listen, Wait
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
    ticks_into_command: int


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
        self._ticks: Generator[None, None, str] | None = None
        self._began = 0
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
        begun = self.done + (self.simulation.tick > self._began)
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
        while self._ticks and not isinstance(self.recording.entries[self.done].command, Lasting):
            self._advance()
        tick = self.simulation.tick
        recording = self._recording_so_far()
        if tick > self._began:
            entry = self.recording.entries[self.done]
            assert isinstance(entry.command, Lasting)
            if self._ticks:
                self._ticks.close()
            else:
                # A rewind has left the command under way with nothing running it, so end it here.
                next(self.simulation.perform(evolve(entry.command, ticks=0)), None)
            cut_short = evolve(entry.command, ticks=tick - self._began)
            recording.entries.append(Entry(cut_short, tick, self.digest(), entry.wall_ms))
        return Playthrough(self.simulation, recording)

    def checkpoint(self) -> Checkpoint | None:
        """None in the middle of a command, unless it is one that can be split in two to no effect."""
        simulation = self.simulation
        if self._ticks:
            standing = isinstance(self.recording.entries[self.done].command, Wait | Listen)
            if not standing or simulation.player.agenda.talk or simulation.ending:
                return None
        state, tick = pack(simulation.state()), simulation.tick
        return Checkpoint(simulation.story, state, tick, self.done, tick - self._began)

    def rewind(self, checkpoint: Checkpoint) -> None:
        self._use(Simulation(checkpoint.story, unpack(SimState, checkpoint.state)))
        self.done, self._ticks = checkpoint.done, None
        self._began = checkpoint.tick - checkpoint.ticks_into_command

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
        entry = self.recording.entries[self.done]
        if self._ticks is None:
            command = entry.command
            if isinstance(command, Lasting):
                # After a rewind, part of it may be done already.
                command = evolve(command, ticks=command.ticks - (self.simulation.tick - self._began))
            self._ticks = self.simulation.perform(command)
        try:
            next(self._ticks)
        except StopIteration:
            self._conclude(entry, "")
        except RefusedError as refusal:
            self._conclude(entry, str(refusal))
        else:
            self._on_tick(self.simulation)

    def _conclude(self, entry: Entry, refusal: str) -> None:
        self.done += 1
        if self.done > len(self._played):
            played = evolve(entry, tick=self.simulation.tick, digest=self.digest())
            self._played.append(None if refusal else played)
            parts = tuple(parts_that_differ(played.digest, entry.digest))
            if self.divergence is None and (parts or refusal):
                self.divergence = Divergence(self.done, entry, self._began, parts, refusal)
        self._ticks, self._began = None, self.simulation.tick
        self._on_command(self.simulation, entry)
        self._take_up_revisions()

    def _take_up_revisions(self) -> None:
        for revision in self.recording.revisions[1:]:
            if revision.first_entry == self.done:
                self._use(under_revised_story(self.simulation, story_from(revision.source), NOWHERE))

    def _use(self, simulation: Simulation) -> None:
        self.simulation, self._digest = simulation, Digest(simulation)
        self._prepare(simulation)
