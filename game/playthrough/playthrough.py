"""A game and its recording. Live play, scripts, bots and replays all come through here."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from attrs import evolve

from game.core.errors import RefusedError
from game.core.paths import shipped_story
from game.protocol.commands import Command, Lasting
from game.protocol.game import Outcome
from game.protocol.notebook import Debrief, Notebook
from game.protocol.snapshot import Snapshot
from game.sim.debrief import build_debrief
from game.sim.digest import Digest
from game.sim.simulation import Simulation
from game.store.recording import Entry
from game.story.loader import build_story
from game.story.source import StorySource, read_source


class Playthrough:
    def __init__(self, source: StorySource, simulation: Simulation, entries: list[Entry]) -> None:
        self.source, self.simulation, self.entries = source, simulation, entries
        self._digest = Digest(simulation)

    @classmethod
    def start(
        cls, story: Path | str | None = None, character: str | None = None, seed: int = 0
    ) -> "Playthrough":
        """By default the shipped story, and its first playable character."""
        source = read_source(Path(story) if story else shipped_story())
        return cls(source, Simulation.begin(build_story(source), character, seed), [])

    def snapshot(self) -> Snapshot:
        return self.simulation.snapshot()

    def notebook(self) -> Notebook:
        return self.simulation.notebook()

    def debrief(self) -> Debrief:
        return build_debrief(self.simulation)

    def digest(self) -> str:
        return self._digest.read().hex()

    def submit(
        self, command: Command, *, interruptible: bool = False, stop: Callable[[], bool] | None = None
    ) -> Outcome:
        try:
            interrupted, message = self.carry_out(command, interruptible=interruptible, stop=stop)
        except RefusedError as refusal:
            return Outcome(self.snapshot(), refused=True, message=str(refusal))
        return Outcome(self.snapshot(), interrupted=interrupted, message=message)

    def carry_out(
        self, command: Command, *, interruptible: bool = False, stop: Callable[[], bool] | None = None
    ) -> tuple[bool, str]:
        """`submit` without the snapshot: whether something that matters happened, and what to tell the player.

        Raises RefusedError, and records nothing, if the command cannot be carried out.
        """
        simulation = self.simulation
        began, alert, message = simulation.tick, "", ""
        with closing(simulation.perform(command)) as ticks:
            try:
                while True:
                    next(ticks)
                    alert = alert or simulation.player.alert
                    if isinstance(command, Lasting) and ((interruptible and alert) or (stop and stop())):
                        command, message = evolve(command, ticks=simulation.tick - began), alert
                        break
            except StopIteration as finished:
                message = finished.value
        self.entries.append(Entry(command, simulation.tick, self._digest.read()))
        return bool(alert), message
