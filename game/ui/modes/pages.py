"""Pages that take the whole screen: text to scroll through, and lists to pick from."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from attrs import define

from game.ui.canvas import Box, Canvas
from game.ui.display import Display
from game.ui.editing import edited
from game.ui.keys import key_line
from game.ui.modes.menu import Item, Menu, step_for
from game.ui.screen.bars import draw_bar
from game.ui.search import search
from game.ui.style import KEY, QUIET, STRONG
from game.ui.text import Line, Span

T = TypeVar("T")
Text = Callable[[int], list[Line]]
"""Rows, given the width."""

_WIDEST = 104


def draw_page(canvas: Canvas, title: Line, keys: Line, corner: str = "") -> Box:
    """Draws the bars, and returns the room between them."""
    draw_bar(canvas, 0, title, [Span(corner, QUIET)])
    draw_bar(canvas, canvas.height - 1, keys)
    return _body(canvas)


def _body(canvas: Canvas) -> Box:
    width = min(canvas.width - 4, _WIDEST)
    return Box((canvas.width - width) // 2, 2, width, canvas.height - 3)


@define
class _Reader:
    title: str
    text: Text
    leave: str
    top: int
    last: int = 0
    page: int = 1

    def draw(self, canvas: Canvas) -> None:
        body = _body(canvas)
        lines = self.text(body.width)
        self.page, self.last = body.height - 1, max(len(lines) - body.height, 0)
        self.top = max(min(self.top, self.last), 0)
        offers = [(" ↑↓", "scroll"), (" PgUp PgDn", "page")] if self.last else []
        offers += [("space", "more")] if self.top < self.last else []
        corner = f"{self.top + 1}-{self.top + body.height} of {len(lines)}" if self.last else ""
        leave = ("escape" if self.top < self.last or self.leave == "back" else "enter", self.leave)
        draw_page(canvas, [Span(self.title, STRONG)], key_line(*offers, leave), corner)
        canvas.write_lines(body, lines[self.top :])


def read_page(
    display: Display,
    title: str,
    text: Text,
    *,
    from_end: bool = False,
    leave: str = "back",
    also: tuple[str, ...] = (),
) -> None:
    """Space and Enter turn the page and then leave. Esc and the keys in `also` leave at once."""
    reader = _Reader(title, text, leave, top=1 << 30 if from_end else 0)
    while (key := display.key(reader.draw)) not in ("escape", "q", *also):
        if key in ("space", "enter"):
            if reader.top == reader.last:
                return
            key = "pagedown"
        reader.top += step_for(key, display.keymap, reader.page) * (3 if key.startswith("wheel") else 1)


def pick(display: Display, title: str, menu: Menu[T], preamble: Text = lambda _: []) -> T | None:
    def draw(canvas: Canvas) -> None:
        keys = key_line((" ↑↓", "select"), ("enter", "choose"), ("escape", "back"))
        body = draw_page(canvas, [Span(title, STRONG)], keys)
        above = preamble(body.width)[: body.height // 2]
        canvas.write_lines(body, [*above, *menu.lines(body.width, body.height - len(above))])

    while (key := display.key(draw)) != "escape":
        if menu.press(key, display.keymap):
            return menu.value
    return None


def find(display: Display, title: str, items: Sequence[Item[T]]) -> T | None:
    """As `pick`, where typing narrows the list."""
    menu, typed = Menu(items), ""

    def draw(canvas: Canvas) -> None:
        keys = key_line((" ↑↓ 1-9", "select"), (" a-z", "search"), ("enter", "choose"), ("escape", "back"))
        body = draw_page(canvas, [Span(title, STRONG), Span(f"  {typed}_" if typed else "", KEY)], keys)
        canvas.write_lines(body, menu.lines(body.width, body.height) or [[Span("Nothing fits.", QUIET)]])

    while (event := display.read(draw)) != "escape":
        if not (isinstance(event, str) and event.isdigit()) and (text := edited(typed, event)) != typed:
            typed, menu = text, Menu(search(text, items, _text_of))
        elif isinstance(event, str) and menu.press(event, display.keymap):
            return menu.value
    return None


def _text_of(entry: Item[T]) -> str:
    return "".join(span.text for line in entry.lines(_WIDEST) for span in line)
