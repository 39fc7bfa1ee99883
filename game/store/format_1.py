"""Reading format 1. It packed each record as a list, and kept the latest commands in a hidden journal."""

import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgpack

from game.core.errors import Location, SaveError
from game.core.packing import MalformedError, build, pack, unpack_plain
from game.store.envelope import MAX_BYTES, Sections
from game.store.format_1_fields import RECORDS, UNIONS, UNSAID
from game.store.recording import Entry, UnknownKey

_SHAPES = {"summary": "Summary", "story": "Stories", "state": "SimState", "commands": "Recording"}


def upgraded(sections: Sections) -> Sections:
    """The sections in format 2, with no chronicle and no checkpoints. Raises MalformedError."""
    named = {name: _read(section, _SHAPES[name]) for name, section in sections.items()}
    return {"chronicle": pack(()), "checkpoints": pack(())} | {name: pack(named[name]) for name in named}


def read_journal(save: Path, checksum: bytes) -> list[Entry | UnknownKey]:
    """What a killed game had yet to write into the save with this checksum. Raises MalformedError."""
    path = _journal_path(save)
    if not os.path.isfile(path):  # noqa: PTH113 (it never raises)
        return []
    try:
        with path.open("rb") as file:
            payloads = list(_sound_payloads(file.read(MAX_BYTES)))
    except OSError as error:
        cause = f"cannot read the journal that holds its last commands: {error.strerror}"
        raise SaveError(cause, Location(str(path))) from None
    jottings = [_read(payload, "Jotting") for payload in payloads[1:]] if payloads[:1] == [checksum] else []
    return [
        build(Entry, jotting["entry"]) if jotting["entry"] else build(UnknownKey, jotting["unknown_key"])
        for jotting in jottings
    ]


def discard_journal(save: Path) -> None:
    """Delete the journal of a save that has been replaced.

    If that fails, it matches no save and is ignored.
    """
    with suppress(OSError):
        _journal_path(save).unlink()


def _journal_path(save: Path) -> Path:
    return save.with_name(f".{save.name}.journal")


def _sound_payloads(journal: bytes) -> Iterator[bytes]:
    """The journal's records, up to the first that is damaged: the last write may have been cut short."""
    unpacker = msgpack.Unpacker(max_buffer_size=MAX_BYTES)
    unpacker.feed(journal)
    with suppress(ValueError, TypeError, msgpack.UnpackException):
        for crc, payload in unpacker:
            if crc != zlib.crc32(payload):
                return
            yield payload


def _read(data: bytes, shape: str) -> Any:
    try:
        return _named(unpack_plain(data), shape)
    except (TypeError, LookupError, AttributeError, RecursionError):
        raise MalformedError(f"its {shape} is not laid out as in format 1") from None


def _named(value: Any, shape: str) -> Any:
    if value is None or not shape:
        return value
    match shape[0], shape[1:-1]:
        case "[", inner:
            return tuple(_named(item, inner) for item in value)
        case "{", inner:
            return {key: _named(item, inner) for key, item in value.items()}
        case "<", inner:
            return pack(_read(value, inner))
    fields = f"kind {UNIONS[shape][value[0]]}" if shape in UNIONS else RECORDS[shape]
    slots = [field.partition(":") for field in fields.split()]
    if not isinstance(value, tuple) or len(value) > len(slots):
        raise TypeError
    named = {name: _named(item, inner) for (name, _, inner), item in zip(slots, value, strict=False)}
    return named | UNSAID.get(shape, {})
