"""How a save remembers where its story lives, so that it can take up later edits."""

import os
from contextlib import suppress
from itertools import chain
from pathlib import Path

from attrs import evolve

from game.core.paths import data_folder
from game.store.envelope import is_save
from game.store.recording import Recording
from game.store.saves import read_save
from game.story.source import SourceFile, StorySource, read_source

_SHIPPED = "data:"


def read_story(path: Path) -> tuple[StorySource, str]:
    """A story's text and its home. Given a save, it reads the story inside, which has no home."""
    if is_save(path):
        return read_save(path).recording.revisions[-1].source, ""
    return read_source(path), home_of(path)


def home_of(story: Path) -> str:
    """A story that comes with the game goes by its place in the data folder, which every machine has."""
    story, data = Path(os.path.realpath(story)), data_folder().resolve()
    if story.is_relative_to(data):
        return _SHIPPED + story.relative_to(data).as_posix()
    return _as_unicode(str(story))


def find_home(home: str) -> Path | None:
    path = data_folder() / home.removeprefix(_SHIPPED) if home.startswith(_SHIPPED) else Path(home)
    try:
        return path if home and (path.is_file() or path.is_dir()) else None
    except OSError:
        return None


def find_story(recording: Recording) -> Path | None:
    """Where the game's story is now, if it can be found.

    On another machine the saved path may be some other folder, so it counts only if it has one of the story's
    files.
    """
    path = find_home(recording.home)
    if path is None or path.is_file() or recording.home.startswith(_SHIPPED):
        return path
    names = {Path(file.name).name for file in recording.revisions[-1].source.files}
    with suppress(OSError):
        if any(file.name in names for file in chain(path.glob("*"), path.glob("*/*"))):
            return path
    return None


def portable(source: StorySource) -> StorySource:
    """The story without the leading folders in its file names, which depend on how its path was typed."""
    depth = len(Path(os.path.commonpath([Path(file.name).parent for file in source.files])).parts)
    files = (SourceFile(_as_unicode("/".join(Path(f.name).parts[depth:])), f.text) for f in source.files)
    return evolve(source, files=tuple(files))


def _as_unicode(path: str) -> str:
    """A file's name may be any bytes, and MessagePack takes only text."""
    return path.encode(errors="replace").decode()
