"""What all minds share: words, numbers and common sense. It says nothing of what is going on."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import permutations

from game.core.dice import Dice
from game.core.geometry import Position, tiles_apart
from game.core.ids import EntityRegistry, FactId, StableId
from game.knowledge import ConflictRules
from game.mind.move.routes import Router
from game.story.clauses import Clause, Knows, Sees, affirmed
from game.story.fields import ANYONE
from game.story.lines import Line
from game.story.people import Person, Stop, Tier
from game.story.plot import Rule
from game.story.story import Story
from game.story.wording import stock_wording


class Lore:
    def __init__(self, story: Story, registry: EntityRegistry, character: str, seed: int) -> None:
        self.registry = registry
        self.ids = registry.ids
        self.character = character
        self.player = registry.id_of(character)
        self.dice = Dice(seed)
        self.title, self.period = story.title, story.story.period
        self.tuning, self.clock = story.tuning, story.clock
        self.station = story.station
        self.router = Router(story.station, story.station.walkable)
        self.facts = story.catalogue
        self.objects = story.objects
        self.lines = {line.id: line for line in story.dialogue}
        self.wording = {**stock_wording(), **story.wording}
        self.conflict_rules = _conflict_rules(story, registry)
        self.noticing = _index(
            story.noticing, lambda clause: clause.sees if isinstance(clause, Sees) else None
        )
        self.inference = _index(
            story.inference, lambda clause: clause.knows if isinstance(clause, Knows) else None
        )
        self.on_line: Callable[[StableId, Line, StableId | None], None] | None = None
        """Tells a tool who is about to say which line to whom."""
        self._cast = story.cast
        self._gathering_place = cache(self._find_gathering_place)
        self._crowds = Counter(
            zone
            for person in story.cast.values()
            if person.tier is Tier.BACKGROUND
            for zone in {stop.zone for stop in person.routine}
        )

    def in_this_game(self, character: str) -> bool:
        return character in (ANYONE, self.character)

    def profile(self, person: StableId) -> Person:
        """For a mind that has just been shown to know the part that it is about to read."""
        return self._cast[self.registry.alias_of(person)]

    def post(self, person: StableId, stop: Stop | None) -> Position | None:
        """Where a routine puts someone; None if it names no place."""
        if stop is None:
            return self.profile(person).at
        if stop.at or not stop.zone:
            return stop.at
        crowd = self._crowds[stop.zone] if self.profile(person).tier is Tier.BACKGROUND else 0
        return self.dice.choose(self._gathering_place(stop.zone, crowd), "post", person, stop.from_)

    def _find_gathering_place(self, zone: str, crowd: int) -> list[Position]:
        """The tiles round a zone's anchor; for a crowd, two for each member, as far as the floor goes."""
        anchor, floor = self.station.anchor(zone), self.station.floor_of(zone)
        tiles = [tile for tile in floor if tiles_apart(tile, anchor) <= 1]
        if crowd <= len(tiles):
            return tiles
        return sorted(floor, key=lambda tile: tiles_apart(tile, anchor))[: 2 * crowd]


def _index(rules: Iterable[Rule], key_of: Callable[[Clause], str | None]) -> Mapping[str, list[Rule]]:
    """By each person seen, or fact held, that could set a rule off."""
    index = defaultdict(list)
    for rule in rules:
        for key in dict.fromkeys(filter(None, map(key_of, affirmed(rule.when)))):
            index[key].append(rule)
    return dict(index)


def _conflict_rules(story: Story, registry: EntityRegistry) -> ConflictRules:
    rivals: dict[FactId, tuple[FactId, ...]] = {}
    for exclusion in story.exclusive:
        for fact, rival in permutations(exclusion.facts, 2):
            rivals[fact] = (*rivals.get(fact, ()), rival)
    abouts = {fact: story.catalogue[fact].about for fact in rivals}
    return ConflictRules(
        exclusive_facts=rivals,
        fact_subjects={fact: registry.id_of(about[0]) for fact, about in abouts.items() if about},
        exclusive_values=frozenset(
            (exclusion.attribute, one, other)
            for exclusion in story.exclusive
            if exclusion.attribute
            for one, other in permutations(exclusion.values, 2)
        ),
        overlapping_zones=story.station.overlapping_zones,
        zone_positions={zone: story.station.anchor(zone) for zone in story.station.zones},
    )
