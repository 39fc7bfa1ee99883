"""A whole story, loaded and checked."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated

from attrs import Factory, frozen

from game.core.clock import TICKS_PER_MINUTE, Clock
from game.core.errors import Location
from game.story.clauses import Condition
from game.story.facts import Exclusion, Fact, FactCatalogue
from game.story.fields import ANYONE, Form, Id, PersonRef, SpeakerRef, Text, Time, TimeOfDay, location
from game.story.items import Item
from game.story.lines import Line, Thought
from game.story.people import Person
from game.story.plot import Beat, Ending, Lead, Milestone, Notice, Question, Reading, Rule, Thing, Triangle
from game.story.station import Plan, Station
from game.story.tuning import Tuning

MAX_PEOPLE = 20_000
DEFAULT_START_MINUTE = 14 * 60


@frozen
class Prologue:
    """Time that passes before the player arrives."""

    until: Time
    character: SpeakerRef = ANYONE
    briefing: PersonRef | None = None
    """The player arrives having been told of whatever this person has found gone."""
    statements: tuple[PersonRef, ...] = ()
    """They arrive having been told where each of these people says that they were when it went."""
    where: Location = location()


@frozen
class Header:
    id: Id = "story"
    title: str = ""
    start: Annotated[int, Form("start")] = DEFAULT_START_MINUTE
    end: Time | None = None
    period: str = ""
    where: Location = location()

    @property
    def clock(self) -> Clock:
        return Clock(self.start, None if self.end is None else self.end // TICKS_PER_MINUTE)


@frozen
class Solution:
    """A step of the way to solve it, for the debrief."""

    text: Text
    character: SpeakerRef = ANYONE


@frozen
class Story:
    """Its fields are the top-level keys of a story file."""

    story: Header
    map: Plan
    cast: Mapping[Id, Person]
    tuning: Tuning = Factory(Tuning)
    wording: Mapping[Id, tuple[str, ...]] = Factory(dict)
    facts: Mapping[Id, Fact] = Factory(dict)
    exclusive: tuple[Exclusion, ...] = ()
    dialogue: tuple[Line, ...] = ()
    monologue: tuple[Thought, ...] = ()
    beats: tuple[Beat, ...] = ()
    objects: Mapping[Id, Thing] = Factory(dict)
    noticing: tuple[Rule, ...] = ()
    inference: tuple[Rule, ...] = ()
    notices: tuple[Notice, ...] = ()
    triangles: tuple[Triangle, ...] = ()
    leads: tuple[Lead, ...] = ()
    endings: tuple[Ending, ...] = ()
    epilogues: tuple[Ending, ...] = ()
    milestones: tuple[Milestone, ...] = ()
    items: Mapping[Id, Item] = Factory(dict)
    times: Mapping[Id, TimeOfDay] = Factory(dict)
    questions: tuple[Question, ...] = ()
    prologue: Prologue | None = None
    solution: tuple[Solution, ...] = ()
    conditions: Mapping[Id, Condition] = Factory(dict)
    """Each is spelled out wherever its name is used."""

    def arrival_of(self, character: str) -> int:
        """The tick at which play begins."""
        prologue = self.prologue
        return prologue.until if prologue and prologue.character in (ANYONE, character) else 0

    @property
    def title(self) -> str:
        return self.story.title or self.story.id

    @property
    def playable(self) -> list[str]:
        """Those marked so; if nobody is, the first of the cast."""
        return [alias for alias, person in self.cast.items() if person.playable] or list(self.cast)[:1]

    @cached_property
    def clock(self) -> Clock:
        return self.story.clock

    @cached_property
    def station(self) -> Station:
        return Station(self.map)

    @cached_property
    def catalogue(self) -> FactCatalogue:
        return FactCatalogue(self.facts, self.cast, self.objects)

    @cached_property
    def lines(self) -> Mapping[str, Line | Thought | Notice | Reading]:
        """Everything that can stand in the log under an id of its own."""
        return {line.id: line for line in self.all_lines()}

    def all_lines(self) -> Iterator[Line | Thought | Notice | Reading]:
        yield from self.dialogue
        yield from self.monologue
        yield from self.notices
        for thing in self.objects.values():
            yield from thing.readings
