"""Refusing what Windows does: to remove or replace a file that is open, and to read one that is locked."""

import io
import os
from contextlib import suppress
from pathlib import Path

from tests.platforms import WINDOWS

if not WINDOWS:
    import fcntl


def behave_like_windows(patch):
    """Returns the list of what has been refused, which grows."""
    refused, open_file = [], io.open

    def refuse(doing, path):
        refused.append((doing, Path(path).name))
        raise PermissionError(13, "The process cannot access the file", str(path))

    def only_if_closed(doing):
        real = getattr(os, doing)

        def guarded(*paths, **options):
            for path in filter(_is_open, paths):
                refuse(doing, path)
            return real(*paths, **options)

        patch.setattr(os, doing, guarded)

    def open_unless_locked(path, *arguments, **options):
        if not isinstance(path, int) and _is_locked(path):
            refuse("open", path)
        return open_file(path, *arguments, **options)

    for doing in ("unlink", "remove", "rename", "replace"):
        only_if_closed(doing)
    patch.setattr(io, "open", open_unless_locked)
    return refused


def _is_open(path):
    for descriptor in Path("/dev/fd").iterdir():
        with suppress(OSError):
            if os.path.samestat(os.fstat(int(descriptor.name)), Path(path).stat()):
                return True
    return False


def _is_locked(path):
    if not Path(path).is_file():
        return False
    descriptor = os.open(path, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    finally:
        os.close(descriptor)
    return False
