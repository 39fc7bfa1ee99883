"""Locks that cannot be opened or that shut nothing, and things that nobody could lay hands on."""

from collections.abc import Collection, Iterator

from game.core.errors import Problem
from game.core.geometry import FACINGS, Position, step
from game.story import steps
from game.story.fields import ANYONE
from game.story.people import Tier
from game.story.sites import Sites
from game.story.station import Station
from game.story.story import Story
from game.tools.check.prospects import Prospects
from game.tools.check.routes import post_of

_LONGEST_FEATURE = 30


def warnings(story: Story, sites: Sites, in_doubt: Collection[str]) -> Iterator[Problem]:
    yield from _features(story, sites)
    yield from _steps(story, sites)
    if story.items or story.station.locks:
        games = [Prospects(story, character, in_doubt) for character in story.playable]
        yield from _out_of_reach(story, sites, games, in_doubt)
        yield from _gaps(story.station, sites)
        yield from _stops_behind_locks(story, sites, games)


def _features(story: Story, sites: Sites) -> Iterator[Problem]:
    for person in story.cast.values():
        names = {name.casefold() for name in (person.name, person.short_name)}
        for feature in person.features:
            if feature.casefold() in names or len(feature) > _LONGEST_FEATURE or feature.endswith("."):
                advice = "give a few words that a stranger could see, such as `tall` or `a grey coat`"
                yield Problem(sites.of(person, "features"), f"'{feature[:40]}' is no feature; {advice}")


def _steps(story: Story, sites: Sites) -> Iterator[Problem]:
    """Warn of a beat that opens by taking a hidden thing, if its person cannot know where that is."""
    for beat in story.beats:
        first = beat.do[0] if beat.do else None
        if (
            isinstance(first, steps.Take)
            and (item := story.items.get(first.take))
            and item.in_
            and not beat.when
        ):
            for alias in (alias for alias in beat.who if alias in story.cast and alias != item.owner):
                if first.take not in story.cast[alias].knows.items:
                    advice = "add it to their `knows.items`, or have them `use` the object first"
                    yield Problem(sites.of(first), f"{alias} does not know where '{first.take}' is; {advice}")


def _out_of_reach(
    story: Story, sites: Sites, games: list[Prospects], in_doubt: Collection[str]
) -> Iterator[Problem]:
    """Warn of locks and things that nobody could get to, even with everyone's keys and codes."""
    station, starts = story.station, [person.at for person in story.cast.values()]
    opened = {
        zone
        for zone, lock in station.locks.items()
        if lock.key in in_doubt or (lock.code and any(game.level(ANYONE, lock.code) for game in games))
    }
    while True:
        reached = _flood(station, starts, opened)
        obtained = {name for name in story.items if _is_within(story, name, reached)}
        more = {zone for zone, lock in station.locks.items() if lock.key in obtained} - opened
        if not more:
            break
        opened |= more
    for zone, lock in station.locks.items():
        if zone not in opened:
            lacking = [f"get the key '{lock.key}'"] * bool(lock.key) + [f"learn '{lock.code}'"] * bool(
                lock.code
            )
            why = " or ".join(lacking) or "open it"
            yield Problem(
                sites.of(station.zones[zone], "lock"), f"'{zone}' can never be unlocked: nobody can {why}"
            )
    unlocked = _flood(station, starts, station.locks)
    for name, item in story.items.items():
        if item.at and not _is_within(story, name, unlocked):
            yield Problem(sites.of(item, "at"), f"nobody can get next to '{name}' at {list(item.at)}")


def _is_within(story: Story, name: str, reached: set[Position]) -> bool:
    item = story.items[name]
    tile = story.objects[item.in_].at if item.in_ in story.objects and item.in_ else item.at
    return tile is None or not reached.isdisjoint((tile, *(step(tile, way) for way in FACINGS)))


def _flood(station: Station, starts: list[Position], opened: Collection[str]) -> set[Position]:
    reached = set(filter(station.is_walkable, starts))
    frontier = list(reached)
    while frontier:
        tile = frontier.pop()
        for way in FACINGS[::2]:
            onward = step(tile, way)
            if onward in reached or not station.is_walkable(onward):
                continue
            if all(zone in opened for zone in station.locks_between(tile, onward)):
                reached.add(onward)
                frontier.append(onward)
    return reached


def _gaps(station: Station, sites: Sites) -> Iterator[Problem]:
    for zone in station.locks:
        ways_in = (
            tile
            for tile in station.floor_of(zone)
            for way in FACINGS
            if station.can_step(tile, way) and zone not in station.zones_at(step(tile, way))
        )
        if gap := next(ways_in, None):
            message = f"anyone can walk into '{zone}' at {list(gap)}; a lock shuts only doors"
            yield Problem(sites.of(station.zones[zone], "lock"), message)


def _stops_behind_locks(story: Story, sites: Sites, games: list[Prospects]) -> Iterator[Problem]:
    station = story.station
    handled = {step.take for step in sites.every(steps.Take)} | {
        step.give for step in sites.every(steps.Give)
    }
    for alias, person in story.cast.items():
        inside = station.zones_at(person.at) if station.contains(person.at) else ()
        for stop in sorted(person.routine, key=lambda stop: stop.from_):
            post = post_of(station, stop)
            zones = station.zones_at(post) if post else inside
            for zone in (zone for zone in zones if zone in station.locks and zone not in inside):
                lock = station.locks[zone]
                key = story.items.get(lock.key or "")
                has_key = key is not None and (key.held_by == alias or lock.key in handled)
                if not has_key and not (lock.code and any(game.level(alias, lock.code) for game in games)):
                    fate = (
                        "will stop at the door"
                        if person.tier is Tier.ACTIVE
                        else "will get in only while packed"
                    )
                    yield Problem(stop.where, f"{alias} has no way to unlock '{zone}', and {fate}")
            inside = zones
