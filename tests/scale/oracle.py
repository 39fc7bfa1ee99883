"""Sight and forgetting, written straight from the rules with no thought for speed.

Each person has a whole-map field of view each tick, each sighting is an event, and decay looks at every
entry. It shares no logic with the game.
"""

from collections import deque
from dataclasses import dataclass, field

import tcod.constants
import tcod.map
from sortedcontainers import SortedDict

from game.core.geometry import DELTAS
from game.knowledge import Background, DirectObservation, Heard, Inferred, ToldBy
from game.knowledge.levels import ACTIVE, DIRECT, KNOWS_DETAILS, KNOWS_OF, STALE, SUSPECTS


@dataclass
class Belief:
    last_known_position: tuple | None = None
    last_observed_tick: int | None = None
    last_updated_tick: int = 0
    confidence: int = SUSPECTS
    source: object = field(default_factory=Background)
    state: str = ACTIVE
    floor: int = SUSPECTS
    in_sight_since: int = 0
    confidence_out_of_sight: int = SUSPECTS
    undecayed: int = SUSPECTS
    visits: list = field(default_factory=list)


@dataclass
class Visit:
    zones: tuple
    passing: bool
    start: int
    end: int


@dataclass
class Fact:
    source: object
    state: str
    last_updated_tick: int
    permanent: bool


@dataclass
class Sighting:
    observer: int
    subject: int
    position: tuple
    zones: tuple
    passing: bool
    tick: int


@dataclass
class Loss:
    observer: int
    subject: int
    tick: int


