"""Forgetting. It is worked out from elapsed time, so a skipped pass changes nothing."""

from attrs import frozen

from game.knowledge.entries import EntityKnowledge, FactKnowledge
from game.knowledge.levels import ACTIVE, DIRECT, STALE
from game.knowledge.sources import SECOND_HAND, Background


@frozen
class DecayThresholds:
    """In ticks. Each takes effect strictly past its value."""

    decay_after: int = 600
    stale_after: int = 3600
    decay_step: int = 10

    def slowed(self, times: int) -> "DecayThresholds":
        return DecayThresholds(self.decay_after * times, self.stale_after * times, self.decay_step * times)


def decay_entity(entry: EntityKnowledge, age: int, thresholds: DecayThresholds) -> bool:
    """Returns whether the entry changed."""
    changed = False
    if age > thresholds.decay_after and DIRECT > entry.confidence > entry.floor:
        due = 1 + (age - thresholds.decay_after - 1) // thresholds.decay_step
        # Capped at the floor, so that the count comes out the same however often this is called.
        levels = min(due - entry.levels_lost, entry.confidence - entry.floor)
        if levels > 0:
            entry.confidence = entry.confidence.decayed(levels)
            entry.levels_lost += levels
            changed = True
    if age > thresholds.stale_after and entry.state is ACTIVE and entry.confidence is not DIRECT:
        never_renewed = isinstance(entry.source, Background) and entry.last_updated_tick == 0
        if not never_renewed:
            entry.state = STALE
            changed = True
    return changed


def can_go_stale(fact: FactKnowledge) -> bool:
    """Only hearsay does. What was seen or read lasts, so that a case stays solvable."""
    return fact.state is ACTIVE and isinstance(fact.source, SECOND_HAND) and not fact.permanent
