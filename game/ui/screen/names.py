"""What makes a room read as a place: its name on its floor, and a colour of its own."""

import re
from collections.abc import Iterable
from zlib import crc32

import numpy as np

from game.core.geometry import Position, Rect
from game.core.text import without_article
from game.protocol.snapshot import Place
from game.ui.canvas import Canvas, Mask, as_words
from game.ui.screen.camera import Camera
from game.ui.screen.palette import DARK_FLOOR
from game.ui.style import RGB, Emphasis, Style, fade
from game.ui.text import width_of

_PASSAGE: RGB = (120, 140, 175)
_ROOMS: tuple[RGB, ...] = (
    (95, 150, 235),
    (80, 185, 175),
    (175, 125, 225),
    (215, 130, 150),
    (120, 185, 120),
    (205, 150, 105),
)
_DARK_WORD = as_words([0], DARK_FLOOR, DARK_FLOOR)[0, 2]
_TINT_PERCENT, _NAME_PERCENT = 11, 88


def area_of(rect: Rect) -> int:
    return (rect[2] - rect[0] + 1) * (rect[3] - rect[1] + 1)


def is_inside(tile: Position, rects: Iterable[Rect]) -> bool:
    return any(x1 <= tile[0] <= x2 and y1 <= tile[1] <= y2 for x1, y1, x2, y2 in rects)


def place_at(places: Iterable[Place], tile: Position) -> Place | None:
    """The smallest that holds the tile."""
    return min((place for place in places if is_inside(tile, place.rects)), key=_size, default=None)


def _in_view(camera: Camera, places: Iterable[Place]) -> list[Place]:
    left, top = camera.corner
    right, bottom = left + camera.tiles_across, top + camera.box.height
    return [
        place
        for place in places
        if any(x1 < right and x2 >= left and y1 < bottom and y2 >= top for x1, y1, x2, y2 in place.rects)
    ]


def hue_of(place: Place) -> RGB:
    return _PASSAGE if place.transit else _ROOMS[crc32(place.handle.encode()) % len(_ROOMS)]


def tint_rooms(canvas: Canvas, camera: Camera, places: Iterable[Place], unlit: Mask) -> None:
    """Each room's floor has a trace of its own colour, where it is only remembered."""
    box = camera.box
    for place in sorted(
        (place for place in _in_view(camera, places) if not place.transit), key=_size, reverse=True
    ):
        for x1, y1, x2, y2 in place.rects:
            (left, top), (right, bottom) = camera.cell_of((x1, y1)), camera.cell_of((x2 + 1, y2 + 1))
            cells = np.s_[
                max(top, box.y) : max(bottom, 0), max(left - camera.columns + 1, box.x) : max(right, 0)
            ]
            canvas.bg[cells][unlit[cells]] = fade(hue_of(place), _TINT_PERCENT, DARK_FLOOR)


def unlit_floor(canvas: Canvas) -> Mask:
    unlit: Mask = canvas.words[..., 2] == _DARK_WORD
    return unlit


def draw_names(canvas: Canvas, camera: Camera, places: Iterable[Place], free: Mask) -> list[Place]:
    """Each goes in free cells, as high in its room as there are any. Returns those that found no room."""
    left_over = []
    for place in sorted(_in_view(camera, places), key=_size):
        name = without_article(place.name).upper()
        rects = sorted(place.rects, key=area_of, reverse=True)
        layouts = [[name], name.rsplit(" ", 1)] if " " in name else [[name]]
        spots = (
            (_spot(camera, rect, rows, free, margin), rows)
            for margin in (1, 0)
            for rows in layouts
            for rect in rects
        )
        spot, rows = next((pair for pair in spots if pair[0]), (None, []))
        if spot is None:
            left_over.append(place)
            continue
        style = Style(fade(hue_of(place), _NAME_PERCENT, DARK_FLOOR), emphasis=Emphasis.PLAIN)
        for y, row in enumerate(rows, spot[1]):
            x = spot[0] + (max(map(width_of, rows)) - width_of(row)) // 2
            free[y, x - 1 : canvas.put(x, y, row, style) + 1] = False
    return left_over


def _size(place: Place) -> int:
    return sum(map(area_of, place.rects))


def _spot(camera: Camera, rect: Rect, rows: list[str], free: Mask, margin: int) -> Position | None:
    box, width = camera.box, max(map(width_of, rows)) + 2 * margin
    (left, top), (right, bottom) = camera.cell_of(rect[:2]), camera.cell_of((rect[2] + 1, rect[3] + 1))
    middle = (left + right - width) // 2
    left, right = max(left, box.x + 1), min(right, box.right)
    for y in range(max(top, box.y), min(bottom, box.bottom) - len(rows) + 1) if right - left >= width else ():
        clear = free[y : y + len(rows), left:right].all(axis=0)
        runs = re.finditer(b"\x01{%d,}" % width, clear.tobytes())
        if starts := [min(max(middle, left + run.start()), left + run.end() - width) for run in runs]:
            return min(starts, key=lambda x: abs(x - middle)) + margin, y
    return None
