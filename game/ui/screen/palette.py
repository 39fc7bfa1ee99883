"""How each kind of ground looks, at each strength of light."""

from functools import cache

from game.protocol.snapshot import TileKind, TileView
from game.ui.style import GROUND, RGB, Emphasis, Style, at_least, fade, from_hex

PLAIN_WALL = "#"

REMEMBERED = 0
BESIDE = range(1, 4)
AHEAD = range(4, 10)
"""Each runs from far to near."""
WATCHED = AHEAD.stop
"""Added to a light, where someone else can see the tile."""
LIGHTS = range(2 * WATCHED)

_STRENGTHS = (0, 36, 42, 48, 60, 68, 76, 84, 92, 100)
_INKS: dict[TileKind, RGB] = {
    TileKind.FLOOR: (170, 195, 215),
    TileKind.WALL: (205, 222, 240),
    TileKind.DOOR: (250, 200, 140),
    TileKind.WINDOW: (120, 200, 250),
    TileKind.FURNITURE: (200, 180, 155),
}
DARK_FLOOR: RGB = (13, 16, 24)
_LIT_FLOOR: RGB = (66, 92, 118)
_WATCHED_FLOOR: RGB = (110, 88, 88)
_WATCHED_INK: RGB = (255, 165, 115)
_NIGHT: RGB = (20, 28, 52)
"""What memory fades toward, so that it is colder than sight as well as darker."""
_LEAST_LIT = 215
"""A story's colours are raised to this, so that they can be dimmed and still be seen."""
_DIM_PERCENT = 25


@cache
def tile_style(tile: TileView, light: int, *, built: bool = False) -> Style:
    """The style of a tile in that light. A `built` one, such as a wall, is a line with no background."""
    watched, level = divmod(light, WATCHED)
    strength = _STRENGTHS[level] * (_DIM_PERCENT if tile.dim else 100) // 100
    ink = at_least(from_hex(tile.colour), _LEAST_LIT) if tile.colour else _INKS[tile.tile]
    emphasis = Emphasis.PLAIN | (Emphasis.BOLD if level in AHEAD and not tile.dim else Emphasis.NONE)
    floor = fade(_WATCHED_FLOOR if watched else _LIT_FLOOR, strength, GROUND if tile.dim else DARK_FLOOR)
    if tile.tile is TileKind.FLOOR:
        if watched:
            ink, emphasis = _WATCHED_INK, emphasis & ~Emphasis.PLAIN | Emphasis.TINTED
        return Style(fade(ink, 24 + strength * 56 // 100, floor), floor, emphasis)
    remembered = 48 if tile.tile is TileKind.WALL else 62
    ink = fade(ink, 65 + strength * 35 // 100 if level else remembered, _NIGHT)
    if tile.tile is TileKind.DOOR:
        return Style(ink, fade(ink, 24), emphasis)
    if built:
        return Style(ink, GROUND, emphasis)
    return Style(ink, fade(ink, 34 if tile.tile is TileKind.WALL else 9 if level else 0, floor), emphasis)
