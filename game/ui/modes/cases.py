"""Asking for a case's number, and waiting while the case is made."""

from functools import partial

from game.protocol.lobby import Lobby, Session
from game.ui.canvas import Canvas
from game.ui.display import Display
from game.ui.editing import edited
from game.ui.keys import key_line
from game.ui.modes.pages import draw_page
from game.ui.style import CURSOR, QUIET, STRONG
from game.ui.text import Line, Span, paragraph

_TITLE = [Span("Cases", STRONG)]


def ask_number(display: Display) -> str | None:
    """None if the player backs out."""
    text = ""
    keys = key_line(("enter", "begin"), ("escape", "back"))
    while True:
        lines: list[Line] = [[Span("Case number: ", STRONG), Span(text), Span("_", CURSOR)]]
        event = display.read(partial(_draw, lines, "The same number always gives the same case.", keys))
        if event == "escape":
            return None
        if event == "enter" and text.strip():
            return text
        text = edited(text, event)[:12]


def begin_case(display: Display, lobby: Lobby, character: str, number: str = "") -> Session:
    note = "The hour before is being played out, to see that it is fair. It takes a few seconds."
    display.show(partial(_draw, [[Span("Making the case...", STRONG)]], note, []))
    session = lobby.new_case(character, number)
    display.drop_typed_ahead()
    return session


def _draw(lines: list[Line], note: str, keys: Line, canvas: Canvas) -> None:
    box = draw_page(canvas, _TITLE, keys)
    canvas.write_lines(box, [*lines, [], *paragraph(note, box.width, QUIET)])
