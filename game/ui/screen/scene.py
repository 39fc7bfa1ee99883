"""The map: the ground, the names of its rooms, and whoever is on it."""

from collections.abc import Iterator

from attrs import evolve

from game.core.geometry import Position
from game.protocol.snapshot import Snapshot
from game.ui.canvas import Box, Canvas
from game.ui.screen.camera import Camera
from game.ui.screen.figures import Mark, cells_of, draw_cursor, draw_glow, draw_marks, figure_marks
from game.ui.screen.layout import Layout
from game.ui.screen.marks import one_cell
from game.ui.screen.names import draw_names, tint_rooms, unlit_floor
from game.ui.screen.terrain import bare_floor, draw_terrain
from game.ui.style import Emphasis, Style

_HULL = Style((255, 190, 70), emphasis=Emphasis.BOLD)


def aim(layout: Layout, centre: Position, cursor: Position | None, columns: int) -> Camera:
    """A camera on `centre`, or on the cursor if that would be out of view."""
    camera = Camera.holding(layout.map, centre, layout.anchor, columns)
    if cursor is None or camera.shows(cursor):
        return camera
    return Camera.holding(layout.map, cursor, layout.anchor, columns)


def draw_scene(
    canvas: Canvas, camera: Camera, usual: Box, snapshot: Snapshot, *, cones: bool, cursor: Position | None
) -> None:
    """Names are placed as if no panel were open, so that they stay put when one is."""
    whole = evolve(
        camera, box=Box(0, usual.y, max(usual.width, camera.box.width), max(usual.height, camera.box.height))
    )
    draw_terrain(canvas, whole, snapshot, cones=cones)
    _name_rooms(canvas, whole, snapshot)
    for person in snapshot.people if snapshot.discovery else ():
        if person.visible and person.contradicted:
            draw_glow(canvas, camera, person)
    box = camera.box
    canvas.clear(Box(box.right, box.y, whole.box.right - box.right, whole.box.height))
    canvas.clear(Box(0, box.bottom, box.width, whole.box.bottom - box.bottom))
    draw_marks(canvas, camera, [*_vessel_marks(camera, snapshot), *figure_marks(camera, snapshot)])
    if cursor:
        draw_cursor(canvas, camera, cursor)


def _vessel_marks(camera: Camera, snapshot: Snapshot) -> Iterator[Mark]:
    for vessel in snapshot.vessels:
        x, y = camera.cell_of(vessel.position)
        for column, character in enumerate(vessel.art, x):
            if camera.box.holds((column, y)):
                yield (column, y), one_cell(character), _HULL


def _name_rooms(canvas: Canvas, camera: Camera, snapshot: Snapshot) -> None:
    """Write each room's name, on unlit floor if possible. The player's room is named in the header."""
    free = bare_floor(canvas, camera, snapshot.legend)
    for x, y in cells_of(figure_marks(camera, snapshot)):
        free[y, max(x - 1, 0) : x + 2] = False
    unlit = unlit_floor(canvas)
    tint_rooms(canvas, camera, snapshot.places, unlit)
    left_over = draw_names(canvas, camera, snapshot.places, free & unlit)
    free &= bare_floor(canvas, camera, snapshot.legend)
    draw_names(canvas, camera, [place for place in left_over if place.name != snapshot.place], free)
