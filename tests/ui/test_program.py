"""The real program, through a pseudo-terminal."""

import os
import re
import signal
import subprocess
import sys

import pytest

from game.playthrough import Playthrough
from game.protocol.snapshot import COLOURS
from game.tools.replay.verifying import verify
from tests.platforms import WINDOWS
from tests.ui.terminal import ROOT, Terminal

STORY = ("--story", ROOT / "data/starter/two_rooms.yaml")
AS_AUDITOR = ("play", *STORY, "--as", "auditor")


@pytest.fixture
def start(tmp_path):
    if WINDOWS:
        pytest.skip("Windows has no pseudo-terminals of this kind")
    terminals = []

    def started(*arguments, expect="? help", **environment):
        terminals.append(Terminal(tmp_path, *(arguments or AS_AUDITOR), **environment))
        terminals[-1].expect(expect)
        return terminals[-1]

    yield started
    for terminal in terminals:
        terminal.close()


def colour_of(terminal, name):
    y, row = next((y, row) for y, row in enumerate(terminal.screen.display) if name in row)
    return f"#{terminal.screen.buffer[y][row.index(name)].fg}"


def test_catching_the_lie_then_quitting_and_continuing(start):
    game = start(COLORTERM="truecolor")
    assert colour_of(game, "Mara Oyel") == COLOURS["green"]
    game.send("t", "Where can I find Odo today?")
    game.send("1", "eats lunch")
    game.send("\x1b", "arrows move")
    while "15:10" not in game.text:
        before = game.text
        game.send("z15:10\r")
        game.until(lambda before=before: game.text != before and "arrows move" in game.text)
    game.send("ghold\r", "So what is Odo doing in the hold?")
    assert colour_of(game, "Odo Brandt") == COLOURS["amber"]
    game.send("Q")
    assert game.finish() == (0, "")
    assert game.restored()

    again = start("play", *STORY, expect="Continue")
    again.send("\r", "O? Odo Brandt")


def test_live_play_moves_by_itself_and_is_saved_as_it_goes(start, tmp_path):
    game = start("play", *STORY, expect="[Turn-based]")
    game.send("a+", "[Live, pace 6]")
    game.send("\r", "Live 6/s")
    game.send("+" * 24, "30/s")
    game.until(lambda: "14:00" not in game.text)
    game.send("\x1a")
    game.until(game.restored)
    assert os.WIFSTOPPED(os.waitpid(game.process.pid, os.WUNTRACED)[1])
    game.process.send_signal(signal.SIGCONT)
    game.expect("30/s")
    game.until(lambda: re.search("14:(0[4-9]|[1-5])", game.text))
    game.send("p", "Paused 30/s")
    game.process.kill()
    game.finish()

    saved = Playthrough.as_saved(next((tmp_path / "saves").glob("*.reach")))
    assert saved.simulation.tick >= 30
    assert saved.entries[-1].pace == 30
    assert verify(saved).same


@pytest.mark.parametrize("ending", ["\x03", "SIGTERM", "SIGHUP"])
def test_every_way_out_saves_and_restores_the_terminal(start, tmp_path, ending):
    game = start()
    game.send("j" + "." * 9, "14:01")
    if ending.startswith("SIG"):
        game.process.send_signal(signal.Signals[ending])
    else:
        game.send(ending)
    assert game.finish() == (0, "")
    assert game.restored()
    assert any((tmp_path / "saves").iterdir())


def test_a_terminal_that_vanishes_loses_nothing(start):
    game = start()
    game.send("." * 10, "14:01")
    game.hang_up()
    assert game.finish() == (0, "")
    start("play", *STORY, expect="14:01")


def test_it_weathers_suspension_resizing_and_junk(start):
    game = start()
    game.send("\x1a")
    game.until(game.restored)
    assert os.WIFSTOPPED(os.waitpid(game.process.pid, os.WUNTRACED)[1])
    game.process.send_signal(signal.SIGCONT)
    game.expect("? help")
    game.resize(50, 12)
    game.expect("Too small")
    game.resize(120, 36)
    game.until(lambda: "? help" in game.screen.display[35])
    game.send(b"\xff\xfe\x00\x13\x1b[99;99z\x1b[200~" + b"Q." * 500 + b"\x1b[201~", "Pasted text is ignored")
    assert "14:00" in game.text


def test_a_plain_terminal_gets_plain_bytes(start):
    game = start(LANG="C", NO_COLOR="1")
    assert "@" in game.text
    assert game.received.isascii()
    assert {cell.fg for row in game.screen.buffer.values() for cell in row.values()} == {"default"}


def test_with_no_terminal_it_points_to_run(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "game", *AS_AUDITOR],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        cwd=ROOT,
        env={**os.environ, "REACH_SAVES": str(tmp_path), "HOME": str(tmp_path)},
        check=False,
    )
    assert done.returncode == 2
    assert "reach run" in done.stderr
    assert not any(path.is_file() for path in tmp_path.rglob("*"))


@pytest.mark.parametrize("variable", ["NO_COLOR", "FORCE_COLOR", "CLICOLOR_FORCE"])
def test_a_colour_variable_costs_no_keys_and_asks_the_terminal_nothing(start, variable):
    game = start(TERM="linux", **{variable: "1"})
    assert game.received.startswith(b"\x1b[?1049h")
    game.send("\x1b[[A", " Help ")
