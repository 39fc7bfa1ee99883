"""A fingerprint of the whole state, part by part, kept up to date without a pass over everything.

Each part is the XOR of its records' hashes, so only the records that changed are hashed again. It depends
on the state alone, and not on the commands that led there. Wording is left out, so that a story's text can be
mended without spoiling its recordings, and so is each mind's `view`, which is a copy of bodies.
"""

from hashlib import blake2b

from attrs import evolve

from game.core.figure import Figure
from game.core.ids import FactId, StableId
from game.core.packing import pack
from game.mind.mind import Mind
from game.sim.simulation import Simulation

PARTS = ("clock", "bodies", "the player's beliefs", "others' beliefs", "plans and moods", "background", "log")
PART_BYTES = 4

_CLOCK, _BODIES, _PLAYER, _OTHERS, _PLANS, _BACKGROUND, _LOG = range(len(PARTS))


def _hash(*record: object) -> int:
    return int.from_bytes(blake2b(pack(record), digest_size=PART_BYTES).digest())


class Digest:
    """Keep one to a simulation: reading it clears the marks on what has changed."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._parts = [0] * len(PARTS)
        self._beliefs: dict[StableId, tuple[Mind, dict[StableId | FactId, int]]] = {}
        self._dormant: dict[StableId, int] = {}
        self._lines_hashed = 0
        simulation.population.moved.update(simulation.population.dormant)

    def read(self) -> bytes:
        """`PART_BYTES` for each of `PARTS`."""
        sim, parts = self._simulation, self._parts
        parts[_CLOCK] = _hash(sim.tick, sim.seed, sim.character, sim.staged, sim.ending and sim.ending.id)
        bodies = [_body(figure) for _, figure in sorted(sim.world.figures.items())]
        parts[_BODIES] = _hash(bodies, sim.world.listeners, sim.door_logs)
        parts[_PLANS] = _hash([_plans(mind) for mind in sim.minds.values()])
        self._update_beliefs()
        self._update_background()
        for index in range(self._lines_hashed, len(sim.log)):
            entry = sim.log[index]
            parts[_LOG] ^= _hash(index, entry.tick, entry.kind, entry.id, entry.speaker)
        self._lines_hashed = len(sim.log)
        return b"".join(part.to_bytes(PART_BYTES) for part in parts)

    def _update_beliefs(self) -> None:
        minds = self._simulation.minds
        for person in [
            person for person, (mind, _) in self._beliefs.items() if minds.get(person) is not mind
        ]:
            for old in self._beliefs.pop(person)[1].values():
                self._parts[_OTHERS] ^= old
        for person, mind in minds.items():
            graph = mind.graph
            if person not in self._beliefs:
                self._beliefs[person] = mind, {}
                graph.touched.update(graph.entities, graph.facts)
            hashes, part = self._beliefs[person][1], _PLAYER if mind.musing else _OTHERS
            graph.touched.update(graph.in_sight)
            for key in graph.touched:
                new = _hash(person, key, graph.facts[key] if isinstance(key, str) else graph.entities[key])
                self._parts[part] ^= hashes.get(key, 0) ^ new
                hashes[key] = new
            graph.touched.clear()

    def _update_background(self) -> None:
        population = self._simulation.population
        for person in population.moved:
            self._parts[_BACKGROUND] ^= self._dormant.pop(person, 0)
            if person in population.dormant:
                self._dormant[person] = _hash(person, population.dormant[person])
                self._parts[_BACKGROUND] ^= self._dormant[person]
        population.moved.clear()


def _body(figure: Figure) -> tuple[object, ...]:
    manner = figure.manner
    return (
        figure.id,
        figure.position,
        figure.facing,
        manner.walking,
        manner.tell,
        manner.partner,
        manner.using,
    )


def _plans(mind: Mind) -> tuple[object, ...]:
    agenda, musing = mind.agenda, mind.musing
    if agenda.talk and agenda.talk.question:
        agenda = evolve(agenda, talk=evolve(agenda.talk, question=evolve(agenda.talk.question, text="")))
    if musing and musing.cues:
        musing = evolve(musing, cues=[evolve(cue, words={}, stock_thought="") for cue in musing.cues])
    return agenda, mind.temper, mind.recall, musing


def parts_that_differ(one: bytes, other: bytes) -> list[str]:
    spans = (slice(index * PART_BYTES, (index + 1) * PART_BYTES) for index in range(len(PARTS)))
    return [name for name, span in zip(PARTS, spans, strict=True) if one[span] != other[span]]
