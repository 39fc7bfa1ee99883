"""The ground: lit ahead, dimmer to the sides, dimmer still where it is only remembered."""

from collections.abc import Iterable
from functools import cache
from itertools import chain

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from game.core.geometry import Position
from game.protocol.snapshot import UNKNOWN_TILE, Snapshot, TileKind, TileView
from game.ui.canvas import Box, Canvas, Words, as_words, code_of
from game.ui.screen.marks import one_cell
from game.ui.style import GROUND, RGB, Emphasis, Style, at_least, fade, from_hex

REMEMBERED, BESIDE, AHEAD, WATCHED_BESIDE, WATCHED_AHEAD = LIGHTS = range(5)

_INKS: dict[TileKind, RGB] = {
    TileKind.FLOOR: (205, 210, 220),
    TileKind.WALL: (165, 175, 198),
    TileKind.DOOR: (240, 205, 175),
    TileKind.WINDOW: (150, 200, 245),
    TileKind.FURNITURE: (200, 180, 155),
}
_FLOOR_STRENGTHS, _STRENGTHS = (28, 62, 100, 62, 100), (49, 74, 100, 74, 100)
_FLOORS: tuple[RGB, ...] = (GROUND, (22, 26, 34), (38, 44, 56), (36, 27, 27), (62, 48, 48))
_WALLS: tuple[RGB, ...] = ((27, 30, 39), (50, 56, 72), (78, 87, 110), (50, 56, 72), (78, 87, 110))
_LEAST_LIT = 200
"""A story's colours are raised to this, so that they can be dimmed twice and still be seen."""
_WATCHED_INK: RGB = (235, 140, 105)


@frozen
class Camera:
    """A part of the screen, and the tile at its top left."""

    box: Box
    corner: Position

    def cell_of(self, tile: Position) -> Position:
        return tile[0] - self.corner[0] + self.box.x, tile[1] - self.corner[1] + self.box.y

    def tile_at(self, cell: Position) -> Position:
        return cell[0] - self.box.x + self.corner[0], cell[1] - self.box.y + self.corner[1]

    def shows(self, tile: Position) -> bool:
        return self.box.holds(self.cell_of(tile))


def tile_at(snapshot: Snapshot, position: Position) -> TileView | None:
    """None where the player has never seen."""
    x, y = position
    if not (0 <= y < len(snapshot.terrain) and 0 <= x < len(snapshot.terrain[y])):
        return None
    character = snapshot.terrain[y][x]
    return None if character == UNKNOWN_TILE else snapshot.legend.get(character)


@cache
def tile_style(tile: TileView, light: int) -> Style:
    ink = at_least(from_hex(tile.colour), _LEAST_LIT) if tile.colour else _INKS[tile.tile]
    ground = (_WALLS if tile.tile is TileKind.WALL else _FLOORS)[light]
    emphasis = Emphasis.PLAIN | (Emphasis.BOLD if light in (AHEAD, WATCHED_AHEAD) else Emphasis.NONE)
    if light >= WATCHED_BESIDE and tile.tile is TileKind.FLOOR:
        ink, emphasis = _WATCHED_INK, emphasis & ~Emphasis.PLAIN | Emphasis.TINTED
    strengths = _FLOOR_STRENGTHS if tile.tile is TileKind.FLOOR else _STRENGTHS
    return Style(fade(ink, strengths[light]), ground, emphasis)


def draw_terrain(canvas: Canvas, camera: Camera, snapshot: Snapshot, *, cones: bool) -> None:
    box, shown = camera.box, _characters(camera, snapshot.terrain)
    characters = sorted(set(shown))
    kinds = _numbers("".join(characters)).searchsorted(_numbers(shown)).reshape(box.height, box.width)
    looks = np.concatenate([_looks(character, snapshot.legend.get(character)) for character in characters])
    drawn = looks.take(kinds * len(LIGHTS) + _lights(camera, snapshot, cones), axis=0)
    canvas.words[box.cells], canvas.emphasis[box.cells] = drawn[..., :3], drawn[..., 3]


@cache
def _looks(character: str, tile: TileView | None) -> Words:
    """A row for each light: the cell's words, and then its emphasis."""
    if tile is None or character == UNKNOWN_TILE:
        code, styles = ord(" "), [Style(GROUND)] * len(LIGHTS)
    else:
        code, styles = code_of(one_cell(character, "%")), [tile_style(tile, light) for light in LIGHTS]
    rows = [(*as_words([code], style.fg, style.bg or GROUND)[0], style.emphasis) for style in styles]
    return np.array(rows, dtype=np.uint32)


def _characters(camera: Camera, terrain: tuple[str, ...]) -> str:
    """Those in the camera's box, row after row."""
    (left, top), width = camera.corner, camera.box.width
    margin = UNKNOWN_TILE * min(max(-left, 0), width)
    start, end = max(left, 0), max(left + width, 0)
    rows = (terrain[y] if 0 <= y < len(terrain) else "" for y in range(top, top + camera.box.height))
    return "".join([(margin + row[start:end]).ljust(width, UNKNOWN_TILE) for row in rows])


def _numbers(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype="<u4")


def _lights(camera: Camera, snapshot: Snapshot, cones: bool) -> NDArray[np.intp]:
    lights = np.full((camera.box.height, camera.box.width), REMEMBERED, dtype=np.intp)
    lights[_indices(camera, snapshot.peripheral)] = BESIDE
    lights[_indices(camera, snapshot.forward)] = AHEAD
    if cones:
        watched = _indices(camera, snapshot.watched)
        lights[watched] = np.where(lights[watched] == AHEAD, WATCHED_AHEAD, WATCHED_BESIDE)
    return lights


def _indices(camera: Camera, tiles: Iterable[Position]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    xs, ys = (np.fromiter(chain.from_iterable(tiles), dtype=np.intp).reshape(-1, 2) - camera.corner).T
    shown = (xs >= 0) & (xs < camera.box.width) & (ys >= 0) & (ys < camera.box.height)
    return ys[shown], xs[shown]
