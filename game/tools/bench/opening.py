"""What a player of the shipped story waits for. These go by the wall clock, since they touch the disk."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import game
from game.core.errors import ReachError
from game.playthrough import Playthrough
from game.playthrough.session import KeptSession
from game.tools import bots
from game.tools.bench.measures import Row, settle_garbage
from game.tools.bench.typist import Typist
from game.tools.replay.scripting import as_script
from game.ui.display import using
from game.ui.keys import Keymap
from game.ui.modes.play import play_until_ending
from game.ui.modes.seat import Seat

_DEPENDENCIES = (
    "attrs, blessed, cattrs, filelock, msgpack, numpy, platformdirs, sortedcontainers, tcod, wcwidth, yaml"
)
"""The libraries that the game needs to reach its first frame in a terminal."""
_TRIES = 5
_LONGEST_OPENING = 3600
_END_OF_FRAME = b"\x1b[K"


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
    imports, start = _best_of(
        lambda: _seconds_to_finish(folder, "-c", f"import {_DEPENDENCIES}, os; os._exit(0)"),
        lambda: _seconds_to_first_frame(folder),
    )
    detail = f"{start:.2f} s against {imports:.2f} s"
    return Row(
        "start", "Start to first frame", start / imports, "times the imports", at_most=2, detail=detail
    )


def _headless(folder: Path) -> Row:
    played, script = Playthrough.start(), folder / "opening.txt"
    bots.play("rushing", played, 0, _LONGEST_OPENING)
    script.write_text(as_script(played, None), encoding="utf-8")
    (seconds,) = _best_of(lambda: _seconds_to_finish(folder, "-m", "game", "run", str(script)), tries=3)
    detail = f"`reach run`, start to exit: {len(played.entries):,} commands, {played.simulation.tick:,} ticks"
    return Row("headless", "A whole opening, headless", seconds, "s", at_most=1.5, detail=detail)


def _best_of(*timers: Callable[[], float], tries: int = _TRIES) -> list[float]:
    turns = [[timer() for timer in timers] for _ in range(tries)]
    return [min(times) for times in zip(*turns, strict=True)]


def _launch(folder: Path, arguments: tuple[str, ...], stream: int) -> subprocess.Popen[bytes]:
    """Start this same copy of the game, apart from the user's saves and terminal."""
    home = str(Path(game.__file__).parent.parent)
    settings = {"REACH_SAVES": str(folder / "saves"), "TERM": "xterm-256color", "PYTHONPATH": home}
    if sys.dont_write_bytecode:
        # An installed game has its bytecode; here the first try makes it.
        settings |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    return subprocess.Popen(
        [sys.executable, *arguments],
        stdin=stream,
        stdout=stream,
        stderr=stream,
        cwd=folder,
        env=os.environ | settings,
        start_new_session=True,
    )


def _seconds_to_finish(folder: Path, *arguments: str) -> float:
    began = time.perf_counter()
    if _launch(folder, arguments, subprocess.DEVNULL).wait():
        raise ReachError(f"the benchmark could not run `python {' '.join(arguments)}`")
    return time.perf_counter() - began


def _seconds_to_first_frame(folder: Path) -> float:
    screen, terminal = os.openpty()
    began, shown = time.perf_counter(), b""
    process = _launch(folder, ("-m", "game", "play"), terminal)
    os.close(terminal)
    try:
        while _END_OF_FRAME not in shown:
            if not (more := os.read(screen, 1 << 16)):
                raise OSError
            shown += more
        return time.perf_counter() - began
    except OSError:
        raise ReachError(f"the game did not start: {shown.decode(errors='replace').strip()[-200:]}") from None
    finally:
        process.kill()
        process.wait()
        os.close(screen)
