"""Ticks and the time of day."""

import re

from attrs import frozen

TICKS_PER_MINUTE = 10
MINUTES_PER_DAY = 24 * 60
TICKS_PER_DAY = TICKS_PER_MINUTE * MINUTES_PER_DAY
MAX_TICKS = 1_000_000
NEVER = -1_000_000_000
"""A tick so long ago that any wait since then is over."""

_RECENT_PAST_MINUTES = 6 * 60
_TICK = re.compile(r"\s*-?[0-9]{1,9}\s*")
_TIME = re.compile(r"(\d{1,2})[:.](\d\d)(?::00)?\s*(am|pm)?", re.IGNORECASE)


def parse_time(text: str) -> int:
    """Minutes since midnight. Raises ValueError.

    >>> parse_time("14:30"), parse_time("2:30 pm")
    (870, 870)
    """
    match = _TIME.fullmatch(text.strip())
    if not match or int(match[1]) > (12 if match[3] else 24) or int(match[2]) > 59:
        raise ValueError(f"'{text}' is not a time; write it like 15:30")
    hour = int(match[1])
    if match[3]:
        hour = hour % 12 + (12 if match[3].lower() == "pm" else 0)
    return (hour * 60 + int(match[2])) % MINUTES_PER_DAY


@frozen
class Clock:
    start_minute: int = 0

    def time_at(self, tick: int) -> str:
        hour, minute = divmod((self.start_minute + tick // TICKS_PER_MINUTE) % MINUTES_PER_DAY, 60)
        return f"{hour:02}:{minute:02}"

    def tick_at(self, minute_of_day: int) -> int:
        """A time up to six hours before the start is the past; any other comes after the start."""
        ahead = (minute_of_day - self.start_minute + _RECENT_PAST_MINUTES) % MINUTES_PER_DAY
        return (ahead - _RECENT_PAST_MINUTES) * TICKS_PER_MINUTE

    def tick_meant(self, text: str) -> int:
        """By a number of ticks or a time of day. Raises ValueError."""
        return int(text) if _TICK.fullmatch(text) else self.tick_at(parse_time(text))

    def ticks_until(self, minute_of_day: int, now: int) -> int:
        """Zero during that minute. Raises ValueError if it has only lately gone by."""
        ahead = ((minute_of_day - self.start_minute) * TICKS_PER_MINUTE - now) % TICKS_PER_DAY
        behind = (TICKS_PER_DAY - ahead) % TICKS_PER_DAY
        if behind < TICKS_PER_MINUTE:
            return 0
        if behind <= _RECENT_PAST_MINUTES * TICKS_PER_MINUTE:
            raise ValueError(f"it is already {self.time_at(now)}")
        return ahead
