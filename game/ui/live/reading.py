"""A guess at how far the player has read, and what that does to the clock. Times are in seconds."""

from collections import deque

from game.protocol.snapshot import LogEntry, LogKind, Snapshot

LETTERS_A_SECOND = 20
_TO_FIND_THE_LINE = 0.4
_SLOW_TICK = 1.0
_MOST_BEHIND = 3.0
"""Lines are usually five ticks apart, so at the slow rate this much is read before the next one comes."""


def time_to_read(text: str) -> float:
    return _TO_FIND_THE_LINE + len(text) / LETTERS_A_SECOND if text else 0


class Reading:
    def __init__(self, first: int) -> None:
        """From this entry of the log on, nothing has been read."""
        self._first_unread = first
        self._ends: deque[float] = deque()
        """When each entry from the first unread one will have been read."""
        self.until = 0.0
        """When everything will have been."""

    def catch_up(self, snapshot: Snapshot, now: float) -> int:
        """Take in what is new in the log. Returns how many of its entries have been read."""
        for entry in snapshot.log[self._first_unread + len(self._ends) :]:
            self.add("" if _is_own_choice(entry, snapshot) else entry.text, now)
            self._ends.append(self.until)
        while self._ends and self._ends[0] <= now:
            self._ends.popleft()
            self._first_unread += 1
        return self._first_unread

    def add(self, text: str, now: float) -> None:
        self.until = max(self.until, now) + time_to_read(text)

    def next_tick(self, last_tick: float) -> float:
        """The clock crawls while there is a little to read, and holds while there is more."""
        return max(min(last_tick + _SLOW_TICK, self.until), self.until - _MOST_BEHIND)


def _is_own_choice(entry: LogEntry, snapshot: Snapshot) -> bool:
    return entry.kind is LogKind.SPEECH and entry.speaker == snapshot.character
