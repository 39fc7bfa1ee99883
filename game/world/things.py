"""Where each thing that can be carried really is."""

from game.core.geometry import Position
from game.core.ids import EntityRegistry, StableId
from game.knowledge import Spot
from game.story.story import Story

Trace = tuple[str, str]
"""A thing, and an object that it has been put in."""


def starting_spot(story: Story, registry: EntityRegistry, item: str) -> Spot:
    written = story.items[item]
    if written.held_by:
        return Spot(holder=registry.id_of(written.held_by))
    if written.in_:
        return spot_in(story, written.in_)
    assert written.at is not None
    return spot_on(story, written.at)


def spot_on(story: Story, tile: Position) -> Spot:
    return Spot(tile=tile, zones=story.station.zones_at(tile))


def spot_in(story: Story, thing: str) -> Spot:
    return Spot(object_id=thing, zones=story.station.zones_around(story.objects[thing].at))


class Things:
    def __init__(
        self, story: Story, registry: EntityRegistry, saved: dict[str, Spot], traces: list[Trace]
    ) -> None:
        """Whatever the story has gained since it was saved starts where it is written."""
        self._story, self.traces = story, traces
        self.newcomers = sorted(story.items.keys() - saved.keys())
        self.spots = saved | {item: starting_spot(story, registry, item) for item in self.newcomers}

    def inside(self, thing: str) -> dict[str, Spot]:
        return {item: spot for item, spot in self.spots.items() if spot.object_id == thing}

    def traces_in(self, thing: str) -> list[str]:
        """The things that have left a trace in the object, and are no longer there."""
        return [item for item, where in self.traces if where == thing and self.spots[item].object_id != thing]

    def is_held_by(self, item: str | None, person: StableId) -> bool:
        return item in self.spots and self.spots[item].holder == person

    def move(self, item: str, spot: Spot) -> None:
        self.spots[item] = spot
        if spot.object_id and self._story.items[item].trace and (item, spot.object_id) not in self.traces:
            self.traces.append((item, spot.object_id))
