"""Tiles and directions. Positions are (x, y) from the top left; arrays are indexed [y, x]."""

from enum import StrEnum

Position = tuple[int, int]
Rect = tuple[int, int, int, int]
"""x1, y1, x2, y2, inclusive."""


class Facing(StrEnum):
    N = "n"
    NE = "ne"
    E = "e"
    SE = "se"
    S = "s"
    SW = "sw"
    W = "w"
    NW = "nw"

    @property
    def word(self) -> str:
        return "-".join(_COMPASS[letter] for letter in self.value)

    def turned(self, eighths: int) -> "Facing":
        """Clockwise."""
        return FACINGS[(FACING_INDEX[self] + eighths) % 8]


_COMPASS = {"n": "north", "e": "east", "s": "south", "w": "west"}
FACINGS = tuple(Facing)
FACING_INDEX = {facing: index for index, facing in enumerate(FACINGS)}
DELTAS: dict[Facing, Position] = dict(
    zip(FACINGS, [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)], strict=True)
)
_BY_DELTA = {delta: facing for facing, delta in DELTAS.items()}


def step(position: Position, facing: Facing) -> Position:
    dx, dy = DELTAS[facing]
    return position[0] + dx, position[1] + dy


def way_to(origin: Position, neighbour: Position) -> Facing | None:
    """None unless it is one step away."""
    return _BY_DELTA.get((neighbour[0] - origin[0], neighbour[1] - origin[1]))


def tiles_apart(a: Position, b: Position) -> int:
    """In steps across open floor, where a diagonal counts as one."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across if across > down else down


def distance_squared(a: Position, b: Position) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def bearing(origin: Position, target: Position) -> Facing:
    """The facing that points most nearly at the target."""
    dx, dy = target[0] - origin[0], target[1] - origin[1]
    if adjacent := _BY_DELTA.get((dx, dy)):
        return adjacent
    # 5/12 stands in for tan(22.5 degrees), so that no float decides anything.
    across = 0 if 12 * abs(dx) < 5 * abs(dy) else (dx > 0) - (dx < 0)
    down = 0 if 12 * abs(dy) < 5 * abs(dx) else (dy > 0) - (dy < 0)
    return _BY_DELTA.get((across, down), Facing.S)
