"""Sharing runs out among processes."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial

from game.core.errors import ReachError
from game.story.source import StorySource
from game.tools.soak.plan import Run
from game.tools.soak.trial import Keeping, Result, try_run


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def try_runs(
    source: StorySource, runs: Sequence[Run], keeping: Keeping, jobs: int
) -> Generator[Result, None, None]:
    """In the order given, so that the number of jobs changes nothing."""
    attempt, jobs = partial(try_run, source, keeping=keeping), min(jobs, len(runs))
    if jobs <= 1:
        yield from map(attempt, runs)
        return
    # Spawning is the one start method that every platform has, and is safe beside the progress bar's thread.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _defer_to_parent)
    try:
        yield from pool.map(attempt, runs)
    except BrokenProcessPool:
        raise ReachError("a worker process was killed; if memory is short, try fewer --jobs") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _defer_to_parent() -> None:
    """It alone answers Ctrl-C, and no worker outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def die_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=die_with_it, daemon=True).start()
