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
    """Give a thing to whoever one is talking to."""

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
    """A person, or else a thing, a zone or an object."""


@frozen
class AskWhere:
    kind: ClassVar[str] = "ask_where"
    person: str
    at: str | None = None
    """A past time of day, such as `14:30`. Without it, the question is about now."""


@frozen
class AskSeen:
    """Ask whom they saw in a zone, within ten minutes of a past time."""

    kind: ClassVar[str] = "ask_seen"
    zone: str
    at: str


@frozen
class AskPockets:
    """Ask them to show all that they carry."""

    kind: ClassVar[str] = "ask_pockets"


@frozen
class AskBack:
    """Ask them to say that they saw the player in a zone at a past time."""

    kind: ClassVar[str] = "ask_back"
    zone: str
    at: str


@frozen
class AskForget:
    """Ask them to say nothing of having seen the player at a past time."""

    kind: ClassVar[str] = "ask_forget"
    at: str


@frozen
class AskGo:
    """Ask them to go and wait in a zone, and to say who is there."""

    kind: ClassVar[str] = "ask_go"
    zone: str


@frozen
class AskFollow:
    """Ask them to stay at the player's side for a while."""

    kind: ClassVar[str] = "ask_follow"


@frozen
class AskCarry:
    """Ask them to take a thing to a person, or to put it in an object."""

    kind: ClassVar[str] = "ask_carry"
    item: str
    to: str


@frozen
class AskFor:
    """Ask them to hand over a thing."""

    kind: ClassVar[str] = "ask_for"
    item: str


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
    at: str | None = None


@frozen
class TellSeen:
    kind: ClassVar[str] = "tell_seen"
    zone: str
    at: str


@frozen
class TellTook:
    kind: ClassVar[str] = "tell_took"
    person: str
    item: str


@frozen
class TellAbout:
    """Says where the thing is believed to be, or who has it."""

    kind: ClassVar[str] = "tell_about"
    item: str


@frozen
class ShowPockets:
    kind: ClassVar[str] = "show_pockets"


@frozen
class Shrug:
    kind: ClassVar[str] = "shrug"


@frozen
class Lie:
    kind: ClassVar[str] = "lie"
    fact: str


@frozen
class LieWhere:
    kind: ClassVar[str] = "lie_where"
    person: str
    zone: str
    at: str | None = None
    until: str | None = None
    """With this, the lie runs from `at` until then. Without, it covers ten minutes either side of `at`."""


@frozen
class LieTook:
    kind: ClassVar[str] = "lie_took"
    person: str
    item: str


@frozen
class Accuse:
    kind: ClassVar[str] = "accuse"
    person: str
    item: str
    evidence: tuple[str, ...] | None = None
    """Up to three handles from the option, facts, or aliases of witnesses. None stands for the best three."""


@frozen
class Confront:
    """The evidence is a fact, or a person whose story, or the story about whom, does not hold."""

    kind: ClassVar[str] = "confront"
    evidence: str
    shown: str | None = None
    """What is set against their story: a handle from the option, or a witness. None means the best."""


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
Asking = AskAbout | AskWhere | AskSeen | AskWho | AskSource | AskPockets | AskBack | AskForget
Telling = Tell | TellWhere | TellSeen | TellTook | TellAbout | ShowPockets | Shrug | Lie | LieWhere | LieTook
Requesting = AskGo | AskFollow | AskCarry | AskFor
Exchange = Say | Probe | Asking | Requesting | Telling | Confront | Accuse | TellTheory
Supposition = TheoryTook | TheoryHidden | TheoryWhere | TheoryThat
Theorising = Supposition | TheoryDrop
Staging = StagePlace | StageTeach | StageRemove
Handling = Take | Drop | Put | Give
Command = (
    Move | Face | Use | Handling | Show | Talk | Leave | Note | Theorising | Lasting | Exchange | Staging
)
