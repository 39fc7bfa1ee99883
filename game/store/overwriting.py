"""What a command's output may be written over."""

import os
from pathlib import Path

from game.core.errors import Location, SaveError
from game.store.envelope import is_save
from game.store.saves import SUFFIX

_KINDS_OF_WORK = {".yaml": "story", ".yml": "story", ".txt": "script", SUFFIX: "save"}


def check_output(path: Path, kind: str) -> None:
    """A save is known by its contents, whatever it is called; other work is known by its name."""
    if is_save(path):
        verb, found = "is", "save"
    else:
        verb, found = "looks like", _KINDS_OF_WORK.get(path.suffix.lower(), kind)
    if found != kind and os.path.isfile(path):  # noqa: PTH113 (it never raises)
        cause = f"this {verb} a {found}, so it is not replaced; give the {kind} another name"
        raise SaveError(cause, Location(str(path)))
