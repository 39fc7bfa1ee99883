"""Errors that a user can cause. They are printed as a line or two, never as a traceback."""

import difflib
from collections.abc import Iterable

from attrs import frozen


@frozen(order=True)
class Location:
    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


NOWHERE = Location()


@frozen(order=True)
class Problem:
    where: Location
    message: str

    def __str__(self) -> str:
        return f"{self.where}: {self.message}" if self.where.file else self.message


class ReachError(Exception):
    """Unusable input."""

    def __init__(self, message: str, where: Location = NOWHERE) -> None:
        super().__init__(message, where)
        self.problem = Problem(where, message)

    def __str__(self) -> str:
        return str(self.problem)


class SaveError(ReachError):
    """A save cannot be read or written."""


class RefusedError(ReachError):
    """The player's character cannot do that. Nothing has changed, and nothing is recorded."""


def unknown_name(kind: str, name: str, valid: Iterable[str]) -> str:
    """Say that a name is unknown, and offer the nearest valid one.

    >>> unknown_name("zone", "hlod", ["hold", "office"])
    "unknown zone 'hlod'; did you mean 'hold'?"
    """
    names = sorted(valid)
    name = name if len(name) <= 60 else f"{name[:60]}..."
    nearest = difflib.get_close_matches(name, names, n=1, cutoff=0.6) or [
        candidate for candidate in names if name and name in candidate
    ]
    if nearest:
        return f"unknown {kind} '{name}'; did you mean '{nearest[0]}'?"
    if 0 < len(names) <= 8:
        return f"unknown {kind} '{name}'; use one of: {', '.join(names)}"
    return f"unknown {kind} '{name}'"
