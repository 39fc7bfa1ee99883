"""What the modules that write a staged case down as a story all share."""

from collections.abc import Mapping
from string import Template
from typing import Any

from game.cases.casebook import Casebook, Kind, Role
from game.cases.luck import Luck
from game.cases.plan import HOUR, Staging, Trip
from game.core.clock import TICKS_PER_MINUTE
from game.core.geometry import Position, distance_squared

Plain = dict[str, Any]

ITEM, CODE, DOOR_LOG = "prize", "scene.code", "door_log"


class Draft:
    def __init__(self, book: Casebook, kind: Kind, plan: Staging, luck: Luck) -> None:
        self.book, self.setting, self.kind, self.plan = book, book.setting, kind, plan
        self.aliases = sorted(plan.seats)
        with_a_part = (*self.setting.regulars, plan.owner, *plan.parts.values())
        self.bystanders = [alias for alias in self.aliases if alias not in with_a_part]
        self.friends = {alias: self._friend_for(alias, trip, luck) for alias, trip in plan.trips.items()}
        self._stores = dict(zip(plan.containers, luck.deck(self.setting.containers), strict=False))

    def role_of(self, alias: str) -> Role | None:
        return next((self.plan.roles[name] for name, one in self.plan.parts.items() if one == alias), None)

    def store_at(self, tile: Position) -> str:
        """The id of the container in that tile's room."""
        return f"store_{self.zone_of(tile)}"

    def store_name(self, zone: str) -> str:
        return f"{self._stores[zone]} {self.place_of(zone)}"

    def say(self, key: str, **values: str) -> str:
        return Template(self.setting.words[key]).safe_substitute(values)

    def zone_of(self, tile: Position) -> str:
        return self.book.station.station.zones_at(tile)[0]

    def name_of(self, zone: str) -> str:
        return self.book.station.station.zone_name(zone)

    def place_of(self, zone: str) -> str:
        return f"{self.book.station.station.zones[zone].preposition} {self.name_of(zone)}"

    def time(self, tick: int) -> str:
        return self.book.station.clock.time_at(tick)

    def time_after(self, minutes: int) -> str:
        """The time of day, that long after the detective arrives."""
        return self.time(HOUR + minutes * TICKS_PER_MINUTE)

    def nearest(self, alias: str, places: Mapping[str, Position]) -> list[str]:
        """The three places nearest to the person's seat, so that nobody who takes fright is gone long."""
        here = self.plan.seats[alias].at
        return sorted(places, key=lambda name: distance_squared(places[name], here))[:3]

    def _friend_for(self, alias: str, trip: Trip, luck: Luck) -> str:
        """Pick a bystander as their friend.

        The proof may need whoever sees the trip, so those are left out.
        """
        seats = self.plan.seats
        witnessed = self.zone_of(seats[alias].at), self.zone_of(trip.to)
        others = {
            one: seats[one].at for one in self.bystanders if self.zone_of(seats[one].at) not in witnessed
        }
        return luck.pick(self.nearest(alias, others), "bystander")


def given(**fields: Any) -> Plain:
    """The fields that are not empty."""
    return {key: value for key, value in fields.items() if value}


def tile_text(tile: Position) -> str:
    return f"{tile[0]},{tile[1]}"
