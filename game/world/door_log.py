"""The one kind of object that records the truth."""

from attrs import Factory, define

from game.core.ids import StableId
from game.knowledge import Visit
from game.world.world import World


@define
class Presence:
    person: StableId
    start: int
    end: int | None = None
    """None while they are still there."""


@define
class DoorLogs:
    zones: dict[str, list[Presence]] = Factory(dict)

    def record(self, world: World, tick: int) -> None:
        for zone, presences in self.zones.items():
            inside = {presence.person: presence for presence in presences if presence.end is None}
            for person in sorted(world.changed):
                figure = world.figures.get(person)
                here = figure and zone in figure.manner.zones and not world.station.is_door(figure.position)
                if here and person not in inside:
                    presences.append(Presence(person, tick))
                elif not here and person in inside:
                    inside[person].end = tick - 1

    def longest_visits(self, zone: str, tick: int) -> dict[StableId, Visit]:
        """Up to the last tick recorded, which is the one before this."""
        visits = [
            (
                presence.person,
                Visit((zone,), False, presence.start, tick - 1 if presence.end is None else presence.end),
            )
            for presence in self.zones.get(zone, ())
        ]
        return dict(sorted(visits, key=lambda item: item[1].end - item[1].start))
