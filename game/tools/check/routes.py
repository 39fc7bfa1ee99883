"""Places that somebody is sent to, and has no way of reaching."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from game.core.errors import Problem
from game.core.geometry import DELTAS, Position
from game.core.optics import Mask
from game.story.people import Person, Stop
from game.story.sites import Sites
from game.story.station import Station
from game.story.story import Story


def errors(story: Story, sites: Sites) -> Iterator[Problem]:
    for alias, person in story.cast.items():
        for stop, post in _posts(story.station, person):
            if _region(story.station, post) != _region(story.station, person.at):
                place = list(post) if stop.at else f"zone '{stop.zone}'"
                yield Problem(
                    sites.of(stop, "at" if stop.at else "zone"),
                    f"this routine stop cannot be reached: "
                    f"{alias} has no way from {list(person.at)} to {place}",
                )


def warnings(story: Story, sites: Sites) -> Iterator[Problem]:
    station = story.station
    peopled = {_region(station, person.at) for person in story.cast.values()} if story.objects else set()
    for name, thing in story.objects.items():
        (x, y), near = thing.at, [(0, 0), *DELTAS.values()]
        if not any(_region(station, (x + dx, y + dy)) in peopled - {None} for dx, dy in near):
            yield Problem(sites.of(thing, "at"), f"nobody can get next to '{name}' at {[x, y]}")
    revealed = {zone for fact in story.facts.values() for zone in fact.reveals}
    for alias, person in story.cast.items():
        if person.knows.zones is not None:
            yield from _unknown_stops(station, alias, person, {*person.knows.zones, *revealed})


def _unknown_stops(station: Station, alias: str, person: Person, known: set[str]) -> Iterator[Problem]:
    """They may come to see the rest of any room that they stand in."""
    rooms = _regions(station, through_doors=False)
    stood_in = {rooms.get(person.at)}
    for stop, post in _posts(station, person):
        zones = station.zones_at(post)
        if zones and known.isdisjoint(zones) and rooms.get(post) not in stood_in:
            yield Problem(
                stop.where, f"{alias} does not know the way to this stop; add '{zones[0]}' to `knows.zones`"
            )
        stood_in.add(rooms.get(post))


def post_of(station: Station, stop: Stop) -> Position | None:
    """None if the stop names no place to stand."""
    post = stop.at
    if post is None and stop.zone and stop.zone in station.zones and station.floor_of(stop.zone):
        post = station.anchor(stop.zone)
    return post if post and station.is_walkable(post) else None


def _posts(station: Station, person: Person) -> Iterator[tuple[Stop, Position]]:
    for stop in sorted(person.routine, key=lambda stop: stop.from_) if station.is_walkable(person.at) else ():
        if post := post_of(station, stop):
            yield stop, post


def _region(station: Station, tile: Position) -> Position | None:
    return _regions(station, through_doors=True).get(tile)


@lru_cache(maxsize=2)
def _regions(station: Station, through_doors: bool) -> dict[Position, Position]:
    """For each open tile, the first that is joined to it. A diagonal step joins no more than two others."""
    open_tiles: Mask = station.walkable if through_doors else station.floor
    ys, xs = np.nonzero(open_tiles)
    tiles = list(zip(xs.tolist(), ys.tolist(), strict=True))
    unvisited, regions = set(tiles), {}
    for first in tiles:
        frontier = [first]
        while frontier:
            if (tile := frontier.pop()) in unvisited:
                unvisited.remove(tile)
                regions[tile], (x, y) = first, tile
                frontier += ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
    return regions
