"""Making theories. Nothing here knows, or hints, which is right."""

from functools import partial

from game.core.text import capitalised, listed
from game.protocol.board import Question, Row
from game.protocol.commands import Theorising, TheoryDrop, TheoryWhere
from game.ui.modes.details import ask_time
from game.ui.modes.menu import Item, Menu, item
from game.ui.modes.pages import find, pick
from game.ui.modes.seat import Seat
from game.ui.style import FAINT, QUIET, REMARK, STRONG, THOUGHT
from game.ui.text import Line, paragraph

_ADVICE = (
    "A theory is your own, and you will not be told whether it is right until the story is over. "
    "You can put it to anyone in conversation. They hear one answer to a question, and may pass it on."
)


def choose_theories(seat: Seat) -> None:
    index, problem = 0, ""
    while True:
        board = seat.session.board()
        items: list[Item[Question | str]] = [
            Item(one, partial(_question_lines, one)) for one in board.questions
        ]
        items.append(item("where", "Where was someone, at some time?"))
        menu = Menu(items, min(index, len(items) - 1), spaced=True)
        chosen = pick(seat.display, "Your theories", menu, partial(_preamble, problem))
        if chosen is None:
            return
        if isinstance(chosen, Question):
            _answer(seat, chosen)
        else:
            people = [item(row, row.label) for row in board.rows if row.named]
            if row := find(seat.display, "Whom?", people):
                theorise_where(seat, row, seat.sights.tick if seat.sights.cell_ticks else seat.snapshot.tick)
        index, problem = menu.index, seat.message


def theorise_where(seat: Seat, row: Row, tick: int) -> None:
    places = [item(place.handle, capitalised(place.name)) for place in seat.snapshot.places]
    zone = find(seat.display, f"Where was {row.label}?", places)
    if zone and (time := ask_time(seat, f"When was {row.label} there?", seat.snapshot.clock.time_at(tick))):
        seat.do(TheoryWhere(row.handle, zone, time))


def _answer(seat: Seat, question: Question) -> None:
    answers: list[Item[Theorising]] = [
        item(answer.command, answer.label, "your theory" if answer.label == question.theory else "")
        for answer in question.answers
    ]
    answers += [item(TheoryDrop(question.handle), "I have no theory")] if question.theory else []
    if command := find(seat.display, question.text, answers):
        seat.do(command)


def _preamble(problem: str, width: int) -> list[Line]:
    return [*(paragraph(problem, width, REMARK) or paragraph(_ADVICE, width, QUIET)), []]


def _question_lines(question: Question, width: int) -> list[Line]:
    lines = paragraph(question.text, width, STRONG)
    lines += paragraph(
        question.theory or "No theory yet.", width, THOUGHT if question.theory else FAINT, margin=2
    )
    heard = f"{capitalised(listed(question.put_to))} will not hear another." if question.put_to else ""
    return lines + paragraph(heard, width, QUIET, margin=2)
