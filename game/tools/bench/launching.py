"""Timing a copy of the game from outside, by the wall clock."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from attrs import frozen

import game
from game.core.errors import ReachError

_LIBRARIES = (
    "attrs, blessed, cattrs, filelock, msgpack, numpy, platformdirs, sortedcontainers, tcod, wcwidth, yaml"
)
"""Those that the game needs to be played in a terminal."""
_END_OF_FRAME = b"\x1b[K"


def best_of(*timers: Callable[[], float], tries: int) -> list[float]:
    turns = [[timer() for timer in timers] for _ in range(tries)]
    return [min(times) for times in zip(*turns, strict=True)]


@frozen
class Launcher:
    """Its first launch makes the bytecode, which an installed game has already, and fills the story cache."""

    folder: Path
    """For all that the game writes, so that the user's saves and cache are left alone."""
    source: Path = Path(game.__file__).parent.parent

    def seconds_to_run(self, *arguments: str | Path) -> float:
        return self._seconds_to_finish("-m", "game", "run", *map(str, arguments))

    def seconds_to_import_libraries(self) -> float:
        return self._seconds_to_finish("-c", f"import {_LIBRARIES}, os; os._exit(0)")

    def seconds_to_title(self, *arguments: str | Path) -> float:
        screen, terminal = os.openpty()
        began, shown = time.perf_counter(), b""
        process = self._launch(("-m", "game", "play", *map(str, arguments)), terminal)
        os.close(terminal)
        try:
            while _END_OF_FRAME not in shown:
                if not (more := os.read(screen, 1 << 16)):
                    raise OSError
                shown += more
            return time.perf_counter() - began
        except OSError:
            raise ReachError(
                f"the game did not start: {shown.decode(errors='replace').strip()[-200:]}"
            ) from None
        finally:
            process.kill()
            process.wait()
            os.close(screen)

    def _seconds_to_finish(self, *arguments: str) -> float:
        began = time.perf_counter()
        if self._launch(arguments, subprocess.DEVNULL).wait():
            raise ReachError(f"the benchmark could not run `python {' '.join(arguments)}`")
        return time.perf_counter() - began

    def _launch(self, arguments: tuple[str, ...], stream: int) -> subprocess.Popen[bytes]:
        environment = os.environ | {
            "REACH_SAVES": str(self.folder / "saves"),
            "REACH_CACHE": str(self.folder / "cache"),
            "TERM": "xterm-256color",
            "PYTHONPATH": str(self.source),
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(self.folder / "bytecode"),
        }
        # `reach` sets this for itself, and what it is compared with should run as a user would run it.
        environment.pop("OPENBLAS_NUM_THREADS", None)
        return subprocess.Popen(
            [sys.executable, *arguments],
            stdin=stream,
            stdout=stream,
            stderr=stream,
            cwd=self.folder,
            env=environment,
            start_new_session=True,
        )
