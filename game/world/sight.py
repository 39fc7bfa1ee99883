"""Who sees whom."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from attrs import define

from game.core.geometry import FACINGS, Position
from game.core.ids import StableId
from game.core.optics import DIM_RANGE, Mask, cone, shadowcast
from game.story.tuning import Tuning
from game.world.world import Ids, World

Pair = tuple[StableId, StableId]
"""Observer, then subject."""

_CACHED_TILES_PER_BODY = 200
_ID_BITS = 20
"""A pair is kept as one number, with the subject in this many low bits."""
_SUBJECT = (1 << _ID_BITS) - 1
_BITS = 1 << np.arange(8, dtype=np.uint8)


@define
class SightChanges:
    """Both are in order of observer, then subject."""

    seen: Iterable[Pair]
    """Newly in sight, or in sight and not as they were."""
    lost: Iterable[Pair]


class Sight:
    """Each body has a row of bits holding its tile's line of sight, so testing a pair is two look-ups."""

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
        self._row_bytes = -(-(self._side**2) // 8)
        # One buffer under two names: a bytearray is quick to write a row to, an array to read in bulk.
        self._rows = bytearray(self._capacity * self._row_bytes)
        self._lines = np.frombuffer(self._rows, dtype=np.uint8)
        self._lines_from = lru_cache(maxsize=_CACHED_TILES_PER_BODY * self._capacity)(self._cast)
        keys = sorted(observer << _ID_BITS | subject for observer, subject in already_seen)
        self._pairs = np.array(keys, dtype=np.intp)
        self._update_rows(world.figures)
        self.shapes: list[Pair] = []
        """Those who see only a shape, and whose it is."""
        self._has_shadows = bool(world.station.dim.any())
        if self._has_shadows:
            self._made_out(self._visible_pairs())

    def field(self, person: StableId) -> Mask:
        """The square of tiles that someone sees."""
        packed = np.frombuffer(self._lines_from(self._world.figures[person].position), dtype=np.uint8)
        lines = np.unpackbits(packed, count=self._side**2, bitorder="little").view(np.bool_)
        mask: Mask = lines & self._cones[self._cone_indices()[person]]
        return mask.reshape(self._side, self._side)

    def makes_out(self, person: StableId, tile: Position) -> bool:
        """Whether they would see a thing that lay there."""
        world, radius = self._world, self._radius
        figure = world.figures[person]
        dx, dy = tile[0] - figure.position[0], tile[1] - figure.position[1]
        if not (-radius <= dx <= radius and -radius <= dy <= radius):
            return False
        index = (dy + radius) * self._side + dx + radius
        facing = world.facings.item(person) + len(FACINGS) * (person in world.listeners)
        return bool(
            self._rows[person * self._row_bytes + (index >> 3)] >> (index & 7) & 1
            and self._cones.item(facing, index)
            and not world.station.is_too_dim(figure.position, tile)
        )

    def watchers_of(self, subject: StableId) -> list[StableId]:
        """Those who see them plainly, in order."""
        watchers: list[StableId] = (self._pairs[self._pairs & _SUBJECT == subject] >> _ID_BITS).tolist()
        return watchers

    def look(self) -> SightChanges:
        """What is different since the last look."""
        world = self._world
        if not world.changed:
            return SightChanges((), ())
        self._update_rows(world.changed)
        before, now = self._pairs, self._visible_pairs()
        if self._has_shadows:
            now = self._made_out(now)
        if world.removed:
            # Whoever comes straight back has to see everyone afresh.
            before = before[~np.isin(before >> _ID_BITS, list(world.removed))]
            world.removed.clear()
        changed = np.zeros(self._capacity, dtype=np.bool_)
        changed[list(world.changed)] = True
        self._pairs = now
        seen = now.compress(changed.take(now & _SUBJECT) | _is_not_in(now, before))
        return SightChanges(_split(seen), _split(before.compress(_is_not_in(before, now))))

    def _update_rows(self, people: Iterable[StableId]) -> None:
        figures, size = self._world.figures, self._row_bytes
        for person in people:
            if figure := figures.get(person):
                self._rows[person * size : (person + 1) * size] = self._lines_from(figure.position)

    def _visible_pairs(self) -> Ids:
        """`take` and `compress` are indexing, at half the cost."""
        world, area = self._world, self._side**2
        ones, others = neighbours(world, self._radius)
        observers, subjects = np.concatenate((ones, others)), np.concatenate((others, ones))
        places = world.ys * self._side + world.xs
        tiles = places.take(subjects) - (places - area // 2).take(observers)
        in_cone = self._cones.take((self._cone_indices() * area).take(observers) + tiles)
        lines = (self._lines.take(observers * self._row_bytes + (tiles >> 3)) & _BITS.take(tiles & 7)) > 0
        # Shadowcasting from a doorway is one-way for a few pairs, so a line in either direction will do.
        both_ways = lines.reshape(2, -1)
        clear = (both_ways | both_ways[::-1]).ravel()
        keys: Ids = (observers << _ID_BITS | subjects).compress(in_cone & clear)
        keys.sort()
        return keys

    def _made_out(self, pairs: Ids) -> Ids:
        """Less those that the dark hides. Of them, any whose subject stirs is kept as a shape."""
        world, observers, subjects = self._world, pairs >> _ID_BITS, pairs & _SUBJECT
        xs, ys = world.xs.take(subjects), world.ys.take(subjects)
        apart = np.maximum(abs(xs - world.xs.take(observers)), abs(ys - world.ys.take(observers)))
        hidden = world.station.dim[ys, xs] & (apart > DIM_RANGE)
        self.shapes = [pair for pair in _split(pairs[hidden]) if not world.figures[pair[1]].manner.idle]
        return pairs.compress(~hidden)

    def _cone_indices(self) -> Ids:
        indices = self._world.facings
        if self._world.listeners:
            indices = indices.copy()
            indices[list(self._world.listeners)] += len(FACINGS)
        return indices

    def _cast(self, origin: Position) -> bytes:
        station = self._world.station
        lines = shadowcast(station.transparent, origin, self._radius, station.seams)
        return np.packbits(lines, bitorder="little").tobytes()


def _split(keys: Ids) -> Iterable[Pair]:
    return zip((keys >> _ID_BITS).tolist(), (keys & _SUBJECT).tolist(), strict=True)


def neighbours(world: World, radius: int) -> tuple[Ids, Ids]:
    """Every pair of people within a square of each other, once, by a sweep from north to south."""
    ids = world.present
    ids = ids[world.ys[ids].argsort(kind="stable")]
    xs, ys, following = world.xs[ids], world.ys[ids], np.arange(1, len(ids) + 1)
    counts = ys.searchsorted(ys + radius, side="right") - following
    ends = counts.cumsum()
    others = np.arange(ends[-1]) + (following + counts - ends).repeat(counts)
    near = abs(xs.take(others) - xs.repeat(counts)) <= radius
    return ids.repeat(counts).compress(near), ids.take(others.compress(near))


def _is_not_in(keys: Ids, sorted_keys: Ids) -> Mask:
    """`np.isin` would sort both again."""
    if not len(sorted_keys):
        return np.ones(len(keys), dtype=np.bool_)
    missing: Mask = sorted_keys.take(sorted_keys.searchsorted(keys), mode="clip") != keys
    return missing
