"""One person's share of the story."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto

from attrs import frozen

from game.core.geometry import Position
from game.story.lines import Line, Thought, Trigger
from game.story.people import Person, Stop
from game.story.plot import Beat, Ending, Lead, Question, Triangle


class Prompt(StrEnum):
    """What brings a line up. Each is named for its key in a story."""

    ASK = auto()
    GREETING = auto()
    ABOUT = auto()
    TOLD = auto()
    GIVEN = auto()
    SHOWN = auto()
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
    post_for: Callable[[Stop | None], Position | None]
    """Where a stop of their own routine is."""
    lines: Mapping[PromptAbout, tuple[Line, ...]]
    beats: Mapping[str, Beat]
    looks_out_for: frozenset[str]
    """Those whose coming into sight could start a beat."""
    triangles: tuple[Triangle, ...]
    thoughts: Mapping[Trigger, tuple[Thought, ...]]
    leads: tuple[Lead, ...]
    questions: tuple[Question, ...]
    endings: tuple[Ending, ...]
    """The endings that they judge, and those that have no judge."""

    def lines_for(self, prompt: Prompt, topic: str = "") -> tuple[Line, ...]:
        return self.lines.get((prompt, topic), ())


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
        *((Prompt.GIVEN, item) for item in line.given),
        *((Prompt.SHOWN, item) for item in line.shown),
        *((Prompt.AFTER, earlier) for earlier in line.after),
    ]
