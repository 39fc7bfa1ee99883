"""What a player of the shipped story waits for. These go by the wall clock, since they touch the disk."""

import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from game.playthrough import Playthrough
from game.playthrough.session import KeptSession
from game.tools import bots
from game.tools.bench.launching import Launcher, best_of
from game.tools.bench.measures import Row, settle_garbage
from game.tools.bench.typist import Typist
from game.tools.replay.scripting import as_script
from game.ui.display import using
from game.ui.keys import Keymap
from game.ui.modes.play import play_until_ending
from game.ui.modes.seat import Seat

_LONGEST_OPENING = 3600


def opening_rows() -> Iterator[Row]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        yield _key_to_frame(folder)
        if sys.platform != "win32":
            yield _start(folder)
        yield _headless(folder)


def _key_to_frame(folder: Path) -> Row:
    session = KeptSession(Playthrough.start(), folder / "kept")
    keymap = Keymap()
    typist = Typist(session.game.simulation, keymap)
    settle_garbage()
    try:
        with using(typist, keymap) as display:
            play_until_ending(Seat(display, session))
    finally:
        session.close()
    waits = [1000 * wait for wait in typist.waits]
    detail = f"{len(waits):,} keys; median {median(waits):.1f} ms"
    measure = "Key to finished frame, saving included"
    return Row("key_to_frame", measure, quantiles(waits, n=20)[-1], "ms at p95", at_most=10, detail=detail)


def _start(folder: Path) -> Row:
    launcher = Launcher(folder)
    imports, start = best_of(launcher.seconds_to_import_libraries, launcher.seconds_to_title, tries=8)
    detail = f"{start:.2f} s against {imports:.2f} s"
    return Row(
        "start", "Start to first frame", start / imports, "times the imports", at_most=1, detail=detail
    )


def _headless(folder: Path) -> Row:
    played, script = Playthrough.start(), folder / "opening.txt"
    bots.play("rushing", played, 0, _LONGEST_OPENING)
    script.write_text(as_script(played, None), encoding="utf-8")
    (seconds,) = best_of(lambda: Launcher(folder).seconds_to_run(script), tries=3)
    detail = f"`reach run`, start to exit: {len(played.entries):,} commands, {played.simulation.tick:,} ticks"
    return Row("headless", "A whole opening, headless", seconds, "s", at_most=1.5, detail=detail)
