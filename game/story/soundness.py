"""Checks that what a story describes can be built and run."""

from collections import Counter
from collections.abc import Iterator

from attrs import astuple, frozen

from game.core.clock import MAX_TICKS
from game.core.errors import Location, Problem, unknown_name
from game.core.geometry import Position
from game.core.ids import INSERT_ALIAS
from game.story.clauses import Judges, Knows, Sees, affirmed, leaves
from game.story.facts import IDENTITY_FLAGS, ROUTINE_ATTRIBUTE
from game.story.fields import ANYONE
from game.story.grants import WrittenClaim
from game.story.lines import Trigger
from game.story.people import Person, Tier
from game.story.placing import check_things
from game.story.plot import Notice, Thing
from game.story.sites import Sites
from game.story.station import VOID
from game.story.steps import Close, Depart, End, GoTo, Stay
from game.story.story import Story
from game.story.wording import placeholders_in


def check_soundness(story: Story, sites: Sites, rows: list[Location], damaged: bool) -> list[Problem]:
    """In a `damaged` story, something that seems to be missing may only have been misread."""
    checks = _Checks(story, sites, damaged)
    return [
        *checks.rows(rows),
        *checks.zones(),
        *checks.cast(),
        *checks.lines(),
        *checks.plot(),
        *checks.groups(),
        *check_things(story, sites, damaged),
    ]


