"""States kept along the way, so that a replay can begin near any tick."""

from attrs import frozen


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
