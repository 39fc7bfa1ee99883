"""The commands since a save was last written, appended one by one to a file beside it.

The file opens with the checksum of the save that it follows on from, so a stale one is never applied. Whoever
plays the game holds a lock on it, which the system lets go of however the process ends.
"""

import os
import sys
import zlib
from contextlib import suppress
from pathlib import Path

import msgpack
from attrs import frozen

from game.core.packing import pack, unpack
from game.store.envelope import MAX_BYTES
from game.store.format_1 import _repacked
from game.store.recording import Entry, UnknownKey


@frozen
class Jotting:
    entry: Entry | None = None
    unknown_key: UnknownKey | None = None


def journal_path(save: Path) -> Path:
    """Hidden, so that a listing or a `*` finds only saves."""
    return save.with_name(f".{save.name}.journal")


class Journal:
    """Its methods raise OSError."""

    def __init__(self, path: Path, descriptor: int) -> None:
        self._path, self._descriptor = path, descriptor
        self._unwritten = b""

    @classmethod
    def claim(cls, save: Path) -> "Journal | None":
        """None if another game has it. What the file holds stays until `restart`."""
        path = journal_path(save)
        path.parent.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0), 0o666)
        # Its last holder may have deleted it between our opening and locking it.
        if _lock(descriptor) and os.fstat(descriptor).st_nlink:
            return cls(path, descriptor)
        os.close(descriptor)
        return None

    def restart(self, checksum: bytes) -> None:
        os.ftruncate(self._descriptor, 0)
        self._unwritten = b""
        self._write(checksum)

    def append(self, jotting: Jotting) -> None:
        self._write(pack(jotting))

    def release(self, *, keep: bool) -> None:
        with suppress(OSError):
            if not keep or not os.fstat(self._descriptor).st_size:
                self._path.unlink()
        os.close(self._descriptor)

    def _write(self, payload: bytes) -> None:
        """What a full disk refuses is kept, and goes first next time, so the file never has a gap."""
        self._unwritten += pack((zlib.crc32(payload), payload))
        while self._unwritten:
            self._unwritten = self._unwritten[os.write(self._descriptor, self._unwritten) :]


def read_journal(save: Path, checksum: bytes) -> list[Jotting]:
    """As far as it is sound: the last write may have been cut short."""
    path, jottings = journal_path(save), []
    with suppress(OSError, ValueError, TypeError, msgpack.UnpackException):
        if not path.is_file() or path.stat().st_size > MAX_BYTES:
            return []
        with path.open("rb") as file:
            for number, (crc, payload) in enumerate(msgpack.Unpacker(file)):
                if crc != zlib.crc32(payload) or (number == 0 and payload != checksum):
                    break
                if number:
                    jottings.append(
                        unpack(Jotting, payload if payload[0] < 0x90 else _repacked(payload, "Jotting"))
                    )
    return jottings


def is_in_play(save: Path) -> bool:
    try:
        descriptor = os.open(journal_path(save), os.O_RDWR)
    except OSError:
        return False
    try:
        return not _lock(descriptor)
    finally:
        os.close(descriptor)


def _lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # A file system with no locks is no reason to stop saving.
        return not isinstance(error, BlockingIOError | PermissionError)
    return True
