"""A whole game by field name, as plain data. Each fixture has one, written by the code that saved it."""

import gzip
import json
import typing
from collections.abc import Mapping
from enum import Enum
from functools import cache
from pathlib import Path

import attrs

from game.core.packing import pack, saved_fields, unpack, unpack_plain
from game.mind.state import MindState
from game.playthrough.restoring import restore
from game.sim.state import Dormant, SimState
from game.store.recording import Recording
from game.store.saves import Addition, read_save
from game.story.source import StorySource

FIXTURES = Path(__file__).parent / "fixtures"
SAVES = sorted(FIXTURES.glob("*.reach"))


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
    tag = {"kind": value.kind} if _is_tagged(type(value)) else {}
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


@cache
def opened(fixture):
    """The save and its simulation, which are only to be looked at."""
    save = read_save(fixture)
    return save, restore(save)


def lost_from(fixture):
    """A format 1 journal is left out, since what it comes to depends on the rules."""
    dumped, (save, simulation) = read_dump(fixture), opened(fixture)
    lost = differences(dumped.get("state_before_journal", dumped["state"]), dump(simulation.state()))
    recording = attrs.evolve(save.recording, revisions=[], checkpoints=[])
    return lost if save.journal else lost + differences(dumped["recording"], dump(recording))


@cache
def saved_records():
    found, waiting = set(), [SimState, Recording, Addition]
    while waiting:
        hint = waiting.pop()
        waiting += typing.get_args(hint)
        if isinstance(hint, type) and attrs.has(hint) and hint not in found:
            found.add(hint)
            hints = typing.get_type_hints(hint)
            waiting += [hints[field.name] for field in saved_fields(hint)]
    return found


def saved_defaults():
    """As text. It is empty for a field that has none."""
    return {
        f"{record.__name__}{f'({record.kind})' if _is_tagged(record) else ''}.{key}": _as_text(default)
        # A save has a section of its own for the story, which spells out its format.
        for record in saved_records() - {StorySource}
        for key, _, default in saved_fields(record)
    }


def _as_text(default):
    return "" if default is attrs.NOTHING else repr(unpack_plain(pack(default)))


def _is_tagged(record):
    return isinstance(getattr(record, "kind", None), str)


def read_dump(fixture):
    return json.loads(gzip.decompress(fixture.with_suffix(".json.gz").read_bytes()))


def write_dump(fixture, dumped):
    fixture.with_suffix(".json.gz").write_bytes(gzip.compress(json.dumps(dumped).encode(), mtime=0))
