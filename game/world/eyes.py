"""Who is in line with whom, in a form that makes testing a pair a few look-ups."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

import numpy as np
from attrs import define

from game.core.geometry import FACINGS, Facing, Position
from game.core.ids import StableId
from game.core.optics import Mask, cone
from game.story.station import Station
from game.story.tuning import Tuning

_Way = tuple[int, int, int, int]
"""From one tile to another: the cones that cover it, and its index in the square; then the same back."""
_CONES = {way: 1 << index for index, way in enumerate(product(FACINGS, (False, True)))}


@define
class Eye:
    """Someone who stands on one tile and looks one way."""

    person: StableId
    position: Position
    place: int
    """The position as one number, so that the way from one eye to another is a subtraction."""
    cone: int
    """One bit, for their facing and whether they are listening."""
    in_doorway: bool
    lines: bytes = b""
    """For each tile of the square, whether there is a line of sight. They are cast when first needed."""


class Optics:
    def __init__(self, station: Station, tuning: Tuning, span: int) -> None:
        """Two eyes that are compared may be up to `span` tiles apart."""
        self._station, self._radius, self._stride = station, tuning.sight_radius, 2 * span + 1
        self._masks = {bit: _cone(tuning, *way) for way, bit in _CONES.items()}
        self._centre = self._place((span, span))
        self._ways = _ways(tuning, span)

    def eye(self, person: StableId, position: Position, facing: Facing, listening: bool) -> Eye:
        cone, in_doorway = _CONES[facing, listening], self._station.is_door(position)
        return Eye(person, position, self._place(position), cone, in_doorway)

    def in_line(self, mine: Eye, others: Iterable[Eye]) -> tuple[set[StableId], set[StableId]]:
        """Of the others, those whom it would see in good light, and those who would see it."""
        subjects, observers = set(), set()
        corner, my_cone, ways = mine.place - self._centre, mine.cone, self._ways
        for theirs in others:
            way = ways[theirs.place - corner]
            if way is None:
                continue
            cones_there, there, cones_back, back = way
            faces, is_faced = cones_there & my_cone, cones_back & theirs.cone
            # A line is the same from either end, and the other's have probably been cast already.
            # Only from a doorway are a few one-way, and then either will do.
            if (faces or is_faced) and (
                (theirs.lines or self._look_round(theirs))[back]
                or ((mine.in_doorway or theirs.in_doorway) and self._look_round(mine)[there])
            ):
                if faces:
                    subjects.add(theirs.person)
                if is_faced:
                    observers.add(theirs.person)
        return subjects, observers

    def field(self, eye: Eye) -> Mask:
        """The square of tiles that it sees."""
        ahead = self._masks[eye.cone]
        mask: Mask = np.frombuffer(self._look_round(eye), dtype=np.bool_).reshape(ahead.shape) & ahead
        return mask

    def covers(self, eye: Eye, tile: Position) -> bool:
        """Whether the tile is in its field."""
        dx, dy, radius = tile[0] - eye.position[0], tile[1] - eye.position[1], self._radius
        if not (-radius <= dx <= radius and -radius <= dy <= radius):
            return False
        way = self._ways[self._centre + self._place((dx, dy))]
        return bool(way and way[0] & eye.cone and self._look_round(eye)[way[1]])

    def _place(self, tile: Position) -> int:
        return tile[1] * self._stride + tile[0]

    def _look_round(self, eye: Eye) -> bytes:
        eye.lines = self._station.lines_from(eye.position, self._radius)
        return eye.lines


@lru_cache(maxsize=8)
def _ways(tuning: Tuning, span: int) -> list[_Way | None]:
    """For each tile of the square that reaches `span` from an eye, row by row. None where no cone reaches."""
    radius, stride = tuning.sight_radius, 2 * span + 1
    cones = np.sum([bit * _cone(tuning, *way) for way, bit in _CONES.items()], axis=0).ravel().tolist()
    ways: list[_Way | None] = [None] * stride**2
    for index, (y, x) in enumerate(product(range(span - radius, span + radius + 1), repeat=2)):
        if cones[index]:
            back = len(cones) - 1 - index
            ways[y * stride + x] = cones[index], index, cones[back], back
    return ways


def _cone(tuning: Tuning, facing: Facing, listening: bool) -> Mask:
    most = tuning.listening_sight if listening else tuning.sight_radius
    return cone(
        facing, min(tuning.forward_range, most), min(tuning.peripheral_range, most), tuning.sight_radius
    )
