"""What a beat can have someone do. Each step is named for its first field."""

from typing import Annotated, ClassVar

from attrs import frozen

from game.core.geometry import Facing
from game.story.clauses import Condition
from game.story.fields import Form, ItemRef, Mood, ObjectRef, PersonRef, Ref, SpokenRef, Ticks, Time, Trust
from game.story.grants import WrittenGrant

SEARCH_TICKS = 600


@frozen
class GoTo:
    kind: ClassVar[str] = "go"
    go: Annotated[str | tuple[int, int], Form("place")]
    hurry: bool = False


@frozen
class Seek:
    kind: ClassVar[str] = "seek"
    seek: PersonRef
    for_: Ticks = SEARCH_TICKS
    hurry: bool = False


@frozen
class Lurk:
    """Keep to this spot and watch for someone, leaving it only on fresh word of them."""

    kind: ClassVar[str] = "lurk"
    lurk: PersonRef
    for_: Ticks = SEARCH_TICKS


@frozen
class SayLine:
    kind: ClassVar[str] = "say"
    say: SpokenRef
    to: PersonRef | None = None
    hurry: bool = False


@frozen
class Converse:
    kind: ClassVar[str] = "converse"
    converse: PersonRef
    with_: SpokenRef | None = None
    hurry: bool = False


@frozen
class Chat:
    kind: ClassVar[str] = "chat"
    chat: PersonRef
    hurry: bool = False


@frozen
class Report:
    """Go and report to someone. A person with `reports_to` also does this unprompted."""

    kind: ClassVar[str] = "report"
    report: PersonRef
    hurry: bool = False


@frozen
class Shadow:
    kind: ClassVar[str] = "follow"
    follow: PersonRef
    for_: Ticks = 100
    close: bool = False


@frozen
class UseObject:
    kind: ClassVar[str] = "use"
    use: ObjectRef


@frozen
class Take:
    kind: ClassVar[str] = "take"
    take: ItemRef


@frozen
class Steal:
    """Take it from wherever it is believed to be, a pocket included."""

    kind: ClassVar[str] = "steal"
    steal: ItemRef
    from_: PersonRef | None = None
    """Whose pocket to try, for want of any better idea."""


@frozen
class Drop:
    kind: ClassVar[str] = "drop"
    drop: ItemRef


@frozen
class Put:
    kind: ClassVar[str] = "put"
    put: ItemRef
    in_: ObjectRef


@frozen
class Give:
    kind: ClassVar[str] = "give"
    give: ItemRef
    to: PersonRef


@frozen
class Investigate:
    kind: ClassVar[str] = "investigate"
    investigate: ItemRef


@frozen
class Square:
    """Ask someone to back one's cover story."""

    kind: ClassVar[str] = "square"
    square: PersonRef


@frozen
class Frisk:
    """Have someone turn out their pockets."""

    kind: ClassVar[str] = "search"
    search: PersonRef


@frozen
class Ask:
    """With a time, it asks where that person was, or who was in that zone."""

    kind: ClassVar[str] = "ask"
    ask: PersonRef
    about: Annotated[str, Ref(("person", "zone", "item", "object"))]
    at: Time | None = None


@frozen
class Stand:
    kind: ClassVar[str] = "wait"
    wait: Ticks
    doing: str = ""
    facing: Facing | None = None
    until: Condition = ()


@frozen
class Stay:
    kind: ClassVar[str] = "stay"
    stay: bool = True


@frozen
class Depart:
    kind: ClassVar[str] = "depart"
    depart: bool = True


@frozen
class Message:
    kind: ClassVar[str] = "message"
    message: SpokenRef
    to: PersonRef


@frozen
class Hand:
    kind: ClassVar[str] = "hand"
    hand: ItemRef
    to: PersonRef


@frozen
class SetTrust:
    kind: ClassVar[str] = "trust"
    trust: PersonRef
    level: Trust


@frozen
class SetMood:
    kind: ClassVar[str] = "mood"
    mood: Mood
    for_: Ticks | None = None


@frozen
class ShiftContentment:
    kind: ClassVar[str] = "contentment"
    contentment: int


@frozen
class Learn:
    kind: ClassVar[str] = "learn"
    learn: tuple[WrittenGrant, ...]


@frozen
class Decide:
    """Fix the ending that they would now choose, whatever they learn afterwards."""

    kind: ClassVar[str] = "decide"
    decide: bool = True


@frozen
class Close:
    kind: ClassVar[str] = "close"
    close: bool = True


@frozen
class End:
    kind: ClassVar[str] = "end"
    end: bool = True


LOOK_ROUND = tuple(Stand(2, facing=way) for way in (Facing.N, Facing.E, Facing.S, Facing.W))

Effect = Message | Hand | SetTrust | SetMood | ShiftContentment | Learn | Decide | Close | End
"""The steps that take no time."""
Approach = SayLine | Converse | Chat | Report
"""The steps that go and find someone, to speak to them."""
Handling = Take | Steal | Drop | Put | Give
Step = (
    GoTo
    | Seek
    | Approach
    | Handling
    | Investigate
    | Square
    | Frisk
    | Ask
    | Shadow
    | UseObject
    | Stand
    | Stay
    | Depart
    | Effect
    | Lurk
)


def line_in(step: Step) -> str | None:
    match step:
        case SayLine(line) | Message(line) | Converse(_, str(line)):
            return line
    return None


def quarry_in(step: Step) -> str | None:
    """Whom the step sets out to find, or to keep in sight."""
    match step:
        case Seek(alias) | Lurk(alias) | Shadow(alias):
            return alias
    return listener_in(step) if isinstance(step, Approach) else None


def listener_in(step: Step) -> str | None:
    match step:
        case SayLine(_, alias) | Message(_, alias) | Converse(alias) | Chat(alias) | Report(alias):
            return alias
    return None
