"""Who knows what, and by which path. This is for tools and tests: no mind may read it."""

from collections import defaultdict
from collections.abc import Mapping

from attrs import frozen

from game.core.ids import FactId, StableId
from game.knowledge.entries import FactKnowledge
from game.knowledge.graph import KnowledgeGraph
from game.knowledge.levels import SUSPECTS, KnowledgeConfidence
from game.knowledge.sources import Background, Cause, teller
from game.knowledge.testimony import Statement, all_testimony, statement_of


@frozen
class Hop:
    person: StableId
    cause: Cause | None
    """How it reached them. None for a claim's author, and for whoever made a fact up."""


class KnowledgeIndex:
    """Built from the graphs as they stand, and never saved."""

    def __init__(self, graphs: Mapping[StableId, KnowledgeGraph]) -> None:
        self._levels: dict[FactId, dict[StableId, KnowledgeConfidence]] = defaultdict(dict)
        self._first_causes: dict[FactId | Statement, dict[StableId, Cause]] = defaultdict(dict)
        for person in sorted(graphs):
            for fact, held in graphs[person].known_facts_iter():
                self._levels[fact][person] = held.confidence
                self._first_causes[fact][person] = first_cause(held)
            for told in all_testimony(graphs[person]):
                self._first_causes[statement_of(told)][person] = Cause(
                    told.tick, told.source, told.confidence
                )

    def who_knows(self, fact: FactId, level: KnowledgeConfidence = SUSPECTS) -> list[StableId]:
        return [person for person, confidence in self._levels[fact].items() if confidence >= level]

    def trace(self, belief: FactId | Statement, person: StableId) -> list[Hop]:
        """The path by which someone first got a belief, from its start to them; empty if they never did."""
        causes = self._first_causes[belief]
        if person not in causes:
            return []
        path = [Hop(person, causes[person])]
        while (cause := path[-1].cause) and (speaker := teller(cause.source)):
            earlier = causes.get(speaker)
            # Nothing travels two hops in a tick, so what they heard as they spoke was not their source.
            if earlier and earlier.tick + (teller(earlier.source) is not None) > cause.tick:
                earlier = None
            path.append(Hop(speaker, earlier))
        return path[::-1]


def first_cause(held: FactKnowledge) -> Cause:
    if held.causes and held.causes[0].tick == held.acquired_tick:
        return held.causes[0]
    return Cause(held.acquired_tick, Background(), held.confidence)
