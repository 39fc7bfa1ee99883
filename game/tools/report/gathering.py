"""From files and folders to playtests. A file that cannot be used is set aside, with the reason."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import Path

from attrs import frozen

from game.core.errors import ReachError
from game.playthrough import Playthrough
from game.playthrough.stories import story_from
from game.protocol.snapshot import EndingView
from game.store.recording import Recording
from game.store.saves import SUFFIX
from game.story.story import Story
from game.tools.milestones import Goal, goals_of
from game.tools.pool import share_out
from game.tools.report.playtest import Playtest, study


@frozen
class Skipped:
    path: Path
    reason: str


@frozen
class Cohort:
    """Those who played one character of one story."""

    story: Story
    """As the last of them had it."""
    character: str
    playtests: tuple[Playtest, ...]

    @property
    def title(self) -> str:
        return f"{self.story.title}, as {self.story.cast[self.character].name} ({self.character})"

    @property
    def goals(self) -> list[Goal]:
        return list(goals_of(self.story, self.character))

    @property
    def last_tick(self) -> int:
        return max(1, *(playtest.tick for playtest in self.playtests))


def gather(
    paths: Iterable[Path], jobs: int | None = None, leaving_out: Path | None = None
) -> tuple[list[Cohort], list[Skipped]]:
    recordings, endings, skipped = {}, {}, []
    files = {os.path.realpath(file): file for file in _files(paths)}
    files.pop(os.path.realpath(leaving_out) if leaving_out else "", None)
    for path in files.values():
        try:
            saved = Playthrough.as_saved(path)
            recordings[path], endings[path] = saved.recording, saved.simulation.ending
        except Exception as error:
            skipped.append(Skipped(path, _reason(error)))
    skipped += _drop_earlier_saves(recordings)
    games = [(path, name, recordings[path], endings[path]) for path, name in _names(list(recordings)).items()]
    groups = defaultdict(list)
    for found in share_out(_try_study, games, "Replaying", jobs):
        if isinstance(found, Skipped):
            skipped.append(found)
        else:
            groups[story_from(found.source).story.id, found.character].append(found)
    cohorts = [
        Cohort(story_from(playtests[-1].source), character, tuple(playtests))
        for (_, character), playtests in sorted(groups.items())
    ]
    return cohorts, skipped


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 (it never raises)
            yield path
            continue
        for folder, folders, files in os.walk(path):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            yield from (Path(folder, name) for name in sorted(files) if not name.startswith("."))


def _drop_earlier_saves(recordings: dict[Path, Recording]) -> Iterator[Skipped]:
    """A tester who saved along the way has played one game, not several."""
    kept: list[Path] = []
    for path in sorted(recordings, key=lambda path: -len(recordings[path].entries)):
        if later := next((other for other in kept if _leads_to(recordings[path], recordings[other])), None):
            del recordings[path]
            yield Skipped(path, f"the same game as {later.name}")
        else:
            kept.append(path)


def _leads_to(earlier: Recording, later: Recording) -> bool:
    same_game = earlier.began_ms is not None and earlier.began_ms == later.began_ms
    return same_game and earlier.entries == later.entries[: len(earlier.entries)]


def _names(paths: list[Path]) -> dict[Path, str]:
    """The file's own, with whichever folders are not common to all: they may be named for the testers."""
    folders = [path.absolute().parent.parts for path in paths]
    common = sum(1 for _ in takewhile(lambda parts: len(set(parts)) == 1, zip(*folders, strict=False)))
    return {path: "/".join(path.absolute().parts[common:]).removesuffix(SUFFIX) for path in paths}


def _try_study(game: tuple[Path, str, Recording, EndingView | None]) -> Playtest | Skipped:
    path, name, recording, ending = game
    try:
        return study(name, recording, ending)
    except Exception as error:
        return Skipped(path, _reason(error))


def _reason(error: Exception) -> str:
    if isinstance(error, ReachError):
        return error.problem.message
    return f"the game crashed on it with {type(error).__name__}: {error}"
