"""A story's text, before it is parsed. A save carries this, so that it needs no other file."""

import re
from pathlib import Path

from attrs import frozen

from game.core.errors import Location, ReachError
from game.core.text import MAX_TEXT_BYTES, MEGABYTE, read_text
from game.story.margins import with_map_margin

STORY_FORMAT = 1
"""To rename a key, or to change what one means, raise this and add a step to `game.story.upgrades`."""

_SUFFIXES = (".yaml", ".yml")
_EDITORS_PREFIXES = (".", "#", "~")
_BACKUP = re.compile(r"(\.(bak|backup|old|orig)|~|_(BACKUP|BASE|LOCAL|REMOTE)_\d+)$", re.IGNORECASE)


class LimitError(ReachError):
    """The story is too big to be read at all."""


@frozen
class SourceFile:
    name: str
    """As it is shown in an error."""
    text: str


@frozen
class StorySource:
    files: tuple[SourceFile, ...]
    format: int = STORY_FORMAT
    settings: tuple[tuple[str, str], ...] = ()
    """Tuning keys and values that take the place of the story's own."""

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(file.text for file in self.files)


def read_source(path: Path) -> StorySource:
    """One file, or every story file in and below a folder, in order of name."""
    try:
        paths = _story_files(path) if path.is_dir() else [path]
        size = sum(file.stat().st_size for file in paths if file.exists())
    except OSError as error:
        raise ReachError(f"cannot read it: {error.strerror}", Location(str(path))) from None
    if not paths:
        raise ReachError("there is no .yaml file in this folder", Location(str(path)))
    if size > MAX_TEXT_BYTES:
        raise LimitError(
            f"the story is larger than the limit of {MAX_TEXT_BYTES // MEGABYTE} MB", Location(str(path))
        )
    return StorySource(tuple(SourceFile(str(file), with_map_margin(read_text(file))) for file in paths))


def _story_files(folder: Path) -> list[Path]:
    found = (
        file
        for file in folder.rglob("*")
        if file.suffix.lower() in _SUFFIXES
        and not any(part.startswith(_EDITORS_PREFIXES) for part in file.relative_to(folder).parts)
        and not _BACKUP.search(file.stem)
        # A link to nothing is kept, so that it is reported.
        and (file.is_file() or not file.exists())
    )
    return sorted(found, key=lambda file: file.relative_to(folder).parts)
