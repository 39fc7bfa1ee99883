"""Where in a room to put someone, so that they will or will not see something."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property

import numpy as np

from game.core.geometry import FACINGS, Facing, Position, bearing, step, tiles_apart
from game.core.optics import DIM_RANGE, cone, shadowcast, tiles_of
from game.mind.move.routes import Router
from game.story.station import Station
from game.story.tuning import Tuning

_CLEAR_OF_DOORS = 2


class Floor:
    def __init__(self, station: Station) -> None:
        self.station, self._tuning = station, Tuning()
        self._router = Router(station, station.walkable)
        self.tiles = cache(self._tiles)
        self.rooms = [name for name, zone in station.zones.items() if not zone.transit and self.tiles(name)]
        self.tiles_in_line = cache(self._tiles_in_line)
        self.vantages = cache(self._vantages)
        self.in_sight = cache(self._in_sight)
        self.by_the_walls = cache(self._by_the_walls)
        self.private_tiles = cache(self._private_tiles)

    def _tiles(self, zone: str) -> list[Position]:
        """The zone's tiles that someone can be put on: lit, in no smaller zone, and clear of doors."""
        station = self.station
        doors = self._doors
        return [
            tile
            for tile in station.floor_of(zone)
            if station.zones_at(tile)[0] == zone
            and not self.is_dim(tile)
            and all(tiles_apart(tile, door) >= _CLEAR_OF_DOORS for door in doors)
        ]

    @cached_property
    def _doors(self) -> list[Position]:
        return [(x, y) for y, x in np.argwhere(self.station.doors).tolist()]

    def is_dim(self, tile: Position) -> bool:
        return bool(self.station.dim[tile[1], tile[0]])

    def is_by_a_wall(self, tile: Position) -> bool:
        return not all(self.station.is_walkable(step(tile, way)) for way in FACINGS[::2])

    def _by_the_walls(self, zone: str) -> list[Position]:
        return list(filter(self.is_by_a_wall, self.tiles(zone)))

    def _private_tiles(self, zone: str) -> list[Position]:
        """Where a thing could lie under its owner's eye, and be taken unseen from outside."""
        return [
            tile
            for tile in self.tiles(zone)
            if any(self.facing_pairs(tile)) and not self._is_overlooked(tile)
        ]

    def route(self, start: Position, goal: Position) -> tuple[Position, ...]:
        return self._router.route(start, goal, ()) or ()

    def corners_along(self, route: Sequence[Position]) -> list[Position]:
        """Where someone on that route could stand aside, against the wall of a corridor."""
        zones = dict.fromkeys(zone for tile in route for zone in self.station.zones_at(tile)[:1])
        walls = (
            tile for zone in zones if self.station.zones[zone].transit for tile in self.by_the_walls(zone)
        )
        return [tile for tile in walls if min(tiles_apart(tile, one) for one in route) == 1]

    def zones_crossed(self, start: Position, goal: Position) -> set[str]:
        """The zones on the route, less those in which a walker is only passing."""
        zones = {zone for tile in self.route(start, goal) for zone in self.station.zones_at(tile)}
        return {zone for zone in zones if not self.station.zones[zone].transit}

    def way_out(self, start: Position, goal: Position) -> tuple[Position, ...]:
        """The route as far as the door of the zone, or the first tile beyond it."""
        route, zone = self.route(start, goal), self.station.zones_at(start)[0]
        beyond = (
            at
            for at, tile in enumerate(route)
            if self.station.is_door(tile) or zone not in self.station.zones_at(tile)
        )
        return route[: next(beyond, len(route)) + 1]

    def _in_sight(self, origin: Position, facing: Facing) -> set[Position]:
        tuning, station = self._tuning, self.station
        lines = shadowcast(station.transparent, origin, tuning.sight_radius, station.seams)
        field = lines & cone(facing, tuning.forward_range, tuning.peripheral_range, tuning.sight_radius)
        return {
            tile
            for tile in tiles_of(field, origin)
            if station.contains(tile) and self._is_made_out(origin, tile)
        }

    def _is_overlooked(self, tile: Position) -> bool:
        """Whether someone standing at it could be seen from the floor of another zone."""
        station, zone = self.station, self.station.zones_at(tile)[0]
        places = (place for way in FACINGS if station.is_walkable(place := step(tile, way)))
        seen = (other for place in places for other in self.tiles_in_line(place))
        return any(station.floor[y, x] and zone not in station.zones_at((x, y)) for x, y in seen)

    def facing_pairs(self, tile: Position) -> Iterator[tuple[Position, Facing]]:
        """Where a second person could sit across from it, and the way that they would face."""
        zone = self.station.zones_at(tile)[0]
        for way in FACINGS:
            other = step(step(tile, way), way)
            if other in self.tiles(zone) and tile in self.in_sight(other, facing := bearing(other, tile)):
                yield other, facing

    def _is_made_out(self, origin: Position, tile: Position) -> bool:
        return tiles_apart(origin, tile) <= DIM_RANGE or not self.is_dim(tile)

    def _tiles_in_line(self, origin: Position) -> set[Position]:
        """All that is seen in one look round."""
        return set().union(*(self.in_sight(origin, way) for way in FACINGS[::2]))

    def _vantages(self, zone: str) -> list[Position]:
        """The tiles from which one look round takes in the whole zone."""
        floor = self.station.floor_of(zone)
        reach = self._tuning.sight_radius
        corners = (floor[0], floor[-1])
        near = (
            tile for tile in self.tiles(zone) if all(tiles_apart(tile, corner) <= reach for corner in corners)
        )
        return [tile for tile in near if self.tiles_in_line(tile).issuperset(floor)]
