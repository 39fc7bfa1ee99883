"""The ground: lit ahead and falling off with distance, dimmer to the sides, cold where it is remembered."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from game.core.geometry import Position
from game.protocol.snapshot import UNKNOWN_TILE, Snapshot, TileKind, TileView
from game.ui.canvas import Canvas, Mask, Words, as_words, code_of
from game.ui.screen.camera import Camera
from game.ui.screen.marks import BLOCK, FLOOR, PIECE, one_cell
from game.ui.screen.palette import AHEAD, BESIDE, LIGHTS, PLAIN_WALL, REMEMBERED, WATCHED, tile_style
from game.ui.screen.walls import EAST, WALL_LINES, WINDOW_LINES, joints
from game.ui.style import GROUND, Style

Grid = NDArray[np.intp]

_PLAIN_FLOOR = "."
_RUNS_ON = "=_~-"
"""Furniture drawn with these is one piece with the same beside it."""
_TILES_A_SHADE = 2
_CODE, _EMPHASIS = 0, 3
_UNKNOWN, _OPEN, _SOLID, _DOOR, _WINDOW, _WALL = range(6)
_WALL_CODES, _WINDOW_CODES = (np.array(list(map(ord, lines))) for lines in (WALL_LINES, WINDOW_LINES))


def tile_at(snapshot: Snapshot, position: Position) -> TileView | None:
    """None where the player has never seen."""
    x, y = position
    if not (0 <= y < len(snapshot.terrain) and 0 <= x < len(snapshot.terrain[y])):
        return None
    character = snapshot.terrain[y][x]
    return None if character == UNKNOWN_TILE else snapshot.legend.get(character)


def is_in_sight(snapshot: Snapshot, tile: Position) -> bool:
    return tile in snapshot.forward or tile in snapshot.peripheral


def bare_floor(canvas: Canvas, camera: Camera, legend: Mapping[str, TileView]) -> Mask:
    """For each cell of the canvas, whether it is plain or dim floor with nothing on it."""
    codes = canvas.codes[camera.box.cells][:, :: camera.columns]
    floor = codes == ord(FLOOR)
    for character, tile in legend.items():
        if tile.dim and tile.tile is TileKind.FLOOR:
            floor |= codes == code_of(_glyph(character, tile))
    bare = np.zeros(canvas.codes.shape, dtype=np.bool_)
    bare[camera.box.cells] = floor.repeat(camera.columns, axis=1)[:, : camera.box.width]
    return bare


def draw_terrain(canvas: Canvas, camera: Camera, snapshot: Snapshot, *, cones: bool) -> None:
    draw_ground(canvas, camera, snapshot.terrain, snapshot.legend, _lights(camera, snapshot, cones))


def draw_ground(
    canvas: Canvas, camera: Camera, terrain: tuple[str, ...], legend: Mapping[str, TileView], lights: Grid
) -> None:
    """`lights` has a number from `LIGHTS` for each tile in the camera's box."""
    shown = _characters(camera, terrain)
    characters = "".join(sorted(set(shown)))
    tiles = tuple(None if character == UNKNOWN_TILE else legend.get(character) for character in characters)
    drawn = _ground(camera, shown, characters, tiles, lights.tobytes())
    cells = camera.box.cells
    canvas.words[cells], canvas.emphasis[cells] = drawn[..., :_EMPHASIS], drawn[..., _EMPHASIS]


@lru_cache(maxsize=2)
def _ground(
    camera: Camera, shown: str, characters: str, tiles: tuple[TileView | None, ...], lighting: bytes
) -> Words:
    """Cached, since it stays the same for as long as the player talks or stands still."""
    box = camera.box
    lights = np.frombuffer(lighting, np.intp).reshape(box.height, -1)
    around = _numbers(characters).searchsorted(_numbers(shown)).reshape(box.height + 2, -1)
    sorts = np.array(list(map(_sort, characters, tiles)))[around]
    looks = np.concatenate(list(map(_looks, characters, tiles)))
    drawn = looks.take(around[1:-1, 1:-1] * len(LIGHTS) + lights, axis=0)

    ways, faces = joints(sorts >= _DOOR, (sorts == _OPEN) | (sorts == _SOLID))
    sort, codes = sorts[1:-1, 1:-1], drawn[..., _CODE]
    codes[:] = np.where(sort == _WALL, np.where(faces, _WALL_CODES[ways], ord(" ")), codes)
    codes[:] = np.where(sort == _WINDOW, _WINDOW_CODES[ways], codes)
    return _widened(drawn, around, sorts, ways)[:, : box.width] if camera.columns > 1 else drawn


