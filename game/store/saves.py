"""The inside of a save."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from attrs import Factory, evolve, field, frozen

from game.core.changes import with_changes
from game.core.clock import MAX_TICKS
from game.core.errors import Location
from game.core.files import write_atomically
from game.core.packing import MalformedError, pack, unpack
from game.core.text import MAX_TEXT_BYTES
from game.store import format_1
from game.store.checkpoints import Checkpoint
from game.store.chronicle import Event, Setting
from game.store.envelope import Envelope, Sections, damaged, inflate_all, read_envelope, seal, too_new
from game.store.recording import Entry, Recording, Revision, UnknownKey
from game.story.source import STORY_FORMAT, SourceFile, StorySource

SUFFIX = ".reach"


@frozen
class Summary:
    """What a load menu shows. It is read without the rest."""

    story: str
    """The story's id."""
    home: str
    character: str
    """The character's name."""
    start_minute: int
    tick: int
    ended: bool
    began_ms: int | None = None
    name: str = ""
    """What the player called the save, if they named it."""
    automatic: bool = False
    """The game keeps this file up to date as it is played."""
    in_play: bool = False
    """The file was not closed, so additions may follow."""
    rules: int = field(kw_only=True)
    story_format: int = field(kw_only=True)
    """This and `rules` are the versions of the game that wrote the file."""


@frozen
class Save:
    summary: Summary
    recording: Recording
    state: bytes
    """A packed `SimState`."""
    where: Location = Factory(Location)
    journal: tuple[Entry | UnknownKey, ...] = ()
    """Only for a format 1 game that was killed: what came after `state`."""


@frozen
class Addition:
    """All that a command added to a game in play. With the state in it, no command has to be played again."""

    summary: Summary
    changes: bytes
    """The changes to the state; see `game.core.changes`."""
    entries: list[Entry]
    unknown_keys: list[UnknownKey]
    chronicle: list[Event]
    checkpoints: list[Checkpoint]
    amends: bool = False
    """The first entry replaces the last so far, which was saved while it was still under way."""


@frozen
class _Version:
    first_entry: int
    files: tuple[int, ...]
    story_format: int
    settings: tuple[tuple[str, str], ...] = ()


@frozen
class _Stories:
    """A file that several revisions share is kept once."""

    files: tuple[SourceFile, ...]
    revisions: tuple[_Version, ...]


def write_save(path: Path, save: Save) -> None:
    write_atomically(path, seal(sections_of(save), Location(str(path))))
    format_1.discard_journal(path)


def sections_of(save: Save) -> Sections:
    recording = save.recording
    files = dict.fromkeys(file for revision in recording.revisions for file in revision.source.files)
    numbers = {file: number for number, file in enumerate(files)}
    versions = (
        _Version(
            each.first_entry,
            tuple(numbers[file] for file in each.source.files),
            each.source.format,
            each.source.settings,
        )
        for each in recording.revisions
    )
    return {
        "summary": pack(save.summary),
        "story": pack(_Stories(tuple(files), tuple(versions))),
        "state": save.state,
        "commands": pack(evolve(recording, revisions=[], chronicle=[], checkpoints=[])),
        "chronicle": pack(recording.chronicle),
        "checkpoints": pack(recording.checkpoints),
    }


def read_save(path: Path) -> Save:
    envelope = read_envelope(path)
    with well_formed(envelope.where):
        sections = _sections(envelope)
        summary = _summary(sections, envelope)
        recording = evolve(
            unpack(Recording, sections["commands"]),
            revisions=_revisions(unpack(_Stories, sections["story"])),
            chronicle=unpack(list[Event], sections["chronicle"]),
            checkpoints=unpack(list[Checkpoint], sections["checkpoints"]),
        )
        state, changes = sections["state"], []
        for frame in inflate_all(envelope.frames()):
            addition = unpack(Addition, frame)
            summary = addition.summary
            changes.append(addition.changes)
            if addition.amends:
                recording.entries.pop()
            recording.entries += addition.entries
            recording.unknown_keys += addition.unknown_keys
            recording.chronicle += addition.chronicle
            recording.checkpoints += addition.checkpoints
        _check_order(recording)
        if envelope.format == 1:
            journal = format_1.read_journal(path, envelope.checksum)
            return Save(summary, recording, state, envelope.where, tuple(journal))
        _check_history(recording)
        return Save(
            summary, recording, pack(with_changes(state, changes)) if changes else state, envelope.where
        )


def read_summary(path: Path) -> Summary:
    """The save's summary as of its last command, without reading the rest."""
    envelope = read_envelope(path)
    with well_formed(envelope.where):
        summary = _summary(_sections(envelope, "summary"), envelope)
        if envelope.format == 1:
            ticks = (each.tick for each in format_1.read_journal(path, envelope.checksum))
            return evolve(summary, tick=max([summary.tick, *ticks]))
        last = next(inflate_all(envelope.frames()[-1:]), None)
        return summary if last is None else unpack(Addition, last).summary


@contextmanager
def well_formed(where: Location) -> Iterator[None]:
    try:
        yield
    except MalformedError as error:
        raise damaged(str(error)[:100], where) from None
    except LookupError:
        raise damaged("a part of it is missing", where) from None


def _sections(envelope: Envelope, *only: str) -> Sections:
    sections = envelope.open(*only)
    return format_1.upgraded(sections) if envelope.format == 1 else sections


def _summary(sections: Sections, envelope: Envelope) -> Summary:
    summary = unpack(Summary, sections["summary"])
    if summary.story_format > STORY_FORMAT:
        raise too_new("story format", summary.story_format, STORY_FORMAT, envelope.where)
    if envelope.tail and not summary.in_play:
        raise MalformedError("there are stray bytes after its end")
    return summary


def _revisions(stories: _Stories) -> list[Revision]:
    revisions = []
    for version in stories.revisions:
        files = tuple(stories.files[number] for number in version.files)
        source = StorySource(files, version.story_format, version.settings)
        if sum(map(len, source.texts)) > MAX_TEXT_BYTES:
            raise MalformedError("its story is past the limit for a story's size")
        if not 1 <= source.format <= STORY_FORMAT:
            raise MalformedError("its story is in no known format")
        revisions.append(Revision(version.first_entry, source))
    return revisions


def _check_order(recording: Recording) -> None:
    starts = [revision.first_entry for revision in recording.revisions]
    ticks = [entry.tick for entry in recording.entries]
    if starts[:1] != [0] or not _rises(*starts, len(ticks)):
        raise MalformedError("its stories are out of order")
    if not _rises(0, *ticks, MAX_TICKS):
        raise MalformedError(f"its commands are out of order, or past the limit of {MAX_TICKS:,} ticks")


def _check_history(recording: Recording) -> None:
    checkpoints = recording.checkpoints
    if not (isinstance(recording.chronicle[0], Setting) and checkpoints[0].whole):
        raise MalformedError("its chronicle has no beginning")
    if not (
        _rises(*(each.tick for each in checkpoints), recording.last_tick)
        and _rises(0, *(each.entries for each in checkpoints), len(recording.entries))
        and _rises(1, *(each.revisions for each in checkpoints), len(recording.revisions))
        and _rises(1, *(each.events for each in checkpoints), len(recording.chronicle))
    ):
        raise MalformedError("its checkpoints are out of order")


def _rises(*numbers: int) -> bool:
    return all(earlier <= later for earlier, later in pairwise(numbers))