@frozen
class _Checks:
    story: Story
    sites: Sites
    damaged: bool

    def at(self, part: object, key: str, message: str) -> Problem:
        return Problem(self.sites.of(part, key), message)

    def lacks(self, part: object, *keys: str) -> bool:
        return not any(self.sites.has(part, key) for key in keys)

    def rows(self, sites: list[Location]) -> Iterator[Problem]:
        rows, station = self.story.map.rows, self.story.station
        # Trailing spaces do not last, so a map drawn with void may have short rows, if they are closed.
        has_void = any(VOID in row for row in rows)
        usual = Counter(map(len, rows)).most_common(1)[0][0]
        legend = self.sites.keys_of(self.story.map.legend)
        for y, (row, where) in enumerate(zip(rows, sites, strict=True)):
            left_open = len(row) < station.width and station.is_walkable((len(row) - 1, y))
            if len(row) != usual and (left_open or not has_void):
                yield Problem(where, f"ragged map: this row is {len(row)} wide, and most are {usual}")
            for glyph in sorted(set(row) - station.legend.keys() - {VOID, *legend}):
                yield Problem(
                    where, f"unknown map character '{glyph}' at [{row.index(glyph)}, {y}]; add it to `legend`"
                )

    def zones(self) -> Iterator[Problem]:
        station = self.story.station
        for name, zone in station.zones.items():
            if not zone.areas:
                if self.lacks(zone, "rect", "rects") or not self.damaged:
                    yield Problem(zone.where, f"zone '{name}' needs a `rect`")
            elif not all(station.contains((x2, y2)) for _, _, x2, y2 in zone.areas):
                yield self.at(
                    zone, "rect", f"zone '{name}' runs off the {station.width}x{station.height} map"
                )
            elif not any(station.floor[y1 : y2 + 1, x1 : x2 + 1].any() for x1, y1, x2, y2 in zone.areas):
                yield self.at(zone, "rect", f"zone '{name}' has no floor")
            elif zone.spot and zone.spot not in station.floor_of(name):
                yield self.at(
                    zone, "spot", f"the spot {list(zone.spot)} is not on the floor of zone '{name}'"
                )

    def standing(self, tile: Position | None, who: str, part: object, key: str = "at") -> Iterator[Problem]:
        station = self.story.station
        if tile and not station.contains(tile):
            yield self.at(
                part, key, f"{who} is at {list(tile)}, off the {station.width}x{station.height} map"
            )
        elif tile and not station.is_walkable(tile):
            view = station.legend.get(station.rows[tile[1]][tile[0]])
            yield self.at(part, key, f"{who} is in a {view.name if view else 'wall'} at {list(tile)}")

    def cast(self) -> Iterator[Problem]:
        story = self.story
        if not story.cast and not self.damaged:
            yield self.at(story, "cast", "the cast needs at least one person with `name` and `at`")
        standing: dict[Position, str] = {}
        for alias, person in story.cast.items():
            if "." in alias or alias in (ANYONE, INSERT_ALIAS):
                yield Problem(
                    person.where, f"'{alias}' cannot be an alias: it holds a dot or is a reserved word"
                )
            if alias in story.facts:
                yield Problem(story.facts[alias].where, f"'{alias}' is a person, so it cannot be a fact too")
            yield from self.person(alias, person)
            if person.tier is Tier.ACTIVE and standing.setdefault(person.at, alias) != alias:
                yield self.at(person, "at", f"{alias} starts on the same tile as {standing[person.at]}")

    def person(self, alias: str, person: Person) -> Iterator[Problem]:
        yield from self.standing(person.at, alias, person)
        for stop in person.routine:
            yield from self.standing(stop.at, f"this stop of {alias}", stop)
            if not stop.away and self.lacks(stop, "at", "zone"):
                yield Problem(stop.where, "a routine stop needs `at`, `zone` or `away`")
        for other, known in person.knows.people.items():
            if known.seen:
                yield from self.standing(known.seen.at, f"the sighting of {other}", known.seen)
                if known.seen.time > 0:
                    yield self.at(
                        known.seen, "time", "an old sighting must be in the six hours before the start"
                    )
            if other in self.story.cast:
                valid = [*IDENTITY_FLAGS, ROUTINE_ATTRIBUTE, *self.story.cast[other].attributes]
                for key in known.attributes:
                    if key not in valid:
                        yield self.at(known, "attributes", unknown_name("attribute", key, valid))

    def lines(self) -> Iterator[Problem]:
        story = self.story
        for line in story.dialogue:
            if line.confront and self.lacks(line, "ask"):
                yield self.at(line, "confront", "a `confront` line needs `ask`: the player's words")
            if line.probe and self.lacks(line, "requires"):
                yield self.at(line, "probe", "a `probe` needs `requires`: the fact that is only suspected")
        for claim in self.sites.every(WrittenClaim):
            if claim.until is not None and (claim.from_ or 0) > claim.until:
                began = "the story starts" if claim.from_ is None else "its `from`"
                yield self.at(claim, "until", f"this claim's `until` comes before {began}")
        for thought in story.monologue:
            try:
                used = {"source", "claimed"} & set(placeholders_in(thought.text)) - story.cast.keys()
            except ValueError:
                continue
            if used and thought.trigger is not Trigger.CONTRADICTION:
                yield self.at(
                    thought, "text", f"the placeholder {{{min(used)}}} needs `trigger: contradiction`"
                )

    def plot(self) -> Iterator[Problem]:
        story, station = self.story, self.story.station
        if story.story.end is not None and story.story.end <= 0:
            yield self.at(story.story, "end", "`end` must come after `start`, by less than 18 hours")
        if story.prologue and not 0 < story.prologue.until < (story.story.end or MAX_TICKS):
            yield self.at(
                story.prologue, "until", "the prologue must end between the story's `start` and `end`"
            )
        for step in self.sites.every(GoTo):
            if isinstance(step.go, tuple):
                yield from self.standing(step.go, "this beat's `go`", step)
        for switch in self.sites.every(Stay, Depart, Close, End):
            if astuple(switch) == (False,):
                yield self.at(switch, "", f"`{switch.kind}` cannot be false; leave the step out")
        for placed in self.sites.every(Thing, Notice):
            if placed.at and not station.contains(placed.at):
                yield self.at(
                    placed, "at", f"{list(placed.at)} is off the {station.width}x{station.height} map"
                )
        for thing in story.objects.values():
            for reading in thing.readings:
                if reading.logged and self.lacks(thing, "logs"):
                    yield self.at(
                        reading, "logged", "a reading with `logged` needs the object to have `logs`"
                    )

    def groups(self) -> Iterator[Problem]:
        story = self.story
        for rules, needed, called in ((story.noticing, Sees, "`sees`"), (story.inference, Knows, "fact")):
            for rule in rules:
                sound = rule.when or not self.damaged
                if sound and not any(isinstance(clause, needed) for clause in affirmed(rule.when)):
                    yield self.at(rule, "when", f"this rule needs a {called} clause")
        for exclusion in story.exclusive:
            listed = exclusion.values if exclusion.attribute else exclusion.facts
            if len(set(listed)) < max(len(listed), 2) or (exclusion.facts and exclusion.values):
                yield Problem(
                    exclusion.where,
                    "list two or more `facts`, or an `attribute` and two or more `values`, once each",
                )
        for triangle in story.triangles:
            if len(set(triangle.members)) != 3:
                yield self.at(triangle, "members", "a triangle has three `members`")
        for ending in (*story.endings, *story.epilogues):
            if ending.when and self.lacks(ending, "judge"):
                yield self.at(ending, "when", "`when` needs a `judge`: the person whose beliefs decide it")
        for ending in story.endings:
            if any(isinstance(clause, Judges) for clause in leaves(ending.when)):
                yield self.at(ending, "when", "`judges` goes by the endings, so an ending cannot go by it")
