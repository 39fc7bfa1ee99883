"""The map and its zones."""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import permutations
from typing import Annotated

import numpy as np
from attrs import Factory, frozen

from game.core.acoustics import Spread, spread
from game.core.errors import Location
from game.core.geometry import DELTAS, FACINGS, Facing, Position, distance_squared, step, tiles_apart
from game.core.optics import DIM_RANGE, Mask, pinches, seams_of, shadowcast
from game.protocol.snapshot import UNKNOWN_TILE, TileKind, TileView
from game.story.fields import Area, Form, Glyph, Id, Privacy, Tile, Time, ZoneRef, location
from game.story.items import Lock

MAX_MAP_SIDE = 512
VOID = UNKNOWN_TILE
_TICKS_A_TILE = 2
_CACHED_LINES, _CACHED_SPREADS = 1 << 15, 1 << 12

_STANDARD_LEGEND = {
    "#": TileView(TileKind.WALL, "wall"),
    ".": TileView(TileKind.FLOOR, "floor"),
    "+": TileView(TileKind.DOOR, "door"),
    '"': TileView(TileKind.WINDOW, "window"),
}


@frozen
class LegendEntry:
    tile: TileKind
    name: str = ""
    colour: Annotated[str, Form("colour")] | None = None
    dim: bool = False


@frozen
class Zone:
    name: str = ""
    rect: Area | None = None
    rects: tuple[Area, ...] = ()
    privacy: Privacy = Privacy.PUBLIC
    transit: bool = False
    restricted: bool = False
    spot: Tile | None = None
    preposition: str = "in"
    lock: Lock | None = None
    where: Location = location()

    @property
    def areas(self) -> tuple[Area, ...]:
        return (self.rect, *self.rects) if self.rect else self.rects


@frozen
class Vessel:
    """Something outside the windows that leaves at a set time. It is seen, and touches nothing."""

    art: str
    at: Tile
    leaves: Time
    heading: Facing
    seen_from: tuple[ZoneRef, ...]
    where: Location = location()

    def position_at(self, tick: int) -> Position:
        (x, y), (dx, dy) = self.at, DELTAS[self.heading]
        gone = max(tick - self.leaves, 0) // _TICKS_A_TILE
        return x + dx * gone, y + dy * gone


@frozen
class Plan:
    """The `map` section."""

    rows: Annotated[tuple[str, ...], Form("rows")]
    legend: Mapping[Glyph, LegendEntry] = Factory(dict)
    zones: Mapping[Id, Zone] = Factory(dict)
    vessels: tuple[Vessel, ...] = ()
    where: Location = location()


