"""The rows under the log: where the replay has got to, and what lies ahead."""

from collections.abc import Iterable

from game.tools.replay.moments import Kind, Moment
from game.ui.style import DOUBT, FAINT, HEADING, QUIET, STRONG
from game.ui.text import Line, Span

MARKS = {
    Kind.RUMOUR: Span("~", QUIET),
    Kind.CONTRADICTION: Span("?", DOUBT),
    Kind.NOTE: Span("!", HEADING),
}
"""Where several fall on one cell, the last of these shows."""


def strip(moments: Iterable[Moment], tick: int, end: int, width: int) -> Line:
    def cell(at: int) -> int:
        return min(at, end) * (width - 1) // max(end, 1)

    cells = [Span("─", STRONG if column < cell(tick) else FAINT) for column in range(width)]
    order = list(MARKS)
    for moment in sorted(moments, key=lambda moment: order.index(moment.kind)):
        cells[cell(moment.tick)] = MARKS[moment.kind]
    cells[cell(tick)] = Span("@", STRONG)
    return cells
