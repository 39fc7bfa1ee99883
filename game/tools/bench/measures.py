"""Taking times and sizes."""

import gc
import sys
import time
from collections.abc import Callable
from statistics import median
from types import FunctionType, ModuleType

from attrs import frozen

MEGABYTE = 1_000_000

cpu_clock = time.perf_counter if sys.platform == "win32" else time.process_time
"""Windows counts a process's time in steps of 16 ms, which would make most measures zero."""


@frozen
class Row:
    id: str
    measure: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    detail: str = ""

    @property
    def met(self) -> bool | None:
        """None if there is no target."""
        if self.at_most is not None:
            return self.value <= self.at_most
        return None if self.at_least is None else self.value >= self.at_least


def cpu_seconds(action: Callable[[], object], repeats: int = 1) -> float:
    """The mean CPU time of one call."""
    began = cpu_clock()
    for _ in range(repeats):
        action()
    return (cpu_clock() - began) / repeats


def median_ratio(times: list[float], others: list[float]) -> float:
    """The median ratio of each time to its partner, so that a spell of load on the machine cancels out."""
    return median(one / other for one, other in zip(times, others, strict=True))


def settle_garbage() -> None:
    """Keep the collector from charging one measure for looking through what was built for another."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()


def bytes_held(*roots: object) -> int:
    """The size of everything that can be reached from the roots, other than code."""
    seen: set[int] = set()
    waiting, total = list(roots), 0
    while waiting:
        thing = waiting.pop()
        if id(thing) not in seen and not isinstance(thing, type | ModuleType | FunctionType):
            seen.add(id(thing))
            total += sys.getsizeof(thing)
            waiting += gc.get_referents(thing)
            # The collector does not list keys that are all text.
            waiting += thing if isinstance(thing, dict) else ()
    return total
