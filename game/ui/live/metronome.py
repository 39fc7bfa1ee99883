"""When the next tick is due. Time that the player did not see is never made up."""

import time

GLANCE = 0.2
"""Seconds. A running loop looks at the clock at least this often, so a longer gap is a stall or a menu."""
_LONGEST_GAP = 0.3


class Metronome:
    def __init__(self) -> None:
        self._looked = time.monotonic()
        self._watched = 0.0
        self.last_beat = 0.0

    def now(self) -> float:
        """Seconds for which play has been watched. A longer gap does not count at all."""
        before, self._looked = self._looked, time.monotonic()
        if self._looked - before <= _LONGEST_GAP:
            self._watched += self._looked - before
        return self._watched

    def beat(self, due: float, interval: float) -> None:
        """Note a tick. One that is a little late keeps the rhythm, and a later one starts it afresh."""
        now = self.now()
        self.last_beat = due if now - due < interval / 4 else now
