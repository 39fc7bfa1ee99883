"""The palette. It is painted on its own dark ground, so a terminal's background does not matter."""

from enum import IntFlag
from functools import cache
from typing import NamedTuple

RGB = tuple[int, int, int]


class Emphasis(IntFlag):
    NONE = 0
    BOLD = 1
    ITALIC = 2
    SOLID = 4
    """Stands out by its background, so it is reversed where there are few colours."""
    TINTED = 8
    """Floor that someone is watching. Only true colour has a tint faint enough; elsewhere the dot changes."""
    GHOST = 16
    """Too faint to find where there are few colours, so it is underlined there."""
    PLAIN = 32
    """Grey where there are few colours, which are then left to mean people."""
    FOCUS = 64
    """The terminal's cursor rests on the last of these to be drawn, for a screen reader to follow."""


class Style(NamedTuple):
    fg: RGB
    bg: RGB | None = None
    """None leaves the background as it is."""
    emphasis: Emphasis = Emphasis.NONE

    def plus(self, emphasis: Emphasis) -> "Style":
        return Style(self.fg, self.bg, self.emphasis | emphasis)


GROUND: RGB = (8, 9, 12)
BAR: RGB = (27, 31, 40)
SELECTION: RGB = (48, 58, 78)
WHITE: RGB = (244, 244, 240)

TEXT = Style((206, 210, 216))
STRONG = Style(WHITE, emphasis=Emphasis.BOLD)
QUIET = Style((138, 146, 160))
FAINT = Style((100, 107, 122))
RULE = Style((62, 69, 84))
HEADING = Style((138, 146, 160), emphasis=Emphasis.BOLD)
KEY = Style((150, 185, 255), emphasis=Emphasis.BOLD)
THOUGHT = Style((205, 170, 250), emphasis=Emphasis.ITALIC)
INSERT = Style((130, 170, 245))
SOUND = Style((225, 140, 225), emphasis=Emphasis.BOLD)
# Amber is kept for people and beliefs that are in doubt, so a warning is orange.
WARNING = Style((245, 145, 95))
REMARK = Style((215, 175, 160))
DOUBT = Style((232, 197, 71))
CURSOR = Style(GROUND, WHITE, Emphasis.BOLD | Emphasis.SOLID | Emphasis.FOCUS)


@cache
def from_hex(colour: str) -> RGB:
    """
    >>> from_hex("#4a9ebb"), from_hex("#f80")
    ((74, 158, 187), (255, 136, 0))
    """
    digits = colour.removeprefix("#")
    try:
        red, green, blue = bytes.fromhex("".join(2 * d for d in digits) if len(digits) == 3 else digits)
    except ValueError:
        return TEXT.fg
    return red, green, blue


def to_hex(colour: RGB) -> str:
    return f"#{bytes(colour).hex()}"


@cache
def fade(colour: RGB, percent: int, ground: RGB = GROUND) -> RGB:
    """What is left of a colour at this strength."""
    red, green, blue = (low + (high - low) * percent // 100 for high, low in zip(colour, ground, strict=True))
    return red, green, blue


def at_least(colour: RGB, brightness: int) -> RGB:
    return fade(colour, max(brightness * 100 // max(*colour, 1), 100), (0, 0, 0))
