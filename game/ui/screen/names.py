"""The names of rooms, written on their floors."""

import re
from collections.abc import Iterable

import numpy as np

from game.core.geometry import Position, Rect
from game.core.optics import Mask
from game.protocol.snapshot import Place
from game.ui.canvas import Canvas
from game.ui.screen.camera import Camera
from game.ui.screen.marks import FLOOR
from game.ui.style import Emphasis, Style
from game.ui.text import width_of

_NAME = Style((112, 134, 168), emphasis=Emphasis.PLAIN)


def without_article(name: str) -> str:
    return re.sub("^(an?|the) ", "", name, flags=re.IGNORECASE)


def short_name(label: str) -> str:
    """
    >>> short_name("Cy Orr"), short_name("a cook in white")
    ('Cy', 'cook in white')
    """
    return label.partition(" ")[0] if label[:1].isupper() else without_article(label)


def area_of(rect: Rect) -> int:
    return (rect[2] - rect[0] + 1) * (rect[3] - rect[1] + 1)


def place_at(places: Iterable[Place], tile: Position) -> Place | None:
    """The smallest that holds the tile."""
    x, y = tile
    holding = [p for p in places if any(x1 <= x <= x2 and y1 <= y <= y2 for x1, y1, x2, y2 in p.rects)]
    return min(holding, key=_size, default=None)


def bare_floor(canvas: Canvas, camera: Camera) -> Mask:
    """For each cell of the canvas, whether it is floor with nothing on it."""
    bare = np.zeros(canvas.codes.shape, dtype=np.bool_)
    dots = np.isin(canvas.codes[camera.box.cells][:, :: camera.columns], (ord(FLOOR), ord(",")))
    bare[camera.box.cells] = dots.repeat(camera.columns, axis=1)[:, : camera.box.width]
    return bare


def draw_names(canvas: Canvas, camera: Camera, places: Iterable[Place], free: Mask) -> list[Place]:
    """Each goes in free cells, as high in its room as there are any. Returns those that found no room."""
    left_over = []
    for place in sorted(places, key=_size):
        name = without_article(place.name).upper()
        rects = sorted(place.rects, key=area_of, reverse=True)
        layouts = [[name], name.rsplit(" ", 1)]
        spots = ((_spot(camera, rect, rows, free), rows) for rows in layouts for rect in rects)
        spot, rows = next((pair for pair in spots if pair[0]), (None, []))
        if spot is None:
            left_over.append(place)
            continue
        for y, row in enumerate(rows, spot[1]):
            x = spot[0] + (max(map(width_of, rows)) - width_of(row)) // 2
            free[y, x - 1 : canvas.put(x, y, row, _NAME) + 1] = False
    return left_over


def _size(place: Place) -> int:
    return sum(map(area_of, place.rects))


def _spot(camera: Camera, rect: Rect, rows: list[str], free: Mask) -> Position | None:
    box, width = camera.box, max(map(width_of, rows))
    (left, top), (right, bottom) = camera.cell_of(rect[:2]), camera.cell_of((rect[2] + 1, rect[3] + 1))
    middle = (left + right - width) // 2
    left, right = max(left, box.x + 1), min(right, box.right)
    for y in range(max(top, box.y), min(bottom, box.bottom) - len(rows) + 1) if right - left >= width else ():
        clear = free[y : y + len(rows), left:right].all(axis=0)
        runs = re.finditer(b"\x01{%d,}" % width, clear.tobytes())
        if starts := [min(max(middle, left + run.start()), left + run.end() - width) for run in runs]:
            return min(starts, key=lambda x: abs(x - middle)), y
    return None
