"""The lines that scripts show, to be counted with those that bots do."""

from collections.abc import Iterable
from pathlib import Path

from game.core.errors import Location, ReachError
from game.script.opening import Overrides, open_game
from game.script.parser import read_script
from game.script.runner import ExpectationError, run_script


def lines_shown_by(paths: Iterable[Path], overrides: Overrides) -> tuple[set[str], list[str]]:
    """The lines that the scripts show, and why any stopped short. A folder stands for its `.txt` files."""
    lines: set[str] = set()
    failures = []
    for path in paths:
        files = sorted(path.glob("*.txt")) if path.is_dir() else [path]
        if not files:
            raise ReachError("there is no .txt script in this folder", Location(str(path)))
        for script in map(read_script, files):
            game = open_game(script, overrides)
            try:
                run_script(script, game)
            except (ExpectationError, ReachError) as failure:
                failures.append(str(failure).splitlines()[0])
            lines.update(entry.id for entry in game.simulation.log if entry.id)
    return lines, failures
