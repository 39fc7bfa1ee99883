"""The mind that each person starts with."""

from game.core.ids import FactId
from game.knowledge import Acquaintance, KnowledgeConfidence, KnowledgeGraph, RelationshipState
from game.mind.lore import Lore
from game.mind.move.chart import starting_terrain
from game.mind.recall import Recall
from game.mind.state import Agenda, MindState, Temper, TrainOfThought
from game.story.facts import IDENTITY_FLAGS, ROUTINE_ATTRIBUTE, Flag
from game.story.people import KnownPerson, Person
from game.story.story import Story


def starting_state(alias: str, story: Story, lore: Lore) -> MindState:
    person = story.cast[alias]
    knows = person.knows
    known_people = {other: known for other, known in knows.people.items() if other != alias}
    if person.reports_to and person.reports_to != alias:
        known_people.setdefault(person.reports_to, KnownPerson())
    facts: dict[FactId, KnowledgeConfidence] = {}
    for other, known in known_people.items():
        flags = (IDENTITY_FLAGS | {ROUTINE_ATTRIBUTE: Flag.KNOWS_ROUTINE_LOCATION}).items()
        facts |= {flag.of(other): known.level for key, flag in flags if key in known.attributes}
    facts |= {fact: known.level for fact, known in knows.facts.items()}
    people = {
        lore.ids[other]: _acquaintance(story, story.cast[other], known)
        for other, known in known_people.items()
    }
    graph = KnowledgeGraph.with_background(facts, people, lore.ids[alias])
    for fact, held in knows.facts.items():
        if held.disclosure_blocked or fact in person.keeps:
            graph.block(fact)
    revealed = [zone for fact in knows.facts for zone in story.catalogue[fact].reveals]
    terrain = None if knows.zones is None else starting_terrain(story.station, [*knows.zones, *revealed])
    return MindState(
        graph,
        Agenda(person.at, person.facing, activity="" if alias == lore.character else person.activity),
        Temper(
            {lore.ids[other]: trust for other, trust in person.trust.items()},
            person.mood,
            contentment=person.contentment,
        ),
        Recall(
            objects_known=dict.fromkeys(knows.objects, 0),
            terrain=terrain,
            locks_known=_locks_known(alias, story),
        ),
        TrainOfThought() if alias == lore.character else None,
    )


def _acquaintance(story: Story, other: Person, known: KnownPerson) -> Acquaintance:
    attributes = {key: value for key in known.attributes if (value := other.attribute(key))}
    if known.face and other.looks and "name" not in attributes:
        attributes["looks"] = other.looks
    return Acquaintance(
        known.level,
        known.relationship or (RelationshipState.KNOWN if known.face else RelationshipState.UNKNOWN),
        attributes,
        known.face,
        (known.seen.at, min(known.seen.time, 0)) if known.seen else None,
        story.station.zones_at(known.seen.at) if known.seen else (),
        other.features if known.face else (),
    )


def _locks_known(alias: str, story: Story) -> dict[str, int]:
    """The locks that they start behind, or have the key or the code for."""
    person = story.cast[alias]
    return {
        zone: 0
        for zone, lock in story.station.locks.items()
        if zone in story.station.zones_at(person.at)
        or lock.code in person.knows.facts
        or (lock.key and story.items[lock.key].held_by == alias)
    }
