"""A whole game by field name, as plain data. Each fixture has one, written by the code that saved it."""

import gzip
import json
from collections.abc import Mapping
from enum import Enum

import attrs

from game.core.packing import unpack
from game.mind.state import MindState
from game.sim.state import Dormant


def dump(value):
    if isinstance(value, Dormant):
        return _record(value) | {"mind": dump(unpack(MindState, value.mind))}
    if attrs.has(type(value)):
        return _record(value)
    if isinstance(value, Mapping):
        return {str(key): dump(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(map(dump, value))
    if isinstance(value, tuple | list):
        return list(map(dump, value))
    if isinstance(value, bytes):
        return value.hex()
    return value.value if isinstance(value, Enum) else value


def _record(value):
    tag = {"kind": value.kind} if isinstance(getattr(type(value), "kind", None), str) else {}
    fields = (field.name for field in attrs.fields(type(value)) if field.init)
    return tag | {name: dump(getattr(value, name)) for name in fields}


def read_dump(fixture):
    return json.loads(gzip.decompress(fixture.with_suffix(".json.gz").read_bytes()))


def write_dump(fixture, dumped):
    fixture.with_suffix(".json.gz").write_bytes(gzip.compress(json.dumps(dumped).encode(), mtime=0))


def differences(then, now, path=""):
    """Where `now` lacks or departs from what `then` holds. What has been added since is none."""
    if isinstance(then, dict) and isinstance(now, dict) and then.keys() <= now.keys():
        return [found for key in then for found in differences(then[key], now[key], f"{path}.{key}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        pairs = enumerate(zip(then, now, strict=True))
        return [found for index, pair in pairs for found in differences(*pair, f"{path}[{index}]")]
    return [] if then == now else [path]
