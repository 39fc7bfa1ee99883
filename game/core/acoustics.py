"""How far a sound has to travel to each tile."""

import numpy as np
import tcod.path
from numpy.typing import NDArray

from game.core.geometry import Position
from game.core.optics import Mask, crop, pinches

Spread = NDArray[np.int16]
"""Distances in a square with the sound at its centre, indexed [y, x]."""


def spread(carrying: Mask, doors: Mask, origin: Position, radius: int, muffle: int) -> Spread:
    """Sound goes from tile to tile by way of their corners, so that a corner can stop it.

    The grid is doubled to hold them: tiles are at even places, and corners at odd ones.
    """
    carries = crop(carrying, origin, radius)
    cost = np.zeros((4 * radius + 1, 4 * radius + 1), dtype=np.int16)
    cost[::2, ::2] = carries + crop(doors, origin, radius) * 2 * muffle
    cost[1::2, 1::2] = ~pinches(~carries)
    halves = np.full(cost.shape, np.iinfo(np.int16).max, dtype=np.int16)
    halves[2 * radius, 2 * radius] = 0
    tcod.path.dijkstra2d(halves, cost, cardinal=0, diagonal=1, out=halves)
    distances: Spread = halves[::2, ::2] // 2
    return distances