class Oracle:
    """It starts from the beliefs of a game at tick 0, and from then on reads only that game's bodies."""

    def __init__(self, simulation):
        self.world, self.tuning = simulation.world, simulation.story.tuning
        self.beliefs, self.facts = {}, {}
        self.seams = _seams(self.world.station.rows)
        for person, mind in simulation.minds.items():
            self.beliefs[person] = SortedDict(
                {key: _belief(held) for key, held in mind.graph.entities.items()}
            )
            self.facts[person] = SortedDict(
                {
                    key: Fact(held.source, held.state, held.last_updated_tick, held.permanent)
                    for key, held in mind.graph.facts.items()
                }
            )

    def watch(self, tick):
        events = deque(self.perceive(tick))
        while events:
            self.apply(events.popleft())
        if tick % 10 == 0:
            self.decay(tick)

    def fields(self):
        return {
            person: tcod.map.compute_fov(
                self.world.station.transparent,
                figure.position[::-1],
                algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST,
            )
            for person, figure in self.world.figures.items()
        }

    def perceive(self, tick):
        figures, fields = self.world.figures, self.fields()
        for observer, beliefs in self.beliefs.items():
            seen = {
                subject
                for subject in figures
                if subject != observer and self.sees(figures[observer], figures[subject], fields)
            }
            for subject, belief in beliefs.items():
                if belief.confidence == DIRECT and subject not in seen:
                    yield Loss(observer, subject, tick)
            for subject in sorted(seen):
                figure = figures[subject]
                yield Sighting(
                    observer, subject, figure.position, figure.manner.zones, figure.manner.passing, tick
                )

    def sees(self, observer, subject, fields):
        return self.has_line_to(observer, subject, fields) and not self.is_dark(observer, subject.position)

    def sees_a_shape(self, observer, subject, fields):
        manner = subject.manner
        stirs = manner.walking or manner.handling or manner.using or manner.partner
        return (
            bool(stirs)
            and self.is_dark(observer, subject.position)
            and self.has_line_to(observer, subject, fields)
        )

    def sees_tile(self, observer, tile, fields):
        in_line = fields[observer.id][tile[1], tile[0]]
        return self.has_in_cone(observer, tile, in_line) and not self.is_dark(observer, tile)

    def is_dark(self, observer, tile):
        (x, y), (to_x, to_y) = observer.position, tile
        return self.world.station.rows[to_y][to_x] == "," and max(abs(to_x - x), abs(to_y - y)) > 3

    def has_line_to(self, observer, subject, fields):
        (x, y), (to_x, to_y) = observer.position, subject.position
        in_line = fields[observer.id][to_y, to_x] or fields[subject.id][y, x]
        return self.has_in_cone(observer, subject.position, in_line)

    def has_in_cone(self, observer, tile, in_line):
        (x, y), (to_x, to_y) = observer.position, tile
        dx, dy = to_x - x, to_y - y
        squared = dx * dx + dy * dy
        if any(_meet(observer.position, tile, *seam) for seam in self.seams):
            return False
        if squared <= 2:
            return True
        far, near = self.tuning.forward_range, self.tuning.peripheral_range
        if observer.id in self.world.listeners:
            far, near = min(far, self.tuning.listening_sight), min(near, self.tuning.listening_sight)
        ahead_x, ahead_y = DELTAS[observer.facing]
        dot = dx * ahead_x + dy * ahead_y
        within_45 = dot >= 0 and 2 * dot * dot >= squared * (ahead_x * ahead_x + ahead_y * ahead_y)
        in_cone = (within_45 and squared <= far * far) or (dot >= 0 and squared <= near * near)
        return in_cone and in_line

    def apply(self, event):
        beliefs = self.beliefs[event.observer]
        if event.subject not in beliefs:
            beliefs[event.subject] = Belief()
        belief = beliefs[event.subject]
        if isinstance(event, Loss):
            glanced = event.tick - belief.in_sight_since < self.tuning.glance_ticks
            earned = KNOWS_OF if glanced else KNOWS_DETAILS
            belief.confidence = belief.undecayed = max(earned, belief.confidence_out_of_sight)
            return
        self.log_visit(belief, event)
        if belief.confidence != DIRECT:
            belief.in_sight_since, belief.confidence_out_of_sight = event.tick, belief.confidence
        belief.confidence, belief.state, belief.source = DIRECT, ACTIVE, DirectObservation(event.tick)
        belief.last_known_position = event.position
        belief.last_observed_tick = belief.last_updated_tick = event.tick

    def log_visit(self, belief, sighting):
        visits = belief.visits
        if belief.confidence == DIRECT and (visits[-1].zones, visits[-1].passing) == (
            sighting.zones,
            sighting.passing,
        ):
            visits[-1].end = sighting.tick
            return
        if len(visits) > 30:
            one, other = visits[-2:]
            gap = 10 if one.passing else 3
            if (one.zones, one.passing) == (other.zones, other.passing) and other.start - one.end <= gap:
                one.end = visits.pop().end
        visits.append(Visit(sighting.zones, sighting.passing, sighting.tick, sighting.tick))

    def decay(self, tick):
        tuning = self.tuning
        for beliefs in self.beliefs.values():
            for belief in beliefs.values():
                age = tick - belief.last_updated_tick
                if belief.confidence == DIRECT:
                    continue
                if age > tuning.decay_after:
                    levels = len(range(tuning.decay_after, age, tuning.decay_step))
                    belief.confidence = max(belief.undecayed - levels, belief.floor)
                only_background = belief.source == Background() and belief.last_updated_tick == 0
                if age > tuning.stale_after and not only_background:
                    belief.state = STALE
        for facts in self.facts.values():
            for fact in facts.values():
                hearsay = isinstance(fact.source, ToldBy | Heard | Inferred) and not fact.permanent
                if hearsay and tick - fact.last_updated_tick > tuning.stale_after:
                    fact.state = STALE


def _seams(rows):
    walls = {(x, y) for y, row in enumerate(rows) for x, glyph in enumerate(row) if glyph in "# "}
    return [
        ((x, y), (x + dx, y + 1))
        for x, y in walls
        for dx in (-1, 1)
        if (x + dx, y + 1) in walls and not {(x + dx, y), (x, y + 1)} & walls
    ]


def _meet(eye, target, one, other):
    def side(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    across = side(one, other, eye) * side(one, other, target) < 0
    return across and side(eye, target, one) * side(eye, target, other) <= 0


def _belief(entry):
    copied = {
        name: getattr(entry, name) for name in Belief.__annotations__ if name not in ("undecayed", "visits")
    }
    visits = [Visit(visit.zones, visit.passing, visit.start, visit.end) for visit in entry.visits]
    return Belief(**copied, undecayed=entry.confidence, visits=visits)
