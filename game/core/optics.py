"""What can be seen from a tile. The world uses it on true terrain, and a mind on remembered terrain.

Every mask here is a square with the observer at its centre, indexed [y, x].
"""

from functools import cache, lru_cache

import numpy as np
import tcod.constants
import tcod.map
from numpy.typing import NDArray

from game.core.geometry import DELTAS, Facing, Position

Mask = NDArray[np.bool_]
Seams = NDArray[np.intp]
"""A row of x1, y1, x2, y2 for each two walls that touch only at a corner."""

DIM_RANGE = 3
"""From further than this, nothing on a dim tile can be made out."""


@cache
def cone(facing: Facing, forward: int, peripheral: int, radius: int, adjacent: bool = True) -> Mask:
    """Within 45 degrees out to `forward`, within 90 out to `peripheral`, and every adjacent tile."""
    dy, dx = np.mgrid[-radius : radius + 1, -radius : radius + 1]
    fx, fy = DELTAS[facing]
    along, across = dx * fx + dy * fy, np.abs(dx * fy - dy * fx)
    squared = dx * dx + dy * dy
    ahead = (along >= across) & (squared <= forward**2)
    beside = (along >= 0) & (squared <= peripheral**2)
    mask: Mask = ahead | beside | (squared <= (2 if adjacent else 0))
    return mask


@cache
def beyond_dim_range(radius: int) -> Mask:
    mask: Mask = np.abs(np.mgrid[-radius : radius + 1, -radius : radius + 1]).max(axis=0) > DIM_RANGE
    return mask


def crop(grid: Mask, centre: Position, radius: int) -> Mask:
    """The square around a tile, False wherever it overhangs the grid. It may be a view of the grid."""
    (x, y), (height, width) = centre, grid.shape
    if radius <= x < width - radius and radius <= y < height - radius:
        return grid[y - radius : y + radius + 1, x - radius : x + radius + 1]
    square = np.zeros((2 * radius + 1, 2 * radius + 1), dtype=np.bool_)
    in_grid, in_square = overlap(grid, centre, radius)
    square[in_square] = grid[in_grid]
    return square


def overlap(grid: Mask, centre: Position, radius: int) -> tuple[tuple[slice, slice], tuple[slice, slice]]:
    """The part that a grid and the square around a tile share, as an index into each."""
    height, width = grid.shape
    left, top = centre[0] - radius, centre[1] - radius
    x1, x2 = max(left, 0), min(centre[0] + radius + 1, width)
    y1, y2 = max(top, 0), min(centre[1] + radius + 1, height)
    return (slice(y1, y2), slice(x1, x2)), (slice(y1 - top, y2 - top), slice(x1 - left, x2 - left))


def pinches(blocked: Mask) -> Mask:
    """For each square of four tiles, by its top left, whether two blocked ones touch only at a corner."""
    north_west, north_east = blocked[:-1, :-1], blocked[:-1, 1:]
    found: Mask = (
        (north_west != north_east) & (north_west == blocked[1:, 1:]) & (north_east == blocked[1:, :-1])
    )
    return found


def seams_of(walls: Mask) -> Seams:
    ys, xs = pinches(walls).nonzero()
    falling = walls[ys, xs]
    return np.column_stack((xs, ys + ~falling, xs + 1, ys + falling))


def shadowcast(transparent: Mask, origin: Position, radius: int, seams: Seams) -> Mask:
    """Line of sight all round. Range is left to the cone, as tcod's own radius is exclusive."""
    lines = tcod.map.compute_fov(
        crop(transparent, origin, radius),
        (radius, radius),
        algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST,
    )
    lines[radius - 1 : radius + 2, radius - 1 : radius + 2] = True
    if len(seams):
        # To tcod a wall is a diamond, so it sees between two that touch at a corner.
        near = seams - np.tile(origin, 2)
        for seam in near[np.abs(near).max(axis=1) <= radius].tolist():
            lines &= _clear_of(*seam, radius)
    return lines


@lru_cache(maxsize=4096)
def _clear_of(x1: int, y1: int, x2: int, y2: int, radius: int) -> Mask:
    """The tiles to which a line from the centre does not cross the line between these two."""
    dy, dx = np.mgrid[-radius : radius + 1, -radius : radius + 1]
    turn = x1 * y2 - y1 * x2
    between = ((x1 * dy - y1 * dx) * turn >= 0) & ((dx * y2 - dy * x2) * turn >= 0)
    beyond = ((x2 - x1) * (dy - y1) - (y2 - y1) * (dx - x1)) * turn < 0
    clear: Mask = ~(between & beyond)
    return clear


def tiles_of(square: Mask, centre: Position) -> list[Position]:
    radius = len(square) // 2
    ys, xs = square.nonzero()
    return list(zip((xs + (centre[0] - radius)).tolist(), (ys + (centre[1] - radius)).tolist(), strict=True))


def covers(square: Mask, centre: Position, tile: Position) -> bool:
    radius = len(square) // 2
    dx, dy = tile[0] - centre[0], tile[1] - centre[1]
    return max(abs(dx), abs(dy)) <= radius and bool(square[dy + radius, dx + radius])
