"""Dialogue and monologue, as written."""

from enum import StrEnum
from functools import cached_property
from typing import Annotated

from attrs import frozen

from game.core.errors import Location
from game.knowledge import KnowledgeConfidence
from game.story.clauses import Condition, NoneOf
from game.story.fields import (
    ANYONE,
    FactRef,
    Form,
    Id,
    ItemRef,
    PersonRef,
    Privacy,
    SpeakerRef,
    Speech,
    SpokenRef,
    Thinking,
    Time,
    TopicRef,
    Trust,
    ZoneRef,
    location,
)
from game.story.grants import WrittenFact, WrittenGrant, facts_in
from game.story.steps import Effect


class AccessTier(StrEnum):
    SURFACE = "surface"
    REAL = "real"
    SECRET = "secret"


class Volume(StrEnum):
    MURMUR = "murmur"
    WHISPER = "whisper"
    NORMAL = "normal"
    SHOUT = "shout"


class Trigger(StrEnum):
    START = "start"
    OBSERVE_NPC = "observe_npc"
    POST_CONVERSATION = "post_conversation"
    CONTRADICTION = "contradiction"
    LEARN = "learn"
    OVERHEAR = "overhear"
    EMPTY_POST = "empty_post"
    TIME = "time"
    ENTER_ZONE = "enter_zone"
    GHOST = "ghost"
    WATCH = "watch"
    IDLE = "idle"


AMBIENT_TRIGGERS = (Trigger.ENTER_ZONE, Trigger.GHOST, Trigger.WATCH, Trigger.IDLE)
FACE_TRIGGERS = (
    Trigger.OBSERVE_NPC,
    Trigger.WATCH,
    Trigger.GHOST,
    Trigger.POST_CONVERSATION,
    Trigger.OVERHEAR,
)
"""The triggers whose subject is someone seen or heard, who may be a stranger."""

_TIER_NEEDS = {
    AccessTier.SURFACE: (None, Trust.SURFACE),
    AccessTier.REAL: (KnowledgeConfidence.KNOWS_OF, Trust.REAL),
    AccessTier.SECRET: (KnowledgeConfidence.KNOWS_DETAILS, Trust.SECRET),
}


def _combined(prerequisite: Condition, unless: Condition) -> Condition:
    return (*prerequisite, NoneOf(unless)) if unless else prerequisite


@frozen
class VagueVersion:
    ask: Speech
    text: Speech


@frozen
class Line:
    id: Id
    speaker: tuple[SpeakerRef, ...]
    text: Speech

    ask: Speech = ""
    stakes: Speech = ""
    """Shown after `ask` in the menu, and not spoken."""
    confront: tuple[TopicRef, ...] = ()
    discloses: FactRef | None = None
    gossips: FactRef | None = None
    greeting: bool = False
    about: PersonRef | None = None
    told: FactRef | None = None
    given: tuple[ItemRef, ...] = ()
    shown: tuple[ItemRef, ...] = ()
    after: tuple[SpokenRef, ...] = ()
    chatter: bool = False

    character: SpeakerRef = ANYONE
    when: Condition = ()
    prerequisite: Condition = ()
    unless: Condition = ()
    tier: AccessTier = AccessTier.SURFACE
    requires: FactRef | None = None
    trust: Trust | None = None
    probe: VagueVersion | None = None
    location_privacy: Privacy = Privacy.PUBLIC

    knowledge_grant: tuple[WrittenGrant, ...] = ()
    lie: bool = False
    mistaken: bool = False
    tells: tuple[WrittenGrant, ...] = ()
    bluff: bool = False
    choice: Id | None = None
    once: bool = False
    repeat: bool = False
    effects: tuple[Effect, ...] = ()
    volume: Volume = Volume.NORMAL
    where: Location = location()

    @cached_property
    def condition(self) -> Condition:
        """`prerequisite` and `unless` together.

        It is tested on the asker if there is one, else on the speaker.
        """
        return _combined(self.prerequisite, self.unless)

    @property
    def grants(self) -> tuple[WrittenGrant, ...]:
        """All that it grants, the fact that it discloses included."""
        carried = self.discloses or self.gossips
        if carried is None or carried in facts_in(self.knowledge_grant):
            return self.knowledge_grant
        return (WrittenFact(carried), *self.knowledge_grant)

    @property
    def knowledge_needed(self) -> KnowledgeConfidence | None:
        """How sure the asker must be of the fact that the line `requires`."""
        if self.requires is None:
            return None
        return KnowledgeConfidence.KNOWS_DETAILS if self.confront else _TIER_NEEDS[self.tier][0]

    @property
    def trust_needed(self) -> Trust:
        """Trust guards what a line gives away, so a line that grants nothing needs no more than civility."""
        if self.trust is not None:
            return self.trust
        # Someone who asks for a decision will hear it, even from a known liar.
        if (
            self.confront
            or (self.choice and not self.grants)
            or not (self.ask or self.about or self.discloses)
        ):
            return Trust.NONE
        return _TIER_NEEDS[self.tier][1] if self.grants else Trust.SURFACE


@frozen
class Thought:
    id: Id
    trigger: Trigger
    text: Thinking
    character: SpeakerRef = ANYONE
    prerequisite: Condition = ()
    unless: Condition = ()
    subject: PersonRef | None = None
    source: PersonRef | None = None
    zone: ZoneRef | None = None
    fact: FactRef | None = None
    doing: str | None = None
    stranger: bool | None = None
    at: Time | None = None
    priority: int = 0
    matter: Id | None = None
    repeat: Annotated[int | None, Form("repeat")] = None
    """The least ticks between showings; None for once only."""
    where: Location = location()

    @cached_property
    def condition(self) -> Condition:
        return _combined(self.prerequisite, self.unless)
