"""States kept along the way, so that a replay can begin near any tick."""

from collections.abc import Sequence

from attrs import frozen

from game.core.changes import with_changes
from game.core.garbage import no_collecting
from game.core.packing import build
from game.sim.state import SimState
from game.store.envelope import inflate_all


@frozen
class Checkpoint:
    """The game just after a tick, which is usually in the middle of a command."""

    tick: int
    entries: int
    revisions: int
    events: int
    """`entries`, `revisions` and `events` count how many of each had been recorded by then."""
    whole: bool
    data: bytes
    """Compressed: a packed `SimState` if it is whole, and otherwise the changes since the one before."""


def state_at(checkpoints: Sequence[Checkpoint], index: int) -> SimState:
    """Raises MalformedError."""
    start = next(earlier for earlier in range(index, -1, -1) if checkpoints[earlier].whole)
    parts = inflate_all(checkpoint.data for checkpoint in checkpoints[start : index + 1])
    with no_collecting():
        return build(SimState, with_changes(next(parts), parts))
