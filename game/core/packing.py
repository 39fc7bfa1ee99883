"""attrs records to MessagePack and back, guided by their type annotations.

A record travels as a map from field name to value, sorted, and without the fields that hold their default.
So its bytes stay the same when fields are reordered, when one is added with a default, and when one is
renamed with `saved_as`. A class that appears in a union names itself by a `kind` class variable.

Unpacking checks every type and refuses a field that it does not know, because the bytes may come from
anywhere. cattrs does only the packing: in unpacking it would convert a value of the wrong type.
"""

import types
import typing
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from typing import Any, NamedTuple, TypeVar

import attrs
import msgpack
from cattrs import BaseConverter
from cattrs.fns import identity
from cattrs.gen import make_dict_unstructure_fn_from_attrs, override

T = TypeVar("T")
Builder = Callable[[Any], Any]

_TAG = "kind"
_SAVED_AS = "saved_as"
_CONVERTER = BaseConverter()
_FLATTENERS: dict[type, Builder] = {}
_SCALARS: frozenset[type] = frozenset((bool, int, str, bytes, types.NoneType))


class MalformedError(ValueError):
    """The data does not have the shape of the type asked for."""


@attrs.frozen
class _Tagged:
    """Lends its one field to every record that has a `kind`."""

    kind: str


class SavedField(NamedTuple):
    key: str
    """Its name in a save."""
    name: str
    default: object
    """`attrs.NOTHING` if it has none."""


def saved_as(key: str) -> dict[str, str]:
    """The metadata for a renamed field, which keeps its old name in saves.

    >>> @attrs.frozen
    ... class Door:
    ...     is_open: bool = attrs.field(default=False, metadata=saved_as("ajar"))
    >>> unpack_plain(pack(Door(True))), unpack_plain(pack(Door()))
    ({'ajar': True}, {})
    """
    return {_SAVED_AS: key}


@cache
def saved_fields(cls: Any) -> tuple[SavedField, ...]:
    """A record's `init` fields, in order of key."""
    fields = (field for field in attrs.fields(cls) if field.init)
    return tuple(
        sorted(
            SavedField(each.metadata.get(_SAVED_AS, each.name), each.name, _default(each)) for each in fields
        )
    )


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


def _default(field: Any) -> object:
    default = field.default
    if not hasattr(default, "factory"):
        return default
    return attrs.NOTHING if default.takes_self else default.factory()


def _tag(cls: Any) -> str | None:
    kind = getattr(cls, _TAG, None)
    return kind if isinstance(kind, str) else None


def _flatten(value: Any) -> Any:
    cls = value.__class__
    if cls not in _FLATTENERS:
        _FLATTENERS[cls] = _flattener(cls)
    return _FLATTENERS[cls](value)


def _flattener(cls: Any) -> Callable[[Any], Any]:
    if cls in (set, frozenset):
        return sorted
    declared, saved = attrs.fields_dict(cls), saved_fields(cls)
    fields = [*(attrs.fields(_Tagged) if _tag(cls) else ()), *(declared[each.name] for each in saved)]
    # MessagePack itself goes down into the values, which is faster.
    shallow: dict[str, Any] = {each.name: override(rename=each.key, unstruct_hook=identity) for each in saved}
    return make_dict_unstructure_fn_from_attrs(
        fields, cls, _CONVERTER, _cattrs_omit_if_default=True, **shallow
    )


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
        mapping = dict if origin is Mapping else origin
        return lambda value: mapping({build_key(k): build_value(v) for k, v in _expect(dict, value).items()})
    if origin is tuple and ... not in arguments:
        return lambda value: tuple([part(item) for part, item in zip(parts, value, strict=True)])
    # A sequence that `with_changes` has edited is a list.
    return lambda value: origin(map(parts[0], value if value.__class__ is list else _expect(tuple, value)))


def _record_builder(cls: Any) -> Builder:
    tag = _tag(cls)

    # Looked up on first use, since a record may contain others of its own type.
    @cache
    def parts() -> dict[str, tuple[str, frozenset[type], Builder]]:
        hints, fields = typing.get_type_hints(cls), attrs.fields_dict(cls)
        return {
            key: (fields[name].alias or name, _ready_types(hints[name]), _builder(hints[name]))
            for key, name, _ in saved_fields(cls)
        }

    def build_record(value: Any) -> Any:
        known, arguments = parts(), {}
        for key, item in (value if value.__class__ is dict else _expect(dict, value)).items():
            if key in known:
                name, ready, part = known[key]
                arguments[name] = item if item.__class__ in ready else part(item)
            elif not (tag and key == _TAG and item == tag):
                raise MalformedError(f"{cls.__name__} has no field {key!r:.40}")
        return cls(**arguments)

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
            if (tag := value[_TAG]) not in by_tag:
                raise MalformedError(f"no record is of the kind {tag!r:.40}")
            return by_tag[tag](value)
    else:
        by_type = {_plain_type(option): _builder(option) for option in others}

        def choose(value: Any, /) -> Any:
            return by_type[type(value)](value)

    return lambda value: None if value is None and optional else choose(value)


def _plain_type(kind: Any) -> Any:
    return typing.get_origin(kind) or getattr(kind, "__supertype__", kind)
