"""Playing a story from Python: start it, submit commands, read snapshots. See docs/api.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from game.core.errors import ReachError, RefusedError, SaveError
from game.core.geometry import Facing
from game.protocol import commands
from game.protocol.game import Outcome
from game.protocol.snapshot import Snapshot

if TYPE_CHECKING:
    from game.playthrough.playback import Divergence
    from game.playthrough.playthrough import Playthrough
    from game.playthrough.replay import Replay
else:
    _MODULES = {"Divergence": "playback", "Playthrough": "playthrough", "Replay": "replay"}

    def __getattr__(name: str) -> type:
        """These bring in the whole simulation, which the title screen should not wait for."""
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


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
