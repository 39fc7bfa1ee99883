"""Choosing evidence for an accusation or a challenge. It is listed by time, which gives nothing away."""

import re
from collections.abc import Callable
from functools import partial

from attrs import evolve, frozen

from game.core.text import capitalised
from game.protocol.commands import Accuse, Confront
from game.protocol.snapshot import Option
from game.ui.canvas import Box, Canvas
from game.ui.keys import Action, key_line
from game.ui.modes.menu import Item, Menu, item
from game.ui.modes.pages import draw_page
from game.ui.modes.seat import Seat
from game.ui.screen.excerpt import Excerpt
from game.ui.style import KEY, QUIET, RULE, STRONG, WARNING
from game.ui.text import Line, Span, paragraph, shortened, wrap

_MOST_EVIDENCE = 3
_WHAT_PROVES = (
    "Pick up to three. It takes someone who saw them with it; or else both their false story "
    "and something that puts them at the scene."
)
_WHAT_BREAKS = "Which of these shows it to be false? A wrong choice tries their patience."
_TO_THEIR_FACE = (
    "This is to their face, and is not your one report to whoever judges the case. "
    "It may shake something out of them, or only try their patience. Press y to go ahead."
)
_FINAL = (
    "An accusation cannot be taken back. If this is the person who judges the case, it ends the game. "
    "Press y if you are sure."
)


@frozen
class EvidencePage:
    _seat: Seat
    _option: Option
    _show_board: Callable[[], None]

    def challenge(self, command: Confront) -> Confront | None:
        """None if the player backs out."""
        menu = Menu([item(handle, text) for handle, text in self._by_time()])
        excerpt = Excerpt.about(self._seat.session.board(), command.evidence)
        while (key := self._key(excerpt, _WHAT_BREAKS, menu, (" 1-9 Enter", "put it to them"))) != "escape":
            if menu.press(key, self._seat.keymap):
                return evolve(command, shown=menu.value)
        return None

    def accusation(self, command: Accuse) -> Accuse | None:
        """None if the player backs out."""
        picked: list[str] = []
        excerpt = Excerpt.about(self._seat.session.board(), command.person)
        while not self._option.evidence or self._pick(excerpt, picked):
            if self._is_confirmed(command.person, picked):
                return evolve(command, evidence=tuple(picked))
            if not self._option.evidence:
                break
        return None

    def _by_time(self) -> list[tuple[str, str]]:
        handles = {text: handle for handle, text in reversed(self._option.evidence)}
        texts = sorted(handles, key=lambda text: (re.findall(r"\d\d:\d\d", text), text))
        return [(handles[text], capitalised(text)) for text in texts]

    def _pick(self, excerpt: Excerpt, picked: list[str]) -> bool:
        """Change what is picked. Returns False if the player backs out."""

        def rows(handle: str, text: str, width: int) -> list[Line]:
            return wrap([Span("[x] " if handle in picked else "[ ] ", KEY), Span(text)], width, 4)

        menu = Menu([Item(handle, partial(rows, handle, text)) for handle, text in self._by_time()])
        while True:
            done = ("enter", "go on") if picked else ("0", "give none")
            key = self._key(excerpt, _WHAT_PROVES, menu, (" 1-9 Space", "pick or drop"), done)
            if key in ("escape", done[0]):
                return key != "escape"
            if key == "space" or menu.press(key, self._seat.keymap):
                others = [handle for handle in picked if handle != menu.value]
                picked[:] = others if menu.value in picked else [*others, menu.value][-_MOST_EVIDENCE:]

    def _key(self, excerpt: Excerpt, advice: str, menu: Menu[str], *offers: tuple[str, str]) -> str:
        """The next key that is for the list. The whole board can be looked at in between."""
        board_keys = self._seat.keymap.keys[Action.BOARD]

        def draw(canvas: Canvas) -> None:
            keys = key_line(*offers, (" ↑↓", "select"), (board_keys[-1], "board"), ("escape", "back"))
            self._draw_page(canvas, keys)
            y = excerpt.draw(canvas, self._seat.snapshot, dict(self._option.evidence)[menu.value])
            body = Box(1, y, canvas.width - 2, canvas.height - 1 - y)
            above = [[Span("─" * body.width, RULE)], *paragraph(advice, body.width, QUIET)]
            canvas.write_lines(body, [*above, *menu.lines(body.width, body.height - len(above))])

        while (key := self._seat.display.key(draw)) in board_keys:
            self._show_board()
        return key

    def _is_confirmed(self, accused: str, picked: list[str]) -> bool:
        """It takes a key of its own, so that one Enter too many does not end the game."""
        talk, texts = self._seat.snapshot.conversation, dict(self._option.evidence)
        warning = _TO_THEIR_FACE if talk and talk.partner == accused else _FINAL
        evidence = [capitalised(texts[handle]) for handle in picked] or ["No evidence at all."]

        def draw(canvas: Canvas) -> None:
            body = self._draw_page(canvas, key_line(("y", "make the accusation"), ("escape", "not yet")))
            lines = paragraph(f"You are about to say this to {talk.label if talk else ''}, with:", body.width)
            shown = (line for text in evidence for line in wrap([Span(f"• {text}", STRONG)], body.width, 2))
            canvas.write_lines(body, [*lines, [], *shown, [], *paragraph(warning, body.width, WARNING)])

        while (key := self._seat.display.key(draw).lower()) not in ("y", "n", "escape"):
            pass
        return key == "y"

    def _draw_page(self, canvas: Canvas, keys: Line) -> Box:
        title = shortened(capitalised(self._option.label), canvas.width - 2)
        return draw_page(canvas, [Span(title, STRONG)], keys)
