"""What a command's output may be written over."""

from pathlib import Path

from game.core.errors import Location, SaveError
from game.core.files import check_replaceable
from game.store.envelope import is_save


def check_output(path: Path, kind: str) -> None:
    """A save is known by its contents, whatever it is called; other work is known by its name."""
    if not is_save(path):
        check_replaceable(path, by=kind)
    elif kind != "save":
        cause = f"this is a save, so it is not replaced; give the {kind} another name"
        raise SaveError(cause, Location(str(path)))
