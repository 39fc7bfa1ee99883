"""What was found on the way to a line, at one moment."""

from collections.abc import Iterable, Iterator
from enum import IntEnum

from attrs import frozen

from game.story.clauses import Clause

NO_OCCASION = "no occasion"


class Distance(IntEnum):
    """How far from firing a failed test leaves a line."""

    NEAR = 2
    """Such as a fact that is held, but too weakly."""
    USUAL = 4
    OCCASION = 5
    TRIGGER = 6
    UNTIMELY = 7
    """Nothing that anyone did at this moment would have helped."""


@frozen
class Finding:
    test: str
    """What was tested. The words are the same at every tick, so that they can serve as a key."""
    passed: bool
    found: str = ""
    distance: Distance = Distance.USUAL
    parts: tuple["Finding", ...] = ()
    clause: Clause | None = None


@frozen
class Attempt:
    tick: int
    who: str
    findings: tuple[Finding, ...]
    outcome: str = ""
    """What happened instead."""
    way: str = ""
    """Each way to a thing, such as a milestone's route, has a closest moment of its own."""
    whereabouts: str = ""
    """Where the player was, in words."""

    @classmethod
    def of(
        cls, tick: int, who: str, findings: Iterable[Finding], outcome: str = "", way: str = ""
    ) -> "Attempt":
        return cls(tick, who, tuple(findings), outcome, way)

    @property
    def distance(self) -> int:
        return sum(finding.distance for finding in self.findings if not finding.passed)

    def passes(self) -> Iterator[tuple[str, str]]:
        return ((self.who, finding.test) for finding in self.findings if finding.passed)
