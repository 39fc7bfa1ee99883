"""Checks that what a story describes can be built and run."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from game.core.errors import Location, Problem, unknown_name
from game.core.geometry import Position
from game.core.ids import INSERT_ALIAS
from game.story.clauses import Knows, Sees, affirmed
from game.story.facts import IDENTITY_FLAGS, ROUTINE_ATTRIBUTE
from game.story.fields import ANYONE
from game.story.gifts import ClaimGift
from game.story.lines import Trigger
from game.story.nodes import Pairs
from game.story.people import Person
from game.story.station import VOID, Station
from game.story.steps import GoTo
from game.story.story import Story
from game.story.wording import placeholders_in


def check_soundness(story: Story, sections: Pairs) -> list[Problem]:
    problems = [*_check_rows(story, sections), *_check_zones(story.station)]
    if not story.cast:
        problems.append(Problem(story.story.where, "the cast needs at least one person with `name` and `at`"))
    standing: dict[Position, str] = {}
    for alias, person in story.cast.items():
        problems += _check_person(story, alias, person)
        if person.tier == "active" and standing.setdefault(person.at, alias) != alias:
            problems.append(
                Problem(person.where, f"{alias} starts on the same tile as {standing[person.at]}")
            )
    return [*problems, *_check_lines(story), *_check_plot(story)]


def _check_rows(story: Story, sections: Pairs) -> Iterator[Problem]:
    plan = sections.get("map")
    node = plan.value.get("rows") if plan and isinstance(plan.value, Pairs) else None
    top = node.where if node else story.map.where
    rows, station = story.map.rows, story.station

    def at(y: int) -> Location:
        return Location(top.file, top.line + y + (1 if node and node.block else 0))

    # Trailing spaces cannot be relied on, so a map drawn with void may have short rows, if they are closed.
    has_void = any(VOID in row for row in rows)
    usual = Counter(map(len, rows)).most_common(1)[0][0]
    for y, row in enumerate(rows):
        left_open = len(row) < station.width and station.is_walkable((len(row) - 1, y))
        if len(row) != usual and (left_open or not has_void):
            yield Problem(at(y), f"ragged map: this row is {len(row)} wide, and most are {usual}")
        for glyph in sorted(set(row) - station.legend.keys() - {VOID}):
            yield Problem(
                at(y), f"unknown map character '{glyph}' at [{row.index(glyph)}, {y}]; add it to `legend`"
            )


def _check_zones(station: Station) -> Iterator[Problem]:
    for name, zone in station.zones.items():
        if not zone.areas:
            yield Problem(zone.where, f"zone '{name}' needs a `rect`")
        elif not all(station.contains((x2, y2)) for _, _, x2, y2 in zone.areas):
            yield Problem(zone.where, f"zone '{name}' runs off the {station.width}x{station.height} map")
        elif not np.any(station.zone_mask(name) & station.floor):
            yield Problem(zone.where, f"zone '{name}' has no floor")
        elif zone.spot and zone.spot not in station.floor_of(name):
            yield Problem(zone.where, f"the spot {list(zone.spot)} is not on the floor of zone '{name}'")


def _check_standing(station: Station, tile: Position | None, who: str, where: Location) -> Iterator[Problem]:
    if tile and not station.contains(tile):
        yield Problem(where, f"{who} is at {list(tile)}, off the {station.width}x{station.height} map")
    elif tile and not station.is_walkable(tile):
        view = station.legend.get(station.rows[tile[1]][tile[0]])
        yield Problem(where, f"{who} is in a {view.name if view else 'wall'} at {list(tile)}")


def _check_person(story: Story, alias: str, person: Person) -> Iterator[Problem]:
    if "." in alias or alias in (ANYONE, INSERT_ALIAS):
        yield Problem(person.where, f"'{alias}' cannot be an alias: it holds a dot or is a reserved word")
    yield from _check_standing(story.station, person.at, alias, person.where)
    for stop in person.routine:
        yield from _check_standing(story.station, stop.at, f"this stop of {alias}", stop.where)
        if not (stop.at or stop.zone or stop.away):
            yield Problem(stop.where, "a routine stop needs `at`, `zone` or `away`")
    for other, known in person.knows.people.items():
        seen = known.seen.at if known.seen else None
        yield from _check_standing(story.station, seen, f"the sighting of {other}", known.where)
        if other in story.cast:
            valid = [*IDENTITY_FLAGS, ROUTINE_ATTRIBUTE, *story.cast[other].attributes]
            for key in known.attributes:
                if key not in valid:
                    yield Problem(known.where, unknown_name("attribute", key, valid))


def _check_lines(story: Story) -> Iterator[Problem]:
    for line in story.dialogue:
        if line.confront and not line.ask:
            yield Problem(line.where, "a `confront` line needs `ask`: the player's words")
        if line.probe and not line.requires:
            yield Problem(line.where, "a `probe` needs `requires`: the fact that is only suspected")
        for gift in (*line.knowledge_grant, *line.tells):
            if isinstance(gift, ClaimGift) and gift.until is not None and (gift.from_ or 0) > gift.until:
                yield Problem(line.where, "this claim's `until` comes before its `from`")
    for thought in story.monologue:
        try:
            used = {"source", "claimed"} & set(placeholders_in(thought.text)) - story.cast.keys()
        except ValueError:
            continue
        if used and thought.trigger is not Trigger.CONTRADICTION:
            yield Problem(thought.where, f"the placeholder {{{min(used)}}} needs `trigger: contradiction`")


def _check_plot(story: Story) -> Iterator[Problem]:
    station = story.station
    for beat in story.beats:
        for tile in (step.go for step in beat.do if isinstance(step, GoTo) and isinstance(step.go, tuple)):
            yield from _check_standing(station, tile, "this beat's `go`", beat.where)
    placed = [(thing.at, thing.where) for thing in story.objects.values()]
    for spot, where in placed + [(notice.at, notice.where) for notice in story.notices if notice.at]:
        if not station.contains(spot):
            yield Problem(where, f"{list(spot)} is off the {station.width}x{station.height} map")
    for thing in story.objects.values():
        if not thing.logs and any(reading.logged for reading in thing.readings):
            yield Problem(thing.where, "a reading with `logged` needs the object to have `logs`")
    for rules, needed, called in ((story.noticing, Sees, "`sees`"), (story.inference, Knows, "fact")):
        for rule in rules:
            if rule.when and not any(isinstance(clause, needed) for clause in affirmed(rule.when)):
                yield Problem(rule.where, f"this rule needs a {called} clause")
    yield from _check_groups(story)


def _check_groups(story: Story) -> Iterator[Problem]:
    for exclusion in story.exclusive:
        if len(set(exclusion.values if exclusion.attribute else exclusion.facts)) < 2:
            yield Problem(
                exclusion.where, "list two or more `facts`, or an `attribute` and two or more `values`"
            )
    for triangle in story.triangles:
        if len(set(triangle.members)) != 3:
            yield Problem(triangle.where, "a triangle has three `members`")
    for ending in (*story.endings, *story.epilogues):
        if ending.when and not ending.judge:
            yield Problem(ending.where, "`when` needs a `judge`: the person whose beliefs decide it")
