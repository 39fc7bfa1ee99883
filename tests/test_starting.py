"""A start imports only what it needs. How long it takes is left to the benchmark."""

import subprocess
import sys
from pathlib import Path

from game.core.paths import shipped_story
from game.story.cover import cover_of
from game.story.loader import story_from
from game.story.source import read_source


def imported_by(code):
    """With the shipped story and its cover in the cache."""
    cover_of(source := read_source(shipped_story()))
    story_from.__wrapped__(source)
    command = [sys.executable, "-c", f"import sys; {code}; print(*sys.modules)"]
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
