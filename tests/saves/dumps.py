"""A whole game by field name, as plain data. Each fixture has one, written by the code that saved it."""

import gzip
import json
from collections.abc import Mapping
from enum import Enum

import attrs

from game.core.packing import saved_fields, unpack
from game.mind.state import MindState
from game.sim.state import Dormant


def dump(value):
    if isinstance(value, Dormant):
        return _Record(_fields(value), mind=dump(unpack(MindState, value.mind)))
    if attrs.has(type(value)):
        return _Record(_fields(value))
    if isinstance(value, Mapping):
        return {str(key): dump(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(map(dump, value))
    if isinstance(value, tuple | list):
        return list(map(dump, value))
    if isinstance(value, bytes):
        return value.hex()
    return value.value if isinstance(value, Enum) else value


def _fields(value):
    tag = {"kind": value.kind} if isinstance(getattr(type(value), "kind", None), str) else {}
    return tag | {key: dump(getattr(value, name)) for key, name, _ in saved_fields(type(value))}


class _Record(dict):
    """Unlike a map, it may have gained fields since it was dumped."""


def differences(dumped, now, path=""):
    """Each place where a value in an old dump is not in today's."""
    if isinstance(dumped, dict) and isinstance(now, dict):
        if dumped.keys() <= now.keys() if isinstance(now, _Record) else list(dumped) == list(now):
            return [each for key in dumped for each in differences(dumped[key], now[key], f"{path}.{key}")]
    elif isinstance(dumped, list) and isinstance(now, list) and len(dumped) == len(now):
        pairs = enumerate(zip(dumped, now, strict=True))
        return [each for index, pair in pairs for each in differences(*pair, f"{path}[{index}]")]
    elif type(dumped) is type(now) and dumped == now:
        return []
    return [f"{path}: {dumped!r:.60} is now {now!r:.60}"]


def read_dump(fixture):
    return json.loads(gzip.decompress(fixture.with_suffix(".json.gz").read_bytes()))


def write_dump(fixture, dumped):
    fixture.with_suffix(".json.gz").write_bytes(gzip.compress(json.dumps(dumped).encode(), mtime=0))
