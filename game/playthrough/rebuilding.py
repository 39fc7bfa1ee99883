"""Giving a format 1 game the chronicle and the checkpoints that it was saved without."""

from contextlib import suppress

from attrs import evolve

from game.core.errors import ReachError
from game.playthrough.playback import Playback
from game.playthrough.recorder import Recorder, checkpoint_of
from game.sim.simulation import Simulation
from game.store.chronicle import Ended, Strayed
from game.store.recording import Recording


def rebuild_history(recording: Recording, saved: Simulation, digest: bytes) -> None:
    """Replay the game to fill in both. If the replay misses the saved state, the chronicle says so."""
    done_at = {0: 0}
    """A replay leaves out the commands that it finds refused, and a checkpoint must count them."""

    def note_progress(simulation: Simulation) -> None:
        if simulation.tick:
            done_at[simulation.tick] = playback.done

    playback = Playback(recording, on_tick=note_progress)
    # A replay that has strayed may no longer fit a revision of the story.
    with suppress(ReachError):
        playback.run(until=saved.tick)
    recording.chronicle = playback.played.chronicle
    recording.checkpoints = [
        evolve(each, entries=done_at[each.tick])
        for each in playback.played.checkpoints
        if each.tick <= saved.tick
    ]
    if playback.divergence or not playback.finished or playback.digest() != digest:
        Recorder(saved, recording).set_scene()
        start = playback.divergence.began if playback.divergence else 0
        recording.chronicle += [Strayed(start, saved.tick), Ended(saved.ending)]
        recording.checkpoints.append(checkpoint_of(recording, saved.state()))
