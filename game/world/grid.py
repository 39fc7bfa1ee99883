"""Finding who is near, without asking everyone."""

from collections import defaultdict
from collections.abc import Mapping, Set
from functools import cache
from itertools import product

from game.core.geometry import Position
from game.core.ids import StableId


class Grid:
    """The map in square cells. Each cell lists everyone who is in it, or in any of the eight around it."""

    def __init__(self, reach: int) -> None:
        self.reach = reach
        self._listed: dict[Position, set[StableId]] = defaultdict(set)
        self._cell_of: dict[StableId, Position] = {}
        self._listings_of = cache(self._block_round)

    def around(self, tile: Position) -> Set[StableId]:
        """Everyone within `reach` of the tile, and some who are up to twice as far."""
        return self._listed[tile[0] // self.reach, tile[1] // self.reach]

    def put(self, person: StableId, tile: Position) -> None:
        cell = tile[0] // self.reach, tile[1] // self.reach
        if cell != self._cell_of.get(person):
            self.remove(person)
            self._cell_of[person] = cell
            for listing in self._listings_of(cell):
                listing.add(person)

    def remove(self, person: StableId) -> None:
        if cell := self._cell_of.pop(person, None):
            for listing in self._listings_of(cell):
                listing.remove(person)

    def _block_round(self, cell: Position) -> list[set[StableId]]:
        x, y = cell
        return [self._listed[near] for near in product((x - 1, x, x + 1), (y - 1, y, y + 1))]


def pairs_within(places: Mapping[StableId, Position], reach: int) -> list[tuple[StableId, StableId]]:
    """Every two who are at most that many tiles apart, in order of id. It sweeps from west to east."""
    ahead = sorted([(x, y, person) for person, (x, y) in places.items()], reverse=True)
    pairs = []
    while ahead:
        x, y, one = ahead.pop()
        for other_x, other_y, other in reversed(ahead):
            if other_x - x > reach:
                break
            if -reach <= other_y - y <= reach:
                pairs.append((one, other) if one < other else (other, one))
    return sorted(pairs)
