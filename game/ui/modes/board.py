"""The board, a person's page on it, and the sources of a cell. Like the notebook, it takes no time."""

from functools import partial

from attrs import evolve

from game.core.clock import TICKS_PER_MINUTE
from game.core.text import capitalised
from game.protocol.board import Board, Figure, Mark, Row, RowKind
from game.ui.canvas import Canvas
from game.ui.keys import Action, key_line
from game.ui.modes.pages import read_page
from game.ui.modes.seat import Seat
from game.ui.modes.theories import choose_theories, theorise_where
from game.ui.modes.travel import destination_of, set_out
from game.ui.screen.bars import draw_bar
from game.ui.screen.board import draw_board, extent_of
from game.ui.screen.lane_inks import AWAY, PINS, WALK
from game.ui.screen.lanes import IN_DOUBT
from game.ui.screen.readout import marks_in
from game.ui.screen.rows import belief_lines
from game.ui.screen.sights import CELL_MINUTES
from game.ui.style import DOUBT, FAINT, HEADING, KEY, QUIET, STRONG, THOUGHT
from game.ui.text import Line, Span, paragraph, shortened, wrap

_SIDEWAYS = {"left": -1, "h": -1, "right": 1, "l": 1}
_ROWS = {"pageup": -5, "pagedown": 5, "wheel-up": -1, "wheel-down": 1}
_ZOOMS = {"+": -1, "=": -1, "-": 1}
_KEYS = key_line(
    (" arrows", "move"),
    ("enter", "sources"),
    ("p", "page"),
    ("g", "go"),
    ("t", "theories"),
    ("?", "key"),
    ("escape", "back"),
)
_GUIDE = (
    ("claims", "What they say of themself. Anyone may be lying."),
    ("first said", "What they have since admitted to be false."),
    ("you saw", "Your own eyes. A record goes by its name."),
    ("Ann says", "What Ann told you that she saw."),
    ("~ Ann", "Rumour: Ann heard it or guessed it, or you only overheard."),
    (f"{PINS[Figure.LEAVING]}left", "They were seen to leave."),
    (AWAY * 4, "The witness could see the place, and did not see them in it."),
    (WALK * 4, "On the move, or at a door. That alone breaks no alibi."),
    (PINS[Figure.DEED], "A deed, or a door being unlocked."),
    (IN_DOUBT, "It cannot be squared with something else on the board."),
    ("pink", "When and where something went missing, as on the top row."),
    ("a gap", "Nobody has said. Ask where they were, or ask who could see."),
    ("Tab, + -", "The next mark in this row; show less time, or more."),
    ("p, g", "This person's page; go to them."),
    ("n", "A theory of where this person was at this time."),
)


def open_board(seat: Seat) -> None:
    board, sights, keymap = _board(seat), seat.sights, seat.keymap
    seat.tutor.testimony_seen = seat.snapshot.testimony
    sights.open_on(board)
    while True:
        sights.row = max(min(sights.row, len(board.rows) - 1), 0)
        key = seat.display.key(partial(_draw, seat, board))
        row, cell = board.rows[sights.row], sights.cell(seat.snapshot.clock)
        sights.chosen = row.handle
        if key in ("escape", "q", *keymap.keys[Action.BOARD]):
            return
        if key == "enter":
            read_page(seat.display, "How you know", partial(_source_lines, marks_in(row, cell)))
        elif key == "p":
            read_page(seat.display, capitalised(row.label), partial(_page_lines, row), also=("p",))
        elif key in keymap.keys[Action.HELP]:
            read_page(seat.display, "Reading the board", _guide_lines, also=keymap.keys[Action.HELP])
        elif key == "t":
            choose_theories(seat)
            board = _board(seat)
        elif key == "g" and (place := destination_of(seat, row.handle)):
            set_out(seat, place)
            return
        elif key == "n" and row.named:
            theorise_where(seat, row, min(cell[len(cell) // 2], seat.snapshot.tick))
            board = _board(seat)
        else:
            _move(seat, board, key, cell)


def _board(seat: Seat) -> Board:
    """Once there are suspects, other people have a row only if something is known of them."""
    board = seat.session.board()
    if not any(row.suspect and row.named for row in board.rows):
        return board
    return evolve(board, rows=tuple(row for row in board.rows if row.suspect or row.marks))


def _move(seat: Seat, board: Board, key: str, cell: range) -> None:
    sights, (earliest, latest) = seat.sights, extent_of(board, seat.snapshot.tick)
    starts = [mark.start for mark in board.rows[sights.row].marks if mark.figure is not Figure.WALK]
    if key in _ZOOMS:
        index = CELL_MINUTES.index(sights.cell_ticks // TICKS_PER_MINUTE) + _ZOOMS[key]
        ticks = CELL_MINUTES[max(min(index, len(CELL_MINUTES) - 1), 0)] * TICKS_PER_MINUTE
        sights.first = sights.tick - (sights.tick - sights.first) * ticks // sights.cell_ticks
        sights.cell_ticks = ticks
    elif key in _SIDEWAYS:
        sights.tick = max(min(sights.tick + _SIDEWAYS[key] * sights.cell_ticks, latest), earliest)
    elif key in ("home", "end"):
        sights.tick = earliest if key == "home" else seat.snapshot.tick
    elif key == "tab" and starts:
        sights.tick = next((start for start in starts if start >= cell.stop), starts[0])
    else:
        sights.row += _ROWS.get(key) or seat.keymap.rows_down(key)


def _draw(seat: Seat, board: Board, canvas: Canvas) -> None:
    question = next((one for one in board.questions if not one.theory), next(iter(board.questions), None))
    title = [Span("Board  ", STRONG)]
    if question:
        asked = question.text + (f" You think: {question.theory}" if question.theory else "")
        title += [Span(shortened(asked, canvas.width - 28) + " ", THOUGHT, "t")]
        title += [] if question.theory else key_line(("t", "to answer"))
    draw_bar(canvas, 0, title, [Span(seat.snapshot.time, QUIET)])
    draw_board(canvas, seat.snapshot, board, seat.sights)
    draw_bar(canvas, canvas.height - 1, _KEYS)


def _source_lines(marks: list[Mark], width: int) -> list[Line]:
    lines = [line for mark in marks for line in (*belief_lines(mark.belief, width, history=True), [])]
    return lines[:-1] or [[Span("Nothing is known of this time.", QUIET)]]


def _page_lines(row: Row, width: int) -> list[Line]:
    lines = paragraph(capitalised("; ".join(row.details)), width, QUIET)
    for section in row.page:
        lines += [*([[]] if lines else []), [Span(section.title, HEADING)]]
        lines += [
            [Span("  "), *line] for belief in section.beliefs for line in belief_lines(belief, width - 2)
        ]
    if row.kind is not RowKind.PERSON:
        return _source_lines(list(row.marks), width)
    return lines if row.page else [*lines, [Span("You know nothing more of them yet.", FAINT)]]


def _guide_lines(width: int) -> list[Line]:
    advice = "Each person has a line for their own story, and under it a line for each witness."
    rows = (
        wrap([Span(mark.ljust(12), DOUBT if mark == IN_DOUBT else KEY), Span(meaning)], width, 12)
        for mark, meaning in _GUIDE
    )
    return [*paragraph(advice, width), [], *(line for lines in rows for line in lines)]
