"""Playing a story from Python: start it, submit commands, read snapshots. See docs/api.md."""

from game.core.errors import ReachError, RefusedError, SaveError
from game.core.geometry import Facing
from game.playthrough.playback import Divergence
from game.playthrough.playthrough import Playthrough
from game.playthrough.replay import Replay
from game.protocol import commands
from game.protocol.game import Outcome
from game.protocol.snapshot import Snapshot

__all__ = [
    "Divergence",
    "Facing",
    "Outcome",
    "Playthrough",
    "ReachError",
    "RefusedError",
    "Replay",
    "SaveError",
    "Snapshot",
    "commands",
]
