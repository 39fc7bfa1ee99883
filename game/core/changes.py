"""What has changed in a record since the last look, for a reader who has the record as it was then.

It works on any record that can be packed, by comparing it with a private copy, so no code that changes the
record has to say that it did.

>>> from attrs import define
>>> @define
... class Hold:
...     crates: dict[str, int]
>>> hold = Hold({"tea": 1, "rice": 2})
>>> before, shadow = pack(hold), Shadow(hold)
>>> hold.crates["rice"] += 1
>>> with_changes(before, [shadow.catch_up(hold)])
{'crates': {'tea': 1, 'rice': 3}}
"""

from collections.abc import Iterable, Iterator
from itertools import compress, count
from operator import is_not
from typing import Any

from game.core.copies import RecordCopy, SortedMapCopy, copy_of
from game.core.packing import MalformedError, pack, saved_fields, unpack_plain

Route = tuple[object, ...]
"""The field names, keys and indexes that lead from the record to a value in it."""

_ABSENT = object()
_SHORTEST_TO_EDIT = 5
"""A shorter sequence takes less room when it is written again whole."""


# The two kinds of edit:
_SET = 0
"""One past the end of a sequence adds to it."""
_KEEP = 1
"""Only so many items of a sequence; or only these keys of a map, in this order."""


class Shadow:
    def __init__(self, record: object) -> None:
        self._copy = copy_of(record)
        self._edits: list[tuple[int, Route, object]] = []

    def catch_up(self, record: object) -> bytes:
        """The changes since the last call. They depend only on what the record held then and holds now."""
        self._edits = []
        self._follow_record(self._copy, record, ())
        return pack(self._edits)

    def _follow(self, old: Any, new: Any, route: Route) -> Any:
        """Notes how a value differs from its copy, and returns the copy as it should now be."""
        cls = new.__class__
        if isinstance(old, RecordCopy) and old.cls is cls:
            return self._follow_record(old, new, route)
        if isinstance(old, dict) and isinstance(new, dict):
            return self._follow_map(old, new, route, new)
        if cls in (list, tuple) and old.__class__ is cls and len(old) >= _SHORTEST_TO_EDIT:
            return self._follow_sequence(old, new, route)
        self._edits.append((_SET, route, new))
        return new if cls is int else copy_of(new)

    def _follow_record(self, old: RecordCopy, new: Any, route: Route) -> RecordCopy:
        suspects = old.suspects_in(new)
        if suspects is not None and not suspects:
            return old
        values, present, fields = list(old.values), old.read(new), saved_fields(old.cls)
        for index in _not_the_same(values, present):
            was, now, (key, _, default) = values[index], present[index], fields[index]
            if suspects is not None and isinstance(was, SortedMapCopy) and was != default:
                values[index] = self._follow_map(
                    was, now, (*route, key), sorted(filter(now.__contains__, suspects))
                )
            elif was != now:
                # A field that held its default was not packed, so the reader has nothing there to edit.
                values[index] = self._follow(_ABSENT if was == default else was, now, (*route, key))
        old.settle(new, tuple(values))
        return old

    def _follow_map(self, old: dict[Any, Any], new: dict[Any, Any], route: Route, keys: Iterable[Any]) -> Any:
        for key in keys:
            was, now = old.get(key, _ABSENT), new[key]
            if was is not now and was != now:
                old[key] = self._follow(was, now, (*route, key))
        if len(old) == len(new) and (isinstance(old, SortedMapCopy) or list(old) == list(new)):
            return old
        self._edits.append((_KEEP, route, list(new)))
        return old.__class__({key: old[key] for key in new})

    def _follow_sequence(self, old: Any, new: Any, route: Route) -> Any:
        if len(new) < len(old):
            self._edits.append((_KEEP, route, len(new)))
        items, shared = list(old[: len(new)]), min(len(old), len(new))
        # Most only grow, and a long log is compared far faster whole than item by item.
        for index in () if old[:shared] == new[:shared] else _not_the_same(old, new):
            if items[index] != new[index]:
                items[index] = self._follow(items[index], new[index], (*route, index))
        items += [self._follow(_ABSENT, new[index], (*route, index)) for index in range(shared, len(new))]
        return new.__class__(items)


def _not_the_same(ones: Iterable[object], others: Iterable[object]) -> Iterator[int]:
    """The indexes at which the two hold different objects, which may yet be equal."""
    return compress(count(), map(is_not, ones, others))


def with_changes(packed: bytes, changes: Iterable[bytes]) -> Any:
    """A packed record as plain data, after what a `Shadow` noted of it, oldest first.

    Raises MalformedError.
    """
    plain = unpack_plain(packed)
    try:
        for edits in changes:
            for edit, route, value in unpack_plain(edits):
                _apply(plain, edit, route, value)
    except (TypeError, ValueError, LookupError):
        raise MalformedError("a change does not fit the state before it") from None
    return plain


def _apply(holder: Any, edit: int, route: tuple[Any, ...], value: Any) -> None:
    for key in route[:-1]:
        if isinstance(holder[key], tuple):
            holder[key] = list(holder[key])
        holder = holder[key]
    last = route[-1]
    if edit == _KEEP:
        whole = holder[last]
        value = {key: whole[key] for key in value} if isinstance(whole, dict) else whole[:value]
    if isinstance(holder, list) and last == len(holder):
        holder.append(value)
    else:
        holder[last] = value
