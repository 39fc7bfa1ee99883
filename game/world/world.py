"""Where everyone really is."""

from collections.abc import Container

from game.core.figure import Figure, Manner
from game.core.geometry import FACINGS, Facing, Position, distance_squared, step
from game.core.ids import StableId
from game.story.station import Station
from game.world.grid import Grid


class World:
    """The bodies of the active people."""

    def __init__(self, station: Station, reach: int) -> None:
        """`reach` is the furthest that the senses usually go."""
        self.station = station
        self.grid = Grid(reach)
        self.figures: dict[StableId, Figure] = {}
        self.occupants: dict[Position, StableId] = {}
        self.listeners: set[StableId] = set()
        self.changed: set[StableId] = set()
        """Everyone whose figure is not as it was when last perceived."""
        self.removed: set[StableId] = set()
        """Everyone who has left since then, even if they are back."""
        self._transit = {name for name, zone in station.zones.items() if zone.transit}

    def put(self, person: StableId, position: Position, facing: Facing, manner: Manner) -> None:
        """Place a body. The manner's zones, and whether it is passing, are worked out here."""
        old = self.figures.get(person)
        if old and self.occupants.get(old.position) == person:
            del self.occupants[old.position]
        zones = self.station.zones_at(position)
        passing = (manner.walking or manner.wary) and not self._transit.isdisjoint(zones)
        if zones != manner.zones or passing != manner.passing:
            manner = Manner(
                manner.looks,
                zones,
                manner.walking,
                passing,
                manner.activity,
                manner.tell,
                manner.partner,
                manner.using,
                manner.features,
                manner.handling,
                manner.wary,
            )
        self.figures[person] = Figure(person, position, facing, manner)
        self.occupants[position] = person
        self.grid.put(person, position)
        self.changed.add(person)

    def remove(self, person: StableId) -> None:
        del self.occupants[self.figures.pop(person).position]
        self.listeners.discard(person)
        self.removed.add(person)
        self.changed.add(person)
        self.grid.remove(person)

    def turn(self, person: StableId, facing: Facing) -> None:
        figure = self.figures[person]
        if figure.facing is not facing:
            self.put(person, figure.position, facing, figure.manner)

    def walk(self, person: StableId, facing: Facing, squeeze: bool) -> StableId | None:
        """Take a step if the way is clear. Returns whoever was squeezed past, and so changed places."""
        figure = self.figures[person]
        target = step(figure.position, facing)
        blocker = self.occupants.get(target)
        if not self.station.can_step(figure.position, facing) or (blocker is not None and not squeeze):
            self.turn(person, facing)
            return None
        self.put(person, target, facing, figure.manner)
        if blocker is not None:
            other = self.figures[blocker]
            self.put(blocker, figure.position, other.facing, other.manner)
        return blocker

    def set_listening(self, person: StableId, listening: bool) -> None:
        if listening != (person in self.listeners):
            self.listeners ^= {person}
            self.changed.add(person)

    def near(self, centre: Position, radius: int) -> list[StableId]:
        """Everyone in the square around a tile, in order of id."""
        (x, y), found = centre, []
        for person in self.grid.around(centre) if radius <= self.grid.reach else self.figures:
            other_x, other_y = self.figures[person].position
            if -radius <= other_x - x <= radius and -radius <= other_y - y <= radius:
                found.append(person)
        return sorted(found)

    def free_tile_near(self, start: Position, shunned: Container[Position] = ()) -> Position | None:
        """The nearest free tile by walking, without passing a lock; None if there is none."""
        ring, seen = [start], {start}
        while ring:
            free = [tile for tile in ring if tile not in self.occupants and tile not in shunned]
            free = [tile for tile in free if tile == start or not self.station.is_door(tile)]
            if free:
                return min(free, key=lambda tile: (distance_squared(tile, start), tile))
            reached = {
                onward
                for tile in ring
                for way in FACINGS
                if self.station.can_step(tile, way)
                and not self.station.locks_between(tile, onward := step(tile, way))
            }
            ring = sorted(reached - seen)
            seen |= reached
        return None
