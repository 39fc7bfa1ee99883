"""The board: people down the side, time across, and under it the chosen row in words."""

from collections.abc import Mapping

from attrs import frozen

from game.core.text import capitalised, without_article
from game.protocol.board import Basis, Board, Row, RowKind
from game.protocol.snapshot import Snapshot
from game.ui.canvas import Box, Canvas
from game.ui.screen.lane_inks import SCENE_INK, draw_lane, place_inks
from game.ui.screen.lanes import Axis, Lane, lanes_of
from game.ui.screen.marks import FLOOR, SIGNS, colour_of, name_style
from game.ui.screen.readout import readout
from game.ui.screen.sights import Sights
from game.ui.style import (
    CURSOR,
    FAINT,
    KEY,
    QUIET,
    RGB,
    RULE,
    SELECTION,
    STRONG,
    TEXT,
    THOUGHT,
    WHITE,
    Emphasis,
    Style,
    fade,
)
from game.ui.text import Span, shortened, width_of, wrap

_STRIPE: RGB = (17, 20, 28)
_WINDOW_GROUND: RGB = (27, 16, 26)
_LEAST_READOUT = 5


@frozen
class _Grid:
    """What every row is drawn against."""

    board: Board
    axis: Axis
    cell: range
    sources_x: int
    inks: Mapping[str, RGB]


def extent_of(board: Board, now: int) -> tuple[int, int]:
    marks = [mark for row in board.rows for mark in row.marks]
    return min((mark.start for mark in marks), default=now), max([now, *(mark.end for mark in marks)])


def draw_board(canvas: Canvas, snapshot: Snapshot, board: Board, sights: Sights) -> None:
    room = canvas.height - 3 - _LEAST_READOUT - (canvas.height - 24) // 4
    y, axis, below = draw_grid(canvas, snapshot, board, sights, room)
    under = Box(1, y, canvas.width - 2, canvas.height - 1 - y)
    row, clock = board.rows[sights.row], snapshot.clock
    canvas.write_lines(under, readout(row, sights.cell(clock), axis, clock, under.width, under.height))
    if below:
        more = " ↓ more suspects " if any(row.suspect for row in below) else " ↓ others "
        canvas.put(canvas.width - len(more) - 2, y, more, QUIET)


def draw_grid(
    canvas: Canvas, snapshot: Snapshot, board: Board, sights: Sights, room: int
) -> tuple[int, Axis, tuple[Row, ...]]:
    """The times, and at most `room` lines of rows. Returns the next line, the axis, and the rest."""
    names, sources = _column_widths(board, canvas.width)
    left = names + sources + 4
    axis = sights.aim(snapshot, board, left, canvas.width - left - 1)
    grid = _Grid(board, axis, sights.cell(snapshot.clock), names + 3, place_inks(board))
    blocks, gap = _blocks(grid, room)
    heights = [max(len(lanes), 1) + gap for lanes in blocks]
    pinned = _pinned(board, heights, room)
    sights.top = max(min(sights.top, sights.row), pinned)
    while sights.top < sights.row and sum(heights[:pinned] + heights[sights.top : sights.row + 1]) > room:
        sights.top += 1
    y, rest = 2, [*range(pinned), *range(sights.top, len(board.rows))]
    while rest and (y + heights[rest[0]] - gap <= room + 2 or rest[0] == sights.top):
        index = rest.pop(0)
        box = Box(0, y, canvas.width, min(heights[index] - gap, room + 2 - y))
        _draw_ground(canvas, box, grid, striped=bool(gap or index % 2))
        _draw_row(canvas, box, grid, board.rows[index], blocks[index])
        _draw_choice(canvas, box, grid, chosen=index == sights.row)
        y = box.bottom + gap
    _draw_times(canvas, grid, snapshot)
    canvas.put(2, 1, *(("↑ more", QUIET) if sights.top > pinned else ("who", FAINT)))
    canvas.put(grid.sources_x, 1, "whose word", FAINT)
    return min(2 + sum(heights), 2 + room), axis, tuple(board.rows[index] for index in rest)


def _pinned(board: Board, heights: list[int], room: int) -> int:
    """How many rows stay at the top while the rest scroll: the loss, and any figure seen at the scene."""
    count = 0
    for row in board.rows:
        fixed = row.is_of_a_loss or (row.suspect and row.kind is RowKind.FIGURE)
        if not fixed or sum(heights[: count + 1]) > room // 3:
            break
        count += 1
    return count


def _column_widths(board: Board, width: int) -> tuple[int, int]:
    """For names and for sources. Every column that they can spare goes to the times."""
    widest = 13 + (width - 80) // 6
    sources = (
        f"{mark.word_of} says" for row in board.rows for mark in row.marks if mark.basis is Basis.WITNESSED
    )
    return (
        min(max(len("↑ more"), *(width_of(_name_of(row)) for row in board.rows)), widest),
        min(max([len("whose word"), *map(width_of, sources)]), widest),
    )


