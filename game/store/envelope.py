"""The outside of a save: a MessagePack map of magic, format, checksum and compressed sections."""

import stat
import zlib
from hashlib import sha256
from pathlib import Path

import msgpack
from attrs import frozen

from game.core.errors import Location, SaveError
from game.core.packing import pack
from game.core.text import MEGABYTE
from game.store import migrations
from game.store.migrations import Sections

MAGIC = "settled-reach save"
MAX_BYTES = 256 * MEGABYTE

_SIGNATURE = pack("magic") + pack(MAGIC)
"""It follows the one byte that opens the map."""
_TOO_LARGE = f"larger than the limit of {MAX_BYTES // MEGABYTE} MB for a save"
_MOST_KEYS = 15


@frozen
class Envelope:
    format: int
    checksum: bytes
    compressed: Sections
    where: Location

    def open(self, *only: str) -> Sections:
        """The sections, or `only` some, in today's format."""
        wanted = only if only and self.format == migrations.FORMAT else self.compressed
        sections, room = {}, MAX_BYTES
        for name in self.compressed.keys() & wanted:
            sections[name] = self._inflate(self.compressed[name], room)
            room -= len(sections[name])
        return migrations.migrate(sections, self.format)

    def _inflate(self, data: bytes, room: int) -> bytes:
        inflater = zlib.decompressobj()
        try:
            section = inflater.decompress(data, room + 1)
        except zlib.error:
            raise damaged("a section does not unpack", self.where) from None
        if len(section) > room:
            raise SaveError(f"unpacked, it is {_TOO_LARGE}", self.where)
        if not inflater.eof:
            raise damaged("a section is cut short", self.where)
        return section


def damaged(cause: str, where: Location) -> SaveError:
    return SaveError(f"the save is damaged: {cause}", where)


def seal(sections: Sections, where: Location) -> tuple[bytes, bytes]:
    """The file's bytes, and its checksum."""
    if sum(map(len, sections.values())) > MAX_BYTES:
        raise SaveError(f"the game is {_TOO_LARGE}", where)
    compressed = {name: zlib.compress(section, 3) for name, section in sections.items()}
    checksum = _checksum(migrations.FORMAT, compressed)
    return pack({"magic": MAGIC, "format": migrations.FORMAT, "checksum": checksum, **compressed}), checksum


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
    fields = _fields(data, where)
    version, checksum = fields.pop("format", None), fields.pop("checksum", None)
    if type(version) is not int or version < 1:
        raise damaged("it has no format version", where)
    if version > migrations.FORMAT:
        raise SaveError(
            f"it was saved by a newer version of the game (format {version}; "
            f"this one reads up to {migrations.FORMAT})",
            where,
        )
    compressed = {name: value for name, value in fields.items() if isinstance(value, bytes)}
    expected = _checksum(version, compressed)
    if checksum != expected or fields.keys() - compressed.keys() != {"magic"}:
        raise damaged("its checksum does not match", where)
    return Envelope(version, expected, compressed, where)


def _fields(data: bytes, where: Location) -> dict[str, object]:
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
    if unpacker.tell() != len(data):
        raise damaged("there are stray bytes after its end", where)
    return fields


def _checksum(version: int, compressed: Sections) -> bytes:
    return sha256(pack((version, compressed))).digest()
