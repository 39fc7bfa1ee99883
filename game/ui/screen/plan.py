"""The whole station on one page. It is shrunk by leaving out the rows and columns that say least."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from attrs import evolve, frozen
from numpy.typing import NDArray

from game.core.geometry import Position, Rect
from game.protocol.snapshot import UNKNOWN_TILE, Place, Snapshot, TileKind, TileView
from game.ui.canvas import Box, Canvas, Mask
from game.ui.screen.camera import Camera
from game.ui.screen.names import draw_names, is_inside, place_at, tint_rooms, unlit_floor
from game.ui.screen.palette import AHEAD, PLAIN_WALL, REMEMBERED
from game.ui.screen.terrain import bare_floor, draw_ground
from game.ui.style import Style
from game.ui.text import width_of

_FLOOR, _DOOR, _WINDOW, _CLUTTER = ".", "+", '"', "%"
_LEGEND = {
    PLAIN_WALL: TileView(TileKind.WALL, ""),
    _FLOOR: TileView(TileKind.FLOOR, ""),
    _DOOR: TileView(TileKind.DOOR, ""),
    _WINDOW: TileView(TileKind.WINDOW, ""),
}
_MOST_LINES = 200
"""A larger map is thinned evenly first."""
_FURTHEST_NUDGE, _TRIES_FOR_A_NAME = 4, 24
_WIDE_FROM_PERCENT = 120
"""The plan is drawn two columns to a tile once the box is this wide, as a share of the map's width."""


@frozen
class Pin:
    tile: Position
    name: str
    letter: str
    """For where there is no room for the name."""
    style: Style


@frozen
class Plan:
    rows: tuple[str, ...]
    xs: tuple[int, ...]
    ys: tuple[int, ...]
    """The columns and rows of the real map that are kept."""

    def nearest(self, tile: Position) -> Position:
        return _nearest(self.xs, tile[0]), _nearest(self.ys, tile[1])

    def within(self, rect: Rect) -> Rect:
        x1, y1, x2, y2 = rect
        xs, ys = self.xs, self.ys
        return bisect_left(xs, x1), bisect_left(ys, y1), bisect_right(xs, x2) - 1, bisect_right(ys, y2) - 1


def draw_plan(canvas: Canvas, box: Box, snapshot: Snapshot, pins: Sequence[Pin], lit: Place | None) -> None:
    """The first pins get their own tiles, and the rest move over."""
    kinds = tuple((character, tile.tile) for character, tile in snapshot.legend.items())
    columns = 2 if box.width * 100 >= max(map(len, snapshot.terrain)) * _WIDE_FROM_PERCENT else 1
    plan = _shrunk(snapshot.terrain, kinds, box.width // columns, box.height)
    left, top = (box.width // columns - len(plan.xs)) // 2, (box.height - len(plan.ys)) // 2
    camera = Camera(box, (-left, -top), columns)
    lights = np.full((box.height, camera.tiles_across), REMEMBERED, dtype=np.intp)
    for x1, y1, x2, y2 in map(plan.within, lit.rects if lit else ()):
        lights[top + y1 : top + y2 + 1, left + x1 : left + x2 + 1] = AHEAD[0]
    draw_ground(canvas, camera, plan.rows, _LEGEND, lights)
    free = bare_floor(canvas, camera, _LEGEND)
    canvas.codes[free] = ord(" ")
    places = [evolve(place, rects=tuple(map(plan.within, place.rects))) for place in snapshot.places]
    tint_rooms(canvas, camera, places, unlit_floor(canvas))
    draw_names(canvas, camera, places, free)
    for pin in pins:
        room = place_at(snapshot.places, pin.tile)
        rects = [plan.within(rect) for rect in room.rects] if room else []
        cells = [
            cell
            for spot in _spots_near(plan.nearest(pin.tile), rects)
            if box.holds(cell := camera.cell_of(spot))
        ]
        fitting = (
            (x, y, text)
            for text, tries in ((pin.name, cells[:_TRIES_FOR_A_NAME]), (pin.letter, cells))
            for x, y in tries
            if free[y, x : x + width_of(text)].sum() == width_of(text)
        )
        x, y, text = next(fitting, (*camera.cell_of(plan.nearest(pin.tile)), pin.letter))
        free[y, max(x - 1, 0) : canvas.put(x, y, text, pin.style, box.right) + 1] = False


def _spots_near(tile: Position, rects: list[Rect]) -> list[Position]:
    """In the same room if it has any, and the nearest first."""
    x, y = tile
    reach = range(-_FURTHEST_NUDGE, _FURTHEST_NUDGE + 1)
    spots = [(x + 2 * dx + odd, y + dy) for dx in reach for dy in reach for odd in (0, 1)]

    def remoteness(spot: Position) -> tuple[bool, int]:
        return not is_inside(spot, rects), (spot[0] - x) ** 2 + 4 * (spot[1] - y) ** 2

    return sorted(spots, key=remoteness)


@lru_cache(maxsize=4)
def _shrunk(
    terrain: tuple[str, ...], kinds: tuple[tuple[str, TileKind], ...], width: int, height: int
) -> Plan:
    """Furniture is left out, and so is all that lies beyond what is known."""
    plain = {TileKind.DOOR: _DOOR, TileKind.WINDOW: _WINDOW, TileKind.FLOOR: _FLOOR}
    table = {ord(character): plain.get(kind, _CLUTTER) for character, kind in kinds}
    table |= {ord(PLAIN_WALL): PLAIN_WALL, ord(UNKNOWN_TILE): UNKNOWN_TILE}
    across = max(map(len, terrain))
    grid = np.array([list(row.translate(table).ljust(across)) for row in terrain])
    # What does not stand on a floor, such as a view through a window, is no part of a room.
    while (standing := (grid == _CLUTTER) & _beside(grid == _FLOOR)).any():
        grid[standing] = _FLOOR
    grid[grid == _CLUTTER] = UNKNOWN_TILE
    ys = _kept(grid, height)
    xs = _kept(grid[ys].T, width)
    return Plan(tuple("".join(row) for row in grid[np.ix_(ys, xs)].tolist()), tuple(xs), tuple(ys))


def _beside(mask: Mask) -> Mask:
    padded = np.pad(mask, 1)
    near: Mask = padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]
    return near


def _kept(grid: NDArray[np.str_], most: int) -> list[int]:
    """The rows to keep. They are dropped one at a time, first those that lose no wall, door or passage."""
    known = np.flatnonzero((grid != UNKNOWN_TILE).any(axis=1)).tolist() or [0]
    kept = list(range(known[0], known[-1] + 1, 1 + (known[-1] - known[0]) // max(_MOST_LINES, most)))
    floors, doors = grid == _FLOOR, grid == _DOOR
    walls = (grid != UNKNOWN_TILE) & ~floors
    while len(kept) > max(most, 2):
        lost = 2 * _alone(floors[kept]) + 2 * _alone(walls[kept]) + 6 * _alone(doors[kept])
        # Of equals, the one whose neighbours are closest goes, so that every room shrinks alike.
        del kept[1 + int((lost + np.subtract(kept[2:], kept[:-2])).argmin())]
    return kept


def _alone(rows: Mask) -> NDArray[np.intp]:
    """For each row but the ends, how much of it is in neither of its neighbours."""
    counts: NDArray[np.intp] = (rows[1:-1] & ~rows[:-2] & ~rows[2:]).sum(axis=1)
    return counts


def _nearest(kept: tuple[int, ...], line: int) -> int:
    return min(range(len(kept)), key=lambda index: abs(kept[index] - line))
