"""Signals are noted and acted on between commands, so that none can land in the middle of a save."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

ENDING = frozenset({"SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"})
CHECK_EVERY = 0.05
"""Seconds. Python resumes a wait after a signal, so a driver waits in slices."""


@contextmanager
def noting(names: frozenset[str], then: Callable[[], None] = lambda: None) -> Iterator[set[str]]:
    """Yields a set that gains the name of each signal received. Those that the platform lacks are skipped."""
    received: set[str] = set()

    def note(number: int, _: object) -> None:
        received.add(signal.Signals(number).name)
        then()

    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    before = [signal.signal(number, note) for number in numbers]
    try:
        yield received
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, signal.SIG_DFL if handler is None else handler)
