"""Staging the hour before: who sits where, and who slips out when. What they see is left to the rules."""

from collections.abc import Iterable
from itertools import pairwise

from attrs import evolve

from game.cases.casebook import ALONE, COMPANY, CULPRIT, DOOR, NOOK, WATCHED, Casebook, Kind, Role
from game.cases.floor import Floor
from game.cases.luck import Luck, UnfairError
from game.cases.plan import Seat, Staging, Trip
from game.cases.timing import set_the_times
from game.core.geometry import FACINGS, Facing, Position, bearing, step, tiles_apart

_ELBOW_ROOM = 4
_TRIES, _TILES_FOR_TWO = 40, 30
_QUIET_PLACES, _SHORTEST_DAWDLE = 3, 30


def stage(book: Casebook, kind: Kind, floor: Floor, luck: Luck) -> Staging:
    """Raises UnfairError if the station has no room for this draw."""
    return _Stager(book, kind, floor, luck).run()


class _Stager:
    def __init__(self, book: Casebook, kind: Kind, floor: Floor, luck: Luck) -> None:
        self.setting, self.kind, self.floor, self.luck = book.setting, kind, floor, luck
        setting, scene = book.setting, luck.pick(book.setting.scenes, "scene")
        self.plan = Staging(luck.pick(scene.things, "thing"), scene.zone, luck.pick(scene.owners, "owner"))
        fixed = (*setting.regulars, self.plan.owner)
        self.people = luck.shuffled(alias for alias in book.station.cast if alias not in fixed)
        self.free_rooms = luck.shuffled(
            one for one in floor.rooms if one not in (scene.zone, setting.office, setting.exit)
        )
        self.taken: list[Position] = []
        self.rooms: dict[str, str] = {}
        """Where each role sits."""
        self.plan.roles = dict(kind.roles)
        for name, role in (luck.pick(setting.red_herrings) if setting.red_herrings else {}).items():
            inner = {
                key: f"herring_{value}"
                for key in ("sits", "goes_to", "squares")
                if (value := getattr(role, key)) not in (None, ALONE, WATCHED, NOOK, COMPANY, DOOR)
            }
            self.plan.roles[f"herring_{name}"] = evolve(role, **inner)  # type: ignore[arg-type]

    def run(self) -> Staging:
        plan, roles = self.plan, self.plan.roles
        plan.parts = {name: self._next_person() for name in roles}
        self._set_the_scene()
        visited = {role.goes_to for role in roles.values() if not role.lurks}
        paired = {name for name, role in roles.items() if role.sits == WATCHED} | {
            role.sits for role in roles.values()
        }
        for name in sorted(roles, key=lambda name: name not in visited):
            if roles[name].sits in (ALONE, WATCHED):
                self.rooms[name] = self._next_room(small=name in visited, for_two=name in paired)
        self.rooms |= {name: self.rooms[role.sits] for name, role in roles.items() if role.sits in self.rooms}
        for zone in self.floor.rooms:
            if zone != plan.scene:
                plan.containers[zone] = self._free_tile(zone, self.floor.by_the_walls(zone))
        for name, role in roles.items():
            if role.goes_to:
                plan.trips[plan.parts[name]] = self._trip(role, role.goes_to)
        plan.stash = self._stash()
        plan.trips.setdefault(plan.culprit, Trip(plan.stash, Facing.N))
        for name in roles:
            self._seat(name)
        self._seat_the_rest()
        self._check_the_routes()
        self._add_dawdling()
        self._lay_out_the_heist()
        set_the_times(plan, self.kind, self.floor, self.luck)
        return plan

    def _stash(self) -> Position:
        plan, keeper = self.plan, self.kind.hidden_with
        if not self.kind.handed_over:
            return plan.containers[self._next_room() if keeper == NOOK else self.rooms[keeper]]
        waiting_at = plan.trips[plan.parts[keeper]].to
        return self.luck.pick(self.floor.facing_pairs(waiting_at), "place to meet")[0]

    def _next_person(self) -> str:
        if not self.people:
            raise UnfairError("the station has too few people")
        return self.people.pop()

    def _next_room(self, *, small: bool = False, for_two: bool = False) -> str:
        """Take a free room. A small one can be seen in one look round, and is kept back unless asked for."""
        fit = (
            room for room in self.free_rooms if not for_two or len(self.floor.tiles(room)) >= _TILES_FOR_TWO
        )
        rooms = sorted(fit, key=lambda room: bool(self.floor.vantages(room)) != small)
        if not rooms or (small and not self.floor.vantages(rooms[0])):
            raise UnfairError("the station has too few rooms of the right size")
        self.free_rooms.remove(rooms[0])
        return rooms[0]

    def _free_tile(self, zone: str, among: Iterable[Position] | None = None, apart: int = 2) -> Position:
        near = range(1 - apart, apart)
        crowded = {(x + dx, y + dy) for x, y in self.taken for dx in near for dy in near}
        free = (tile for tile in (self.floor.tiles(zone) if among is None else among) if tile not in crowded)
        self.taken.append(self.luck.pick(free, f"place to stand in {zone}"))
        return self.taken[-1]

    def _set_the_scene(self) -> None:
        """The owner sits facing the thing, and nobody could watch it being taken through a window."""
        plan, floor, setting = self.plan, self.floor, self.setting
        plan.thing_at = self._free_tile(plan.scene, floor.private_tiles(plan.scene))
        plan.seats[plan.owner] = Seat(*self.luck.pick(floor.facing_pairs(plan.thing_at)))
        self.taken.append(plan.seats[plan.owner].at)
        self._seat_pair(setting.office, setting.officer, setting.detective)
        plan.refuge = self._free_tile(setting.office, apart=3)
        self._seat_pair(setting.exit, setting.lookout, self._next_person())
        lookout = plan.seats[setting.lookout]
        seen = sorted(floor.in_sight(lookout.at, lookout.facing).intersection(floor.tiles(setting.exit)))
        plan.way_off = self._free_tile(setting.exit, seen, apart=3)
        if self.kind.locked:
            door = floor.way_out(plan.thing_at, plan.refuge)[-1]
            outside = floor.station.zones_at(floor.route(door, plan.refuge)[0])[0]
            near = (
                tile
                for tile in floor.tiles(outside)
                if tiles_apart(tile, door) <= 3 and floor.is_by_a_wall(tile)
            )
            plan.door_log = self._free_tile(outside, near)

    def _seat_pair(self, zone: str, one: str, other: str, bound_for: Position | None = None) -> None:
        """Seat two people face to face. With `bound_for`, `other` can watch `one` all the way to the door."""
        floor = self.floor
        for tile in self.luck.shuffled(floor.tiles(zone))[: _TRIES * 4]:
            if any(tiles_apart(tile, used) < _ELBOW_ROOM for used in self.taken):
                continue
            way_out = floor.way_out(tile, bound_for) if bound_for else ()
            for across, facing in self.luck.shuffled(floor.facing_pairs(tile)):
                if across not in self.taken and floor.in_sight(across, facing).issuperset(way_out):
                    self.plan.seats |= {one: Seat(tile, bearing(tile, across)), other: Seat(across, facing)}
                    self.taken += tile, across
                    return
        raise UnfairError(f"there is nowhere in {zone} for two to sit")

    def _seat(self, name: str) -> None:
        plan, role = self.plan, self.plan.roles[name]
        alias, zone = plan.parts[name], self.rooms[name]
        watcher = next((plan.parts[other] for other, one in plan.roles.items() if one.sits == name), None)
        if role.sits == WATCHED or watcher:
            trip = plan.trips.get(alias)
            bound_for = plan.thing_at if name == CULPRIT else trip.to if trip else None
            self._seat_pair(zone, alias, watcher or self._next_person(), bound_for)
        elif role.sits == ALONE:
            plan.seats[alias] = Seat(self._free_tile(zone), self.luck.pick(FACINGS))

    def _seat_the_rest(self) -> None:
        """The thief has a room to themself, and so does one honest person, if there are rooms to spare."""
        plan, floor = self.plan, self.floor
        halls = [self.rooms[name] for name, role in plan.roles.items() if role.sits == WATCHED]
        start = self.free_rooms.pop() if self.free_rooms else self.setting.exit
        plan.seats[self.setting.thief] = Seat(self._free_tile(start, apart=_ELBOW_ROOM), Facing.S)
        if self.free_rooms and self.people:
            plan.seats[self._next_person()] = Seat(self._free_tile(self.free_rooms.pop()), Facing.S)
        for zone in [*self.free_rooms, *sorted(halls, key=lambda zone: -len(floor.tiles(zone)))]:
            roomy = len(floor.tiles(zone)) >= _TILES_FOR_TWO
            if roomy and len(plan.seats) < self.setting.people and len(self.people) > 1:
                self._seat_pair(zone, self._next_person(), self._next_person())

    def _add_dawdling(self) -> None:
        """Give some innocents a gap in their story, as the culprit has. Not one whom a pointer would fit."""
        plan, floor = self.plan, self.floor
        pointed_at = (CULPRIT, self.kind.hidden_with)
        for name, role in plan.roles.items():
            trip = plan.trips.get(plan.parts[name])
            sets_out_late = role.sits not in (ALONE, WATCHED)
            if trip is None or name in pointed_at or role.lurks or role.looks_like or sets_out_late:
                continue
            route = floor.route(plan.seats[plan.parts[name]].at, trip.to)
            if (role.goes_to == NOOK or self.luck.roll(2)) and (corners := floor.corners_along(route)):
                trip.dawdle, trip.dawdles_for = self.luck.pick(corners), _SHORTEST_DAWDLE + self.luck.roll(30)

    def _lay_out_the_heist(self) -> None:
        """Pick two hiding places that few are looking at: one to use first, and the drop."""
        plan, floor, setting = self.plan, self.floor, self.setting
        [home, *_] = floor.station.zones_at(plan.seats[setting.thief].at)
        views = [floor.in_sight(seat.at, seat.facing) for seat in plan.seats.values()]

        def watchers(zone: str) -> int:
            beside = {step(plan.containers[zone], way) for way in FACINGS}
            return sum(not beside.isdisjoint(view) for view in views)

        def distance(zone: str) -> int:
            return tiles_apart(plan.containers[zone], plan.thing_at)

        seated = {floor.station.zones_at(seat.at)[0] for seat in plan.seats.values()}
        zones = self.luck.shuffled(zone for zone in plan.containers if zone not in (home, setting.office))
        plan.cache = min(zones, key=lambda zone: (zone in seated, watchers(zone), distance(zone)))
        quiet = sorted((zone for zone in zones if zone != plan.cache), key=watchers)[:_QUIET_PLACES]
        plan.drop = self.luck.pick(quiet, "place for the drop")
        if self.luck.roll(3):
            plan.call = self.luck.pick(floor.vantages(home) or floor.tiles(home))

    def _trip(self, role: Role, goes_to: str) -> Trip:
        plan, floor = self.plan, self.floor
        if goes_to == COMPANY:
            zone, hosts = self._next_room(for_two=True), (self._next_person(), self._next_person())
            self._seat_pair(zone, *hosts)
            host = plan.seats[hosts[0]]
            seen = sorted(floor.in_sight(host.at, host.facing).intersection(floor.tiles(zone)))
            return Trip(self._free_tile(zone, seen, apart=3), host.facing)
        if goes_to == DOOR:
            door = floor.way_out(plan.thing_at, plan.refuge)[-1]
            outside = floor.route(door, plan.refuge)[0]
            return self._lurk(floor.station.zones_at(outside)[0], outside)
        zone = self._next_room() if goes_to == NOOK else self.rooms[goes_to]
        if role.lurks:
            way_in = floor.way_out(plan.containers[zone], plan.thing_at)
            return self._lurk(zone, way_in[max(len(way_in) - 2, 0)], plan.containers[zone])
        return Trip(
            self._free_tile(zone, None if goes_to == NOOK else floor.vantages(zone), apart=1), Facing.N
        )

    def _lurk(self, zone: str, watching: Position, blind_to: Position | None = None) -> Trip:
        """A trip to a patch of dark, too far from anywhere that the culprit goes to be made out."""
        floor = self.floor
        for tile in self.luck.shuffled(floor.tiles(zone)):
            apart = [tiles_apart(tile, place) for place in (watching, blind_to or watching)]
            if (
                min(apart) <= _ELBOW_ROOM
                or apart[0] > 2 * _ELBOW_ROOM
                or not floor.is_by_a_wall(tile)
                or tile in self.taken
            ):
                continue
            for facing in self.luck.shuffled(FACINGS):
                seen = floor.in_sight(tile, facing)
                if watching in seen and not (
                    blind_to and any(tiles_apart(one, blind_to) <= 1 for one in seen)
                ):
                    self.taken.append(tile)
                    self.plan.shadows += (one for one in floor.tiles(zone) if tiles_apart(one, tile) <= 1)
                    return Trip(tile, facing)
        raise UnfairError(f"there is nowhere in {zone} to watch from")

    def _check_the_routes(self) -> None:
        """Refuse what would nearly always be unfair. That is far cheaper than running the hour."""
        plan, floor, station = self.plan, self.floor, self.floor.station
        home, onward = plan.seats[plan.culprit].at, plan.trips[plan.culprit].to
        stops = (home, plan.thing_at, plan.stash, onward, home)
        watched = {station.zones_at(seat.at)[0] for seat in plan.seats.values()}
        watched -= {station.zones_at(stop)[0] for stop in stops}
        if any(watched & floor.zones_crossed(start, goal) for start, goal in pairwise(stops)):
            raise UnfairError("the culprit would walk through a room with people in it")
        for alias, trip in plan.trips.items():
            if alias != plan.culprit and plan.scene in floor.zones_crossed(plan.seats[alias].at, trip.to):
                raise UnfairError("an innocent would walk through the scene")
