"""The line on which each part of a story was written, for messages."""

from collections.abc import Mapping
from typing import Any

from game.core.errors import NOWHERE, Location
from game.story.nodes import Node


class Sites:
    """Keyed by identity, since two equal clauses may stand on different lines."""

    def __init__(self) -> None:
        self._found: dict[int, tuple[object, Location, Mapping[str, Node]]] = {}

    def add(self, part: object, where: Location, keys: Mapping[str, Node]) -> None:
        self._found[id(part)] = (part, where, keys)

    def of(self, part: object, key: str = "") -> Location:
        """Where a record or mapping begins, or where one of its keys is."""
        _, where, keys = self._found.get(id(part), (part, NOWHERE, {}))
        return keys[key].where if key in keys else where

    def keys_of(self, part: object) -> Mapping[str, Node]:
        """As written, whether or not their values could be read."""
        return self._found[id(part)][2] if id(part) in self._found else {}

    def has(self, part: object, key: str) -> bool:
        return key in self.keys_of(part)

    def every(self, *kinds: type) -> list[Any]:
        """All the parts of these kinds, however deep in the story."""
        return [part for part, _, _ in self._found.values() if isinstance(part, kinds)]
