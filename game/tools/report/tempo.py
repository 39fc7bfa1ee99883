"""Whether a game was played live, and how fast."""

from collections import Counter

from attrs import frozen

from game.store.recording import Recording

LIVE, TURN_BASED, MIXED = "live", "turn-based", "mixed"


@frozen
class TempoUsed:
    ticks: Counter[int | None]
    """How many were played at each pace. None stands for turn-based play."""

    @property
    def paces(self) -> list[int]:
        """The most used first."""
        return [pace for pace, _ in self.ticks.most_common() if pace]

    @property
    def mode(self) -> str:
        return TURN_BASED if not self.paces else MIXED if self.ticks[None] else LIVE

    @property
    def pace(self) -> int | None:
        """The pace used most, so that trying another for a moment does not set a tester apart."""
        return next(iter(self.paces), None)

    @property
    def mode_in_words(self) -> str:
        live = 1 - self.ticks[None] / max(self.ticks.total(), 1)
        return f"{live:.0%} {LIVE}" if self.mode == MIXED else self.mode

    @property
    def pace_in_words(self) -> str:
        paces = self.paces
        return f"{self.pace} ({min(paces)}-{max(paces)})" if len(paces) > 1 else str(self.pace or "-")


def tempo_of(recording: Recording) -> TempoUsed:
    ticks: Counter[int | None] = Counter()
    began = recording.first_tick
    for entry in recording.entries:
        ticks[entry.pace] += entry.tick - began
        began = entry.tick
    return TempoUsed(+ticks)
