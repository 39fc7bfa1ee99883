"""Under the board: the chosen row, in plain sentences."""

from collections.abc import Iterator

from game.core.clock import Clock
from game.core.text import capitalised
from game.protocol.board import Basis, Figure, Mark, Row, RowKind
from game.ui.screen.lanes import IN_DOUBT, Axis
from game.ui.screen.options import title_rule
from game.ui.style import DOUBT, FAINT, QUIET, STRONG, TEXT
from game.ui.text import Line, Span, paragraph, shortened, width_of, wrap

_HOW_TO_READ = (
    "The top bar is when it went. Each person's own story is above what others saw of them. "
    "Press ↓ to read any row in words."
)
_NO_ACCOUNT = "A gap: nobody has said where {name} was at this time."
_UNBACKED = "You have only {name}'s word for this time. Who could see the place?"
_NOTHING = {RowKind.YOU: "You have no memory of this time."}
_MINOR = (Figure.WALK, Figure.ASIDE)
_OWN = (Basis.OWN_WORD, Basis.TAKEN_BACK, Basis.THEORY)


def marks_in(row: Row, cell: range) -> list[Mark]:
    """Their own word first; then evidence; then rumour, and walks."""
    marks = [mark for mark in row.marks if mark.start < cell.stop and mark.end >= cell.start]
    return sorted(marks, key=_rank)


def _rank(mark: Mark) -> tuple[bool, bool, bool, bool, int]:
    basis = mark.basis
    return (
        mark.figure in _MINOR,
        basis is Basis.TAKEN_BACK,
        basis is Basis.RUMOUR,
        basis not in _OWN,
        mark.start,
    )


def readout(row: Row, cell: range, axis: Axis, clock: Clock, width: int, height: int) -> list[Line]:
    """The chosen cell comes first. Any room that is left goes to the rest of the row, which is fainter."""
    chosen = marks_in(row, cell)
    chosen = [
        mark for mark in chosen if mark.figure not in _MINOR and mark.basis is not Basis.TAKEN_BACK
    ] or chosen
    lines = [line for block in _blocks(chosen, width, chosen=True) for line in block]
    lines += paragraph(_remark(row, chosen), width, QUIET, margin=2)
    if len(lines) >= height:
        lines[height - 2 :] = [[Span("  Enter shows the rest.", FAINT)]]
    in_view = marks_in(row, range(axis.first, axis.first + axis.ticks))
    rest = [mark for mark in in_view if mark not in chosen and mark.figure not in _MINOR]
    for block in _blocks(rest, width, chosen=False):
        lines += block if len(lines) + len(block) < height else []
    return [_title(row, cell, clock, width), *lines]


def _title(row: Row, cell: range, clock: Clock, width: int) -> Line:
    name = shortened(capitalised(row.called or row.label), width - 40)
    when = f", {clock.time_at(cell.start)} to {clock.time_at(cell.stop)}"
    about, room = "", width - width_of(name + when) - 22
    for detail in row.details if row.kind is RowKind.PERSON else ():
        longer = f"{about}; {detail}" if about else f"  {detail}"
        about = longer if width_of(longer) <= room else about
    return title_rule([Span(name, STRONG), Span(when), Span(about, QUIET)], width)


def _blocks(marks: list[Mark], width: int, *, chosen: bool) -> Iterator[list[Line]]:
    for mark in {mark.sentence: mark for mark in marks}.values():
        if mark.is_in_doubt:
            bullet, style = IN_DOUBT, DOUBT
        elif chosen:
            bullet, style = "•", QUIET if mark.basis is Basis.RUMOUR else TEXT
        else:
            bullet, style = " ", FAINT
        yield wrap([Span(f"{bullet} {mark.sentence}", style)], width, 2)


def _remark(row: Row, chosen: list[Mark]) -> str:
    """What is missing from the cell, which is as much of a clue as what is in it."""
    name = row.called or row.label
    if row.kind is RowKind.THING and row.is_of_a_loss:
        return _HOW_TO_READ
    if row.kind is RowKind.FIGURE:
        return " ".join(row.details)
    if row.kind is not RowKind.PERSON:
        return "" if chosen else _NOTHING.get(row.kind, "Nothing is known of this time.")
    if all(mark.basis in _OWN for mark in chosen):
        spoken = any(mark.basis is Basis.OWN_WORD for mark in chosen)
        doubted = any(mark.belief.conflict and mark.basis is Basis.OWN_WORD for mark in chosen)
        return "" if doubted else (_UNBACKED if spoken else _NO_ACCOUNT).format(name=name)
    return ""
