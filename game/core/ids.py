"""Who and what: the ids that beliefs are filed under."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NewType

from attrs import define, field

StableId = NewType("StableId", int)
FactId = str

INSERT = StableId(0)
"""The personal data device that every character carries. Notices count as told by it."""
INSERT_ALIAS = "insert"


def _numbered(aliases: Mapping[str, StableId] | Iterable[str]) -> dict[str, StableId]:
    if isinstance(aliases, Mapping):
        return dict(aliases)
    return {alias: StableId(number) for number, alias in enumerate(sorted(set(aliases)), INSERT + 1)}


@define
class EntityRegistry:
    """Gives each alias an id, once and for good.

    >>> registry = EntityRegistry(["zed", "abe"])
    >>> registry.id_of("abe"), registry.alias_of(StableId(2))
    (1, 'zed')
    """

    ids: dict[str, StableId] = field(factory=dict, converter=_numbered)
    retired: int = 0
    """How many ids have been given up."""
    _aliases: dict[StableId, str] = field(init=False)

    def __attrs_post_init__(self) -> None:
        self._aliases = {INSERT: INSERT_ALIAS} | {number: alias for alias, number in self.ids.items()}

    def register(self, alias: str) -> StableId:
        """The alias's id; a newcomer gets the next one."""
        if alias not in self.ids:
            number = StableId(len(self._aliases) + self.retired)
            self.ids[alias] = number
            self._aliases[number] = alias
        return self.ids[alias]

    def unregister(self, alias: str) -> None:
        """Its id is never given out again, so an old belief cannot come to be about someone else."""
        if alias in self.ids:
            del self._aliases[self.ids.pop(alias)]
            self.retired += 1

    def id_of(self, alias: str) -> StableId:
        return self.ids[alias]

    def alias_of(self, number: StableId) -> str:
        return self._aliases[number]

    def __contains__(self, alias: str) -> bool:
        return alias in self.ids

    def __iter__(self) -> Iterator[str]:
        return iter(self.ids)
