"""What people in the background tier remember: where they were, and whom they shared a zone with."""

from collections.abc import Iterable, Mapping, Sequence

from attrs import define

from game.core.geometry import Position
from game.core.ids import StableId
from game.knowledge import KnowledgeEvent, KnowledgeGraph
from game.knowledge.past import MEMORY_TICKS
from game.knowledge.remembering import note_stay
from game.sim.casting import Casting
from game.sim.state import Dormant
from game.story.people import Person
from game.world.stints import Stint, Stints
from game.world.world import World

_FORGET_EVERY = 600


@define
class TimeAsleep(KnowledgeEvent):
    """What someone saw in the background tier, from `start` to the event's tick. They learn it afterwards."""

    own: Stint
    start: int
    others: Sequence[tuple[Stint, Person]]

    def apply(self, graph: KnowledgeGraph) -> None:
        note_stay(graph, self.own.zones, self.start, stopped=True)
        if self.own.end is not None:
            note_stay(graph, None, self.own.end + 1, stopped=False)
        for other, profile in self.others:
            last = other.until(self.tick)
            for tick in (max(other.start, self.start), last):
                graph.observe_entity(other.person, other.position, tick, other.zones, other.passing)
            graph.observe_entity_leaving_los(other.person, last + 1)
            graph.note_looks(other.person, profile.looks, profile.features)


class Company:
    def __init__(
        self, casting: Casting, world: World, dormant: Mapping[StableId, Dormant], stints: Stints
    ) -> None:
        self._casting, self._world, self._dormant, self.stints = casting, world, dormant, stints

    def record(self, people: Iterable[StableId], tick: int) -> None:
        """Bring the stints of these people up to date. Pass everyone who may have moved."""
        for person in sorted(people):
            if not self._has_only_taken_a_step(person):
                self.stints.note(person, self._stint_of(person, tick), tick)
        if tick % _FORGET_EVERY == 0 and tick > MEMORY_TICKS:
            self.stints.forget_before(tick - MEMORY_TICKS)

    def missed_by(self, person: StableId, until: int) -> list[TimeAsleep]:
        """What a dormant person has seen since their mind was last updated, less anyone in the dark."""
        since, events = self._dormant[person].since, []
        for own in self.stints.asleep(person, since):
            start, end = max(own.start, since), own.until(until)
            stints = self.stints.in_room(own.room, start, end)
            others = [
                (one, self._casting.profile(one.person))
                for one in stints
                if one.person != person and not one.dim
            ]
            if start <= end:
                events.append(TimeAsleep(person, end, own, start, others))
        return events

    def had_sleepers(self, zone: str, start: int, end: int) -> bool:
        station = self._world.station
        rooms = (room for room in station.zones if room == zone or (room, zone) in station.overlapping_zones)
        stints = (stint for room in rooms for stint in self.stints.in_room(room, start, end))
        return any(stint.dormant and zone in stint.zones for stint in stints)

    def _has_only_taken_a_step(self, person: StableId) -> bool:
        figure, stint, station = (
            self._world.figures.get(person),
            self.stints.current.get(person),
            self._world.station,
        )
        if figure is None or stint is None or station.is_door(figure.position):
            return False
        return stint.way == (
            figure.manner.zones,
            False,
            figure.manner.passing,
            station.is_dim(figure.position),
        )

    def _stint_of(self, person: StableId, tick: int) -> Stint | None:
        if figure := self._world.figures.get(person):
            return self._stint_at(person, figure.position, tick, False, figure.manner.passing)
        sleeper = self._dormant[person]
        return self._stint_at(person, sleeper.position, tick, True, False) if sleeper.aboard else None

    def _stint_at(
        self, person: StableId, tile: Position, tick: int, dormant: bool, passing: bool
    ) -> Stint | None:
        station = self._world.station
        if station.is_door(tile):
            return None
        return Stint(person, station.zones_at(tile), tile, tick, None, dormant, passing, station.is_dim(tile))
