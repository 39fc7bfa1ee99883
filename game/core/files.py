"""Writing a file whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path

from game.core.errors import Location, SaveError


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever goes wrong, a file that was there before is left as it was."""
    try:
        if path.exists() and not path.is_file():
            # A device or a pipe must not be replaced by a file; a folder raises.
            path.write_bytes(data)
            return
        _replace(Path(os.path.realpath(path)), data)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise SaveError(f"cannot write it: {cause}", Location(str(path))) from None


def _replace(path: Path, data: bytes) -> None:
    # If a file is in the way, opening the draft says so more clearly.
    with suppress(FileExistsError):
        path.parent.mkdir(parents=True)
    draft = path.with_name(f".{path.name[:100]}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
