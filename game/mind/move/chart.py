"""The terrain that one person knows. Nothing else in a mind reads the map."""

from collections.abc import Iterable

import numpy as np

from game.core.geometry import FACINGS, Facing, Position, Rect, distance_squared, step, tiles_apart
from game.core.optics import Mask, beyond_dim_range, cone, covers, crop, overlap, shadowcast, tiles_of
from game.mind.move.routes import Router
from game.mind.recall import Recall
from game.protocol.snapshot import UNKNOWN_TILE
from game.story.station import Station
from game.story.tuning import Tuning

_REMEMBERED_VIEWS = 32


def starting_terrain(station: Station, zones: Iterable[str]) -> bytes:
    return np.packbits(_with_walls(station, zones)).tobytes()


def _with_walls(station: Station, zones: Iterable[str]) -> Mask:
    inside = np.zeros_like(station.floor)
    for zone in zones:
        inside |= station.zone_mask(zone)
    padded = np.pad(inside & station.transparent, 1)
    height, width = inside.shape
    around = np.any([padded[y : y + height, x : x + width] for y in range(3) for x in range(3)], axis=0)
    known: Mask = inside | (around & ~station.floor)
    return known


def _cone(facing: Facing, tuning: Tuning) -> Mask:
    return cone(facing, tuning.forward_range, tuning.peripheral_range, tuning.sight_radius)


