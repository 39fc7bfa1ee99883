"""Everything about a mind that changes, and so is saved."""

from enum import StrEnum

from attrs import Factory, define, field, frozen

from game.core.clock import NEVER
from game.core.figure import Figure, Tell
from game.core.geometry import Facing, Position
from game.core.ids import FactId, StableId
from game.core.packing import saved_as
from game.knowledge import Grant, KnowledgeGraph
from game.mind.intents import Question, Utterance
from game.mind.recall import Recall
from game.protocol.commands import Command, Supposition
from game.story.fields import Mood, Offence, Trust
from game.story.lines import Trigger
from game.story.steps import Step


class TalkKind(StrEnum):
    CONVERSATION = "conversation"
    """With the player, who chooses what is said."""
    CHAT = "chat"
    SCENE = "scene"


@define
class Talk:
    partner: StableId
    style: TalkKind
    began: int
    last_word: int
    next_turn: int = 0
    question: Utterance | None = None
    last_line: str | None = None
    to_pass: list[str] = Factory(list)
    """Keys of the rumours still to be told."""
    reporting: bool = False
    offers: tuple[str, ...] = ()
    news: bool = False
    """Whether what was last told was new."""
    voice_at: Position | None = None
    """Where the partner last spoke from, to turn toward if they are out of sight."""
    opening: bool = False
    """A speech that will turn into a conversation once it is over."""
    questioning: bool = False
    """They came with a question, and will not wait long for the answer."""


@define
class Journey:
    goal: Position
    route: list[Position]
    """Backwards: the next tile is last."""
    next_step: int = 0
    shortest: int = 0
    held_up: int = 0


@define
class Search:
    checked: list[str] = Factory(list)
    asked: list[StableId] = Factory(list)
    turns_left: int = 0
    may_ask: bool = False
    found_at: int | None = None
    spot: Position | None = None
    """Where they took their stand, to go back to if called away. Or where the player has been traced to."""


TIED_UP = 8
"""The lowest priority of a beat that nobody will leave for the player."""


@frozen
class Tiding:
    """Something that began with the player, and that this person has set out to act on."""

    grant: Grant
    began: int
    to: StableId | None
    """Whom they are taking it to. With nobody, they have gone to see for themself."""
    first_hand: bool = True


@frozen
class Lookout:
    """A watch kept for the player."""

    zone: str
    until: int
    company: tuple[StableId, ...]
    """Who was there at the last look."""
    reports: int = 0


@define
class Errand:
    beat: str | None
    steps: list[Step]
    """What is left to do. They are kept whole, so that editing a beat cannot derail a saved game."""
    priority: int = 0
    step_began: int | None = None
    search: Search = Factory(Search)
    question: Question | None = None
    """A question to go and put to someone, before any steps."""
    tiding: Tiding | None = None
    request: Utterance | None = None
    """What the player asked, if this is the doing of it."""
    lookout: Lookout | None = None

    @property
    def is_for_the_player(self) -> bool:
        return any((self.tiding, self.request, self.lookout))

    @property
    def is_an_escort(self) -> bool:
        return self.request is not None and self.request.topic is None


@define
class Remark:
    """Stock words to be said as soon as may be, of something that has just been seen."""

    tick: int
    to: StableId
    key: str
    item: str = ""
    zone: str = ""
    offence: Offence | None = None
    """What the listener was caught at, if the remark is a challenge."""


@frozen
class Onlooker:
    """Someone who was found looking, on a look round."""

    tick: int
    position: Position
    seen_from: Position


@define
class Vigil:
    """The watch kept by someone who is `watchful`, or has something to hide."""

    wary: bool = False
    hiding: bool = False
    on_the_move: bool = False
    next_look: int = 0
    just_arrived: bool = False
    last_look: int = NEVER
    facings: list[Facing] = Factory(list)
    """The ways still to face in this look round, one for each tick. The next is last."""
    footsteps: Position | None = None
    expected: list[StableId] = Factory(list)
    """Those who were in sight before the look began, or have been seen during it."""
    onlookers: dict[StableId, Onlooker] = Factory(dict)


