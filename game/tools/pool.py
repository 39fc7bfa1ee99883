"""Sharing slow work out among processes, with a progress bar if anyone is watching."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import TypeVar

from game.core.errors import ReachError

Task = TypeVar("Task")
Done = TypeVar("Done")

_MOST_JOBS = 60


def share_out(
    work: Callable[[Task], Done], tasks: Sequence[Task], doing: str, jobs: int | None = None
) -> Generator[Done, None, None]:
    """In the order given, so that the number of jobs changes nothing. By default, a job for each core."""
    jobs = min(jobs or _usable_cores(), len(tasks), _MOST_JOBS)
    if jobs <= 1:
        yield from _with_progress_bar(map(work, tasks), doing, len(tasks))
        return
    context = multiprocessing.get_context(_start_method())
    pool = ProcessPoolExecutor(jobs, context, _defer_to_parent, gc.get_threshold())
    try:
        yield from _with_progress_bar(pool.map(work, tasks), doing, len(tasks))
    except BrokenProcessPool:
        raise ReachError("a worker process was killed; if memory is short, try --jobs 1") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_method() -> str:
    """A forked worker has the game loaded already. It is safe only on Linux, with no other thread."""
    threads = Path("/proc/self/task")
    return "fork" if threads.is_dir() and len(list(threads.iterdir())) == 1 else "spawn"


def _usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _with_progress_bar(results: Iterable[Done], doing: str, total: int) -> Iterable[Done]:
    if not sys.stderr.isatty():
        return results
    from rich.console import Console
    from rich.progress import track

    return track(results, doing, total, console=Console(stderr=True), transient=True)


def _defer_to_parent(*collector_thresholds: int) -> None:
    """A worker leaves Ctrl-C to its parent, collects garbage as seldom, and does not outlive it."""
    gc.set_threshold(*collector_thresholds)
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def die_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=die_with_it, daemon=True).start()
