"""The lies that put someone in each known place."""

from collections.abc import Iterable
from functools import lru_cache

from game.core.text import capitalised
from game.mind import words
from game.mind.mind import Mind
from game.protocol.commands import LieWhere
from game.protocol.snapshot import Option, Tone

Places = tuple[tuple[str, str], ...]
"""Each zone, and its label."""


def labelled_places(mind: Mind, zones: Iterable[str]) -> Places:
    return tuple((zone, capitalised(words.place_in_words(mind, (zone,)))) for zone in zones)


@lru_cache(maxsize=256)
def false_places(places: Places, handle: str, time: str | None = None) -> tuple[Option, ...]:
    """Cached, since with one for every person and place these are most of a menu, and they seldom change."""
    return tuple(
        Option(label, LieWhere(handle, zone, time), tone=Tone.LIE, asks_time=time is not None)
        for zone, label in places
    )
