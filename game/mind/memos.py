"""Answers that a mind keeps, each until something that it read changes or its time comes.

A function under `@memoised` is a question: it changes nothing, and it says what its answer depends on.

    @memoised
    def is_late(mind: Mind, person: StableId) -> bool:
        mind.memos.reads((FIGURE, person))
        mind.memos.turns_at(DEADLINE)
        return mind.tick >= DEADLINE and person not in mind.view

It also depends on whatever it asks of another such function, or of `conditions.holds`. The owner of each
topic calls `mind.changed(topic)` on changing it. So a kept answer is always the one that asking afresh would
give, and memos are never saved.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Protocol, TypeVar, cast

from attrs import define

from game.core.clock import MAX_TICKS, NEVER

# The topics, besides the graph's facts and people, which go by their ids.
# These are paired with the id of the line, beat, object or person:
LINE, BEAT, OBJECT, FIGURE, TRUST, ACCUSED = "line", "beat", "object", "figure", "trust", "accused"
# And these stand alone:
ZONES, POSITION, TALK, MOOD, UNEASE = ("zones",), ("position",), ("talk",), ("mood",), ("unease",)
CATCHES, ROUTINES, TERRAIN, RULES = ("catches",), ("routines",), ("terrain",), ("rules",)
LEADS_SEEN, DECISION, FAVOURS = ("leads seen",), ("decision",), ("favours",)

T = TypeVar("T")


@define(eq=False)
class Memo:
    question: Callable[..., Any]
    arguments: tuple[Any, ...]
    """Those after the mind."""
    answer: Any = None
    good_until: int = NEVER
    """The first tick at which it must be asked again."""


class Memos:
    def __init__(self) -> None:
        self.kept: dict[Hashable, Memo] = {}
        self._in_hand: Memo | None = None
        """The one whose answer is being worked out."""
        self._readers: dict[Hashable, set[Memo]] = defaultdict(set)
        """By topic, until it next changes. A memo is itself a topic to those that asked for its answer."""
        self._tick = 0
        self.lull_ends = NEVER
        """Until this tick, nothing at all has changed and no answer that was given has expired.

        Only `turn.decide` begins a lull.
        """

    def reads(self, *topics: Hashable) -> None:
        """The answer in hand may change with any of these."""
        assert self._in_hand is not None
        for topic in topics:
            self._readers[topic].add(self._in_hand)

    def turns_at(self, *ticks: int | None) -> None:
        """The answer in hand may change at any of these ticks. Those that have come already do not count."""
        assert self._in_hand is not None
        for tick in ticks:
            if tick is not None and self._tick < tick < self._in_hand.good_until:
                self._in_hand.good_until = tick

    def answer(
        self, key: Hashable, mind: "Asker", question: Callable[..., T], arguments: tuple[Any, ...]
    ) -> T:
        memo = self.kept.get(key)
        if memo is None or mind.tick >= memo.good_until:
            memo = self._work_out(key, mind, memo or Memo(question, arguments))
        if asker := self._in_hand:
            self._readers[memo].add(asker)
            if memo.good_until < asker.good_until:
                asker.good_until = memo.good_until
        elif memo.good_until < self.lull_ends:
            self.lull_ends = memo.good_until
        answer: T = memo.answer
        return answer

    def _work_out(self, key: Hashable, mind: "Asker", memo: Memo) -> Memo:
        """It is not among the kept while it is worked out, in case the question raises an error."""
        self.kept.pop(key, None)
        outer, self._in_hand, self._tick = self._in_hand, memo, mind.tick
        memo.good_until = MAX_TICKS + 1
        try:
            memo.answer = memo.question(mind, *memo.arguments)
        finally:
            self._in_hand = outer
        self.kept[key] = memo
        return memo

    def forget(self, topic: Hashable) -> None:
        self.lull_ends = NEVER
        if topic in self._readers:
            for memo in self._readers.pop(topic):
                memo.good_until = NEVER
                self.forget(memo)


class Asker(Protocol):
    tick: int
    memos: Memos


Question = TypeVar("Question", bound=Callable[..., Any])


def memoised(question: Question) -> Question:
    """For a function of a mind, and of further arguments that can be hashed. Its answers are shared."""

    @wraps(question)
    def ask(mind: Asker, *arguments: Hashable) -> Any:
        return mind.memos.answer((question, arguments) if arguments else question, mind, question, arguments)

    return cast(Question, ask)
