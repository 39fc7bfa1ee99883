"""Playing a story from Python: start it, submit commands, read snapshots."""

from game.playthrough.playthrough import Playthrough

__all__ = ["Playthrough"]
