"""Staging the hour before: who sits where, and who slips out when. What they see is left to the rules."""

from collections.abc import Iterable

from attrs import Factory, define, evolve

from game.cases.casebook import ALONE, COMPANY, CULPRIT, DOOR, NOOK, WATCHED, Casebook, Kind, Role
from game.cases.floor import Floor
from game.cases.luck import Luck, UnfairError
from game.core.geometry import FACINGS, Facing, Position, bearing, tiles_apart

HOUR = 600
_ELBOW_ROOM = 4
_TRIES = 40


@define
class Seat:
    at: Position
    facing: Facing


@define
class Trip:
    to: Position
    facing: Facing
    leaves: int = 0
    turns_back: int = 0


@define
class Staging:
    """The plan of one case: who sits where, and who goes where and when. People are given by alias."""

    thing: str
    scene: str
    owner: str
    thing_at: Position = (0, 0)
    parts: dict[str, str] = Factory(dict)
    """Who has each role."""
    roles: dict[str, Role] = Factory(dict)
    seats: dict[str, Seat] = Factory(dict)
    trips: dict[str, Trip] = Factory(dict)
    """Each person's secret trip. The culprit's leads to where they hide the thing."""
    containers: dict[str, Position] = Factory(dict)
    """The tile of the container in each zone."""
    shadows: list[Position] = Factory(list)
    door_log: Position | None = None
    refuge: Position = (0, 0)
    """Where the owner goes while the thing is taken."""
    way_off: Position = (0, 0)
    """Where anyone who makes for the ship passes the lookout, on the way to the middle of the exit."""
    owner_away: tuple[int, int] = (0, 0)
    """The ticks at which the owner leaves, and starts back."""

    @property
    def culprit(self) -> str:
        return self.parts[CULPRIT]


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
        for name in sorted(roles, key=lambda name: name not in visited):
            if roles[name].sits in (ALONE, WATCHED):
                self.rooms[name] = self._next_room(small=name in visited)
        self.rooms |= {name: self.rooms[role.sits] for name, role in roles.items() if role.sits in self.rooms}
        hidden_in = self._next_room() if self.kind.hidden_with == NOOK else self.rooms[self.kind.hidden_with]
        for zone in self.floor.rooms:
            if zone != plan.scene:
                plan.containers[zone] = self._free_tile(
                    zone, filter(self.floor.is_by_a_wall, self.floor.tiles(zone))
                )
        plan.trips[plan.culprit] = Trip(plan.containers[hidden_in], Facing.N)
        for name, role in roles.items():
            if role.goes_to and name != CULPRIT:
                plan.trips[plan.parts[name]] = self._trip(role, role.goes_to)
        for name in roles:
            self._seat(name)
        self._seat_the_rest()
        self._set_the_times()
        return plan

    def _next_person(self) -> str:
        if not self.people:
            raise UnfairError("the station has too few people")
        return self.people.pop()

    def _next_room(self, *, small: bool = False) -> str:
        """Take a free room. A small one can be seen in one look round, and is kept back unless asked for."""
        rooms = sorted(self.free_rooms, key=lambda room: bool(self.floor.vantages(room)) != small)
        if not rooms or (small and not self.floor.vantages(rooms[0])):
            raise UnfairError("the station has too few rooms of the right size")
        self.free_rooms.remove(rooms[0])
        return rooms[0]

    def _free_tile(self, zone: str, among: Iterable[Position] | None = None, apart: int = 2) -> Position:
        tiles = self.floor.tiles(zone) if among is None else among
        free = (tile for tile in tiles if all(tiles_apart(tile, other) >= apart for other in self.taken))
        self.taken.append(self.luck.pick(free, f"place to stand in {zone}"))
        return self.taken[-1]

    def _set_the_scene(self) -> None:
        """The owner sits facing the thing, and nobody could watch it being taken through a window."""
        plan, floor, setting = self.plan, self.floor, self.setting
        tiles = self.luck.shuffled(floor.tiles(plan.scene))
        private = next(
            (tile for tile in tiles if not floor.is_overlooked(tile) and any(floor.facing_pairs(tile))), None
        )
        plan.thing_at = self._free_tile(plan.scene, [private] if private else [])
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
            if len(plan.seats) < self.setting.people and len(self.people) > 1:
                self._seat_pair(zone, self._next_person(), self._next_person())

    def _trip(self, role: Role, goes_to: str) -> Trip:
        plan, floor = self.plan, self.floor
        if goes_to == COMPANY:
            zone, hosts = self._next_room(), (self._next_person(), self._next_person())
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

    def _set_the_times(self) -> None:
        """Every trip takes in the moment of the theft, and a room is empty while it has a visitor."""
        plan, theft = self.plan, 230 + self.luck.roll(40)
        deed, home = plan.trips[plan.culprit], plan.seats[plan.owner].at
        hidden = theft + 20 + self._walk(plan.thing_at, deed.to)
        away = len(self.floor.route(home, plan.refuge))
        plan.owner_away = (
            theft - 70 - self.luck.roll(40),
            max(theft + 40 + self.luck.roll(40) - away, theft - 60 + away),
        )

        def visitors(name: str, depth: int) -> list[str]:
            """The roles that go to this one's room. `depth` ends the search if they go round in a circle."""
            found = [one for one, role in plan.roles.items() if role.goes_to == name]
            return found if depth < len(plan.roles) else []

        def arrival(name: str, depth: int = 0) -> int:
            """The tick by which the role must be away, as a host leaves before their visitor comes."""
            return min([theft - 20, *(arrival(one, depth + 1) - 10 for one in visitors(name, depth))])

        def departure(name: str, depth: int = 0) -> int:
            hosts_culprit = name == self.kind.hidden_with
            own = (
                hidden + 20
                if name == CULPRIT
                or hosts_culprit
                or (plan.roles[name].lurks and plan.roles[name].goes_to != DOOR)
                else theft + 20
            )
            return max([own, *(departure(one, depth + 1) + 20 for one in visitors(name, depth))])

        for name in sorted(plan.roles, key=lambda name: name != CULPRIT):
            alias = plan.parts[name]
            if trip := plan.trips.get(alias):
                seat = plan.seats[alias].at
                trip.leaves = (theft if name == CULPRIT else arrival(name)) - self._walk(
                    seat, plan.thing_at if name == CULPRIT else trip.to
                )
                trip.leaves = min(trip.leaves, arrival(name) - 20)
                trip.turns_back = departure(name) + (0 if name == CULPRIT else self.luck.roll(20))
                if watched := plan.trips.get(plan.parts.get(plan.roles[name].sits, "")):
                    trip.leaves, trip.turns_back = (
                        watched.leaves + 30,
                        max(trip.turns_back, watched.leaves + 60 + self._walk(seat, trip.to)),
                    )
                if trip.leaves < 10 or trip.turns_back + self._walk(trip.to, seat) > HOUR - 20:
                    raise UnfairError("the trips do not fit into the hour")

    def _walk(self, start: Position, goal: Position) -> int:
        """How many ticks the walk takes someone who hurries but stops now and then to look round."""
        return len(self.floor.route(start, goal)) * 5 // 4 + 5
