"""The games to be counted: from saves, from scripts, or played by bots."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from game.core.errors import Location, ReachError
from game.core.paths import shipped_story
from game.playthrough import Playthrough
from game.playthrough.exactness import rules_notice
from game.script.opening import Overrides, open_game
from game.script.parser import read_script
from game.script.runner import ExpectationError, run_script
from game.store.envelope import is_save
from game.store.home import read_story
from game.store.recording import Recording
from game.store.saves import SUFFIX
from game.story.loader import story_from
from game.story.overrides import with_settings
from game.tools.soak import plan_runs, play_run


def from_files(
    paths: Iterable[Path], overrides: Overrides, warn: Callable[[str], None]
) -> Iterator[Recording]:
    """An unusable file in a folder is passed over with a warning. One named outright is an error."""
    for path in paths:
        if not path.is_dir():
            yield _recording(path, overrides, warn)
            continue
        files = [file for file in sorted(path.rglob("*")) if _is_wanted(file)]
        if not files:
            raise ReachError("there is no save or .txt script in this folder", Location(str(path)))
        for file in files:
            try:
                yield _recording(file, overrides, warn)
            except ReachError as error:
                warn(f"skipped {error}")


def from_bots(runs: int, overrides: Overrides) -> Iterator[Recording]:
    source, _ = read_story(overrides.story or shipped_story())
    source = with_settings(source, overrides.tuning)
    for run in plan_runs(story_from(source), runs, character=overrides.character, seed=overrides.seed or 0):
        yield play_run(source, run).recording


def _is_wanted(file: Path) -> bool:
    return (
        file.is_file()
        and not file.name.startswith(".")
        and (file.suffix in (".txt", SUFFIX) or is_save(file))
    )


def _recording(path: Path, overrides: Overrides, warn: Callable[[str], None]) -> Recording:
    if is_save(path) or path.suffix == SUFFIX:
        recording = Playthrough.as_saved(path).recording
        if notice := rules_notice(recording):
            warn(f"{path}: {notice}")
        return recording
    script = read_script(path)
    game = open_game(script, overrides)
    try:
        run_script(script, game)
    except ExpectationError as failure:
        warn(f"{str(failure).splitlines()[0]} (counted as far as that)")
    return game.recording
