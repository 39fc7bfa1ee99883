"""A start imports only what it needs. How long it takes is left to the benchmark."""

import subprocess
import sys
from pathlib import Path


def imported_by(code):
    """The second time, since the first may have to fill the cache."""
    command = [sys.executable, "-c", f"import sys; {code}; print(*sys.modules)"]
    for _ in range(2):
        printed = subprocess.check_output(command, cwd=Path(__file__).parent.parent, input=b"wait")
    return set(printed.decode().split())


def test_the_title_screen_waits_for_neither_the_simulation_nor_the_story_reader():
    imported = imported_by(
        "import game.cli.play, game.ui.drivers.terminal; game.cli.play.open_lobby().characters()"
    )
    assert "game.ui.modes.title" in imported
    assert not imported & {"game.sim", "game.mind", "game.knowledge", "game.ui.modes.play", "tcod", "yaml"}


def test_a_script_waits_for_nothing_that_draws_saves_or_makes_cases():
    imported = imported_by("import game.cli; assert game.cli.main(['run', '-']) == 0")
    assert "game.sim" in imported
    assert not imported & {"game.ui", "game.cases", "filelock", "multiprocessing", "wcwidth", "yaml"}
