"""Where each part of the main screen goes."""

from attrs import frozen

from game.core.geometry import Position
from game.ui.canvas import Box
from game.ui.screen.terrain import Camera

LEAST_WIDTH, LEAST_HEIGHT = 80, 24

_BARS = 3
"""The header, the rule under the map, and the keys."""
_SMALLEST_MAP, _SMALLEST_BESIDE_TALK = 9, 5
_ELBOW_ROOM = 3
_OPTION_ROWS = 7


@frozen
class Layout:
    map: Box
    side: Box
    log: Box
    tray: Box
    """Under the log: the lead, or things to say."""
    anchor: Position
    """The cell that the player stands in."""

    def camera(self, tile: Position) -> Camera:
        x, y = self.anchor
        return Camera(self.map, (tile[0] - x + self.map.x, tile[1] - y + self.map.y))


def side_width(width: int) -> int:
    return min(27 + (width - LEAST_WIDTH) // 4, 40)


def lay_out(
    width: int, height: int, *, side: int, unread: int, tray: int, side_rows: int, talking: bool
) -> Layout:
    """Text that needs more room takes it from the map, which keeps the player where they were if it can."""
    usual_log = min(5 + (height - LEAST_HEIGHT) // 4, 12)
    shared = height - _BARS - tray
    smallest_map = _SMALLEST_BESIDE_TALK if talking else _SMALLEST_MAP
    # Rows that a short list of options leaves go to the log, so that the map holds still through a talk.
    spare = max(_OPTION_ROWS - tray, 0) if talking else 0
    log = min(max(min(usual_log + spare, shared - side_rows), unread, 1), shared - smallest_map)
    chart = Box(0, 1, width - side - 3, shared - log)
    usual_width, usual_height = width - side_width(width) - 3, height - _BARS - 1 - usual_log
    return Layout(
        map=chart,
        side=Box(chart.right + 2, 1, side, chart.height),
        log=Box(1, chart.bottom + 1, width - 2, log),
        tray=Box(1, chart.bottom + 1 + log, width - 2, tray),
        anchor=(
            min(usual_width // 2, max(chart.width - 4 * _ELBOW_ROOM - 1, chart.width // 2)),
            chart.y + min(usual_height // 2, max(chart.height - 1 - _ELBOW_ROOM, chart.height // 2)),
        ),
    )
