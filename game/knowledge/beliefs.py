"""What a graph holds, apart from the rules by which it changes."""

from collections.abc import Iterable, Mapping
from typing import TypeVar, cast

from attrs import Factory, define, field, frozen, setters
from sortedcontainers import SortedDict

from game.core.geometry import Position
from game.core.ids import FactId, StableId
from game.core.tracking import Tracked
from game.knowledge.entries import EntityKnowledge, FactKnowledge
from game.knowledge.findings import KnowledgeEvent
from game.knowledge.levels import RelationshipState
from game.knowledge.past import Past
from game.knowledge.sources import Background, KnowledgeSource

K = TypeVar("K")
V = TypeVar("V")


@frozen
class ConflictRules:
    """Common sense, shared by every mind: what cannot both be so."""

    exclusive_facts: Mapping[FactId, tuple[FactId, ...]] = Factory(dict)
    fact_subjects: Mapping[FactId, StableId] = Factory(dict)
    exclusive_values: frozenset[tuple[str, str, str]] = frozenset()
    """Attribute key and two values, in both orders."""
    overlapping_zones: frozenset[tuple[str, str]] = frozenset()
    """Pairs that share floor, in both orders."""
    zone_positions: Mapping[str, Position] = Factory(dict)
    detect: bool = True
    """False switches all contradictions off."""


_BACKGROUND = Background()
_NO_RULES = ConflictRules()


@define(on_setattr=setters.NO_OP)
class Beliefs(Tracked):
    """Each change is tracked under the id of the person or fact, or under one of the keys in `past.py`."""

    entities: SortedDict[StableId, EntityKnowledge] = Factory(SortedDict)
    facts: SortedDict[FactId, FactKnowledge] = Factory(SortedDict)
    owner: StableId | None = None
    past: Past = Factory(Past)

    rules: ConflictRules = field(default=_NO_RULES, init=False, eq=False, repr=False)
    findings: list[KnowledgeEvent] = field(factory=list, init=False, eq=False, repr=False)
    """What writes have brought to light. The event queue collects these."""

    def entry(
        self, target: StableId, source: KnowledgeSource = _BACKGROUND, tick: int = 0
    ) -> EntityKnowledge:
        """The entry, ready to be written to; a new one starts at Suspects."""
        self.touch(target)
        entry = self.entities.get(target)
        if entry is None:
            entry = self.entities[target] = EntityKnowledge(last_updated_tick=tick, source=source)
        return entry

    def relationship_with(self, target: StableId) -> RelationshipState:
        entry = self.entities.get(target)
        return RelationshipState.UNKNOWN if entry is None else entry.relationship

    def set_relationship(
        self, target: StableId, relationship: RelationshipState, source: KnowledgeSource = _BACKGROUND
    ) -> None:
        entry = self.entry(target)
        entry.regard_before = None
        if entry.relationship is not relationship:
            entry.relationship, entry.relationship_source = relationship, source


def unsorted(mapping: Mapping[K, V]) -> Iterable[tuple[K, V]]:
    """Several times faster than the sorted view, for a pass in which order is of no account."""
    return dict.items(cast("dict[K, V]", mapping))
