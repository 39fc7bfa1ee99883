"""How people are marked. A sign and a word go with each colour, so that colour is never the only cue."""

from functools import cache

from game.core.clock import TICKS_PER_MINUTE
from game.core.geometry import Facing
from game.protocol.snapshot import COLOUR_NAMES, COLOURS, PersonView, Regard
from game.ui.style import RGB, Emphasis, Style, fade, from_hex
from game.ui.text import clusters

SIGNS = {
    Regard.UNKNOWN: " ",
    Regard.KNOWN: "=",
    Regard.FRIENDLY: "+",
    Regard.PERSON_OF_INTEREST: "?",
    Regard.HOSTILE: "!",
}
WORDS = {
    Regard.UNKNOWN: "stranger",
    Regard.KNOWN: "known",
    Regard.FRIENDLY: "friend",
    Regard.PERSON_OF_INTEREST: "of interest",
    Regard.HOSTILE: "dangerous",
}
ARROWS = dict(zip(Facing, "↑↗→↘↓↙←↖", strict=True))
VOICES, FOOTSTEPS, FLOOR = "♪", "∴", "·"
SHAPE, LOCK, WARY = "Ω", "×", "!"
BLOCK, PIECE = "▒", "○"
"""A wall and a piece of furniture whose own glyph is a letter, since letters are people."""

_FAINTEST_GHOST, _BRIGHTEST_GHOST = 46, 74


@cache
def colour_of(regard: Regard) -> RGB:
    return from_hex(COLOURS[COLOUR_NAMES[regard]])


def name_style(regard: Regard) -> Style:
    return Style(colour_of(regard), emphasis=Emphasis.BOLD)


def word_for(person: PersonView) -> str:
    """The word for how the player regards them. A doubt has none, as the thought and the colour say it."""
    return "" if person.contradicted and person.regard is Regard.PERSON_OF_INTEREST else WORDS[person.regard]


def matters(person: PersonView) -> bool:
    return person.regard in (Regard.PERSON_OF_INTEREST, Regard.HOSTILE)


def figure_style(person: PersonView) -> Style:
    """Someone in sight stands on a patch of their colour. A ghost is slanted, and fades with the memory."""
    return _figure_style(colour_of(person.regard), person.visible, person.strength)


@cache
def _figure_style(colour: RGB, visible: bool, vividness: int) -> Style:
    if visible:
        return Style(colour, fade(colour, 18), Emphasis.BOLD | Emphasis.SOLID)
    strength = _FAINTEST_GHOST + (_BRIGHTEST_GHOST - _FAINTEST_GHOST) * vividness // 100
    return Style(fade(colour, strength), emphasis=Emphasis.ITALIC | Emphasis.GHOST)


@cache
def one_cell(glyph: str, otherwise: str = "&") -> str:
    """A tile is one column wide, whatever script a name is written in."""
    found = clusters(glyph)
    return found[0][0] if found and found[0][1] == 1 else otherwise


def epithet(handle: str, name: str, role: str) -> str:
    """What a playable character is chosen by: their handle, unless that is only their name again.

    >>> epithet("pilot", "Jo Doe", "second mate"), epithet("jo_doe", "Jo Doe", "second mate")
    ('pilot', 'second mate')
    """
    words = handle.replace("_", " ")
    return words if words.isascii() and not set(words.split()) & set(name.lower().split()) else role


def age_of(person: PersonView) -> str:
    """Empty in the first minute."""
    minutes = person.age // TICKS_PER_MINUTE
    if minutes >= 120:
        return f"{minutes // 60} h"
    return f"{minutes} min" if minutes else ""