class Chart:
    """It tells nothing of a tile that has not been seen or learned, unless it is near enough to touch."""

    def __init__(self, station: Station, whole_station: Router, recall: Recall) -> None:
        self._station, self._recall = station, recall
        self.legend = station.legend
        self._known: Mask | None = None
        self._lines: dict[Position, Mask] = {}
        self._ways_in: dict[str, Position | None] = {}
        self._router: Router | None = whole_station
        self._rows: tuple[str, ...] | None = station.rows
        if recall.terrain is not None:
            bits = np.unpackbits(np.frombuffer(recall.terrain, np.uint8), count=station.floor.size)
            self._known = bits.astype(np.bool_).reshape(station.floor.shape)
            self._router = self._rows = None

    @property
    def complete(self) -> bool:
        return self._known is None

    @property
    def rows(self) -> tuple[str, ...]:
        if self._rows is None:
            glyphs = np.where(self._mask(), self._station.glyphs, UNKNOWN_TILE)
            self._rows = tuple(glyphs.view(f"U{self._station.width}").ravel().tolist())
        return self._rows

    def knows(self, tile: Position) -> bool:
        return self._station.contains(tile) and (self._known is None or self._known.item(tile[1], tile[0]))

    def can_step(self, origin: Position, facing: Facing) -> bool:
        return self._station.can_step(origin, facing) and (
            self._known is None or self.knows(step(origin, facing))
        )

    def obstacle(self, origin: Position, facing: Facing) -> str | None:
        """The name of whatever a step would run into."""
        station, (x, y) = self._station, step(origin, facing)
        if station.can_step(origin, facing):
            return None
        solid = station.contains((x, y)) and not station.is_walkable((x, y))
        return station.legend.get(station.rows[y][x] if solid else "#", station.legend["#"]).name

    def is_walkable(self, tile: Position) -> bool:
        return self.knows(tile) and self._station.is_walkable(tile)

    def is_door(self, tile: Position) -> bool:
        return self.knows(tile) and self._station.is_door(tile)

    def is_dim(self, tile: Position) -> bool:
        return self.knows(tile) and self._station.is_dim(tile)

    def dark_corners(self, centre: Position, radius: int) -> list[Position]:
        """Known dim floor from which no step leads into the light."""
        return [
            tile
            for tile in tiles_of(crop(self._station.dim & self._mask(), centre, radius), centre)
            if all(self.is_dim(step(tile, way)) for way in FACINGS if self.can_step(tile, way))
        ]

    def locks_on(self, origin: Position, facing: Facing) -> list[str]:
        """The zones whose locks a step would run into."""
        return self._station.locks_between(origin, step(origin, facing))

    def doors_of(self, zone: str) -> list[Position]:
        return [door for door in self._station.doors_of(zone) if self.knows(door)]

    def doors_near(self, centre: Position, radius: int) -> list[Position]:
        return [
            door for door in tiles_of(crop(self._station.doors, centre, radius), centre) if self.knows(door)
        ]

    def zones_at(self, tile: Position) -> tuple[str, ...]:
        return self._station.zones_at(tile) if self.knows(tile) else ()

    def areas(self, zone: str) -> tuple[Rect, ...]:
        return self._station.zones[zone].areas if self.way_into(zone) else ()

    def has_spot(self, zone: str) -> bool:
        """Whether it has a place where people gather."""
        return bool(self.way_into(zone) and self._station.zones[zone].spot)

    def anchor(self, zone: str) -> Position | None:
        anchor = self._station.anchor(zone)
        return anchor if self.knows(anchor) else None

    def on_map(self, centre: Position, radius: int) -> Mask:
        return crop(self._station.extent, centre, radius)

    def see(self, square: Mask, centre: Position) -> None:
        if self._known is not None:
            in_map, in_square = overlap(self._known, centre, len(square) // 2)
            if np.count_nonzero(square[in_square] > self._known[in_map]):
                self._known[in_map] |= square[in_square]
                self._changed(self._known)

    def learn_zones(self, zones: Iterable[str]) -> None:
        if self._known is not None:
            self._known |= _with_walls(self._station, zones)
            self._changed(self._known)

    def way_into(self, zone: str) -> Position | None:
        """The zone's anchor, or the known floor nearest to it; None if none of the zone is known."""
        if zone not in self._ways_in:
            self._ways_in[zone] = self._find_way_into(zone)
        return self._ways_in[zone]

    def _find_way_into(self, zone: str) -> Position | None:
        anchor = self._station.anchor(zone)
        if self.knows(anchor):
            return anchor
        known = filter(self.knows, self._station.floor_of(zone))
        return min(known, key=lambda tile: distance_squared(tile, anchor), default=None)

    def floor_in_line(self, origin: Position, radius: int) -> set[Position]:
        """Known floor that could be seen from there, by turning round."""
        floor = self._station.floor & self._mask()
        lines = shadowcast(floor, origin, radius, self._station.seams)
        return set(tiles_of(lines & crop(floor, origin, radius), origin))

    def route(
        self, start: Position, goal: Position, avoided: tuple[str, ...], barred: tuple[str, ...] = ()
    ) -> tuple[Position, ...] | None:
        if self._router is None:
            self._router = Router(self._station, self._station.walkable & self._mask())
        return (self._router.without(barred) if barred else self._router).route(start, goal, avoided)

    def in_reach(self, origin: Position, target: Position) -> bool:
        return self._station.in_reach(origin, target)

    def within_talk(self, one: Position, other: Position, reach: int) -> bool:
        """Near enough, with no wall or window between. A counter is no obstacle."""
        carries, apart = self._station.carries_sound, tiles_apart(one, other)
        if apart <= 1 or apart > reach:
            return self.in_reach(one, other)
        closer = (tile for way in FACINGS if tiles_apart(tile := step(one, way), other) < apart)
        return any(
            self.knows(tile)
            and carries[tile[1], tile[0]]
            and self.in_reach(one, tile)
            and self.within_talk(tile, other, reach)
            for tile in closer
        )

    def field_from(self, origin: Position, facing: Facing, tuning: Tuning) -> Mask:
        """What anyone standing there would make out, as far as this chart can tell."""
        return self._lines_from(origin, tuning.sight_radius) & _cone(facing, tuning)

    def would_see(self, origin: Position, facing: Facing, tile: Position, tuning: Tuning) -> bool:
        """Whether the tile is in that field. The lines of sight are cast only if it is in the cone."""
        in_cone = covers(_cone(facing, tuning), origin, tile)
        return in_cone and covers(self._lines_from(origin, tuning.sight_radius), origin, tile)

    def _lines_from(self, origin: Position, radius: int) -> Mask:
        lines = self._lines.get(origin)
        if lines is None:
            if len(self._lines) >= _REMEMBERED_VIEWS:
                self._lines.clear()
            lines = self._lines[origin] = self._cast(origin, radius)
        return lines

    def _cast(self, origin: Position, radius: int) -> Mask:
        station = self._station
        if self._known is None:
            lines = np.frombuffer(station.lines_from(origin, radius), np.bool_).reshape(2 * radius + 1, -1)
        else:
            lines = shadowcast(station.transparent & self._known, origin, radius, station.seams)
        return lines & ~(crop(station.dim, origin, radius) & beyond_dim_range(radius))

    def is_near(self, zone: str, origin: Position, reach: int) -> bool:
        x, y = origin
        areas = self._station.zones[zone].areas
        return any(
            x1 - reach <= x <= x2 + reach and y1 - reach <= y <= y2 + reach for x1, y1, x2, y2 in areas
        )

    def floor_seen(self, zone: str, origin: Position, field: Mask) -> int:
        """A set bit for each of the zone's floor tiles in that field. Which bit depends on the origin."""
        return int.from_bytes(
            (crop(self._station.floor_mask(zone), origin, len(field) // 2) & field).tobytes()
        )

    def floor_size(self, zone: str) -> int:
        return len(self._station.floor_of(zone))

    def _mask(self) -> Mask:
        return self._station.extent if self._known is None else self._known

    def _changed(self, known: Mask) -> None:
        self._recall.chart(np.packbits(known).tobytes())
        self._router = self._rows = None
        self._lines.clear()
        self._ways_in.clear()
