"""Writing a file whole or not at all, and by one writer at a time.

A writer locks an empty hidden file beside the real one, and holds nothing else open. On Windows a locked file
cannot be read, and an open one cannot be replaced or removed.
"""

import errno
import glob
import os
import stat
import sys
import zlib
from contextlib import closing, suppress
from pathlib import Path

from game.core.errors import Location, SaveError

_LOCK_SUFFIX = ".reach-lock"
_PATIENCE_SECONDS = 0.5
"""Long enough to outlast another process that is only looking at the lock."""


class Claim:
    """The sole right to write a file. The system takes it back however the process ends.

    Its methods raise OSError, and making one raises BlockingIOError if the file is claimed already.
    """

    def __init__(self, path: Path) -> None:
        self.path, self._target = path, Path(os.path.realpath(path))
        _make_folder(self._target.parent)
        clear_leftovers(self._target.parent)
        self._lock = _Lock(_lock_path(self._target), _PATIENCE_SECONDS)
        self._left_as = _stamp(path)

    @property
    def undisturbed(self) -> bool:
        """False once someone else has removed, replaced or written to the file, or removed its lock."""
        return self._lock.in_place and _stamp(self.path) == self._left_as

    def replace(self, data: bytes, mode: int | None = None) -> int:
        """Returns the file's mode, which is kept. `mode` is for a file that is no longer there."""
        with suppress(FileNotFoundError):
            mode = stat.S_IMODE(self._target.stat().st_mode)
        draft = self._lock.path.with_suffix(f".{os.getpid()}.part")
        try:
            with draft.open("wb") as file:
                if mode is not None:
                    draft.chmod(mode)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._target)
        finally:
            draft.unlink(missing_ok=True)
        self._left_as = _stamp(self.path)
        _sync_folder(self._target.parent)
        return stat.S_IMODE(self._target.stat().st_mode)

    def append(self, data: bytes, *, sync: bool) -> None:
        # Append mode would make a new file of one that has only just been removed.
        with self._target.open("r+b") as file:
            file.seek(0, os.SEEK_END)
            file.write(data)
            file.flush()
            if sync:
                os.fsync(file.fileno())
        self._left_as = _stamp(self.path)

    def close(self) -> None:
        self._lock.close()


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever goes wrong, a file that was there before is left as it was."""
    try:
        if path.exists() and not path.is_file():
            # A device or a pipe must not be replaced by a file; a folder raises.
            path.write_bytes(data)
            return
        with closing(Claim(path)) as claim:
            claim.replace(data)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise SaveError(f"cannot write it: {cause}", Location(str(path))) from None


def is_claimed(path: Path) -> bool:
    lock = _lock_path(Path(os.path.realpath(path)))
    return os.path.lexists(lock) and _is_held(lock)


def clear_leftovers(folder: Path) -> None:
    """Remove the locks and half-written drafts of writers that were killed."""
    for lock in folder.glob(f".*{_LOCK_SUFFIX}"):
        _is_held(lock)


def _is_held(lock: Path) -> bool:
    """A lock that nobody holds is removed, with its drafts."""
    try:
        with closing(_Lock(lock, patience=0)):
            for draft in lock.parent.glob(f"{glob.escape(lock.stem)}.*.part"):
                draft.unlink(missing_ok=True)
    except OSError as error:
        # Any other error means that the folder is not ours to tidy.
        return isinstance(error, BlockingIOError)
    return False


class _Lock:
    def __init__(self, path: Path, patience: float) -> None:
        from filelock import FileLock, Timeout  # Slow to import, and not needed until something is saved.

        self.path, self._lock = path, FileLock(path, thread_local=False)
        try:
            self._lock.acquire(timeout=patience)
        except Timeout:
            raise BlockingIOError(errno.EAGAIN, "a game is being played in it") from None
        self._locked_as = _stamp(path)

    @property
    def in_place(self) -> bool:
        return self._locked_as is not None and _stamp(self.path) == self._locked_as

    def close(self) -> None:
        ours, self._locked_as = self.in_place, None
        self._lock.release()
        # Windows refuses if the next writer has it open already, and then that writer removes it.
        with suppress(FileNotFoundError, PermissionError):
            if ours:
                self.path.unlink()


def _lock_path(path: Path) -> Path:
    """Short enough even beside the longest name that a file can have."""
    return path.with_name(f".{path.name[:40]}-{zlib.crc32(os.fsencode(path.name.lower())):08x}{_LOCK_SUFFIX}")


def _stamp(path: Path) -> tuple[int, ...] | None:
    """It changes when the file is written to or replaced. None if there is no file to be seen."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns


def _make_folder(folder: Path) -> None:
    missing = [each for each in (folder, *folder.parents) if not each.is_dir()]
    for each in reversed(missing):
        if each.is_file():
            raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR))
        each.mkdir(exist_ok=True)
        _sync_folder(each.parent)


def _sync_folder(folder: Path) -> None:
    """A new name can be lost in a power cut until its folder is synced. Windows has no call for it."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
