"""Shortest ways across terrain."""

from functools import lru_cache

import numpy as np
import tcod.path
from numpy.typing import NDArray

from game.core.geometry import DELTAS, Position
from game.core.optics import Mask
from game.story.station import Station

_STRAIGHT, _DIAGONAL = 2, 3
_AVOIDED_COST = 20
_CACHED_ROUTES = 2048
_STEPS = sorted((_DIAGONAL if dx and dy else _STRAIGHT, dx, dy) for dx, dy in DELTAS.values())


class Router:
    def __init__(self, station: Station, walkable: Mask) -> None:
        self._station = station
        self._walkable = walkable
        self._graph = lru_cache(maxsize=16)(self._build_graph)
        self.route = lru_cache(maxsize=_CACHED_ROUTES)(self._find)

    def _find(self, start: Position, goal: Position, avoided: tuple[str, ...]) -> tuple[Position, ...] | None:
        """Every tile after the start, or None if there is no way. Avoided zones are a last resort."""
        if not self._station.contains(goal) or not self._walkable[goal[1], goal[0]]:
            return None
        graph, costs = self._graph(avoided)
        finder = tcod.path.Pathfinder(graph)
        finder.add_root(goal[::-1])
        finder.resolve(start[::-1])
        distances = finder.distance
        if distances[start[1], start[0]] == np.iinfo(distances.dtype).max:
            return None
        route = [start]
        while route[-1] != goal:
            route.append(self._downhill(route[-1], distances, costs))
        return tuple(route[1:])

    def _downhill(self, tile: Position, distances: NDArray[np.int32], costs: NDArray[np.int8]) -> Position:
        """Ties are broken here, so that a route does not depend on the order of tcod's search."""
        x, y = tile
        here, cost, walkable = distances.item(y, x), costs.item(y, x), self._walkable
        return next(
            (x + dx, y + dy)
            for length, dx, dy in _STEPS
            if self._station.contains((x + dx, y + dy))
            and distances.item(y + dy, x + dx) + length * cost == here
            and (length == _STRAIGHT or walkable[y, x + dx] or walkable[y + dy, x])
        )

    def _build_graph(self, avoided: tuple[str, ...]) -> tuple[tcod.path.CustomGraph, NDArray[np.int8]]:
        walkable = self._walkable
        costs = walkable.astype(np.int8)
        for zone in avoided:
            costs[self._station.zone_mask(zone) & walkable] = _AVOIDED_COST
        graph = tcod.path.CustomGraph(walkable.shape)
        for length, dx, dy in _STEPS:
            # Nobody slips diagonally between two walls.
            open_side = np.roll(walkable, -dx, axis=1) | np.roll(walkable, -dy, axis=0)
            graph.add_edge((dy, dx), length, cost=costs, condition=open_side if dx and dy else None)
        return graph, costs
