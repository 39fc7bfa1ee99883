"""Everything that a saved state refers to, found by walking its records."""

import typing
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import attrs
from attrs import Factory, define, frozen

from game.core.geometry import Position
from game.core.ids import StableId
from game.story.fields import Ref

_FACT, _ZONE, _OBJECT, _ITEM = ("fact",), ("zone",), ("object",), ("item",)
_NAMING_FIELDS = {
    "facts": _FACT,
    "fact": _FACT,
    "basis": _FACT,
    "zone": _ZONE,
    "zones": _ZONE,
    "seen_zones": _ZONE,
    "broken_in": _ZONE,
    "also": _ZONE,
    "object_id": _OBJECT,
    "origin": _OBJECT,
    "using": _OBJECT,
    "objects_used": _OBJECT,
    "locks_known": _ZONE,
    "item": _ITEM,
    "items": _ITEM,
    "inquiries": _ITEM,
    "go": ("zone", "object", "person"),
    "topic": ("fact", "person", "dialogue line", "zone", "object", "item"),
}
"""What kind of id each of the engine's own fields holds. A story's fields declare this with `Ref`."""


@define
class Mentions:
    names: set[tuple[tuple[str, ...], str]] = Factory(set)
    """Each id, after the kinds of thing that it may name."""
    people: set[int] = Factory(set)
    tiles: set[Position] = Factory(set)
    numbers: set[int] = Factory(set)

    def gather(self, record: Any) -> None:
        for name, role in _roles(record.__class__):
            self._gather(getattr(record, name), role)

    def _gather(self, value: Any, role: "_Role") -> None:
        if value is None or isinstance(value, bytes):
            return
        if isinstance(value, str):
            if role.kinds and value:
                self.names.add((role.kinds, value))
        elif isinstance(value, int):
            (self.people if role.person else self.numbers).add(value)
        elif role.tile and isinstance(value, tuple):
            self.tiles.add((value[0], value[1]))
        elif isinstance(value, tuple | list | set | frozenset):
            for item in value:
                self._gather(item, role)
        elif isinstance(value, Mapping):
            for key, item in value.items():
                self._gather(key, role)
                self._gather(item, _NO_ROLE)
        else:
            self.gather(value)


@frozen
class _Role:
    kinds: tuple[str, ...] = ()
    person: bool = False
    tile: bool = False


_NO_ROLE = _Role()


@cache
def _roles(cls: Any) -> list[tuple[str, _Role]]:
    hints = typing.get_type_hints(cls, include_extras=True)
    roles = []
    for field in attrs.fields(cls):
        if field.init:
            parts = list(_parts_of(hints[field.name]))
            declared = (part.kinds for part in parts if isinstance(part, Ref))
            kinds = next(declared, _NAMING_FIELDS.get(field.name, ()))
            roles.append((field.name, _Role(kinds, StableId in parts, Position in parts)))
    return roles


def _parts_of(hint: object) -> Iterator[object]:
    yield hint
    for argument in typing.get_args(hint):
        yield from _parts_of(argument)
