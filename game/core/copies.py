"""Deep copies that exist only to be compared with the original, which they do faster than it could itself.

Put the copy on the left of `==`.
"""

from collections.abc import Callable, Collection
from functools import cache
from operator import attrgetter
from typing import Any, Protocol, runtime_checkable

import attrs

from game.core.packing import saved_fields


@runtime_checkable
class Stamped(Protocol):
    """A record that knows which keys of its sorted maps may have changed, so the rest need no comparing.

    If it names no key, nothing in it has changed.
    """

    def stamp(self) -> int: ...

    def changed_since(self, stamp: int) -> Collection[Any]: ...


class RecordCopy:
    __slots__ = ("_original", "cls", "read", "values")

    def __init__(self, record: Any) -> None:
        self.cls = record.__class__
        self.read = _reader(self.cls)
        self.settle(record, tuple(map(copy_of, self.read(record))))

    def settle(self, record: Any, values: tuple[Any, ...]) -> None:
        """`values` are copies of the record's saved fields as they now are."""
        self._original, self.values = record, values

    def suspects_in(self, record: Any) -> Collection[Any] | None:
        """The only keys of its sorted maps that may differ. None if any may."""
        return None

    def __eq__(self, other: object) -> bool:
        return other.__class__ is self.cls and self.values == self.read(other)


class _StampedCopy(RecordCopy):
    __slots__ = ("_stamp",)

    def settle(self, record: Any, values: tuple[Any, ...]) -> None:
        super().settle(record, values)
        self._stamp = record.stamp()

    def suspects_in(self, record: Stamped) -> Collection[Any] | None:
        return record.changed_since(self._stamp) if record is self._original else None

    def __eq__(self, other: object) -> bool:
        """Always differs from its original, since checking the suspects is quicker than a full comparison."""
        return other is not self._original and super().__eq__(other)


class MapCopy(dict[Any, Any]):
    """A copy of a plain dict, whose order counts when it is compared."""

    def __eq__(self, other: Any) -> bool:
        return dict.__eq__(self, other) is True and (len(self) < 2 or list(self) == list(other))

    def __ne__(self, other: Any) -> bool:
        return not self == other


class SortedMapCopy(dict[Any, Any]):
    """A copy of any other map, which is taken to keep itself sorted."""


def copy_of(value: Any) -> Any:
    """A deep copy. Whatever can be hashed never changes, and so is shared."""
    try:
        hash(value)
    except TypeError:
        return _copier(value.__class__)(value)
    return value


@cache
def _copier(cls: Any) -> Callable[[Any], Any]:
    if issubclass(cls, dict):
        copy = MapCopy if cls is dict else SortedMapCopy
        return lambda value: copy({key: copy_of(item) for key, item in value.items()})
    if not attrs.has(cls):
        return lambda value: cls(map(copy_of, value))
    return _StampedCopy if issubclass(cls, Stamped) else RecordCopy


@cache
def _reader(cls: Any) -> Callable[[Any], tuple[Any, ...]]:
    names = [field.name for field in saved_fields(cls)]
    if len(names) > 1:
        return attrgetter(*names)
    return lambda record: tuple(getattr(record, name) for name in names)
