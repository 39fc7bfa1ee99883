"""Taking from a story what every mind may share."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import permutations

from attrs import evolve

from game.core.dice import Dice
from game.core.ids import EntityRegistry, FactId
from game.knowledge import ConflictRules
from game.mind.directory import Directory, Listing
from game.mind.lore import Lore, NamedItem, NamedZone
from game.sim.posts import Posts
from game.story import steps
from game.story.clauses import Accused, Clause, Knows, Sees, affirmed, leaves
from game.story.facts import IDENTITY_FLAGS, FactCatalogue
from game.story.fields import ANYONE, Privacy
from game.story.grants import WrittenAttribute, WrittenGrant, WrittenIntroduction
from game.story.plot import Rule
from game.story.story import Story
from game.story.wording import stock_wording


def lore_of(story: Story, registry: EntityRegistry, character: str, dice: Dice, posts: Posts) -> Lore:
    station = story.station
    facts = {name: evolve(fact, truth="") if fact.truth else fact for name, fact in story.facts.items()}
    return Lore(
        registry=registry,
        ids=registry.ids,
        character=character,
        player=registry.id_of(character),
        accusable=frozenset(
            registry.id_of(clause.accused)
            for ending in story.endings
            for clause in leaves(ending.when)
            if isinstance(clause, Accused) and ending.character in (ANYONE, character)
        ),
        dice=dice,
        title=story.title,
        period=story.story.period,
        arrival=story.arrival_of(character),
        tuning=story.tuning,
        clock=story.clock,
        zones={
            name: NamedZone(
                station.zone_name(name),
                zone.preposition,
                zone.privacy is Privacy.PRIVATE,
                zone.restricted,
                zone.transit,
                zone.lock,
            )
            for name, zone in station.zones.items()
        },
        directory=_directory(story, registry, posts),
        facts=FactCatalogue(facts, dict.fromkeys(story.cast), story.objects),
        objects=story.objects,
        items={
            name: NamedItem(
                item.name,
                registry.id_of(item.owner) if item.owner else None,
                item.bulky,
                item.glyph,
                tuple(map(registry.id_of, item.suspects)),
                item.trace,
            )
            for name, item in story.items.items()
        },
        lines={line.id: line for line in story.dialogue},
        wording={**stock_wording(), **story.wording},
        conflict_rules=_conflict_rules(story, registry),
        noticing=_index(story.noticing, lambda clause: clause.sees if isinstance(clause, Sees) else None),
        inference=_index(story.inference, lambda clause: clause.knows if isinstance(clause, Knows) else None),
    )


def _directory(story: Story, registry: EntityRegistry, posts: Posts) -> Directory:
    written: dict[str, dict[str, str]] = defaultdict(dict)
    for alias, key in _attributes_handed_out(story):
        written[alias][key] = story.cast[alias].attribute(key)
    return Directory(
        {
            registry.id_of(alias): Listing(
                alias,
                person.short_name,
                {key: person.attribute(key) for key in IDENTITY_FLAGS},
                written.get(alias, {}),
                partial(posts.at_tick, registry.id_of(alias), person),
                person.next_stop_tick,
                (*person.cares, *(name for name, item in story.items.items() if item.owner == alias)),
            )
            for alias, person in story.cast.items()
        }
    )


def _attributes_handed_out(story: Story) -> Iterator[tuple[str, str]]:
    for grant in _written_grants(story):
        if isinstance(grant, WrittenAttribute):
            yield grant.entity_ref, grant.attribute
        elif isinstance(grant, WrittenIntroduction):
            yield grant.introduces, "name"
    readings = (reading for thing in story.objects.values() for reading in thing.readings)
    yield from ((reading.logged, "name") for reading in readings if reading.logged)


def _written_grants(story: Story) -> Iterator[WrittenGrant]:
    readings = [reading for thing in story.objects.values() for reading in thing.readings]
    for granting in (
        story.dialogue,
        story.objects.values(),
        readings,
        story.noticing,
        story.inference,
        story.notices,
    ):
        yield from (grant for one in granting for grant in one.knowledge_grant)
    yield from (grant for line in story.dialogue for grant in line.tells)
    for plan in (*(beat.do for beat in story.beats), *(line.effects for line in story.dialogue)):
        yield from (grant for step in plan if isinstance(step, steps.Learn) for grant in step.learn)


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
        detect=story.tuning.contradictions,
    )
