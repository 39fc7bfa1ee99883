"""Adding the chronicle and the checkpoints to a recording, whether its game is live or is being replayed."""

from collections.abc import Callable, Sequence

from game.core.changes import Shadow
from game.core.packing import pack
from game.core.text import MEGABYTE
from game.playthrough.chronicler import Chronicler
from game.playthrough.restoring import state_at
from game.protocol.commands import Command
from game.sim.simulation import Simulation
from game.sim.state import SimState
from game.store.checkpoints import Checkpoint
from game.store.envelope import deflate
from game.store.recording import Recording
from game.story.story import Story

_TICKS_APART = 50
_MIND_TICKS_APART = 2500
"""Checkpoints are closer in a crowd, so that playing on from one takes no longer."""
_LEAST_TICKS_APART = 10
_QUICK_CHANGES = MEGABYTE // 4
_BYTES_TO_DOUBLE_SPACING = 32 * MEGABYTE
"""The spacing doubles each time they take up this much more, so that they never fill a save."""


class Recorder:
    def __init__(self, simulation: Simulation, recording: Recording) -> None:
        self._simulation, self._recording = simulation, recording
        self._chronicler = Chronicler(simulation, recording.chronicle)
        self._bytes_kept = sum(len(checkpoint.data) for checkpoint in recording.checkpoints)
        self._shadow: Shadow | None = None
        """A copy of the state at the last checkpoint, to find what has changed since."""

    def set_scene(self) -> None:
        self._chronicler.set_scene()

    def after_tick(self) -> None:
        self._chronicler.after_tick()
        checkpoints, simulation = self._recording.checkpoints, self._simulation
        apart = min(max(_MIND_TICKS_APART // len(simulation.minds), _LEAST_TICKS_APART), _TICKS_APART)
        apart <<= self._bytes_kept // _BYTES_TO_DOUBLE_SPACING
        if not checkpoints or simulation.tick >= checkpoints[-1].tick + apart:
            self._take_checkpoint()

    def after_command(self, command: Command) -> None:
        self._chronicler.after_command(command)

    def _take_checkpoint(self) -> None:
        checkpoints, state = self._recording.checkpoints, self._simulation.state()
        if _is_whole_one_due(checkpoints):
            checkpoint = checkpoint_of(self._recording, state)
            if self._shadow:
                self._shadow.catch_up(state)
        else:
            self._shadow = self._shadow or Shadow(state_at(checkpoints, len(checkpoints) - 1))
            checkpoint = checkpoint_of(self._recording, state, self._shadow)
        checkpoints.append(checkpoint)
        self._bytes_kept += len(checkpoint.data)


def _is_whole_one_due(checkpoints: Sequence[Checkpoint]) -> bool:
    """Whether the changes since the last whole checkpoint are both larger than it and slow to apply."""
    changes = 0
    for checkpoint in reversed(checkpoints):
        if checkpoint.whole:
            return changes > max(len(checkpoint.data), _QUICK_CHANGES)
        changes += len(checkpoint.data)
    return True


def checkpoint_of(recording: Recording, state: SimState, since: Shadow | None = None) -> Checkpoint:
    counts = len(recording.entries), len(recording.revisions), len(recording.chronicle)
    return Checkpoint(
        state.tick, *counts, since is None, deflate(since.catch_up(state) if since else pack(state))
    )


def begin(
    story: Story, recording: Recording, prepare: Callable[[Simulation], None] = lambda _: None
) -> Simulation:
    """Start the game of an empty recording, and record its first tick."""

    def prepare_to_record(simulation: Simulation) -> None:
        simulation.narrate_everyone()
        prepare(simulation)

    simulation = Simulation.begin(story, recording.character, recording.seed, prepare_to_record)
    recorder = Recorder(simulation, recording)
    recorder.set_scene()
    recorder.after_tick()
    return simulation
