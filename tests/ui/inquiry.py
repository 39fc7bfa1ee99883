"""The small theft, played as far as a test needs, and then handed to the real loop."""

from pathlib import Path
from tempfile import TemporaryDirectory

from game.playthrough.session import KeptSession
from game.testing import play_file
from game.ui.display import using
from game.ui.drivers.fake import FakeDriver
from game.ui.keys import Keymap
from game.ui.modes.play import play_until_ending
from game.ui.modes.seat import Seat

THEFT = Path(__file__).parents[2] / "data/theft"
REPORTED = "wait for talking odile; leave"
STORIES = (
    f"{REPORTED}; go door_log; use door_log; go gil; talk gil; ask where gil at 14:11; "
    "go wren; talk wren; ask where wren at 14:11"
)
WREN_DOUBTED = f"{STORIES}; go tam; talk tam; ask seen mess at 14:11"
GIL_DOUBTED = f"{WREN_DOUBTED}; go wren; talk wren; confront wren"


def inquiry(steps):
    with TemporaryDirectory() as folder:
        script = Path(folder, "inquiry.txt")
        script.write_text("\n".join([f"story {THEFT}", *steps.split("; ")]), encoding="utf-8")
        return play_file(script)


def screen_after(game, *keys, size=(80, 24)):
    with TemporaryDirectory() as folder:
        driver, session = FakeDriver(keys, size), KeptSession(game, Path(folder))
        with using(driver, Keymap()) as display:
            play_until_ending(Seat(display, session))
        session.close()
    return driver.screens[-1]


def line_with(screen, words):
    return next(line for line in screen.splitlines() if words in line)
