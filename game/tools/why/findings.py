"""What was found on the way to a line, at one moment."""

from collections.abc import Iterable, Iterator
from enum import IntEnum

from attrs import frozen

NO_OCCASION = "no occasion"


class Distance(IntEnum):
    """How far from firing a failed test leaves a line."""

    NEAR = 2
    """Such as a fact that is held, but too weakly."""
    USUAL = 4
    OCCASION = 5
    TRIGGER = 6


@frozen
class Finding:
    test: str
    """The same words at every tick."""
    passed: bool
    found: str = ""
    distance: Distance = Distance.USUAL
    parts: tuple["Finding", ...] = ()


@frozen
class Attempt:
    tick: int
    who: str
    findings: tuple[Finding, ...]
    outcome: str = ""
    """What happened instead."""

    @classmethod
    def of(cls, tick: int, who: str, findings: Iterable[Finding], outcome: str = "") -> "Attempt":
        return cls(tick, who, tuple(findings), outcome)

    @property
    def distance(self) -> int:
        return sum(finding.distance for finding in self.findings if not finding.passed)

    def passes(self) -> Iterator[tuple[str, str]]:
        return ((self.who, finding.test) for finding in self.findings if finding.passed)
