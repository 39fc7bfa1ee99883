"""Forgetting. It is worked out from elapsed time, so a skipped pass changes nothing."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any, TypeVar

from attrs import Factory, define, frozen

from game.core.clock import NEVER
from game.core.ids import FactId, StableId
from game.knowledge.beliefs import Beliefs, unsorted
from game.knowledge.entries import EntityKnowledge, FactKnowledge
from game.knowledge.levels import ACTIVE, DIRECT, STALE
from game.knowledge.sources import SECOND_HAND, Background

T = TypeVar("T")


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
    if age > thresholds.stale_after and _can_be_forgotten(entry):
        entry.state = STALE
        changed = True
    return changed


def _can_be_forgotten(entry: EntityKnowledge) -> bool:
    never_renewed = entry.last_updated_tick == 0 and isinstance(entry.source, Background)
    return entry.state is ACTIVE and entry.confidence is not DIRECT and not never_renewed


def can_go_stale(fact: FactKnowledge) -> bool:
    """Only hearsay does. What was seen or read lasts, so that a case stays solvable."""
    return fact.state is ACTIVE and isinstance(fact.source, SECOND_HAND) and not fact.permanent


@define(weakref_slot=False)
class Forgetting:
    """One graph's passes of decay.

    It keeps a bound on the age of whatever can still fade, and searches only once that bound is old enough.
    Only the beliefs that have `changed` since the last pass can be older than the bounds.
    """

    changed: set[Hashable] = Factory(set)
    last_pass: int = NEVER
    _oldest_above_floor: int = NEVER
    _oldest_acquaintance: int = NEVER
    _oldest_hearsay: int = NEVER
    _step: int = 0

    def catch_up(self, graph: Beliefs, tick: int, thresholds: DecayThresholds) -> None:
        fresh_since, current_since = tick - thresholds.decay_after, tick - thresholds.stale_after
        if thresholds.decay_step != self._step:
            self._step, self._oldest_above_floor = thresholds.decay_step, NEVER
        if self._oldest_above_floor < fresh_since or self._oldest_acquaintance < current_since:
            self._oldest_above_floor = self._oldest_acquaintance = tick
            self._age_people(graph, unsorted(graph.entities), tick, thresholds)
        elif self.changed:
            self._age_people(graph, self._changed_in(graph.entities), tick, thresholds)
        if self._oldest_hearsay < current_since:
            self._oldest_hearsay = tick
            self._age_facts(graph, unsorted(graph.facts), current_since)
        elif self.changed:
            self._age_facts(graph, self._changed_in(graph.facts), current_since)
        self.changed.clear()
        self.last_pass = max(self.last_pass, tick)

    def _changed_in(self, beliefs: Mapping[Any, T]) -> list[tuple[Any, T]]:
        return [(key, beliefs[key]) for key in self.changed if key in beliefs]

    def _age_people(
        self,
        graph: Beliefs,
        entries: Iterable[tuple[StableId, EntityKnowledge]],
        tick: int,
        thresholds: DecayThresholds,
    ) -> None:
        fresh_since, current_since = tick - thresholds.decay_after, tick - thresholds.stale_after
        for person, entry in entries:
            updated = entry.last_updated_tick
            is_due = (updated < current_since and entry.state is ACTIVE) or (
                updated < fresh_since and entry.confidence is not entry.floor
            )
            if is_due and decay_entity(entry, tick - updated, thresholds):
                graph.touch(person)
            if updated < self._oldest_above_floor and entry.confidence > entry.floor:
                # Each level that has been lost puts off the loss of the next.
                counts_from = updated + entry.levels_lost * thresholds.decay_step
                self._oldest_above_floor = min(self._oldest_above_floor, counts_from)
            if updated < self._oldest_acquaintance and _can_be_forgotten(entry):
                self._oldest_acquaintance = updated

    def _age_facts(self, graph: Beliefs, facts: Iterable[tuple[FactId, FactKnowledge]], since: int) -> None:
        for fact, held in facts:
            if held.last_updated_tick < self._oldest_hearsay and can_go_stale(held):
                if held.last_updated_tick < since:
                    held.state = STALE
                    graph.touch(fact)
                else:
                    self._oldest_hearsay = held.last_updated_tick
