"""Who sees whom.

Whether one person sees another depends only on where the two stand and which way the first looks. So the
answer is kept, and a pair is tested again only when the body of one of them has changed.
"""

from collections import defaultdict
from collections.abc import Iterable

from attrs import define

from game.core.geometry import Position
from game.core.ids import StableId
from game.core.optics import Mask
from game.story.tuning import Tuning
from game.world.eyes import Eye, Optics
from game.world.world import World

Pair = tuple[StableId, StableId]
"""Observer, then subject."""
People = set[StableId]


@define
class SightChanges:
    """Both are by observer."""

    seen: dict[StableId, People]
    """Newly in sight, or in sight and not as they were."""
    lost: dict[StableId, People]


class Sight:
    def __init__(self, world: World, tuning: Tuning, already_seen: Iterable[Pair] = ()) -> None:
        self._world, self._optics = world, Optics(world.station, tuning, 2 * world.grid.reach)
        self._eyes = {person: self._eye_of(person) for person in world.figures}
        """As they were at the last look."""
        # The same pairs, from either side.
        self._seen_by: dict[StableId, People] = defaultdict(set)
        self._watchers: dict[StableId, People] = defaultdict(set)
        for observer, subject in already_seen:
            self._seen_by[observer].add(subject)
            self._watchers[subject].add(observer)
        self._untested = set(world.figures)
        """`already_seen` may date from an older text of the story, so the first look tests everyone."""
        self._obscured: set[Pair] = set()
        """Those who would see the other, but for the dark."""
        for person in self._eyes if world.station.has_shadows else ():
            self._pairs_with(person)
        self.shapes = self._shapes()
        """Those who see only a shape, and whose it is, in order."""

    def sees(self, observer: StableId, subject: StableId) -> bool:
        return subject in self._seen_by[observer]

    def watchers_of(self, subject: StableId) -> list[StableId]:
        """Those who see them plainly, in order."""
        return sorted(self._watchers[subject])

    def field(self, person: StableId) -> Mask:
        """The square of tiles that someone sees, even if they have moved since the last look."""
        return self._optics.field(self._eye_of(person))

    def has_in_field(self, person: StableId, tile: Position) -> bool:
        return self._optics.covers(self._eyes[person], tile)

    def makes_out(self, person: StableId, tile: Position) -> bool:
        """Whether they would see a thing that lay there."""
        eye = self._eyes[person]
        return self._optics.covers(eye, tile) and not self._world.station.is_too_dim(eye.position, tile)

    def look(self) -> SightChanges:
        """What is different since the last look."""
        world, changes = self._world, SightChanges(defaultdict(set), defaultdict(set))
        if not world.changed:
            return changes
        while world.removed:
            self._shut_eyes(world.removed.pop())
        for person in world.changed:
            if person in world.figures:
                self._eyes[person] = self._eye_of(person)
        untested, self._untested = self._untested | world.changed, set()
        if self._obscured:
            self._obscured = set(filter(untested.isdisjoint, self._obscured))
        for person in untested:
            subjects, observers = self._pairs_with(person) if person in self._eyes else (set(), set())
            self._set_subjects(person, subjects, changes)
            self._set_observers(person, observers, changes)
        if self._obscured or self.shapes:
            self.shapes = self._shapes()
        return changes

    def _eye_of(self, person: StableId) -> Eye:
        figure = self._world.figures[person]
        return self._optics.eye(person, figure.position, figure.facing, person in self._world.listeners)

    def _shut_eyes(self, person: StableId) -> None:
        """If they come straight back, they have to see everyone afresh."""
        self._eyes.pop(person, None)
        for subject in self._seen_by.pop(person, ()):
            self._watchers[subject].remove(person)

    def _pairs_with(self, person: StableId) -> tuple[People, People]:
        """Whom they see plainly, and who sees them so. The pairs that the dark hides go in `_obscured`."""
        eye = self._eyes[person]
        nearby = map(self._eyes.__getitem__, self._world.grid.around(eye.position))
        subjects, observers = self._optics.in_line(eye, nearby)
        subjects.remove(person)
        observers.remove(person)
        if self._world.station.has_shadows:
            self._set_aside_obscured(person, subjects, observers)
        return subjects, observers

    def _set_subjects(self, observer: StableId, now: People, changes: SightChanges) -> None:
        before, self._seen_by[observer] = self._seen_by[observer], now
        for subject in now - before:
            self._watchers[subject].add(observer)
            changes.seen[observer].add(subject)
        for subject in before - now:
            self._watchers[subject].remove(observer)
            changes.lost[observer].add(subject)

    def _set_observers(self, subject: StableId, now: People, changes: SightChanges) -> None:
        before, self._watchers[subject] = self._watchers[subject], now
        seen = changes.seen
        for observer in now if subject in self._world.changed else now - before:
            seen[observer].add(subject)
        for observer in now - before:
            self._seen_by[observer].add(subject)
        for observer in before - now:
            self._seen_by[observer].remove(subject)
            changes.lost[observer].add(subject)

    def _set_aside_obscured(self, person: StableId, subjects: People, observers: People) -> None:
        eyes, station, here = self._eyes, self._world.station, self._eyes[person].position
        for subject in [one for one in subjects if station.is_too_dim(here, eyes[one].position)]:
            subjects.remove(subject)
            self._obscured.add((person, subject))
        for observer in list(observers) if station.is_dim(here) else ():
            if station.is_too_dim(eyes[observer].position, here):
                observers.remove(observer)
                self._obscured.add((observer, person))

    def _shapes(self) -> list[Pair]:
        """Someone in the dark shows as a shape only while they stir."""
        return sorted([pair for pair in self._obscured if not self._world.figures[pair[1]].manner.idle])
