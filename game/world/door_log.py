"""The one kind of object that records the truth."""

from attrs import Factory, define, field

from game.core.ids import StableId
from game.core.tracking import Tracked
from game.knowledge import Deed, Visit
from game.world.world import World


@define
class Presence:
    person: StableId
    start: int
    end: int | None = None
    """None while they are still there."""


@define
class DoorLogs(Tracked):
    """A change is noted under the zone and the index in its log."""

    zones: dict[str, list[Presence]] = Factory(dict)
    unlockings: list[Deed] = Factory(list)
    """Every unlocking of every lock. Each has the key, if one was used, and never who used it."""
    _open: dict[tuple[str, StableId], int] = field(init=False, eq=False, repr=False)
    """Where in a zone's log each person who is still there stands."""

    def __attrs_post_init__(self) -> None:
        self._open = {
            (zone, presence.person): index
            for zone, presences in self.zones.items()
            for index, presence in enumerate(presences)
            if presence.end is None
        }

    def watch(self, zone: str) -> None:
        self.zones.setdefault(zone, [])

    def record(self, world: World, tick: int) -> None:
        for zone, presences in self.zones.items():
            for person in sorted(world.changed):
                figure = world.figures.get(person)
                here = figure and zone in figure.manner.zones and not world.station.is_door(figure.position)
                if here and (zone, person) not in self._open:
                    self._open[zone, person] = len(presences)
                    self.touch((zone, len(presences)))
                    presences.append(Presence(person, tick))
                elif not here and (index := self._open.pop((zone, person), None)) is not None:
                    presences[index].end = tick - 1
                    self.touch((zone, index))

    def record_unlocking(self, unlocking: Deed) -> None:
        self.unlockings.append(unlocking)

    def unlockings_of(self, zone: str | None) -> list[Deed]:
        return [unlocking for unlocking in self.unlockings if zone in unlocking.zones]

    def visits(self, zone: str, tick: int) -> dict[StableId, list[Visit]]:
        """Each person's visits to the zone, up to the tick before this one."""
        visits: dict[StableId, list[Visit]] = {}
        for presence in self.zones.get(zone, ()):
            end = tick - 1 if presence.end is None else presence.end
            visits.setdefault(presence.person, []).append(Visit((zone,), False, presence.start, end))
        return visits
