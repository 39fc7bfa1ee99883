"""One person's share of the story, and the mind that they start with."""

from collections import defaultdict
from collections.abc import Mapping
from enum import StrEnum, auto

from attrs import frozen

from game.core.ids import FactId
from game.knowledge import Acquaintance, KnowledgeConfidence, KnowledgeGraph, RelationshipState
from game.mind.lore import Lore
from game.mind.move.chart import starting_terrain
from game.mind.state import Agenda, MindState, Recall, Temper, TrainOfThought
from game.story.clauses import Sees, affirmed
from game.story.facts import IDENTITY_FLAGS, ROUTINE_ATTRIBUTE, Flag
from game.story.fields import ANYONE
from game.story.lines import Line, Thought, Trigger
from game.story.people import KnownPerson, Person
from game.story.plot import Beat, Lead, Triangle
from game.story.story import Story


class Prompt(StrEnum):
    """What brings a line up. Each is named for its key in a story."""

    ASK = auto()
    GREETING = auto()
    ABOUT = auto()
    TOLD = auto()
    DISCLOSES = auto()
    GOSSIPS = auto()
    CHATTER = auto()
    AFTER = auto()


PromptAbout = tuple[Prompt, str]
"""With the person, fact or line that it concerns, if any."""


@frozen
class Persona:
    alias: str
    person: Person
    lines: Mapping[PromptAbout, tuple[Line, ...]]
    beats: Mapping[str, Beat]
    looks_out_for: frozenset[str]
    """Those whose coming into sight could start a beat."""
    triangles: tuple[Triangle, ...]
    thoughts: Mapping[Trigger, tuple[Thought, ...]]
    leads: tuple[Lead, ...]

    def lines_for(self, prompt: Prompt, topic: str = "") -> tuple[Line, ...]:
        return self.lines.get((prompt, topic), ())


def persona_of(alias: str, story: Story, lore: Lore) -> Persona:
    lines = defaultdict(list)
    for line in story.dialogue:
        if (alias in line.speaker or ANYONE in line.speaker) and lore.in_this_game(line.character):
            for occasion in prompts_of(line):
                lines[occasion].append(line)
    played = alias == lore.character
    beats = {
        beat.id: beat
        for beat in story.beats
        if alias in beat.who and (beat.character == alias if played else lore.in_this_game(beat.character))
    }
    clauses = [clause for beat in beats.values() for clause in affirmed(beat.when)]
    thoughts = defaultdict(list)
    for thought in story.monologue if played else ():
        if lore.in_this_game(thought.character):
            thoughts[thought.trigger].append(thought)
    return Persona(
        alias,
        story.cast[alias],
        {occasion: tuple(found) for occasion, found in lines.items()},
        beats,
        frozenset(clause.sees for clause in clauses if isinstance(clause, Sees)),
        tuple(triangle for triangle in story.triangles if alias in triangle.members),
        {trigger: tuple(found) for trigger, found in thoughts.items()},
        tuple(lead for lead in story.leads if played and lore.in_this_game(lead.character)),
    )


def prompts_of(line: Line) -> list[PromptAbout]:
    keyed = {
        Prompt.DISCLOSES: line.discloses,
        Prompt.GOSSIPS: line.gossips,
        Prompt.ABOUT: line.about,
        Prompt.TOLD: line.told,
    }
    plain = {Prompt.ASK: line.ask, Prompt.GREETING: line.greeting, Prompt.CHATTER: line.chatter}
    return [
        *((prompt, topic) for prompt, topic in keyed.items() if topic),
        *((prompt, "") for prompt, given in plain.items() if given),
        *((Prompt.AFTER, earlier) for earlier in line.after),
    ]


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
        graph.facts[fact].disclosure_blocked = held.disclosure_blocked or fact in person.keeps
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
        Recall(things_known=dict.fromkeys(knows.objects, 0), terrain=terrain),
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
    )
