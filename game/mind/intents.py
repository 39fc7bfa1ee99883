"""What a mind asks its body to do. The simulation decides what comes of it."""

from enum import StrEnum

from attrs import frozen

from game.core.geometry import Facing
from game.core.ids import StableId
from game.knowledge import Grant, Verb
from game.story.lines import Volume


class Act(StrEnum):
    """What an utterance is for."""

    REMARK = "remark"
    SMALL_TALK = "small_talk"
    ANSWER = "answer"
    OPEN = "open"
    """Someone starts a conversation with the player."""
    OFFER = "offer"
    """Wordless: what the speaker would now be willing to talk about."""
    MESSAGE = "message"
    """To an insert, at any distance."""

    CHALLENGE = "challenge"
    """Letting someone know that they have been caught. The topic is the offence."""
    GREET = "greet"
    SUPPOSE = "suppose"
    """The player puts a theory."""
    ASK_LINE = "ask_line"
    PROBE = "probe"
    ASK_ABOUT = "ask_about"
    ASK_WHERE = "ask_where"
    ASK_WHO = "ask_who"
    ASK_SOURCE = "ask_source"
    TELL = "tell"
    CONFRONT = "confront"
    ASK_SEEN = "ask_seen"
    ASK_WHETHER = "ask_whether"
    """Whether a piece of hearsay is true."""
    ASK_TO_SHOW = "ask_to_show"
    ASK_FAVOUR = "ask_favour"
    REQUEST = "request"
    """The topic is a zone to go to, or whom or what the item is for. With none, it is to come along."""
    ACCUSE = "accuse"
    COMPLAIN = "complain"
    """An owner brings a loss to their superior."""


STATEMENTS = (Act.REMARK, Act.SMALL_TALK, Act.ANSWER, Act.OPEN, Act.OFFER, Act.MESSAGE, Act.CHALLENGE)


@frozen
class Span:
    """The ticks are inclusive."""

    start: int
    end: int

    @property
    def middle(self) -> int:
        return (self.start + self.end) // 2

    def meets(self, start: int, end: int) -> bool:
        return self.start <= end and start <= self.end


@frozen
class Question:
    """Something to put to someone."""

    person: StableId
    act: Act
    topic: str = ""
    span: Span | None = None
    item: str = ""
    grounds: int = 0
    """How much is held against the accused. With more to go on, an accusation is a new question."""


@frozen
class Utterance:
    """It holds only what a listener could take from it: a lie looks like any other."""

    speaker: StableId
    to: StableId | None
    act: Act
    text: str = ""
    grants: tuple[Grant, ...] = ()
    line: str | None = None
    topic: str | None = None
    """The fact, alias, line, thing or zone that a question is about."""
    by_looks: bool = False
    """The person asked about was described, not named."""
    offers: tuple[str, ...] | None = None
    """The lines that the speaker will give if asked; None unless they are in conversation with the player."""
    volume: Volume = Volume.NORMAL
    span: Span | None = None
    """The past time that a question is about."""
    item: str = ""
    """The thing of which someone is accused, or that they are asked to carry."""
    referral: StableId | None = None
    """Who the speaker says that they had the topic from."""


@frozen
class Walk:
    facing: Facing
    squeeze: bool = False
    """Change places with whoever is in the way."""


@frozen
class Turn:
    facing: Facing


@frozen
class Read:
    thing: str


@frozen
class Handle:
    """One tick of a deed. It is done once it has been kept up, on one spot, for `DEED_TICKS`."""

    verb: Verb
    item: str
    object_id: str | None = None
    """What to put it in, or take it from."""
    to: StableId | None = None
    """Whom to give it to, or whose pocket to take it from."""
    at_once: bool = False
    """It is part of a line or a reading, whose time has been spent already."""


@frozen
class Show:
    """Hold things out for someone to see. It shows only what is really carried."""

    to: StableId
    items: tuple[str, ...]


@frozen
class LeaveStation:
    pass


@frozen
class EndStory:
    pass


Intent = Walk | Turn | Utterance | Read | Handle | Show | LeaveStation | EndStory
