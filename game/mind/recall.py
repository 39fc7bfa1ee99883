"""What someone remembers of their own doings, as against what they believe of the world."""

from collections.abc import Hashable

from attrs import Factory, define, field, frozen

from game.core.clock import NEVER
from game.core.ids import StableId
from game.core.packing import saved_as
from game.core.tracking import Tracked
from game.knowledge import Grant
from game.mind.intents import Act, Question, Span
from game.mind.memos import ACCUSED, CATCHES, LINE, OBJECT, RULES, TERRAIN
from game.story.fields import Offence

ASKED = ("asked",)
_UNREAD = ()
"""The key under which a change is noted if no memo depends on it."""


@frozen
class Passing:
    """Something that the player told someone."""

    tick: int
    listener: StableId
    grant: Grant
    lie: bool


@frozen
class Catch:
    tick: int
    catcher: StableId
    culprit: StableId
    offence: Offence


@frozen
class Asked:
    tick: int
    question: Question
    text: str = ""
    """Kept only by the player, for their own notes."""


@frozen
class Favour:
    """A promise to say nothing of having seen someone, and perhaps to place them elsewhere."""

    person: StableId
    span: Span
    zone: str = ""


@define
class Recall(Tracked):
    """What has been said, done and noticed, each with the tick at which it first was.

    A change to `exchanged` is noted under the partner's id.
    """

    lines_met: dict[str, int] = Factory(dict)
    lines_said: dict[str, int] = Factory(dict)
    exchanged: dict[StableId, dict[str, int]] = Factory(dict)
    last_chat: dict[StableId, int] = Factory(dict)
    last_disclosure: int = NEVER
    to_disclose: list[str] = Factory(list)
    rules_applied: dict[str, int] = Factory(dict)
    objects_known: dict[str, int] = field(factory=dict, metadata=saved_as("things_known"))
    objects_used: dict[str, int] = field(factory=dict, metadata=saved_as("things_used"))
    """Unlike the rest, with the latest tick."""
    empty_posts: dict[StableId, int] = Factory(dict)
    passed_on: list[Passing] = Factory(list)
    terrain: bytes | None = None
    """A bit for each tile that is known; None if all are."""
    locks_known: dict[str, int] = Factory(dict)
    catches: list[Catch] = Factory(list)
    """Whom they have caught at something, and who has let them know that they were caught."""
    questions: list[Asked] = Factory(list)
    tried: dict[str, int] = Factory(dict)
    """What they have set out to do of their own accord, so that they do not do it twice."""
    referrals: dict[str, StableId] = Factory(dict)
    """For each piece of hearsay that they are following back, the next person to ask."""
    covers: dict[int, str] = Factory(dict)
    """The zone that they give for each hidden trip, by the tick at which its first secret stay began."""
    admitted: list[int] = Factory(list)
    """The secret stays that they have owned up to, by the tick at which each began."""
    confessed: list[str] = Factory(list)
    """The things that they have owned up to taking."""
    favours: list[Favour] = Factory(list)
    accusations: dict[StableId, int] = Factory(dict)
    """Those whom the player has accused to them; in the player's own, those accused to anyone."""

    _writes: int = field(default=0, init=False, eq=False, repr=False)

    def touch(self, key: Hashable) -> None:
        self._writes += 1
        super().touch(key)

    def stamp(self) -> int:
        return self._writes

    def changed_since(self, stamp: int) -> tuple[Hashable, ...]:
        """Empty if nothing has, so that a save need not compare it. See `game.core.copies.Stamped`."""
        return () if stamp == self._writes else (_UNREAD,)

    def ask(self, asked: Asked) -> None:
        self.questions.append(asked)
        self.touch(ASKED)

    def failed_searches(self, person: StableId) -> list[int]:
        """The ticks at which they gave up looking for that person. Each is kept as a GREET question."""
        search = Question(person, Act.GREET)
        return [one.tick for one in self.questions if one.question == search]

    def try_once(self, key: str, tick: int) -> None:
        self._note_first(self.tried, key, tick)

    def note_latest(self, key: str, tick: int) -> None:
        self.tried[key] = tick
        self.touch(_UNREAD)

    def ticks_since(self, key: str, tick: int) -> int:
        """Longer than any game, if it was never noted."""
        return tick - self.tried.get(key, NEVER)

    def refer(self, topic: str, person: StableId) -> None:
        self.referrals[topic] = person
        self.touch(_UNREAD)

    def choose_cover(self, trip: int, zone: str) -> None:
        self.covers[trip] = zone
        self.touch(_UNREAD)

    def admit(self, stay: int) -> None:
        self.admitted.append(stay)
        self.touch(_UNREAD)

    def confess(self, item: str) -> None:
        self.confessed += [] if item in self.confessed else [item]
        self.touch(_UNREAD)

    def promise(self, favour: Favour) -> None:
        self.favours.append(favour)
        self.touch(_UNREAD)

    def go_back_on(self, favour: Favour) -> None:
        self.favours.remove(favour)
        self.touch(_UNREAD)

    def note_accusation(self, person: StableId, tick: int) -> None:
        self.accusations.setdefault(person, tick)
        self.touch((ACCUSED, person))

    def meet_line(self, line: str, tick: int) -> None:
        if line not in self.lines_met:
            self.lines_met[line] = tick
            self.touch((LINE, line))

    def say_line(self, line: str, tick: int) -> None:
        if line not in self.lines_said:
            self.lines_said[line] = tick
            self.touch((LINE, line))

    def exchange(self, partner: StableId, key: str, tick: int) -> None:
        """The fact or claim has passed between the two, one way or the other."""
        self.exchanged.setdefault(partner, {}).setdefault(key, tick)
        self._writes += 1
        self.touched.add(partner)

    def chat(self, partner: StableId, tick: int) -> None:
        self.last_chat[partner] = tick
        self.touch(_UNREAD)

    def mean_to_disclose(self, keys: list[str]) -> None:
        if keys != self.to_disclose:
            self.to_disclose = keys
            self.touch(_UNREAD)

    def disclose(self, listener: StableId, key: str, tick: int) -> None:
        self.exchange(listener, key, tick)
        self.exchanged[listener][key] = self.last_disclosure = tick
        self.mean_to_disclose([])

    def apply_rule(self, rule: str, tick: int) -> None:
        self.rules_applied.setdefault(rule, tick)
        self.touch(RULES)

    def find_object(self, thing: str, tick: int) -> None:
        self._note_first(self.objects_known, thing, tick)

    def find_lock(self, zone: str, tick: int) -> None:
        self._note_first(self.locks_known, zone, tick)

    def note_catch(self, catch: Catch) -> None:
        self.catches.append(catch)
        self.touch(CATCHES)

    def last_catch(self, catcher: StableId, culprit: StableId, offence: Offence | None) -> int:
        """Its tick, or `NEVER`. An offence of None stands for any."""
        theirs = (catch for catch in self.catches if (catch.catcher, catch.culprit) == (catcher, culprit))
        return max((catch.tick for catch in theirs if offence in (None, catch.offence)), default=NEVER)

    def use_object(self, thing: str, tick: int) -> None:
        self.objects_used[thing] = tick
        self.touch((OBJECT, thing))

    def miss(self, person: StableId, tick: int) -> None:
        self.empty_posts[person] = tick
        self.touch(_UNREAD)

    def find(self, person: StableId) -> None:
        if self.empty_posts.pop(person, None) is not None:
            self.touch(_UNREAD)

    def pass_on(self, passing: Passing) -> None:
        self.passed_on.append(passing)
        self.touch(_UNREAD)

    def chart(self, terrain: bytes) -> None:
        self.terrain = terrain
        self.touch(TERRAIN)

    def _note_first(self, firsts: dict[str, int], key: str, tick: int) -> None:
        if key not in firsts:
            firsts[key] = tick
            self.touch(_UNREAD)
