"""How a save remembers where its story lives, so that it can take up later edits."""

import os
from pathlib import Path

from game.core.paths import data_folder
from game.story.source import SourceFile, StorySource

_SHIPPED = "data:"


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


def portable(source: StorySource) -> StorySource:
    """Without the folders above the story, which depend on how its path was typed."""
    depth = len(Path(os.path.commonpath([Path(file.name).parent for file in source.files])).parts)
    return StorySource(
        tuple(
            SourceFile(_as_unicode("/".join(Path(file.name).parts[depth:])), file.text)
            for file in source.files
        )
    )


def _as_unicode(path: str) -> str:
    """A file's name may be any bytes, and MessagePack takes only text."""
    return path.encode(errors="replace").decode()
