"""The outside of a save: a MessagePack map of magic, format, checksum and compressed sections.

While a game is in play its file also has a tail, to which one checked frame is added for each command.
"""

import stat
import struct
import zlib
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path

import msgpack
from attrs import frozen

from game.core.errors import Location, SaveError
from game.core.packing import MalformedError, pack
from game.core.text import MEGABYTE

MAGIC = "settled-reach save"
FORMAT = 2
MAX_BYTES = 256 * MEGABYTE

Sections = dict[str, bytes]

_SIGNATURE = pack("magic") + pack(MAGIC)
"""How every save begins, after the one byte that opens the map."""
_TOO_LARGE = f"larger than the limit of {MAX_BYTES // MEGABYTE} MB for a save"
_MOST_KEYS = 15
_FRAME_MARK = b"\xc1add"
_FRAME_HEAD = struct.Struct(">4sII")
"""The mark, and then the length and CRC-32 of what follows."""


@frozen
class Envelope:
    format: int
    checksum: bytes
    compressed: Sections
    tail: bytes
    where: Location

    def open(self, *only: str) -> Sections:
        """The sections, or `only` some. Raises MalformedError, or KeyError if one is missing."""
        names = only or self.compressed
        return dict(zip(names, inflate_all(self.compressed[name] for name in names), strict=True))

    def frames(self) -> list[bytes]:
        """The tail's frames, still compressed. A bad last frame is a torn write; any other is damage."""
        frames, start = [], 0
        while frame := _frame_at(self.tail, start):
            frames.append(frame)
            start += _FRAME_HEAD.size + len(frame)
        while (start := self.tail.find(_FRAME_MARK, start + 1)) >= 0:
            if _frame_at(self.tail, start):
                raise damaged("a checksum in the middle of it does not match", self.where)
        return frames


def damaged(cause: str, where: Location) -> SaveError:
    return SaveError(f"the save is damaged: {cause}", where)


def deflate(data: bytes) -> bytes:
    return zlib.compress(data, 3)


def inflate_all(parts: Iterable[bytes]) -> Iterator[bytes]:
    """Raises MalformedError, also if together they come to more than a save may hold."""
    room = MAX_BYTES
    for part in parts:
        inflater = zlib.decompressobj()
        try:
            data = inflater.decompress(part, room + 1)
        except zlib.error:
            raise MalformedError("a part of it does not unpack") from None
        room -= len(data)
        if room < 0:
            raise MalformedError(f"unpacked, it is {_TOO_LARGE}")
        if not inflater.eof:
            raise MalformedError("a part of it is cut short")
        yield data


def seal(sections: Sections, where: Location) -> bytes:
    if sum(map(len, sections.values())) > MAX_BYTES:
        raise SaveError(f"the game is {_TOO_LARGE}", where)
    compressed = {name: deflate(section) for name, section in sections.items()}
    return pack({"magic": MAGIC, "format": FORMAT, "checksum": _checksum(FORMAT, compressed), **compressed})


def framed(data: bytes) -> bytes:
    frame = deflate(data)
    return _FRAME_HEAD.pack(_FRAME_MARK, len(frame), zlib.crc32(frame)) + frame


def is_save(path: Path) -> bool:
    """Whether it begins like one, whatever it is called."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(1 + len(_SIGNATURE))[1:] == _SIGNATURE
    except (OSError, ValueError):
        return False


def read_envelope(path: Path) -> Envelope:
    where = Location(str(path))
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise SaveError(f"this is {'a folder' if path.is_dir() else 'not a file'}, not a save", where)
        if status.st_size > MAX_BYTES:
            raise SaveError(_TOO_LARGE, where)
        return unseal(path.read_bytes(), where)
    except (FileNotFoundError, ValueError):
        raise SaveError("no such file", where) from None
    except OSError as error:
        raise SaveError(f"cannot read it: {error.strerror}", where) from None


def unseal(data: bytes, where: Location) -> Envelope:
    if not data:
        raise SaveError("the file is empty, so it is not a save", where)
    if not data.startswith(_SIGNATURE[: len(data) - 1], 1):
        raise SaveError("this is not a Settled Reach save", where)
    fields, tail = _fields(data, where)
    version, checksum = fields.pop("format", None), fields.pop("checksum", None)
    if type(version) is not int or version < 1:
        raise damaged("it has no format version", where)
    if version > FORMAT:
        raise too_new("format", version, FORMAT, where)
    compressed = {name: value for name, value in fields.items() if isinstance(value, bytes)}
    expected = _checksum(version, compressed)
    if checksum != expected or fields.keys() - compressed.keys() != {"magic"}:
        raise damaged("its checksum does not match", where)
    return Envelope(version, expected, compressed, tail, where)


def too_new(what: str, version: int, ours: int, where: Location) -> SaveError:
    cause = f"it was saved by a newer version of the game ({what} {version}; this one reads up to {ours})"
    return SaveError(cause, where)


def _fields(data: bytes, where: Location) -> tuple[dict[str, object], bytes]:
    """The map, and whatever follows it."""
    unpacker = msgpack.Unpacker(max_buffer_size=MAX_BYTES, max_array_len=_MOST_KEYS, max_map_len=_MOST_KEYS)
    try:
        unpacker.feed(data)
        fields = unpacker.unpack()
    except msgpack.OutOfData:
        raise damaged("it is cut short (truncated)", where) from None
    except (ValueError, TypeError, msgpack.UnpackException):
        fields = None
    if not isinstance(fields, dict):
        raise damaged("it is not valid MessagePack", where)
    return fields, data[unpacker.tell() :]


def _frame_at(tail: bytes, start: int) -> bytes | None:
    body = start + _FRAME_HEAD.size
    if body > len(tail):
        return None
    mark, length, crc = _FRAME_HEAD.unpack_from(tail, start)
    frame = tail[body : body + length]
    return frame if (mark, length, crc) == (_FRAME_MARK, len(frame), zlib.crc32(frame)) else None


def _checksum(version: int, compressed: Sections) -> bytes:
    return sha256(pack((version, compressed))).digest()
