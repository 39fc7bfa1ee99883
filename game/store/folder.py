"""The folder of saves: what is in it, and what to call the next one."""

import re
from collections.abc import Iterator
from datetime import datetime
from itertools import count
from pathlib import Path

from attrs import frozen

from game.core.errors import SaveError
from game.core.files import clear_leftovers
from game.store.envelope import is_save
from game.store.saves import SUFFIX, Summary, read_summary

_LONGEST_STEM = 48
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
"""To Windows a file of such a name is a device, whatever its suffix."""


@frozen
class Listing:
    path: Path
    written: datetime
    summary: Summary | None
    problem: str = ""


def list_saves(folder: Path) -> list[Listing]:
    """Newest first. A damaged save is listed, with its problem."""
    try:
        clear_leftovers(folder)
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []
    listings = [describe(path) for path in paths if path.suffix == SUFFIX or is_save(path)]
    return sorted(listings, key=lambda listing: listing.written, reverse=True)


def describe(path: Path) -> Listing:
    try:
        return Listing(path, _last_written(path), read_summary(path))
    except SaveError as error:
        return Listing(path, _last_written(path), None, error.problem.message)


def paths_for(name: str, folder: Path) -> Iterator[Path]:
    """An endless run of paths to try for a save of this name, all of them inside the folder."""
    stem = re.sub(r"[^\w]+", "-", name)[:_LONGEST_STEM].strip("-") or "save"
    if not _DEVICE.fullmatch(stem):
        yield folder / f"{stem}{SUFFIX}"
    for number in count(2):
        yield folder / f"{stem}-{number}{SUFFIX}"


def _last_written(path: Path) -> datetime:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime)
    except OSError:
        return datetime.fromtimestamp(0)
