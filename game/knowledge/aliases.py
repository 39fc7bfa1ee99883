"""Letting a tool or a test look people up in a graph by alias."""

from collections.abc import Mapping
from typing import Any

from sortedcontainers import SortedDict

from game.core.ids import StableId
from game.knowledge.entries import EntityKnowledge
from game.knowledge.graph import KnowledgeGraph


def accept_aliases(graph: KnowledgeGraph, ids: Mapping[str, StableId]) -> None:
    """Let `graph.entities` take aliases as keys. It slows every look-up, so play itself never does this."""
    if not isinstance(graph.entities, _ByIdOrAlias):
        entities = _ByIdOrAlias(graph.entities)
        entities.ids = ids
        graph.entities = entities


class _ByIdOrAlias(SortedDict[StableId, EntityKnowledge]):
    ids: Mapping[str, StableId] = {}

    def _id(self, key: Any) -> Any:
        return self.ids.get(key, key)

    def __getitem__(self, key: StableId | str) -> EntityKnowledge:
        return super().__getitem__(self._id(key))

    def __contains__(self, key: object) -> bool:
        return super().__contains__(self._id(key))

    def get(self, key: StableId | str, default: Any = None) -> Any:
        return super().get(self._id(key), default)
