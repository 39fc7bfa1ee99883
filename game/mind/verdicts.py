"""The answers to conditions, each kept until something that it read changes, or its time comes."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from attrs import define

from game.core.clock import NEVER
from game.story.clauses import Condition

# What a condition can read, besides the graph's facts and people, which go by their ids.
# These are paired with the id of the line, beat, object or person:
LINE, BEAT, OBJECT, FIGURE, TRUST, ACCUSED = "line", "beat", "object", "figure", "trust", "accused"
# And these stand alone:
ZONES, POSITION, TALK, MOOD = ("zones",), ("position",), ("talk",), ("mood",)
CATCHES = ("catches",)


@define
class Verdict:
    condition: Condition
    holds: bool = False
    good_until: int = NEVER
    """The first tick at which it must be asked again."""


class Verdicts:
    """One mind's cached answers. They follow from its state, so they are never saved."""

    def __init__(self) -> None:
        # By identity, as hashing a condition costs more than asking it.
        self.by_id: dict[int, Verdict] = {}
        self._readers: dict[Hashable, list[Verdict]] = defaultdict(list)

    def add(self, condition: Condition, reads: Iterable[Hashable]) -> Verdict:
        verdict = self.by_id[id(condition)] = Verdict(condition)
        for topic in reads:
            self._readers[topic].append(verdict)
        return verdict

    def forget(self, topic: Hashable) -> None:
        for verdict in self._readers.get(topic, ()):
            verdict.good_until = NEVER
