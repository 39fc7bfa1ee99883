"""Hashes of things that grow, each brought up to date from what has changed."""

from collections.abc import Callable, Hashable, Sequence
from hashlib import blake2b
from typing import TypeVar, cast

from attrs import evolve

from game.core.ids import StableId
from game.core.packing import pack
from game.knowledge import Background, EntityKnowledge, Visit
from game.mind.mind import Mind

T = TypeVar("T")

HASH_BYTES = 4


def hash_of(*record: object) -> int:
    return int.from_bytes(blake2b(pack(record), digest_size=HASH_BYTES).digest())


class Fingerprint:
    """The XOR of the hashes of some records, each under a key."""

    def __init__(self) -> None:
        self.value = 0
        self._hashes: dict[Hashable, int] = {}

    def put(self, key: Hashable, record: object) -> None:
        """Set the record under a key, or remove it if the record is None."""
        self.value ^= self._hashes.pop(key, 0)
        if record is not None:
            new = self._hashes[key] = hash_of(key, record)
            self.value ^= new

    def extend(self, records: Sequence[T], gist: Callable[[T], object] = lambda record: record) -> None:
        """Hash the new records of a list that only grows. The fingerprint must hold nothing else."""
        for index in range(len(self._hashes), len(records)):
            self.put(index, gist(records[index]))


class MindFingerprint:
    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self._beliefs, self._recall, self._passed_on = Fingerprint(), Fingerprint(), Fingerprint()
        self._visits: dict[StableId, tuple[Visit, ...]] = {}
        mind.graph.touched.update(mind.graph.entities, mind.graph.facts, mind.graph.past.keys())
        mind.recall.touched.update(mind.recall.exchanged, [()])

    def beliefs(self) -> int:
        graph = self.mind.graph
        for key in graph.touched:
            if isinstance(key, str):
                self._beliefs.put(key, graph.facts[key])
            elif isinstance(key, tuple):
                self._beliefs.put(key, graph.past.part(key))
            else:
                entry = graph.entities[person := cast(StableId, key)]
                told = entry.claims, entry.attribute_history
                self._beliefs.put((person, "told"), told if any(told) else None)
                graph.glimpsed.add(person)
        for person in graph.glimpsed:
            self._put_sightings(person, graph.entities[person])
        graph.touched.clear()
        graph.glimpsed.clear()
        # These change at every tick for anyone in sight, and nobody notes it.
        watched = [
            (person, entry.last_known_position, entry.last_observed_tick)
            for person, entry in sorted(graph.in_sight.items())
        ]
        return self._beliefs.value ^ hash_of(watched)

    def _put_sightings(self, person: StableId, entry: EntityKnowledge) -> None:
        gist = evolve(entry, claims=(), attribute_history=(), earlier_visits=())
        if person in self.mind.graph.in_sight:
            gist.last_known_position, gist.last_observed_tick = None, None
            gist.last_updated_tick, gist.source = 0, Background()
        self._beliefs.put(person, gist)
        before, now = self._visits.get(person, ()), entry.earlier_visits
        if now is not before:
            self._visits[person] = now
            kept = len(before) - 1 if now[: len(before) - 1] == before[:-1] and before else 0
            for visit in set(before[kept:]).symmetric_difference(now[kept:]):
                self._beliefs.value ^= hash_of(person, visit.zones, visit.passing, visit.start, visit.end)

    def plans(self) -> tuple[object, ...]:
        state = self.mind.state
        agenda, train, order = state.agenda, state.train, state.order
        if agenda.talk and agenda.talk.question:
            agenda = evolve(agenda, talk=evolve(agenda.talk, question=evolve(agenda.talk.question, text="")))
        if agenda.unread:
            agenda = evolve(agenda, unread=[evolve(message, text="") for message in agenda.unread])
        if train and train.cues:
            train = evolve(train, cues=[evolve(cue, words={}, stock_thought="") for cue in train.cues])
        order = order and evolve(order, name="", trail=None)
        return agenda, state.temper, self._recalled(), train, order, state.vigil

    def _recalled(self) -> int:
        recall = self.mind.recall
        partners = {key for key in recall.touched if isinstance(key, int)}
        for partner in partners:
            self._recall.put(partner, recall.exchanged[StableId(partner)])
        if len(partners) < len(recall.touched):
            self._recall.put((), evolve(recall, exchanged={}, passed_on=[]))
            self._passed_on.extend(recall.passed_on)
        recall.touched.clear()
        return self._recall.value ^ self._passed_on.value
