"""Questions put to the player with the map still in view."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from attrs import evolve

from game.ui.editing import edited
from game.ui.keys import key_line
from game.ui.modes.menu import Item, Menu
from game.ui.modes.seat import Seat
from game.ui.style import CURSOR, QUIET, STRONG
from game.ui.text import Line, Span, paragraph, wrap

T = TypeVar("T")

_ANSWER_ROWS = 4


def ask_text(seat: Seat, question: str, advice: str, enter: str) -> str | None:
    """None if the player backs out."""
    text = ""
    while True:
        keys = key_line(("enter", enter), ("escape", "cancel"))
        view = evolve(seat.view(), hint=(), keys=keys, tray=partial(_form, question, advice, text))
        event = seat.display.read(seat.screen(view))
        if event in ("enter", "escape"):
            return text.strip() if event == "enter" else None
        text = edited(text, event)


def _form(question: str, advice: str, text: str, width: int) -> list[Line]:
    answer = wrap([Span(f"{question} ", STRONG), Span(text), Span("_", CURSOR)], width, indent=2)
    return [*paragraph(advice, width, QUIET), *answer[-_ANSWER_ROWS:]]


def choose(seat: Seat, title: str, items: Sequence[Item[T]], *, ask: bool = False) -> T | None:
    """With only one to choose from, there is no question unless told to `ask`."""
    menu = Menu(items)
    if len(items) == 1 and not ask:
        return menu.value
    view = evolve(
        seat.view(),
        hint=(),
        keys=key_line(
            (f" 1-{min(len(items), 9)}" if items[1:] else "1", "choose"),
            ("enter", "the one marked"),
            ("escape", "cancel"),
        ),
        side=lambda width, height: [[Span(title, STRONG)], *menu.lines(width, height - 1)],
    )
    while (key := seat.display.key(seat.screen(view))) != "escape":
        if menu.press(key, seat.keymap):
            return menu.value
    return None
