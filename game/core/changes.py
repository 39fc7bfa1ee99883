"""What has changed in a record since the last look, for a reader who has the record as it was then.

It works on any record that can be packed, by comparing it with a private copy, so no code that changes the
record has to say that it did.

>>> @attrs.define
... class Hold:
...     crates: dict[str, int]
>>> hold = Hold({"tea": 1, "rice": 2})
>>> before, shadow = pack(hold), Shadow(hold)
>>> hold.crates["rice"] += 1
>>> unpack_plain(with_changes(before, [shadow.catch_up(hold)]))
{'crates': {'tea': 1, 'rice': 3}}
"""

from collections.abc import Callable, Iterable
from enum import IntEnum
from functools import cache
from operator import attrgetter
from typing import Any

import attrs

from game.core.packing import MalformedError, pack, saved_fields, unpack_plain

Route = tuple[object, ...]
"""The field names, keys and indexes that lead from the record to a value in it."""

_ABSENT = object()
_SHORTEST_TO_EDIT = 5
"""A shorter sequence takes less room when it is written again whole."""


class _Edit(IntEnum):
    SET = 0
    """One past the end of a sequence adds to it."""
    KEEP = 1
    """Only so many items of a sequence; or only these keys of a map, in this order."""


class Shadow:
    def __init__(self, record: object) -> None:
        self._copy = _copied(record)
        self._edits: list[tuple[_Edit, Route, object]] = []

    def catch_up(self, record: object) -> bytes:
        """The changes since the last call. They depend only on what the record held then and holds now."""
        self._edits = []
        self._follow_record(self._copy, record, ())
        return pack(self._edits)

    def _follow(self, old: Any, new: Any, route: Route) -> Any:
        """Notes how two unequal values differ, and returns the copy of the new one."""
        cls = new.__class__
        if isinstance(old, _Record) and old.cls is cls:
            return self._follow_record(old, new, route)
        if isinstance(old, dict) and isinstance(new, dict):
            return self._follow_map(old, new, route)
        if cls in (list, tuple) and old.__class__ is cls and len(old) >= _SHORTEST_TO_EDIT:
            return self._follow_sequence(old, new, route)
        self._edits.append((_Edit.SET, route, new))
        return _copied(new)

    def _follow_record(self, old: "_Record", new: Any, route: Route) -> "_Record":
        values, fields = list(old.values), saved_fields(old.cls)
        for index, (was, now) in enumerate(zip(old.values, old.read(new), strict=True)):
            if was is now or was == now:
                continue
            key, _, default = fields[index]
            # A field that held its default was not packed, so the reader has nothing there to edit.
            values[index] = self._follow(_ABSENT if was == default else was, now, (*route, key))
        old.values = tuple(values)
        return old

    def _follow_map(self, old: dict[Any, Any], new: dict[Any, Any], route: Route) -> dict[Any, Any]:
        for key, now in new.items():
            was = old.get(key, _ABSENT)
            if was is now or was == now:
                continue
            old[key] = self._follow(was, now, (*route, key))
        if len(old) == len(new) and (not isinstance(old, _Ordered) or list(old) == list(new)):
            return old
        self._edits.append((_Edit.KEEP, route, list(new)))
        return old.__class__({key: old[key] for key in new})

    def _follow_sequence(self, old: Any, new: Any, route: Route) -> Any:
        if len(new) < len(old):
            self._edits.append((_Edit.KEEP, route, len(new)))
        items, shared = list(old[: len(new)]), min(len(old), len(new))
        # Most only grow, and a long log is compared far faster whole than item by item.
        for index in () if old[:shared] == new[:shared] else range(shared):
            if items[index] == new[index]:
                continue
            items[index] = self._follow(items[index], new[index], (*route, index))
        items += [self._follow(_ABSENT, new[index], (*route, index)) for index in range(shared, len(new))]
        return new.__class__(items)


def with_changes(packed: bytes, changes: Iterable[bytes]) -> bytes:
    """A packed record, after what a `Shadow` noted of it, oldest first. Raises MalformedError."""
    plain = unpack_plain(packed)
    try:
        for edits in changes:
            for edit, route, value in unpack_plain(edits):
                _apply(plain, edit, route, value)
    except (TypeError, ValueError, LookupError):
        raise MalformedError("a change does not fit the state before it") from None
    return pack(plain)


def _apply(holder: Any, edit: _Edit, route: tuple[Any, ...], value: Any) -> None:
    for key in route[:-1]:
        if isinstance(holder[key], tuple):
            holder[key] = list(holder[key])
        holder = holder[key]
    last = route[-1]
    if edit == _Edit.KEEP:
        whole = holder[last]
        value = {key: whole[key] for key in value} if isinstance(whole, dict) else whole[:value]
    if isinstance(holder, list) and last == len(holder):
        holder.append(value)
    else:
        holder[last] = value


class _Record:
    """The copy of a record. A tuple of its values compares twice as fast as the record would."""

    __slots__ = ("cls", "read", "values")

    def __init__(self, record: Any) -> None:
        self.cls = record.__class__
        self.read = _reader(self.cls)
        self.values = tuple(map(_copied, self.read(record)))

    def __eq__(self, other: object) -> bool:
        return other.__class__ is self.cls and self.values == self.read(other)


@cache
def _reader(cls: Any) -> Callable[[Any], tuple[Any, ...]]:
    names = [field.name for field in saved_fields(cls)]
    return attrgetter(*names) if len(names) > 1 else lambda record: tuple(getattr(record, n) for n in names)


class _Ordered(dict[Any, Any]):
    """The copy of a plain dict, whose order is part of what it holds."""

    def __eq__(self, other: Any) -> bool:
        return dict.__eq__(self, other) is True and (len(self) < 2 or list(self) == list(other))


def _copied(value: Any) -> Any:
    """A deep copy that shares whatever can be hashed, since that never changes."""
    if _is_hashable(value):
        return value
    cls = value.__class__
    if isinstance(value, dict):
        # Any other kind of map sorts itself.
        return (_Ordered if cls is dict else dict)({key: _copied(item) for key, item in value.items()})
    return _Record(value) if attrs.has(cls) else cls(map(_copied, value))


def _is_hashable(value: object) -> bool:
    try:
        hash(value)
    except TypeError:
        return False
    return True
