"""attrs records to MessagePack and back, guided by their type annotations.

A record travels as the list of its `init` fields, so a field added at the end, with a default, leaves
older data readable. A class that appears in a union names itself first, by a `kind` class variable.
Unpacking checks every type, because the bytes may come from anywhere.
"""

import types
import typing
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

import attrs
import msgpack

T = TypeVar("T")
Builder = Callable[[Any], Any]

_SCALARS: frozenset[type] = frozenset((bool, int, str, bytes, types.NoneType))


class MalformedError(ValueError):
    """The data does not have the shape of the type asked for."""


def pack(value: object) -> bytes:
    packed: bytes = msgpack.packb(value, default=_flatten)
    return packed


def unpack(kind: type[T], data: bytes) -> T:
    return build(kind, unpack_plain(data))


def unpack_plain(data: bytes) -> Any:
    """As nested tuples and dicts, which is the form that a migration works on."""
    try:
        return msgpack.unpackb(data, use_list=False, strict_map_key=False)
    except (ValueError, TypeError, msgpack.UnpackException) as error:
        raise MalformedError(str(error) or "not MessagePack") from None


def build(kind: type[T], plain: Any) -> T:
    try:
        built: T = _builder(typing.cast(Any, kind))(plain)
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise MalformedError(str(error)) from None
    return built


def _flatten(value: Any) -> Any:
    return _flattener(value.__class__)(value)


@cache
def _flattener(cls: Any) -> Callable[[Any], Any]:
    if cls in (set, frozenset):
        return sorted
    names = [field.name for field in attrs.fields(cls) if field.init]
    if _tag(cls):
        names.insert(0, "kind")
    if len(names) > 1:
        return attrgetter(*names)
    return lambda value: [getattr(value, name) for name in names]


def _tag(cls: Any) -> str | None:
    kind = getattr(cls, "kind", None)
    return kind if isinstance(kind, str) else None


def _expect(kind: type[T], value: Any) -> T:
    if value.__class__ is not kind:
        raise MalformedError(f"expected {kind.__name__}, found {type(value).__name__}")
    return value


@cache
def _builder(kind: Any) -> Builder:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin in (types.UnionType, typing.Union):
        return _union_builder(arguments)
    if origin is not None:
        return _collection_builder(origin, arguments)
    if isinstance(kind, typing.NewType):
        return _builder(kind.__supertype__)
    if issubclass(kind, Enum):
        return {member.value: member for member in kind}.__getitem__
    if attrs.has(kind):
        return _record_builder(kind)
    return lambda value: value if value.__class__ is kind else _expect(kind, value)


def _collection_builder(origin: Any, arguments: tuple[Any, ...]) -> Builder:
    parts = [_builder(argument) for argument in arguments if argument is not ...]
    if issubclass(origin, Mapping):
        build_key, build_value = parts
        return lambda value: origin({build_key(k): build_value(v) for k, v in _expect(dict, value).items()})
    if origin is tuple and ... not in arguments:
        return lambda value: tuple([part(item) for part, item in zip(parts, value, strict=True)])
    return lambda value: origin(map(parts[0], _expect(tuple, value)))


def _record_builder(cls: Any) -> Builder:
    skip = 1 if _tag(cls) else 0

    # Looked up on first use, since a record may contain others of its own type.
    @cache
    def parts() -> list[tuple[frozenset[type], Builder]]:
        hints = typing.get_type_hints(cls)
        kinds = [hints[field.name] for field in attrs.fields(cls) if field.init]
        return [(_ready_types(kind), _builder(kind)) for kind in kinds]

    def build_record(value: Any) -> Any:
        items, builders = _expect(tuple, value)[skip:], parts()
        if len(items) > len(builders):
            raise MalformedError(f"too many fields for {cls.__name__}")
        pairs = zip(builders, items, strict=False)
        return cls(*[item if item.__class__ in ready else part(item) for (ready, part), item in pairs])

    return build_record


def _ready_types(kind: Any) -> frozenset[type]:
    """Those that need no building for this annotation. Most fields hold one, and so cost no call."""
    options = typing.get_args(kind) if typing.get_origin(kind) in (types.UnionType, typing.Union) else (kind,)
    return _SCALARS.intersection(map(_plain_type, options))


def _union_builder(options: tuple[Any, ...]) -> Builder:
    others = [option for option in options if option is not types.NoneType]
    optional = len(others) < len(options)
    if len(others) == 1:
        choose = _builder(others[0])
    elif all(map(_tag, others)):
        by_tag = {_tag(option): _builder(option) for option in others}

        def choose(value: Any, /) -> Any:
            return by_tag[value[0]](value)
    else:
        by_type = {_plain_type(option): _builder(option) for option in others}

        def choose(value: Any, /) -> Any:
            return by_type[type(value)](value)

    return lambda value: None if value is None and optional else choose(value)


def _plain_type(kind: Any) -> Any:
    return typing.get_origin(kind) or getattr(kind, "__supertype__", kind)
