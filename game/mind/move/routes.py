"""Shortest ways across terrain."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np
import tcod.path
from numpy.typing import NDArray

from game.core.geometry import DELTAS, Position
from game.core.optics import Mask
from game.story.station import Station

Grid = NDArray[np.signedinteger[Any]]

_STRAIGHT, _DIAGONAL = 64, 96
_AVOIDED_COST = 20
_UNREACHED = np.iinfo(np.int32).max
_CACHED_ROUTES = 256
_STEPS = sorted((_DIAGONAL if dx and dy else _STRAIGHT, dx, dy) for dx, dy in DELTAS.values())


class Router:
    def __init__(self, station: Station, walkable: Mask) -> None:
        self._station = station
        self._walkable = walkable
        self._finder = lru_cache(maxsize=16)(self._build_finder)
        self.route = lru_cache(maxsize=_CACHED_ROUTES)(self._find)
        self.without = lru_cache(maxsize=16)(self._without)

    def _without(self, barred: tuple[str, ...]) -> "Router":
        """One that goes through no door of these zones."""
        walkable = self._walkable.copy()
        for x, y in (door for zone in barred for door in self._station.doors_of(zone)):
            walkable[y, x] = False
        return Router(self._station, walkable)

    def _find(self, start: Position, goal: Position, avoided: tuple[str, ...]) -> tuple[Position, ...] | None:
        """Every tile after the start, or None if there is no way. Avoided zones are a last resort."""
        if not self._station.contains(goal) or not self._walkable[goal[1], goal[0]]:
            return None
        finder, costs = self._finder(avoided)
        distances = finder.distance
        # Several times cheaper than a new finder, or than its own `clear`.
        distances.fill(_UNREACHED)
        finder.rebuild_frontier()
        finder.add_root(goal[::-1])
        finder.resolve(start[::-1])
        if distances[start[1], start[0]] == _UNREACHED:
            return None
        return tuple(self._downhill(start, distances, costs))

    def _downhill(self, start: Position, distances: Grid, costs: Grid) -> Iterator[Position]:
        """Ties are broken here, so that a route does not depend on the order of tcod's search."""
        (x, y), (height, width) = start, distances.shape
        distance_at, walkable = distances.item, self._walkable.item
        while here := distance_at(y, x):
            cost = costs.item(y, x)
            for length, dx, dy in _STEPS:
                if (
                    0 <= x + dx < width
                    and 0 <= y + dy < height
                    and distance_at(y + dy, x + dx) + length * cost == here
                    and (length == _STRAIGHT or walkable(y, x + dx) or walkable(y + dy, x))
                ):
                    break
            x, y = x + dx, y + dy
            yield x, y

    def _build_finder(self, avoided: tuple[str, ...]) -> tuple[tcod.path.Pathfinder, Grid]:
        walkable = self._walkable
        costs = walkable.astype(np.int8)
        for zone in avoided:
            costs[self._station.zone_mask(zone) & walkable] = _AVOIDED_COST
        graph = tcod.path.CustomGraph(walkable.shape)
        for length, dx, dy in _STEPS:
            # Nobody slips diagonally between two walls.
            open_side = np.roll(walkable, -dx, axis=1) | np.roll(walkable, -dy, axis=0)
            graph.add_edge((dy, dx), length, cost=costs, condition=open_side if dx and dy else None)
        # Just short of the truth, so that every tile of every shortest way is settled before the search ends.
        graph.set_heuristic(cardinal=_STRAIGHT - 1, diagonal=_DIAGONAL - 1)
        return tcod.path.Pathfinder(graph), costs
