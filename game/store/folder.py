"""The folder of saves: what is in it, and what to call the next one."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from attrs import evolve, frozen

from game.core.errors import SaveError
from game.store.envelope import is_save, read_envelope
from game.store.journal import journal_path, read_journal
from game.store.saves import SUFFIX, Summary, summary_in

_LONGEST_STEM = 48


@frozen
class Listing:
    path: Path
    written: datetime
    summary: Summary | None
    problem: str = ""


def list_saves(folder: Path) -> list[Listing]:
    """Newest first. A damaged save is listed, with its problem."""
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []
    listings = [describe(path) for path in paths if path.suffix == SUFFIX or is_save(path)]
    return sorted(listings, key=lambda listing: listing.written, reverse=True)


def describe(path: Path) -> Listing:
    try:
        envelope = read_envelope(path)
        summary = summary_in(envelope)
    except SaveError as error:
        return Listing(path, _last_written(path), None, error.problem.message)
    ticks = [jotting.entry.tick for jotting in read_journal(path, envelope.checksum) if jotting.entry]
    return Listing(path, _last_written(path), evolve(summary, tick=max([summary.tick, *ticks])))


def paths_for(name: str, folder: Path) -> Iterator[Path]:
    """Without end, and all inside the folder whatever the name."""
    stem = re.sub(r"[^\w]+", "-", name)[:_LONGEST_STEM].strip("-") or "save"
    yield folder / f"{stem}{SUFFIX}"
    for number in count(2):
        yield folder / f"{stem}-{number}{SUFFIX}"


def _last_written(save: Path) -> datetime:
    times = [0.0]
    for path in (save, journal_path(save)):
        with suppress(OSError):
            times.append(path.stat().st_mtime)
    return datetime.fromtimestamp(max(times))
