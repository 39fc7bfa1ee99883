"""The board: people down the side, time across, and under it all that is known of the chosen cell."""

from collections import Counter

from attrs import define

from game.core.clock import TICKS_PER_MINUTE, Clock
from game.core.text import capitalised
from game.protocol.board import Basis, Board, Mark, Row, RowKind
from game.protocol.snapshot import Snapshot
from game.ui.canvas import Box, Canvas
from game.ui.screen.lanes import IN_DOUBT, PLACE_INKS, Axis, Lane, draw_lane, lanes_of, source_of
from game.ui.screen.marks import FLOOR, SIGNS, colour_of
from game.ui.screen.names import without_article
from game.ui.screen.options import title_rule
from game.ui.style import (
    CURSOR,
    DOUBT,
    FAINT,
    KEY,
    QUIET,
    RGB,
    RULE,
    SELECTION,
    STRONG,
    TEXT,
    WHITE,
    Emphasis,
    Style,
    fade,
)
from game.ui.text import Line, Span, padded, shortened, width_of, wrap

CELL_MINUTES = (1, 2, 5, 10, 15, 30, 60)
_CELL_WIDTH = 6
_STRIPE: RGB = (16, 19, 26)
_WINDOW = Style((240, 150, 190))
_WINDOW_GROUND: RGB = (30, 19, 29)
_GAPS = {
    RowKind.PERSON: "A gap: nobody has said where they were. Someone may know, if you ask.",
    RowKind.YOU: "You have no memory of this time.",
}


@define
class Sights:
    """Which part of the board is in view, and the chosen cell. It is kept from one look to the next."""

    row: int = 0
    tick: int = 0
    cell_ticks: int = 0
    """Zero until the board is first drawn, when it is set to fit what matters."""
    first: int = 0
    top: int = 0
    as_of: int = 0
    windows: tuple[tuple[int, int], ...] = ()

    def cell(self, clock: Clock) -> range:
        """Cells begin at round times."""
        start = self.tick - (self.tick + clock.start_minute * TICKS_PER_MINUTE) % self.cell_ticks
        return range(start, start + self.cell_ticks)


def marks_in(row: Row, cell: range) -> list[Mark]:
    """Evidence first, and walks and rumour last."""
    marks = [mark for mark in row.marks if mark.start < cell.stop and mark.end >= cell.start]
    return sorted(
        marks, key=lambda mark: (mark.basis is Basis.RUMOUR, mark.passing, list(Basis).index(mark.basis))
    )


def extent_of(board: Board, now: int) -> tuple[int, int]:
    marks = [mark for row in board.rows for mark in row.marks]
    return min((mark.start for mark in marks), default=now), max([now, *(mark.end for mark in marks)])


