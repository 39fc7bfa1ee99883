"""Where each part of the main screen goes. A panel that grows covers the map, and never moves it."""

from attrs import frozen

from game.core.geometry import Position
from game.ui.canvas import Box

LEAST_WIDTH, LEAST_HEIGHT = 80, 24

_BARS = 3
"""The header, the rule under the map, and the keys."""
_OPTION_ROWS = 7
_ELBOW_ROOM = 2


@frozen
class Layout:
    map: Box
    side: Box
    log: Box
    tray: Box
    """Under the log: the lead, or things to say."""
    usual_map: Box
    """The map's box when no panel is open."""
    anchor: Position
    """The cell that the player stands in."""


def side_width(width: int) -> int:
    return min(27 + (width - LEAST_WIDTH) // 4, 40)


def lay_out(
    width: int, height: int, *, side: int, unread: int, tray: int, side_rows: int, talking: bool
) -> Layout:
    usual_log = min(5 + (height - LEAST_HEIGHT) // 5, 10)
    usual = Box(0, 1, width - side_width(width) - 3, height - _BARS - 1 - usual_log)
    above = min(usual.height // 2, usual.height - _OPTION_ROWS - _ELBOW_ROOM)
    if talking:
        # A short list of options is given the room of a full one, so that the log holds still through a talk.
        tray = max(tray, _OPTION_ROWS - max(unread - usual_log, 0))
    shared = height - _BARS - tray
    smallest_map = above + 1 + (0 if talking else _ELBOW_ROOM)
    log = max(min(max(min(usual_log, shared - side_rows), unread), shared - smallest_map), 3)
    chart = Box(0, 1, width - side - 3, shared - log)
    return Layout(
        map=chart,
        side=Box(chart.right + 2, 1, side, chart.height),
        log=Box(1, chart.bottom + 1, width - 2, log),
        tray=Box(1, chart.bottom + 1 + log, width - 2, tray),
        usual_map=usual,
        anchor=(usual.width // 4 * 2, usual.y + above),
    )
