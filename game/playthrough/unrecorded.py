"""A game that nobody will save or replay."""

from game.playthrough.playthrough import Playthrough
from game.protocol.commands import Command
from game.sim.simulation import Simulation
from game.store.recording import Entry, Recording
from game.story.story import Story


class Unrecorded(Playthrough):
    """It plays just the same, but sooner: it keeps its commands, and no chronicle, checkpoints or digests."""

    def chronicled(self) -> Recording:
        raise NotImplementedError("an unrecorded game cannot be saved or replayed")

    @staticmethod
    def _begin(story: Story, recording: Recording) -> Simulation:
        return Simulation.begin(story, recording.character, recording.seed)

    def _before_command(self) -> None:
        pass

    def _after_tick(self) -> None:
        pass

    def _record(self, command: Command) -> None:
        self.under_way = None
        self.entries.append(Entry(command, self.simulation.tick, digest=b""))
