"""Walking on a held key. A terminal never says that a key was let go; it only stops repeating it."""

import time
from math import inf

from game.core.geometry import Facing

_REPEAT = 0.07
"""Seconds. A key that comes round again within this is held, until it stays away for as long."""
_LET_GO = 0.35
"""Longer than the gap between quick taps."""


class Stride:
    """The direction in which the player is walking. Only the latest key counts, so steps never queue up."""

    def __init__(self) -> None:
        self._way: Facing | None = None
        self._pressed = -inf
        self._tapped = self._held = self._halted = False

    def press(self, way: Facing) -> None:
        if not self.swallows_key():
            self._held = way is self._way and self._pressed_within(_REPEAT)
            self._tapped = self._tapped or not self._held
            self._way, self._pressed = way, time.monotonic()

    @property
    def way(self) -> Facing | None:
        """A tap waits for its tick however slow the pace. A held key counts only while it is held."""
        return self._way if self._tapped or (self._held and self._pressed_within(_REPEAT)) else None

    def step_taken(self) -> None:
        self._tapped = False

    def stop(self) -> None:
        self._tapped = self._held = False

    def halt(self) -> None:
        """Stop, and stay stopped until the keys have been left alone for a moment."""
        self.stop()
        self._halted = True

    def swallows_key(self) -> bool:
        """Whether a direction key that comes now is left over from before a halt."""
        self._halted = self._halted and self._pressed_within(_LET_GO)
        if self._halted:
            self._pressed = time.monotonic()
        return self._halted

    def _pressed_within(self, seconds: float) -> bool:
        return time.monotonic() - self._pressed < seconds
