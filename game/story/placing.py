"""Checks that every thing starts in one place, and that every lock can be opened."""

from collections.abc import Iterator

from game.core.errors import Problem
from game.story.clauses import Believes
from game.story.items import Item
from game.story.sites import Sites
from game.story.story import Story

_PLACES = ("at", "in", "held_by")


def check_things(story: Story, sites: Sites, damaged: bool) -> Iterator[Problem]:
    """In a `damaged` story, a key that seems to be missing may only have been mistyped."""
    others = {
        "a person": story.cast,
        "a zone": story.map.zones,
        "an object": story.objects,
        "a fact": story.facts,
    }
    for name, item in story.items.items():
        yield from _place(name, item, story, sites, damaged)
        for kind, ids in others.items():
            if name in ids:
                yield Problem(item.where, f"'{name}' is {kind}, so it cannot be a thing too")
    for name, zone in story.map.zones.items():
        if zone.lock and not sites.keys_of(zone.lock) and not damaged:
            yield Problem(sites.of(zone, "lock"), f"the lock of '{name}' needs a `key`, a `code` or both")
    for person in story.cast.values():
        features = [feature.casefold() for feature in person.features]
        if not all(features) or len(set(features)) < len(features):
            yield Problem(sites.of(person, "features"), "each feature is a few words, given once")
    yield from _uses(story, sites, damaged)


def _uses(story: Story, sites: Sites, damaged: bool) -> Iterator[Problem]:
    for clause in sites.every(Believes):
        if not (clause.took or clause.gave or clause.put or clause.had or damaged):
            yield Problem(
                sites.of(clause, "believes"), "`believes` needs `took`, `gave`, `put` or `had`, and a thing"
            )
    yield from _readings(story, sites)


def _readings(story: Story, sites: Sites) -> Iterator[Problem]:
    for thing in story.objects.values():
        for reading in thing.readings:
            if reading.holding and reading.holding == reading.lacking:
                message = f"nothing can be both `holding` and `lacking` '{reading.holding}'"
                yield Problem(sites.of(reading, "lacking"), message)
            if reading.logged and thing.logs in story.station.locks:
                message = f"'{thing.logs}' is locked, so its log has keys and codes, and nobody is `logged`"
                yield Problem(sites.of(reading, "logged"), message)


def _place(name: str, item: Item, story: Story, sites: Sites, damaged: bool) -> Iterator[Problem]:
    station, given = story.station, [key for key in _PLACES if sites.has(item, key)]
    if len(given) > 1:
        message = f"'{name}' is in two places; keep only one of `{given[0]}` and `{given[1]}`"
        yield Problem(sites.of(item, given[1]), message)
    elif not given and not damaged:
        yield Problem(item.where, f"'{name}' is nowhere; give it `at`, `in` or `held_by`")
    elif item.at and not station.contains(item.at):
        yield Problem(
            sites.of(item, "at"), f"{list(item.at)} is off the {station.width}x{station.height} map"
        )
    elif item.at and not station.can_hold_a_thing(item.at):
        yield Problem(sites.of(item, "at"), f"'{name}' needs floor or furniture to lie on at {list(item.at)}")
