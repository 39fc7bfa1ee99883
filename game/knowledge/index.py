"""Who knows what, and by which path. This is for tools and tests: no mind may read it."""

from collections import defaultdict
from collections.abc import Mapping

from attrs import frozen

from game.core.ids import FactId, StableId
from game.knowledge.entries import FactKnowledge
from game.knowledge.graph import KnowledgeGraph
from game.knowledge.levels import SUSPECTS, KnowledgeConfidence
from game.knowledge.sources import Background, Cause, teller


@frozen
class Hop:
    person: StableId
    cause: Cause | None
    """How it reached them. None if they passed on what they did not hold: they made it up."""


class KnowledgeIndex:
    """Built from the graphs as they stand, and never saved."""

    def __init__(self, graphs: Mapping[StableId, KnowledgeGraph]) -> None:
        self._holders: dict[FactId, dict[StableId, FactKnowledge]] = defaultdict(dict)
        for person in sorted(graphs):
            for fact, held in graphs[person].known_facts_iter():
                self._holders[fact][person] = held

    def who_knows(self, fact: FactId, level: KnowledgeConfidence = SUSPECTS) -> list[StableId]:
        return [person for person, held in self._holders[fact].items() if held.confidence >= level]

    def trace(self, fact: FactId, person: StableId) -> list[Hop]:
        """The path by which someone first got a fact, from its start to them; empty if they never did."""
        holders = self._holders[fact]
        if person not in holders:
            return []
        path = [Hop(person, first_cause(holders[person]))]
        while (cause := path[-1].cause) and (speaker := teller(cause.source)):
            earlier = first_cause(holders[speaker]) if speaker in holders else None
            # Nothing travels two hops in a tick, so one who got it no sooner than they said it was lying.
            if earlier and earlier.tick >= cause.tick and teller(earlier.source) is not None:
                earlier = None
            path.append(Hop(speaker, earlier if earlier and earlier.tick <= cause.tick else None))
        return path[::-1]


def first_cause(held: FactKnowledge) -> Cause:
    if held.causes and held.causes[0].tick == held.acquired_tick:
        return held.causes[0]
    return Cause(held.acquired_tick, Background(), held.confidence)