def _widened(drawn: Words, around: Grid, sorts: Grid, ways: Grid) -> Words:
    """Each tile gets a second column, which carries a line on or is left clear."""
    sort, next_sort = sorts[1:-1, 1:-1], sorts[1:-1, 2:]
    codes, joined = drawn[..., _CODE], ways & EAST > 0
    runs_on = np.isin(codes, _numbers(_RUNS_ON)) & (around[1:-1, 1:-1] == around[1:-1, 2:])
    # A wall's line is in its first column, so the second belongs to whatever lies to the east.
    lent = (sort >= _DOOR) & np.where(joined, (sort == _DOOR) & (next_sort > _DOOR), next_sort == _OPEN)
    second = np.where(lent[..., None], np.concatenate([drawn[:, 1:], drawn[:, -1:]], axis=1), drawn)
    line = np.where(np.where(lent, next_sort, sort) == _WINDOW, _WINDOW_CODES[EAST], _WALL_CODES[EAST])
    filled = np.where(runs_on | (sort == _SOLID), codes, ord(" "))
    second[..., _CODE] = np.where(joined & ((sort != _DOOR) | lent), line, filled)
    return np.stack([drawn, second], axis=2).reshape(len(drawn), -1, drawn.shape[-1])


def _sort(character: str, tile: TileView | None) -> int:
    if tile is None:
        return _UNKNOWN
    if tile.tile is TileKind.WALL:
        return _WALL if character == PLAIN_WALL else _SOLID
    return {TileKind.DOOR: _DOOR, TileKind.WINDOW: _WINDOW}.get(tile.tile, _OPEN)


@cache
def _looks(character: str, tile: TileView | None) -> Words:
    """A row for each light: the cell's words, and then its emphasis."""
    if tile is None:
        code, styles = ord(" "), [Style(GROUND)] * len(LIGHTS)
    else:
        code = code_of(_glyph(character, tile))
        styles = [tile_style(tile, light, built=_sort(character, tile) >= _DOOR) for light in LIGHTS]
    rows = [(*as_words([code], style.fg, style.bg or GROUND)[0], style.emphasis) for style in styles]
    return np.array(rows, dtype=np.uint32)


def _glyph(character: str, tile: TileView) -> str:
    if character.isalpha() and tile.tile in (TileKind.WALL, TileKind.FURNITURE):
        return BLOCK if tile.tile is TileKind.WALL else PIECE
    return FLOOR if character == _PLAIN_FLOOR else one_cell(character, "%")


def _characters(camera: Camera, terrain: tuple[str, ...]) -> str:
    """Those in the camera's box and one tile round it, row after row."""
    left, top, width = camera.corner[0] - 1, camera.corner[1] - 1, camera.tiles_across + 2
    margin = UNKNOWN_TILE * min(max(-left, 0), width)
    start, end = max(left, 0), max(left + width, 0)
    rows = (terrain[y] if 0 <= y < len(terrain) else "" for y in range(top, top + camera.box.height + 2))
    return "".join([(margin + row[start:end]).ljust(width, UNKNOWN_TILE) for row in rows])


def _numbers(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype="<u4")


def _lights(camera: Camera, snapshot: Snapshot, cones: bool) -> Grid:
    lights = np.full((camera.box.height, camera.tiles_across), REMEMBERED, dtype=np.intp)
    x, y = np.subtract(snapshot.position, camera.corner)
    for tiles, shades in ((snapshot.peripheral, BESIDE), (snapshot.forward, AHEAD)):
        ys, xs = _indices(camera, tiles)
        fallen = (np.hypot(xs - x, ys - y) // _TILES_A_SHADE).astype(np.intp)
        lights[ys, xs] = np.maximum(shades[-1] - fallen, shades[0])
    if cones:
        watched = _indices(camera, snapshot.watched)
        lights[watched] = np.maximum(lights[watched], BESIDE[0]) + WATCHED
    return lights


def _indices(camera: Camera, tiles: Iterable[Position]) -> tuple[Grid, Grid]:
    xs, ys = (np.fromiter(chain.from_iterable(tiles), dtype=np.intp).reshape(-1, 2) - camera.corner).T
    shown = (xs >= 0) & (xs < camera.tiles_across) & (ys >= 0) & (ys < camera.box.height)
    return ys[shown], xs[shown]