@define
class Agenda:
    post: Position
    post_facing: Facing | None = None
    stop_began: int | None = None
    wake_at: int = 0
    stirred: bool = True
    """Something has happened that a beat may be waiting for."""
    journey: Journey | None = None
    talk: Talk | None = None
    errands: list[Errand] = Factory(list)
    beats_begun: dict[str, int] = Factory(dict)
    beats_done: dict[str, int] = Factory(dict)
    walking: bool = False
    listening: bool = False
    activity: str = ""
    using: str | None = None
    next_report: int = 0
    afterthoughts: list[Errand] = Factory(list)
    """Instant steps that are waiting a tick for a `learn` before them to reach the graph."""
    remarks: list[Remark] = Factory(list)
    inquiries: list[str] = Factory(list)
    """The things whose loss they have taken it on themselves to look into."""
    unread: list[Utterance] = Factory(list)
    """Messages not yet dealt with: held over during the player's talk, or news that an NPC is to act on."""
    decision: str | None = None
    """The ending that they have settled on. It is empty if they have decided that none of theirs fits."""

    @property
    def busiest(self) -> int:
        """The priority of the most pressing errand."""
        return max((errand.priority for errand in self.errands), default=0)


@define
class Temper:
    trust: dict[StableId, Trust] = Factory(dict)
    mood: Mood = Mood.CALM
    passing_mood: Mood = Mood.CALM
    passing_mood_until: int = NEVER
    contentment: int = 0
    tell: Tell = Tell.CALM
    stared_at_since: dict[StableId, int] = Factory(dict)
    watched_at: int = NEVER
    asked_after_at: int = NEVER
    pestering: int = 0
    pestered_at: int = NEVER
    lies_caught: dict[StableId, int] = Factory(dict)
    trust_before: dict[StableId, Trust] = Factory(dict)
    """Their trust in each person before a lie was caught, in case it turns out to have been none."""


@define
class Cue:
    """An occasion for a thought."""

    trigger: Trigger
    subject: StableId | None = None
    zones: tuple[str, ...] = ()
    facts: tuple[FactId, ...] = ()
    sources: tuple[StableId, ...] = ()
    words: dict[str, str] = Factory(dict)
    stock_thought: str = ""
    """What is thought if the story has nothing for the occasion."""
    discovery: str = ""
    """A key shared by testimony that falls together, so that it gets one thought and not two."""


@define
class Theory:
    """The player's answer to a question. It is no belief of their character's, and sets off nothing."""

    question: str
    supposed: Supposition
    formed: int
    given_up: bool = False
    put_to: list[StableId] = Factory(list)


@frozen
class Trace:
    """Where somebody who is homing in on the player's insert was felt to be."""

    by: StableId
    origin: Position
    tick: int


@define
class TrainOfThought:
    cues: list[Cue] = Factory(list)
    last_shown: dict[str, int] = Factory(dict)
    sharpest: dict[str, int] = Factory(dict)
    last_ambient: int = NEVER
    last_news: int = 0
    last_overheard: int = NEVER
    zones: tuple[str, ...] = ()
    leads_seen: dict[str, int] = Factory(dict)
    nudged: dict[str, int] = Factory(dict)
    put_off: dict[str, int] = Factory(dict)
    """For each danger whose doer has been sent elsewhere, when they will be back."""
    theories: list[Theory] = Factory(list)
    trace: Trace | None = None
    escorted_until: int = 0


@define
class Trail:
    """Tracking someone who has just gone out of sight. Each count is of what has been done so far."""

    last_seen: Figure
    steps_retraced: int = 0
    arrived: bool = False
    steps_beyond: int = 0
    glance_at: Position | None = None
    turns: int = 0
    came_from: Position | None = None
    """Where the follower stood on losing sight of them."""
    hunches: int = 0
    hunch: Position | None = None
    """Where they seem to have gone since."""


@define
class Order:
    """The player's command that is under way, and how far it has got."""

    command: Command
    began: int
    most_ticks: int = 1
    goal: Position | None = None
    reach_for: Position | None = None
    """What must be within arm's length at the goal."""
    person: StableId | None = None
    by_looks: bool = False
    name: str = ""
    """The name of the place or person that it leads to, as the player had it when they set out."""
    turns: int = 0
    """How many turns they have made in looking round."""
    trail: Trail | None = None


@define
class MindState:
    graph: KnowledgeGraph
    agenda: Agenda
    temper: Temper = Factory(Temper)
    recall: Recall = Factory(Recall)
    train: TrainOfThought | None = field(default=None, metadata=saved_as("musing"))
    view: dict[StableId, Figure] = Factory(dict)
    """Those in sight, as last perceived."""
    order: Order | None = None
    vigil: Vigil = Factory(Vigil)
