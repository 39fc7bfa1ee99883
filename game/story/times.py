"""Named times, such as `parting: meeting + 95`, and how a time is spoken."""

import re
from collections.abc import Callable, Mapping

from game.core.clock import MINUTES_PER_DAY, Clock, parse_time
from game.core.errors import unknown_name
from game.core.text import as_id

NAME = r"[^\W\d]\w*"
OFFSETS = r"(?:\s*[-+−–]\s*[0-9]{1,4})*+"
"""Minutes to add or take away."""

_SUM = re.compile(rf"(?P<base>{NAME}|\d[^-+−–]*)(?P<offsets>{OFFSETS})")
_SIGNS = tuple("-+−–")
_HALF = re.compile(r"[ap]\.?m\b", re.IGNORECASE)


def minute_meant(text: str, times: Mapping[str, int], clock: Clock | None = None) -> int:
    """Minutes since midnight, from `14:35`, `meeting` or `meeting + 5`. Raises ValueError.

    With a clock, `2:35` is in whichever half of the day the story is.
    """
    parts = _SUM.fullmatch(text.strip())
    if parts is None:
        raise ValueError(f"'{text[:60]}' is not a time; write it like 15:30, or in minutes like NAME + 5")
    name = as_id(parts["base"])
    if name not in times and (name[0].isdigit() or not times):
        base = (clock.minute_meant if clock else parse_time)(parts["base"])
    elif name in times:
        base = times[name]
    else:
        raise ValueError(unknown_name("time", name, times))
    offsets = re.findall(r"(\S)\s*(\d+)", parts["offsets"])
    return (base + sum(int(size) if sign == "+" else -int(size) for sign, size in offsets)) % MINUTES_PER_DAY


def name_in(text: str) -> str:
    """The name that a time is counted from, or its clock time."""
    parts = _SUM.fullmatch(text.strip())
    return as_id(parts["base"]) if parts else ""


def take_time(words: list[str]) -> str:
    """Takes a time from the front of some words, with its `+ 5`."""
    taken = [words.pop(0)]
    while words and (taken[-1].endswith(_SIGNS) or words[0].startswith(_SIGNS) or _HALF.match(words[0])):
        taken.append(words.pop(0))
    return " ".join(taken)


def spoken(minute_of_day: int, phrase: Callable[[str], str], on_the_hour: str) -> str:
    """`phrase` gives a stock phrase by its key."""
    numbers = dict(enumerate(re.split(r"\s*,\s*", phrase("time.numbers")), 1))
    hour, past = divmod(minute_of_day, 60)
    minutes, side = (past, "past") if past <= 30 else (60 - past, "to")
    # Nobody says "twenty-nine minutes to three".
    if minutes % 5 and minutes > 10:
        minutes, side = past, "past"
    hour = (hour - (side == "past")) % 12 + 1
    named = {0: on_the_hour, 1: f"minute_{side}", 15: f"quarter_{side}", 30: "half_past"}
    odd = "figures" if minutes > 10 else f"minutes_{side}"
    key = named.get(minutes, odd if minutes % 5 else side)
    words = phrase(f"time.{key}").replace("{hour}", numbers.get(hour, str(hour)))
    return words.replace("{minutes}", numbers.get(minutes, str(minutes)))
