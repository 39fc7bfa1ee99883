"""A replay that can be taken over."""

from attrs import evolve

from game.playthrough.playback import Playback
from game.playthrough.playthrough import Playthrough
from game.protocol.commands import Lasting


class Replay(Playback):
    def take_over(self) -> Playthrough:
        """A game that goes on from here, in place of this replay. A word that is half said is finished."""
        while self.simulation.order and not isinstance(self.recording.entries[self.done].command, Lasting):
            self._advance()
        simulation, order = self.simulation, self.simulation.order
        if order and isinstance(order.command, Lasting):
            simulation.call_off()
            self._record(evolve(order.command, ticks=simulation.tick - order.began))
        keys = [key for key in self.recording.unknown_keys if key.tick <= simulation.tick]
        return Playthrough(simulation, evolve(self.played, unknown_keys=keys))