def draw_board(canvas: Canvas, snapshot: Snapshot, board: Board, sights: Sights) -> None:
    names, sources = min(14 + (canvas.width - 80) // 5, 24), min(11 + (canvas.width - 80) // 8, 18)
    cells = (canvas.width - names - sources - 1) // _CELL_WIDTH
    axis = _aim(sights, snapshot, board, names + sources + 1, cells)
    under = min(6 + (canvas.height - 24) // 3, 12)
    grid = Box(0, 2, canvas.width, canvas.height - 3 - under)
    cell, row = sights.cell(snapshot.clock), board.rows[sights.row]
    inks = _inks(board)
    blocks = [_lanes_to_show(one, axis, board, cell) for one in board.rows]
    heights = [max(len(lanes), 1) for lanes in blocks]
    gap = int(sum(heights) + len(heights) < grid.height)
    sights.top = min(sights.top, sights.row)
    while sights.top < sights.row and sum(heights[sights.top : sights.row + 1]) > grid.height:
        sights.top += 1
    y, hidden = grid.y + gap, 0
    for index in range(sights.top, len(board.rows)):
        box = Box(0, y, grid.width, min(heights[index], grid.bottom - y))
        hidden += box.height < heights[index]
        if box.height > 0:
            _draw_ground(canvas, box, axis, board, striped=bool(gap or index % 2))
            _draw_row(canvas, box, axis, board.rows[index], blocks[index], inks, names)
            _draw_choice(canvas, box, axis, cell, chosen=index == sights.row)
            y = box.bottom + gap
    _draw_times(canvas, axis, snapshot, board, cell)
    canvas.put(1, 1, f"↑ {sights.top} more" if sights.top else "who", FAINT)
    canvas.put(names, 1, "whose word", FAINT)
    lines = _cell_lines(row, cell, snapshot.clock, canvas.width - 2, under)
    canvas.write_lines(Box(1, grid.bottom, canvas.width - 2, under), lines)
    if hidden:
        more = f" ↓ {hidden} more "
        canvas.put(canvas.width - len(more) - 3, grid.bottom, more, QUIET)


def _lanes_to_show(row: Row, axis: Axis, board: Board, cell: range) -> list[Lane]:
    """The row's lanes. While a loss is being looked at, mere sightings from after it are left out."""
    lanes = lanes_of(row.marks, axis)
    until = max((end for _, end in board.windows), default=cell.start - 1)
    if cell.start > until:
        return lanes
    return [
        lane
        for lane in lanes
        if lane.basis is not Basis.SEEN or any(mark.deed or mark.start <= until for mark in lane.marks)
    ]


def _inks(board: Board) -> dict[str, RGB]:
    """A colour for each of the places that have the most marks."""
    zones = Counter(mark.zone for row in board.rows for mark in row.marks if not mark.passing)
    return dict(zip(sorted(zone for zone, _ in zones.most_common(len(PLACE_INKS))), PLACE_INKS, strict=False))


def _aim(sights: Sights, snapshot: Snapshot, board: Board, x: int, cells: int) -> Axis:
    """Choose the stretch of time to show: that of a loss that is new to the board, or else up to now."""
    behind = not board.windows and sights.as_of != snapshot.tick
    sights.as_of = snapshot.tick
    if not sights.cell_ticks or sights.windows != board.windows or behind:
        start, end = board.windows[-1] if board.windows else (0, snapshot.tick)
        scales = [minutes * TICKS_PER_MINUTE for minutes in CELL_MINUTES[1:]]
        sights.cell_ticks = next(
            (ticks for ticks in scales if ticks * (cells - 1) >= end - start), scales[-1]
        )
        sights.windows, sights.tick = board.windows, (start + end) // 2 if board.windows else end
        spare = cells - 1 - (end - start) // sights.cell_ticks
        sights.first = max(start - spare // 2 * sights.cell_ticks, min(start, 0))
    cell, ticks = sights.cell(snapshot.clock), sights.cell_ticks * cells
    first = sights.first - (sights.first - cell.start) % sights.cell_ticks
    sights.first = max(min(first, cell.start), cell.stop - ticks)
    return Axis(x, cells * _CELL_WIDTH, sights.first, ticks)


def _draw_times(canvas: Canvas, axis: Axis, snapshot: Snapshot, board: Board, cell: range) -> None:
    for tick in range(axis.first, axis.first + axis.ticks, len(cell)):
        lost = any(start < tick + len(cell) and tick <= end for start, end in board.windows)
        style = _WINDOW if lost else QUIET if tick <= snapshot.tick else RULE
        chosen = CURSOR._replace(emphasis=Emphasis.BOLD | Emphasis.SOLID)
        canvas.put(
            axis.x + axis.column(tick), 1, snapshot.clock.time_at(tick), chosen if tick in cell else style
        )


def _draw_ground(canvas: Canvas, box: Box, axis: Axis, board: Board, *, striped: bool) -> None:
    if striped:
        canvas.shade(box, _STRIPE)
    for start, end in board.windows:
        left, right = max(axis.column(start), 0), min(axis.column(end) + 1, axis.width)
        canvas.shade(
            Box(axis.x + left, box.y, max(right - left, 0), box.height),
            fade(_STRIPE, 30 * striped, _WINDOW_GROUND),
        )
    canvas.put(axis.x, box.y, FLOOR.ljust(_CELL_WIDTH) * (axis.width // _CELL_WIDTH), RULE)


def _draw_row(
    canvas: Canvas, box: Box, axis: Axis, row: Row, lanes: list[Lane], inks: dict[str, RGB], names: int
) -> None:
    person = row.kind is RowKind.PERSON
    style = (
        Style(colour_of(row.regard), emphasis=Emphasis.BOLD)
        if person
        else STRONG
        if row.kind is RowKind.YOU
        else TEXT
    )
    sign = SIGNS[row.regard].strip("= ") if person else ""
    label, room = (
        capitalised(without_article(row.label.removeprefix("someone with ").removeprefix("someone "))),
        names - 3,
    )
    label = row.called if row.called and width_of(label + sign) > room else label
    rows = wrap([Span(label + sign, style)], room)
    name = rows if len(rows) <= box.height else [[Span(shortened(label + sign, room), style)]]
    canvas.write_lines(Box(2, box.y, room, box.height), name)
    for y, lane in zip(range(box.y, box.bottom), lanes, strict=False):
        source = source_of(lane.basis, lane.word_of)
        text = "" if row.kind is RowKind.YOU and lane.basis is Basis.SEEN else source.text
        canvas.put(names, y, shortened(text, axis.x - names - 1), source.style)
        draw_lane(canvas, y, axis, lane, inks)


def _draw_choice(canvas: Canvas, box: Box, axis: Axis, cell: range, *, chosen: bool) -> None:
    """The chosen time is lit all the way down, to show where everyone was."""
    left = axis.x + axis.column(cell.start)
    for y in range(box.y, box.bottom):
        for x in range(left, left + _CELL_WIDTH):
            canvas.bg[y, x] = fade(WHITE, 22 if chosen else 7, tuple(canvas.bg[y, x].tolist()))
    if chosen:
        canvas.shade(Box(0, box.y, axis.x - 1, box.height), SELECTION)
        canvas.put(0, box.y, "›", KEY.plus(Emphasis.FOCUS))
        canvas.emphasis[box.y : box.bottom, left : left + _CELL_WIDTH] |= Emphasis.SOLID.value


def _cell_lines(row: Row, cell: range, clock: Clock, width: int, height: int) -> list[Line]:
    when = f", {clock.time_at(cell.start)} to {clock.time_at(cell.stop)}"
    about = (
        shortened("  " + "; ".join(row.details), max(width - width_of(row.label + when) - 20, 2))
        if row.details
        else ""
    )
    title = title_rule(
        [Span(shortened(capitalised(row.label), width - 40), STRONG), Span(when), Span(about, QUIET)], width
    )
    lines = [line for mark in marks_in(row, cell) for line in _mark_lines(mark, width)]
    if len(lines) >= height:
        lines[height - 2 :] = [[Span("Enter shows the rest.", FAINT)]]
    return [title, *(lines or [[Span(_GAPS.get(row.kind, "Nothing is known of this time."), QUIET)]])]


def _mark_lines(mark: Mark, width: int) -> list[Line]:
    source, doubted = source_of(mark.basis, mark.word_of), bool(mark.belief.conflict)
    style = DOUBT if doubted else QUIET if mark.basis is Basis.RUMOUR else TEXT
    sign = Span(f"{IN_DOUBT} " if doubted else "  ", DOUBT)
    rows = wrap([Span(mark.belief.text, style)], width - 15)
    if doubted and mark.basis is not Basis.TAKEN_BACK:
        rows += wrap([Span("but ", QUIET), Span(mark.belief.conflict)], width - 15)
    gutter = [source._replace(text=padded(source.text, 12) + " "), sign]
    return [[*(gutter if index == 0 else [Span(" " * 15)]), *row] for index, row in enumerate(rows)]
