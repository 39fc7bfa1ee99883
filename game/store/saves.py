"""The inside of a save."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from attrs import Factory, evolve, frozen

from game.core.clock import MAX_TICKS
from game.core.errors import Location
from game.core.files import write_atomically
from game.core.packing import MalformedError, pack, unpack
from game.core.text import MAX_TEXT_BYTES
from game.store.envelope import Envelope, damaged, read_envelope, seal
from game.store.migrations import Sections
from game.store.recording import Recording, Revision
from game.story.source import SourceFile, StorySource

SUFFIX = ".reach"


@frozen
class Summary:
    """What a load menu shows. It is read without the rest."""

    story: str
    """Its id."""
    home: str
    character: str
    """Their name."""
    start_minute: int
    tick: int
    ended: bool
    began_ms: int | None = None
    name: str = ""
    """The player's, for a save that they named."""
    automatic: bool = False
    """The game keeps this file up to date as it is played."""


@frozen
class Save:
    summary: Summary
    recording: Recording
    state: bytes
    """A packed `SimState`."""
    where: Location = Factory(Location)
    checksum: bytes = b""


@frozen
class _Stories:
    """A file that several revisions share is kept once."""

    files: tuple[SourceFile, ...]
    revisions: tuple[tuple[int, tuple[int, ...]], ...]


def write_save(path: Path, save: Save) -> bytes:
    """Returns the checksum."""
    data, checksum = seal(sections_of(save), Location(str(path)))
    write_atomically(path, data)
    return checksum


def sections_of(save: Save) -> Sections:
    revisions = save.recording.revisions
    files = dict.fromkeys(file for revision in revisions for file in revision.source.files)
    numbers = {file: number for number, file in enumerate(files)}
    stories = _Stories(
        tuple(files),
        tuple((each.first_entry, tuple(numbers[file] for file in each.source.files)) for each in revisions),
    )
    return {
        "summary": pack(save.summary),
        "story": pack(stories),
        "state": save.state,
        "commands": pack(evolve(save.recording, revisions=[])),
    }


def read_save(path: Path) -> Save:
    """The file alone. `Playthrough.as_saved` adds what its journal holds."""
    return save_in(read_envelope(path))


def save_in(envelope: Envelope) -> Save:
    with _well_formed(envelope.where):
        sections = envelope.open()
        recording = unpack(Recording, sections["commands"])
        recording.revisions = _revisions(unpack(_Stories, sections["story"]))
        _check_order(recording)
        summary = unpack(Summary, sections["summary"])
        return Save(summary, recording, sections["state"], envelope.where, envelope.checksum)


def summary_in(envelope: Envelope) -> Summary:
    with _well_formed(envelope.where):
        return unpack(Summary, envelope.open("summary")["summary"])


@contextmanager
def _well_formed(where: Location) -> Iterator[None]:
    try:
        yield
    except MalformedError as error:
        raise damaged(str(error)[:100], where) from None
    except LookupError:
        raise damaged("a part of it is missing", where) from None


def _revisions(stories: _Stories) -> list[Revision]:
    revisions = []
    for first_entry, numbers in stories.revisions:
        source = StorySource(tuple(stories.files[number] for number in numbers))
        if sum(map(len, source.texts)) > MAX_TEXT_BYTES:
            raise MalformedError("its story is past the limit for a story's size")
        revisions.append(Revision(first_entry, source))
    return revisions


def _check_order(recording: Recording) -> None:
    starts = [revision.first_entry for revision in recording.revisions]
    ticks = [entry.tick for entry in recording.entries]
    if starts[:1] != [0] or not _rises([*starts, len(ticks)]):
        raise MalformedError("its stories are out of order")
    if not _rises([0, *ticks, MAX_TICKS]):
        raise MalformedError(f"its commands are out of order, or past the limit of {MAX_TICKS:,} ticks")


def _rises(numbers: list[int]) -> bool:
    return all(earlier <= later for earlier, later in pairwise(numbers))
