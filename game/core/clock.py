"""Ticks and the time of day."""

import re

from attrs import frozen

TICKS_PER_MINUTE = 10
MINUTES_PER_DAY = 24 * 60
TICKS_PER_DAY = TICKS_PER_MINUTE * MINUTES_PER_DAY
HALF_DAY = MINUTES_PER_DAY // 2
MAX_TICKS = 1_000_000
NEVER = -1_000_000_000
"""A tick so long ago that any wait since then is over."""

_RECENT_PAST_MINUTES = 6 * 60
_NEAR_FUTURE_MINUTES = 6 * 60
"""How much of a story with no end counts, in choosing between morning and afternoon."""
_TICK = re.compile(r"\s*-?[0-9]{1,9}\s*")
_TIME = re.compile(
    r"(?P<hour>\d{1,2})(?:[:.](?P<minute>\d\d)(?::00)?)?\s*(?:(?P<half>[ap])\.?\s?m\.?)?", re.IGNORECASE
)
_EITHER_HALF = re.compile(r"(?P<hour>[1-9]|1[0-2])[:.]\d\d(?::00)?")


def parse_time(text: str) -> int:
    """Minutes since midnight, on the 24-hour clock unless it says am or pm. Raises ValueError.

    >>> parse_time("14:30"), parse_time("2:30 p.m."), parse_time("4pm")
    (870, 870, 960)
    """
    match = _TIME.fullmatch(text.strip())
    hour, minute, half = match.groups("") if match else ("", "", "")
    if not (minute or half) or int(hour) > (12 if half else 24) or int(minute or 0) > 59:
        raise ValueError(f"'{text[:60]}' is not a time; write it like 15:30")
    hours = int(hour) % 12 + (12 if half.lower() == "p" else 0) if half else int(hour)
    return (hours * 60 + int(minute or 0)) % MINUTES_PER_DAY


def _readings(text: str) -> list[int]:
    """As written, and then twelve hours off if nothing rules that out: no am or pm, and no leading zero."""
    written = parse_time(text)
    other = [(written + HALF_DAY) % MINUTES_PER_DAY] if _EITHER_HALF.fullmatch(text.strip()) else []
    return [written, *other]


def _in_words(minute_of_day: int) -> str:
    return Clock(minute_of_day).time_at(0)


def _in_halves(minute_of_day: int) -> str:
    hour, minute = divmod(minute_of_day, 60)
    return f"{(hour - 1) % 12 + 1}:{minute:02} {'am' if hour < 12 else 'pm'}"


@frozen
class Clock:
    start_minute: int = 0
    minutes: int | None = None
    """How long the story runs, if it has an end."""

    def time_at(self, tick: int) -> str:
        hour, minute = divmod((self.start_minute + tick // TICKS_PER_MINUTE) % MINUTES_PER_DAY, 60)
        return f"{hour:02}:{minute:02}"

    def tick_at(self, minute_of_day: int) -> int:
        """A time up to six hours before the start is the past; any other comes after the start."""
        ahead = (minute_of_day - self.start_minute + _RECENT_PAST_MINUTES) % MINUTES_PER_DAY
        return (ahead - _RECENT_PAST_MINUTES) * TICKS_PER_MINUTE

    def tick_meant(self, text: str) -> int:
        """The tick that a number of ticks or a time of day stands for. Raises ValueError."""
        return int(text) if _TICK.fullmatch(text) else self.tick_at(self.minute_meant(text))

    def minute_meant(self, text: str) -> int:
        """Of its readings, the one inside the story; failing that, as written. Raises ValueError.

        >>> Clock(14 * 60).minute_meant("3:00") // 60, Clock(14 * 60).minute_meant("03:00") // 60
        (15, 3)
        """
        readings = _readings(text)
        return (self._still_to_come(readings, 0) or readings)[0]

    def doubt_about(self, text: str) -> str:
        """What to tell whoever wrote this, if they may have meant the other half of the day."""
        either = _EITHER_HALF.fullmatch(text.strip())
        if either is None:
            return ""
        written, other = readings = _readings(text)
        inside, just_before = self._still_to_come(readings, 0), self.tick_at(written) < 0
        # 12:30, shortly before a story begins, is a proper 24-hour time and the obvious one.
        obvious = len(either["hour"]) == 2 and just_before and not inside
        if obvious or inside == [written] or (inside == [other] and not just_before):
            return ""
        meant = self.minute_meant(text)
        choices = " or ".join(map(_in_halves, sorted(readings)))
        return f"'{text.strip()}' is taken as {_in_words(meant)}; write {choices} to leave no doubt"

    def ticks_until_meant(self, text: str, now: int) -> int:
        """As `ticks_until`, for the reading that is still to come. Raises ValueError if that is not plain."""
        readings = _readings(text)
        likely = self._still_to_come(readings, now // TICKS_PER_MINUTE)
        likely = (
            likely or [minute for minute in readings if 0 <= self.tick_at(minute) <= now][-1:] or readings
        )
        if len(likely) > 1:
            raise ValueError(f"is that {' or '.join(map(_in_halves, sorted(likely)))}? Say which")
        return self.ticks_until(likely[0], now)

    def _still_to_come(self, readings: list[int], elapsed: int) -> list[int]:
        left = _NEAR_FUTURE_MINUTES if self.minutes is None else self.minutes - elapsed
        return [one for one in readings if (one - self.start_minute - elapsed) % MINUTES_PER_DAY <= left]

    def ticks_until(self, minute_of_day: int, now: int) -> int:
        """Zero during that minute. Raises ValueError if it has only lately gone by."""
        ahead = ((minute_of_day - self.start_minute) * TICKS_PER_MINUTE - now) % TICKS_PER_DAY
        behind = (TICKS_PER_DAY - ahead) % TICKS_PER_DAY
        if behind < TICKS_PER_MINUTE:
            return 0
        if behind <= _RECENT_PAST_MINUTES * TICKS_PER_MINUTE:
            raise ValueError(f"it is already {self.time_at(now)}")
        return ahead


class OpenEnded:
    """A record of a stretch of time, whose `end` is None while it lasts."""

    __slots__ = ()
    end: int | None

    def until(self, tick: int) -> int:
        """When it ended, or that tick if it had not ended by then."""
        return tick if self.end is None else min(self.end, tick)
