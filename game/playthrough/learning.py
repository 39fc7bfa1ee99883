"""Noticing who has learned a fact, in any tier, for the chronicle."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from game.core.ids import INSERT, StableId
from game.knowledge import Background, Cause, Heard
from game.knowledge.index import first_cause
from game.knowledge.sources import teller
from game.mind.mind import Mind
from game.playthrough.milestones import source_in_words
from game.sim.simulation import Simulation
from game.store.chronicle import Learned


class LearningWatch:
    """Finds newly learned facts. A graph never loses a fact, so only one that has grown is searched."""

    def __init__(self, simulation: Simulation, so_far: Iterable[Learned]) -> None:
        self._simulation = simulation
        self._noted: dict[str, set[str]] = defaultdict(set)
        for learned in so_far:
            self._noted[learned.person].add(learned.fact)
        self._sizes: dict[StableId, int] = {}
        self._packed = {
            person: (sleeper.mind, sleeper.unread)
            for person, sleeper in simulation.population.dormant.items()
            if simulation.registry.alias_of(person) in self._noted
        }
        """Each dormant mind as it was when last searched, since unpacking one is slow."""

    def look(self) -> Iterator[Learned]:
        simulation, dormant = self._simulation, self._simulation.population.dormant
        for person, mind in simulation.minds.items():
            if len(mind.graph.facts) != self._sizes.get(person):
                self._sizes[person] = len(mind.graph.facts)
                yield from self._search(mind)
        packed = self._packed
        for person in sorted(
            [key for key, one in dormant.items() if packed.get(key) != (one.mind, one.unread)]
        ):
            packed[person] = dormant[person].mind, dormant[person].unread
            yield from self._search(simulation.population.visit(person, simulation.tick))

    def _search(self, mind: Mind) -> Iterator[Learned]:
        noted, facts = self._noted[mind.alias], mind.graph.facts
        for fact in sorted(set(facts) - noted):
            noted.add(fact)
            yield self._learned(mind.alias, fact, first_cause(facts[fact]))

    def _learned(self, person: str, fact: str, cause: Cause) -> Learned:
        source, speaker = cause.source, teller(cause.source)
        by = None if speaker is None or speaker == INSERT else self._simulation.registry.alias_of(speaker)
        if isinstance(source, Background | Heard):
            way = "knew" if isinstance(source, Background) else "overheard"
        else:
            way = "told" if by else "found"
        how = source_in_words(self._simulation, source)
        return Learned(cause.tick, person, fact, way, how, by, by_insert=speaker == INSERT)
