"""A fingerprint of the whole state, part by part, kept up to date without a pass over everything.

Each part is the XOR of its records' hashes, so only the records that changed are hashed again, and a reading
costs no more late in a game than early. It depends on the state alone, and not on the commands that led
there. Wording is left out, so that a story's text can be mended without spoiling its recordings, and so is
each mind's `view`, which is a copy of bodies.
"""

from typing import cast

from game.core.figure import Figure
from game.core.ids import StableId
from game.sim.fingerprints import HASH_BYTES, Fingerprint, MindFingerprint, hash_of
from game.sim.simulation import Simulation

PARTS = ("clock", "bodies", "the player's beliefs", "others' beliefs", "plans and moods", "background", "log")
PART_BYTES = HASH_BYTES


class Digest:
    """A simulation can have only one of these, since reading it clears the record of what has changed."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._minds: dict[StableId, MindFingerprint] = {}
        self._doors, self._dormant, self._log = Fingerprint(), Fingerprint(), Fingerprint()
        self._unlockings = Fingerprint()
        doors = simulation.door_logs
        doors.touched.update((zone, index) for zone, log in doors.zones.items() for index in range(len(log)))
        stints, self._stints = simulation.population.company.stints, 0
        stints.toggled = [*stints.ended, *filter(None, stints.current.values())]
        simulation.population.moved.update(simulation.population.dormant)

    def read(self) -> bytes:
        """The digest: `PART_BYTES` bytes for each of `PARTS`, in order."""
        sim = self._simulation
        clock = hash_of(sim.tick, sim.seed, sim.character, sim.staged, sim.ending and sim.ending.id)
        self._log.extend(sim.log, lambda entry: (entry.tick, entry.kind, entry.id, entry.speaker))
        parts = (clock, self._bodies(), *self._beliefs_and_plans(), self._background(), self._log.value)
        return b"".join(part.to_bytes(PART_BYTES) for part in parts)

    def _bodies(self) -> int:
        world, doors = self._simulation.world, self._simulation.door_logs
        for zone, index in cast(set[tuple[str, int]], doors.touched):
            self._doors.put((zone, index), doors.zones[zone][index])
        doors.touched.clear()
        bodies = [_body(figure) for _, figure in sorted(world.figures.items())]
        self._unlockings.extend(doors.unlockings)
        things = self._simulation.things.spots, sorted(self._simulation.deeds.under_way.items())
        return hash_of(bodies, world.listeners, self._doors.value, self._unlockings.value, things)

    def _beliefs_and_plans(self) -> tuple[int, int, int]:
        sim, known = self._simulation, self._minds
        self._minds = {
            person: known[person] if person in known and known[person].mind is mind else MindFingerprint(mind)
            for person, mind in sim.minds.items()
        }
        beliefs = {person: each.beliefs() for person, each in self._minds.items()}
        players = beliefs.pop(sim.player.id)
        return players, hash_of(beliefs), hash_of([each.plans() for each in self._minds.values()])

    def _background(self) -> int:
        population = self._simulation.population
        for person in population.moved:
            self._dormant.put(person, population.dormant.get(person))
        population.moved.clear()
        toggled = population.company.stints.toggled or []
        while toggled:
            self._stints ^= hash_of(toggled.pop())
        return self._dormant.value ^ self._stints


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


def parts_that_differ(one: bytes, other: bytes) -> list[str]:
    spans = (slice(index * PART_BYTES, (index + 1) * PART_BYTES) for index in range(len(PARTS)))
    return [name for name, span in zip(PARTS, spans, strict=True) if one[span] != other[span]]
