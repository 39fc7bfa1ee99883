"""Who sees whom."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from game.core.geometry import FACINGS, Position
from game.core.ids import StableId
from game.core.optics import Mask, cone, shadowcast
from game.story.tuning import Tuning
from game.world.world import Ids, World

Pair = tuple[StableId, StableId]
"""Observer, then subject."""

_CACHED_TILES = 20_000


@frozen
class SightChanges:
    """Both are in order of observer, then subject."""

    seen: list[Pair]
    """Newly in sight, or in sight and not as they were."""
    lost: list[Pair]


class Sight:
    """Each body has a row holding its tile's line of sight, so that testing a pair is two look-ups."""

    def __init__(self, world: World, tuning: Tuning, already_seen: Iterable[Pair] = ()) -> None:
        self._world = world
        self._radius = radius = tuning.sight_radius
        self._side = 2 * radius + 1
        self._capacity = len(world.xs)
        looking = (tuning.forward_range, tuning.peripheral_range)
        listening = tuple(min(reach, tuning.listening_sight) for reach in looking)
        self._cones = np.array(
            [
                cone(facing, far, near, radius).ravel()
                for far, near in (looking, listening)
                for facing in FACINGS
            ]
        )
        self._lines = np.zeros((self._capacity, self._side**2), dtype=np.bool_)
        self._lines_from: dict[StableId, Position] = {}
        self._packed_lines = lru_cache(maxsize=_CACHED_TILES)(self._cast)
        keys = sorted(observer * self._capacity + subject for observer, subject in already_seen)
        self._pairs = np.array(keys, dtype=np.intp)
        for person in world.figures:
            self._update_lines(person)

    def field(self, person: StableId) -> Mask:
        """The square of tiles that someone sees."""
        self._update_lines(person)
        mask: Mask = self._lines[person] & self._cones[self._cone_indices()[person]]
        return mask.reshape(self._side, self._side)

    def look(self) -> SightChanges:
        """What is different since the last look."""
        world = self._world
        if not world.changed:
            return SightChanges([], [])
        for person in world.changed & world.figures.keys():
            self._update_lines(person)
        before, now = self._pairs, self._visible_pairs()
        if world.removed:
            # Whoever comes straight back has to see everyone afresh.
            before = before[~np.isin(before // self._capacity, list(world.removed))]
            world.removed.clear()
        changed = np.zeros(self._capacity, dtype=np.bool_)
        changed[list(world.changed)] = True
        self._pairs = now
        seen = now[changed[now % self._capacity] | ~_is_in(now, before)]
        return SightChanges(self._split(seen), self._split(before[~_is_in(before, now)]))

    def _visible_pairs(self) -> Ids:
        world, radius = self._world, self._radius
        observers, subjects = neighbours(world, radius)
        dx, dy = world.xs[subjects] - world.xs[observers], world.ys[subjects] - world.ys[observers]
        offsets = (dy + radius) * self._side + dx + radius
        in_cone = self._cones[self._cone_indices()[observers], offsets]
        observers, subjects, offsets = observers[in_cone], subjects[in_cone], offsets[in_cone]
        # Shadowcasting from a doorway is one-way for a few pairs, so a line in either direction will do.
        clear = self._lines[observers, offsets] | self._lines[subjects, self._side**2 - 1 - offsets]
        return np.sort(observers[clear] * self._capacity + subjects[clear])

    def _cone_indices(self) -> Ids:
        indices = self._world.facings
        if self._world.listeners:
            indices = indices.copy()
            indices[list(self._world.listeners)] += len(FACINGS)
        return indices

    def _update_lines(self, person: StableId) -> None:
        position = self._world.figures[person].position
        if self._lines_from.get(person) != position:
            self._lines_from[person] = position
            self._lines[person] = np.unpackbits(self._packed_lines(position), count=self._side**2)

    def _cast(self, origin: Position) -> NDArray[np.uint8]:
        return np.packbits(shadowcast(self._world.station.transparent, origin, self._radius))

    def _split(self, keys: Ids) -> list[Pair]:
        observers, subjects = np.divmod(keys, self._capacity)
        return list(zip(observers.tolist(), subjects.tolist(), strict=True))


def neighbours(world: World, radius: int) -> tuple[Ids, Ids]:
    """Every ordered pair of people within a square of each other, by a sweep from west to east."""
    ids = world.present
    ids = ids[np.argsort(world.xs[ids], kind="stable")]
    xs = world.xs[ids]
    first = np.searchsorted(xs, xs - radius)
    counts = np.searchsorted(xs, xs + radius, side="right") - first
    ones = np.repeat(ids, counts)
    others = ids[np.arange(len(ones)) - np.repeat(np.cumsum(counts) - counts - first, counts)]
    keep = (np.abs(world.ys[ones] - world.ys[others]) <= radius) & (ones != others)
    return ones[keep], others[keep]


def _is_in(keys: Ids, sorted_keys: Ids) -> Mask:
    """`np.isin` would sort both again."""
    if not len(sorted_keys):
        return np.zeros(len(keys), dtype=np.bool_)
    found: Mask = sorted_keys.take(np.searchsorted(sorted_keys, keys), mode="clip") == keys
    return found
