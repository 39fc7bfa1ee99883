"""What a player can do. People, places, objects, facts and lines go by the handles in a snapshot.

A command that lasts has a `ticks` field. If it is cut short it is recorded with the ticks that it took,
so a recording never depends on why it stopped.
"""

from typing import ClassVar

from attrs import frozen

from game.core.geometry import Facing, Position


@frozen
class Move:
    kind: ClassVar[str] = "move"
    direction: Facing


@frozen
class Face:
    kind: ClassVar[str] = "face"
    direction: Facing


@frozen
class Wait:
    kind: ClassVar[str] = "wait"
    ticks: int = 1


@frozen
class Linger:
    """Wait without leaving the conversation."""

    kind: ClassVar[str] = "linger"
    ticks: int = 1


@frozen
class Listen:
    kind: ClassVar[str] = "listen"
    ticks: int = 20


@frozen
class Go:
    """Walk to a zone, person, object or tile, giving up after `ticks`."""

    kind: ClassVar[str] = "go"
    target: str | Position
    ticks: int = 2000


@frozen
class Follow:
    kind: ClassVar[str] = "follow"
    person: str
    ticks: int = 50


@frozen
class Use:
    kind: ClassVar[str] = "use"
    thing: str


@frozen
class Take:
    kind: ClassVar[str] = "take"
    item: str


@frozen
class Drop:
    kind: ClassVar[str] = "drop"
    item: str


@frozen
class Put:
    kind: ClassVar[str] = "put"
    item: str
    thing: str


@frozen
class Give:
    """To whoever one is talking to."""

    kind: ClassVar[str] = "give"
    item: str


@frozen
class Show:
    kind: ClassVar[str] = "show"
    item: str


@frozen
class Talk:
    kind: ClassVar[str] = "talk"
    person: str


@frozen
class Leave:
    kind: ClassVar[str] = "leave"


@frozen
class Say:
    kind: ClassVar[str] = "say"
    line: str


@frozen
class Probe:
    """Fish for a line whose topic is only suspected."""

    kind: ClassVar[str] = "probe"
    line: str


@frozen
class AskAbout:
    kind: ClassVar[str] = "ask_about"
    person: str


@frozen
class AskWhere:
    kind: ClassVar[str] = "ask_where"
    person: str
    at: str | None = None
    """A past time of day, such as `14:30`. Without it, the question is about now."""


@frozen
class AskWho:
    kind: ClassVar[str] = "ask_who"
    person: str


@frozen
class AskSource:
    """Ask who told them a fact, or who told them where a person is."""

    kind: ClassVar[str] = "ask_source"
    topic: str


@frozen
class Tell:
    kind: ClassVar[str] = "tell"
    fact: str


@frozen
class TellWhere:
    kind: ClassVar[str] = "tell_where"
    person: str


@frozen
class Lie:
    kind: ClassVar[str] = "lie"
    fact: str


@frozen
class LieWhere:
    kind: ClassVar[str] = "lie_where"
    person: str
    zone: str


@frozen
class Confront:
    """The evidence is a fact, or a person who was not where they were said to be."""

    kind: ClassVar[str] = "confront"
    evidence: str


@frozen
class TheoryTook:
    """A theory is the player's own answer to a question. It takes no time, and replaces their last answer."""

    kind: ClassVar[str] = "theory_took"
    person: str
    item: str


@frozen
class TheoryHidden:
    kind: ClassVar[str] = "theory_hidden"
    item: str
    thing: str


@frozen
class TheoryWhere:
    kind: ClassVar[str] = "theory_where"
    person: str
    zone: str
    at: str


@frozen
class TheoryThat:
    """The fact is one of the answers to a question that the story asks."""

    kind: ClassVar[str] = "theory_that"
    fact: str


@frozen
class TheoryDrop:
    kind: ClassVar[str] = "theory_drop"
    question: str


@frozen
class TellTheory:
    """Put one's theory on a question to whoever one is talking to."""

    kind: ClassVar[str] = "tell_theory"
    question: str


@frozen
class Note:
    """A tester's remark. It is recorded, and changes nothing."""

    kind: ClassVar[str] = "note"
    text: str


@frozen
class StagePlace:
    kind: ClassVar[str] = "stage_place"
    person: str
    position: Position
    facing: Facing | None = None


@frozen
class StageTeach:
    kind: ClassVar[str] = "stage_teach"
    person: str
    fact: str
    level: str


@frozen
class StageRemove:
    kind: ClassVar[str] = "stage_remove"
    person: str


Lasting = Wait | Linger | Listen | Go | Follow
Exchange = (
    Say
    | Probe
    | AskAbout
    | AskWhere
    | AskWho
    | AskSource
    | Tell
    | TellWhere
    | Lie
    | LieWhere
    | Confront
    | TellTheory
)
Supposition = TheoryTook | TheoryHidden | TheoryWhere | TheoryThat
Theorising = Supposition | TheoryDrop
Staging = StagePlace | StageTeach | StageRemove
Handling = Take | Drop | Put | Give
Command = (
    Move | Face | Use | Handling | Show | Talk | Leave | Note | Theorising | Lasting | Exchange | Staging
)
