"""What can be seen from a tile, in a form that makes testing one pair of people a few look-ups.

A tile's `place` is its position as one number, so the `offset` from one tile to another is a subtraction.
"""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from attrs import define

from game.core.geometry import FACINGS, Facing, Position
from game.core.optics import Mask, cone, shadowcast, tiles_of
from game.story.station import Station
from game.story.tuning import Tuning

_CACHED_TILES = 1 << 17


@define
class Eye:
    """Someone who stands on one tile and looks one way."""

    position: Position
    place: int
    in_shadow: bool
    lines: int
    """The line of sight all round, with a bit for each offset: see `Eyes.bits`."""
    cone: Mask
    ahead: frozenset[int]
    """The offsets from here to the tiles of the cone."""
    back: frozenset[int]
    """The offsets from those tiles to here."""


class Eyes:
    def __init__(self, station: Station, tuning: Tuning) -> None:
        self._station, self._tuning, self._radius = station, tuning, tuning.sight_radius
        self._side = 2 * self._radius + 1
        self._stride = station.width + self._side
        square = self._offsets(np.ones((self._side, self._side), dtype=np.bool_))
        self.bits = {offset: 1 << index for index, offset in enumerate(square)}
        self._cones = {
            (way, listens): self._cone(way, listens) for way in FACINGS for listens in (False, True)
        }
        self._tile = lru_cache(maxsize=_CACHED_TILES)(self._survey)

    def at(self, position: Position, facing: Facing, listening: bool) -> Eye:
        return Eye(position, *self._tile(position), *self._cones[facing, listening])

    def field(self, eye: Eye) -> Mask:
        """The square of tiles that it sees."""
        packed = np.frombuffer(eye.lines.to_bytes(eye.cone.size // 8 + 1, "little"), dtype=np.uint8)
        lines = np.unpackbits(packed, count=eye.cone.size, bitorder="little").view(np.bool_)
        mask: Mask = lines.reshape(eye.cone.shape) & eye.cone
        return mask

    def covers(self, eye: Eye, tile: Position) -> bool:
        """Whether the tile is in its field."""
        offset = self._place(tile) - eye.place
        return offset in eye.ahead and bool(eye.lines & self.bits[offset])

    def _survey(self, tile: Position) -> tuple[int, bool, int]:
        station = self._station
        lines = shadowcast(station.transparent, tile, self._radius, station.seams)
        packed = np.packbits(lines, bitorder="little").tobytes()
        return self._place(tile), station.is_dim(tile), int.from_bytes(packed, "little")

    def _cone(self, facing: Facing, listening: bool) -> tuple[Mask, frozenset[int], frozenset[int]]:
        tuning = self._tuning
        most = tuning.listening_sight if listening else self._radius
        mask = cone(facing, min(tuning.forward_range, most), min(tuning.peripheral_range, most), self._radius)
        ahead = frozenset(self._offsets(mask))
        return mask, ahead, frozenset(-offset for offset in ahead)

    def _place(self, tile: Position) -> int:
        return tile[1] * self._stride + tile[0]

    def _offsets(self, square: Mask) -> Iterable[int]:
        return map(self._place, tiles_of(square, (0, 0)))
