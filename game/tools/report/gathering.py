"""From files and folders to playtests. A file that cannot be used is set aside, with the reason."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import takewhile
from pathlib import Path

from attrs import evolve, frozen

from game.core.errors import ReachError
from game.playthrough import Playthrough
from game.store.chronicle import Milestone, Setting
from game.store.recording import Recording
from game.store.saves import SUFFIX, read_save
from game.story.source import StorySource
from game.tools.pool import share_out
from game.tools.report.conditions import Conditions, conditions_of, differences
from game.tools.report.playtest import Playtest, study


@frozen
class Skipped:
    path: Path
    reason: str


@frozen
class Cohort:
    """Those who played one character under the same conditions."""

    playtests: tuple[Playtest, ...]
    conditions: Conditions
    source: StorySource
    distinction: str = ""
    """What sets it apart from other cohorts of its story and character."""

    @property
    def setting(self) -> Setting:
        """The setting of the last game in the cohort."""
        return self.playtests[-1].setting

    @property
    def title(self) -> str:
        title = f"{self.setting.title}, as {self.setting.character_name} ({self.setting.character})"
        return f"{title}, {self.distinction}" if self.distinction else title

    @property
    def role(self) -> tuple[str, str]:
        return self.setting.story, self.setting.character

    @property
    def milestones(self) -> tuple[Milestone, ...]:
        return self.setting.milestones

    @property
    def last_tick(self) -> int:
        return max(1, *(playtest.tick for playtest in self.playtests))


def gather(
    paths: Iterable[Path], jobs: int | None = None, leaving_out: Path | None = None
) -> tuple[list[Cohort], list[Skipped]]:
    files = {os.path.realpath(file): file for file in _files(paths)}
    files.pop(os.path.realpath(leaving_out) if leaving_out else "", None)
    found = {path: _try(_as_written, path) for path in files.values()}
    # Only a format 1 save has no chronicle, and only those are slow enough to share out.
    old = [path for path, one in found.items() if isinstance(one, Recording) and not one.chronicle]
    found.update(zip(old, share_out(partial(_try, _replayed), old, "Replaying", jobs), strict=True))
    recordings = {path: one for path, one in found.items() if isinstance(one, Recording)}
    skipped = [one for one in found.values() if isinstance(one, Skipped)]
    skipped += _drop_earlier_saves(recordings)
    return _told_apart(sorted(_cohorts(recordings), key=lambda cohort: cohort.role)), skipped


def _cohorts(recordings: dict[Path, Recording]) -> Iterator[Cohort]:
    groups = defaultdict(list)
    for path, name in _names(list(recordings)).items():
        groups[tuple(conditions_of(recordings[path]).items())].append((name, recordings[path]))
    for conditions, games in groups.items():
        yield Cohort(
            tuple(study(*game) for game in games), dict(conditions), games[0][1].revisions[-1].source
        )


def _told_apart(cohorts: list[Cohort]) -> list[Cohort]:
    def distinction(cohort: Cohort) -> str:
        keys = differences([other.conditions for other in cohorts if other.role == cohort.role])
        return ", ".join(f"{key} {cohort.conditions.get(key, '-')}" for key in keys)

    return [evolve(cohort, distinction=distinction(cohort)) for cohort in cohorts]


def _as_written(path: Path) -> Recording:
    return read_save(path).recording


def _replayed(path: Path) -> Recording:
    return Playthrough.as_saved(path).chronicled()


def _try(read: Callable[[Path], Recording], path: Path) -> Recording | Skipped:
    try:
        return read(path)
    except ReachError as error:
        return Skipped(path, error.problem.message)
    except Exception as error:
        return Skipped(path, f"the game crashed on it with {type(error).__name__}: {error}")


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 (it never raises)
            yield path
            continue
        for folder, folders, files in os.walk(path):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            yield from (Path(folder, name) for name in sorted(files) if not name.startswith("."))


def _drop_earlier_saves(recordings: dict[Path, Recording]) -> Iterator[Skipped]:
    """Remove each save that is only an earlier point in another, so that one game counts once."""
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
    """A name for each save: its file's, with any folders that not all share, which may name the testers."""
    folders = [path.absolute().parent.parts for path in paths]
    common = sum(1 for _ in takewhile(lambda parts: len(set(parts)) == 1, zip(*folders, strict=False)))
    return {path: "/".join(path.absolute().parts[common:]).removesuffix(SUFFIX) for path in paths}
