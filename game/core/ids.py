"""Who and what: the ids that beliefs are filed under."""

from collections.abc import Iterable, Iterator
from typing import NewType

from attrs import define, field

StableId = NewType("StableId", int)
FactId = str

INSERT = StableId(0)
"""The personal data device that every character carries. Notices count as told by it."""
INSERT_ALIAS = "insert"


@define
class EntityRegistry:
    """Gives each alias an id, once and for good.

    >>> registry = EntityRegistry.of(["zed", "abe"])
    >>> registry.id_of("abe"), registry.alias_of(StableId(2))
    (1, 'zed')
    """

    ids: dict[str, StableId] = field(factory=dict)
    _aliases: dict[StableId, str] = field(init=False)

    def __attrs_post_init__(self) -> None:
        self._aliases = {INSERT: INSERT_ALIAS} | {number: alias for alias, number in self.ids.items()}

    @classmethod
    def of(cls, aliases: Iterable[str]) -> "EntityRegistry":
        registry = cls()
        for alias in sorted(aliases):
            registry.register(alias)
        return registry

    def register(self, alias: str) -> StableId:
        """The alias's id; a newcomer gets the next one."""
        if alias not in self.ids:
            number = StableId(len(self._aliases))
            self.ids[alias] = number
            self._aliases[number] = alias
        return self.ids[alias]

    def id_of(self, alias: str) -> StableId:
        return self.ids[alias]

    def alias_of(self, number: StableId) -> str:
        return self._aliases[number]

    def __contains__(self, alias: str) -> bool:
        return alias in self.ids

    def __iter__(self) -> Iterator[str]:
        return iter(self.ids)