class Station:
    """A plan, worked out for quick look-up. Beyond the edge is wall."""

    def __init__(self, plan: Plan) -> None:
        self.zones, self.vessels = plan.zones, plan.vessels
        self.width, self.height = max(map(len, plan.rows)), len(plan.rows)
        self.rows = tuple(row.ljust(self.width, VOID) for row in plan.rows)
        self.legend = _STANDARD_LEGEND | {
            glyph: TileView(entry.tile, entry.name or entry.tile, entry.colour, entry.dim)
            for glyph, entry in plan.legend.items()
        }
        self.glyphs = np.array(self.rows).view("U1").reshape(self.height, self.width)
        self.extent = np.ones(self.glyphs.shape, dtype=np.bool_)
        self.doors = self._mask_of(TileKind.DOOR)
        self.floor = self._mask_of(TileKind.FLOOR)
        self.walkable = self.floor | self.doors
        self.transparent = self._mask_of(TileKind.FLOOR, TileKind.WINDOW, TileKind.FURNITURE)
        self.carries_sound = self.walkable | self._mask_of(TileKind.FURNITURE)
        self.seams = seams_of(~self.transparent & ~self.doors)
        self.sealed_corners = pinches(~self.carries_sound)
        """Whether walls touch at each tile's bottom right corner. No voice or hand passes there."""
        self.dim = np.isin(self.glyphs, [glyph for glyph, view in self.legend.items() if view.dim])
        self.has_shadows = bool(self.dim.any())
        self.locks = {name: zone.lock for name, zone in plan.zones.items() if zone.lock}
        # One tile is read far faster from a list than from an array.
        self._walkable_rows: list[list[bool]] = self.walkable.tolist()
        self._door_rows: list[list[bool]] = self.doors.tolist()
        self._dim_rows: list[list[bool]] = self.dim.tolist()
        self._floor_tiles: dict[str, list[Position]] = {}
        self.floor_mask = cache(self._floor_mask)
        # These are slow to work out, and the same for everyone in every game of the story.
        self.lines_from = lru_cache(maxsize=_CACHED_LINES)(self._lines_from)
        self.sound_from = lru_cache(maxsize=_CACHED_SPREADS)(self._sound_from)
        self._anchors: dict[str, Position] = {}
        self._zone_rows = self._assign_zones()
        self.overlapping_zones = frozenset(
            pair
            for row, floors in zip(self._zone_rows, self.floor.tolist(), strict=True)
            for zones, floor in zip(row, floors, strict=True)
            if floor and len(zones) > 1
            for pair in permutations(zones, 2)
        )

    def contains(self, position: Position) -> bool:
        return 0 <= position[0] < self.width and 0 <= position[1] < self.height

    def is_walkable(self, position: Position) -> bool:
        x, y = position
        return 0 <= x < self.width and 0 <= y < self.height and self._walkable_rows[y][x]

    def is_door(self, position: Position) -> bool:
        return self._door_rows[position[1]][position[0]]

    def can_hold_a_thing(self, position: Position) -> bool:
        return self.contains(position) and bool(self.carries_sound[position[1], position[0]])

    def is_dim(self, position: Position) -> bool:
        return self._dim_rows[position[1]][position[0]]

    def is_too_dim(self, origin: Position, target: Position) -> bool:
        """Whether the target tile is too dim to be made out from the origin."""
        return self._dim_rows[target[1]][target[0]] and tiles_apart(origin, target) > DIM_RANGE

    def locks_between(self, origin: Position, target: Position) -> list[str]:
        """The locked zones that a step into a doorway would enter from outside."""
        if not (self.locks and self.contains(target) and self.is_door(target)):
            return []
        inside = self.zones_at(origin)
        return [zone for zone in self.zones_at(target) if zone in self.locks and zone not in inside]

    def doors_of(self, zone: str) -> list[Position]:
        return [(x, y) for y, x in np.argwhere(self.doors).tolist() if zone in self.zones_at((x, y))]

    def can_step(self, origin: Position, facing: Facing) -> bool:
        (x, y), (dx, dy) = origin, DELTAS[facing]
        to_x, to_y, rows = x + dx, y + dy, self._walkable_rows
        if not (0 <= to_x < self.width and 0 <= to_y < self.height and rows[to_y][to_x]):
            return False
        return not (dx and dy) or rows[y][to_x] or rows[to_y][x]

    def in_reach(self, origin: Position, target: Position) -> bool:
        """Adjacent, and not on the far side of two walls or windows that touch at a corner."""
        (x, y), (to_x, to_y) = origin, target
        if tiles_apart(origin, target) > 1:
            return False
        diagonal = x != to_x and y != to_y and self.contains(origin) and self.contains(target)
        return not (diagonal and self.sealed_corners[min(y, to_y), min(x, to_x)])

    def zones_at(self, position: Position) -> tuple[str, ...]:
        """Smallest first. A door belongs to the zones on both sides."""
        return self._zone_rows[position[1]][position[0]]

    def zones_around(self, position: Position) -> tuple[str, ...]:
        """As `zones_at`, but something set in a wall is in the zone that it faces."""
        beside = (step(position, way) for way in (*FACINGS[::2], *FACINGS[1::2]))
        found = (self.zones_at(tile) for tile in beside if self.is_walkable(tile))
        return self.zones_at(position) or (
            () if self.is_walkable(position) else next(filter(None, found), ())
        )

    def zone_mask(self, zone: str) -> Mask:
        mask = np.zeros_like(self.floor)
        for x1, y1, x2, y2 in self.zones[zone].areas:
            mask[y1 : y2 + 1, x1 : x2 + 1] = True
        return mask

    def floor_of(self, zone: str) -> list[Position]:
        if zone not in self._floor_tiles:
            ys, xs = np.nonzero(self.zone_mask(zone) & self.floor)
            self._floor_tiles[zone] = list(zip(xs.tolist(), ys.tolist(), strict=True))
        return self._floor_tiles[zone]

    def _floor_mask(self, zone: str) -> Mask:
        return self.zone_mask(zone) & self.floor

    def _lines_from(self, origin: Position, radius: int) -> bytes:
        """For each tile of the square round the origin, row by row, whether it is in line of sight."""
        return shadowcast(self.transparent, origin, radius, self.seams).tobytes()

    def _sound_from(self, origin: Position, radius: int, muffle: int) -> Spread:
        return spread(self.carries_sound, self.doors, origin, radius, muffle)

    def anchor(self, zone: str) -> Position:
        """The zone's spot, or else the floor nearest to the middle of its first rectangle."""
        if zone not in self._anchors:
            x1, y1, x2, y2 = self.zones[zone].areas[0]
            middle = (x1 + x2) // 2, (y1 + y2) // 2
            self._anchors[zone] = self.zones[zone].spot or min(
                self.floor_of(zone), key=lambda tile: distance_squared(tile, middle), default=middle
            )
        return self._anchors[zone]

    def zone_name(self, zone: str) -> str:
        return self.zones[zone].name or zone.replace("_", " ")

    def _mask_of(self, *kinds: TileKind) -> Mask:
        return np.isin(self.glyphs, [glyph for glyph, view in self.legend.items() if view.tile in kinds])

    def _assign_zones(self) -> list[list[tuple[str, ...]]]:
        rows: list[list[tuple[str, ...]]] = [[()] * self.width for _ in range(self.height)]
        sizes = {
            name: sum((x2 - x1 + 1) * (y2 - y1 + 1) for x1, y1, x2, y2 in zone.areas)
            for name, zone in self.zones.items()
        }
        for name in sorted(sizes, key=sizes.__getitem__):
            extended: dict[tuple[str, ...], tuple[str, ...]] = {}
            for x1, y1, x2, y2 in self.zones[name].areas:
                for row in rows[y1 : y2 + 1]:
                    row[x1 : x2 + 1] = [
                        zones if name in zones else extended.setdefault(zones, (*zones, name))
                        for zones in row[x1 : x2 + 1]
                    ]
        for y, x in np.argwhere(self.doors).tolist():
            beside = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
            found = [
                zone
                for bx, by in beside
                if self.contains((bx, by)) and self.floor[by, bx]
                for zone in rows[by][bx]
            ]
            rows[y][x] = tuple(dict.fromkeys([*rows[y][x], *found]))
        return rows
