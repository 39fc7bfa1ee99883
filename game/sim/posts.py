"""Where each stop of a routine really is."""

from collections import Counter
from functools import cache

from game.core.dice import Dice
from game.core.geometry import Position, tiles_apart
from game.core.ids import StableId
from game.mind.directory import Post
from game.story.people import Person, Stop, Tier
from game.story.story import Story


class Posts:
    def __init__(self, story: Story, dice: Dice) -> None:
        self._station, self._dice = story.station, dice
        self._gathering_place = cache(self._find_gathering_place)
        self._crowds = Counter(
            zone
            for person in story.cast.values()
            if person.tier is Tier.BACKGROUND
            for zone in {stop.zone for stop in person.routine}
        )

    def of_stop(self, person: StableId, profile: Person, stop: Stop | None) -> Position | None:
        """None if the stop names no place."""
        if stop is None:
            return profile.at
        if stop.at or not stop.zone:
            return stop.at
        crowd = self._crowds[stop.zone] if profile.tier is Tier.BACKGROUND else 0
        return self._dice.choose(self._gathering_place(stop.zone, crowd), "post", person, stop.from_)

    def at_tick(self, person: StableId, profile: Person, tick: int) -> Post | None:
        stop = profile.stop_at(tick)
        position = None if stop and stop.away else self.of_stop(person, profile, stop)
        return Post(position, self._station.zones_at(position)) if position else None

    def _find_gathering_place(self, zone: str, crowd: int) -> list[Position]:
        """The tiles round a zone's anchor; for a crowd, two for each member, as far as the floor goes."""
        anchor, floor = self._station.anchor(zone), self._station.floor_of(zone)
        tiles = [tile for tile in floor if tiles_apart(tile, anchor) <= 1]
        if crowd <= len(tiles):
            return tiles
        return sorted(floor, key=lambda tile: tiles_apart(tile, anchor))[: 2 * crowd]
