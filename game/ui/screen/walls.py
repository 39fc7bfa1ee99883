"""Joining walls into lines. Only a face that has been seen is drawn, so solid rock stays dark."""

import numpy as np
from numpy.typing import NDArray

from game.ui.canvas import Mask

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8

WALL_LINES = "■┃━┗┃┃┏┣━┛━┻┓┫┳╋"
WINDOW_LINES = "═║═╚║║╔║═╝══╗║═╬"
"""Each is indexed by the sum of the ways in which it is joined."""


def joints(built: Mask, clear: Mask) -> tuple[NDArray[np.intp], Mask]:
    """The ways in which each tile is joined, and whether it is drawn, leaving out a margin of one tile.

    Two built tiles are joined if something clear runs along beside them.
    """
    height, width = built.shape

    def at(grid: Mask, dx: int, dy: int) -> Mask:
        return grid[1 + dy : height - 1 + dy, 1 + dx : width - 1 + dx]

    above_or_below = at(clear, 0, -1) | at(clear, 0, 1)
    left_or_right = at(clear, -1, 0) | at(clear, 1, 0)
    ways = np.zeros((height - 2, width - 2), dtype=np.intp)
    for way, dx in ((EAST, 1), (WEST, -1)):
        ways += way * (at(built, dx, 0) & (above_or_below | at(clear, dx, -1) | at(clear, dx, 1)))
    for way, dy in ((SOUTH, 1), (NORTH, -1)):
        ways += way * (at(built, 0, dy) & (left_or_right | at(clear, -1, dy) | at(clear, 1, dy)))
    return ways * at(built, 0, 0), (ways > 0) | above_or_below | left_or_right