def _blocks(grid: _Grid, room: int) -> tuple[list[list[Lane]], int]:
    """Each row's lanes, and the gap between rows. They close up until the suspects fit on one screen."""
    board = grid.board
    blocks = [lanes_of(row, grid.axis, board) for row in board.rows]
    heights = [max(len(lanes), 1) for lanes in blocks]
    front = [
        height for row, height in zip(board.rows, heights, strict=True) if row.suspect or row.is_of_a_loss
    ]
    if sum(front) > room:
        return [lanes_of(row, grid.axis, board, folded=True) for row in board.rows], 0
    return blocks, int(sum(heights) + len(heights) <= room)


def _draw_times(canvas: Canvas, grid: _Grid, snapshot: Snapshot) -> None:
    axis, cell = grid.axis, grid.cell
    for tick in range(axis.first, axis.first + axis.ticks, len(cell)):
        lost = any(start < tick + len(cell) and tick <= end for start, end in grid.board.windows)
        style = Style(SCENE_INK) if lost else QUIET if tick <= snapshot.tick else RULE
        chosen = CURSOR._replace(emphasis=Emphasis.BOLD | Emphasis.SOLID)
        canvas.put(
            axis.x + axis.column(tick), 1, snapshot.clock.time_at(tick), chosen if tick in cell else style
        )


def _draw_ground(canvas: Canvas, box: Box, grid: _Grid, *, striped: bool) -> None:
    axis = grid.axis
    if striped:
        canvas.shade(box, _STRIPE)
    for window in grid.board.windows:
        if columns := axis.extent(*window):
            ground = fade(WHITE, 3 * striped, _WINDOW_GROUND)
            canvas.shade(Box(axis.x + columns.start, box.y, len(columns), box.height), ground)
    for tick in range(axis.first, axis.first + axis.ticks, len(grid.cell)):
        for y in range(box.y, box.bottom):
            canvas.put(axis.x + axis.column(tick), y, FLOOR, RULE)


def _name_of(row: Row) -> str:
    """People go by the name that they are spoken of by."""
    label = without_article(row.label.removeprefix("someone with ").removeprefix("someone "))
    sign = SIGNS[row.regard].strip("= ") if row.kind is RowKind.PERSON else ""
    return (row.called or capitalised(label)) + sign


def _draw_row(canvas: Canvas, box: Box, grid: _Grid, row: Row, lanes: list[Lane]) -> None:
    room, name, style = grid.sources_x - 3, _name_of(row), _name_style(grid.board, row)
    rows = wrap([Span(name, style)], room)
    fitted = rows if len(rows) <= box.height else [[Span(shortened(name, room), style)]]
    canvas.write_lines(Box(2, box.y, room, box.height), fitted)
    above = None
    for y, lane in zip(range(box.y, box.bottom), lanes, strict=False):
        source = _source_of(row, lane, grid.axis.x - grid.sources_x - 1)
        canvas.write(grid.sources_x, y, [] if source == above else [source])
        draw_lane(canvas, y, grid.axis, lane, grid.inks)
        if not lane.pieces:
            canvas.put(grid.axis.x, y, "nothing yet ", FAINT)
        above = source


def _name_style(board: Board, row: Row) -> Style:
    if row.kind is not RowKind.PERSON:
        return Style(SCENE_INK) if row.is_of_a_loss else STRONG if row.kind is RowKind.YOU else TEXT
    if row.suspect or not any(other.suspect and other.named for other in board.rows):
        return name_style(row.regard)
    return Style(fade(colour_of(row.regard), 65))


def _source_of(row: Row, lane: Lane, room: int) -> Span:
    who = ", ".join(map(without_article, lane.sources))
    claims = "now claims" if any(mark.basis is Basis.TAKEN_BACK for mark in row.marks) else "claims"
    wordings, style = {
        Basis.TAKEN_BACK: (["first said"], FAINT),
        Basis.OWN_WORD: ([claims] if row.kind is RowKind.PERSON else [f"{who} says", who], QUIET),
        Basis.SEEN: (["" if row.kind is RowKind.YOU else "you saw"], TEXT),
        Basis.RECORDED: ([who, " ".join(who.split()[-2:])], Style(KEY.fg)),
        Basis.WITNESSED: ([who, "others say"] if lane.sources[1:] else [f"{who} says", who], TEXT),
        Basis.RUMOUR: ([f"~ {who}"], FAINT),
        Basis.THEORY: (["you think"], THOUGHT),
    }[lane.basis]
    return Span(
        next((one for one in wordings if width_of(one) <= room), shortened(wordings[-1], room)), style
    )


def _draw_choice(canvas: Canvas, box: Box, grid: _Grid, *, chosen: bool) -> None:
    """The chosen time is lit all the way down, to show where everyone was."""
    columns = grid.axis.extent(grid.cell.start, grid.cell.stop - 1)
    for y in range(box.y, box.bottom):
        for x in range(grid.axis.x + columns.start, grid.axis.x + columns.stop):
            canvas.bg[y, x] = fade(WHITE, 16 if chosen else 5, tuple(canvas.bg[y, x].tolist()))
    if chosen:
        canvas.shade(Box(0, box.y, grid.axis.x - 1, box.height), SELECTION)
        canvas.put(0, box.y, "›", KEY.plus(Emphasis.FOCUS))
        cell = Box(grid.axis.x + columns.start, box.y, len(columns), box.height)
        canvas.emphasis[cell.cells] |= Emphasis.SOLID.value
