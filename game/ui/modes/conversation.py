"""Choosing what to say."""

from attrs import define, evolve, field

from game.protocol.commands import Command, Leave
from game.protocol.snapshot import ConversationView, Option
from game.ui.keys import Action, Keymap, key_line
from game.ui.screen.main import View
from game.ui.screen.options import PAGE, option_lines, page_count
from game.ui.text import Line

_PAGE_STEPS = {
    **dict.fromkeys(("tab", "0", "right", "pagedown", "wheel-down"), 1),
    **dict.fromkeys(("shift+tab", "left", "pageup", "wheel-up"), -1),
}
_DIGITS = tuple("123456789")


@define
class Choosing:
    """A place in the options. Nothing is marked at first, so that a stray Enter says nothing."""

    talk: ConversationView
    keymap: Keymap
    _headings: list[Option] = field(factory=list)
    _page: int = 0
    _marked: int | None = None

    def applied_to(self, view: View) -> View:
        title = " › ".join([f"Talking to {self.talk.label}", *(heading.label for heading in self._headings)])
        return evolve(
            view,
            keys=self._keys(),
            tray=lambda width: option_lines(title, self._options, width, self._page, self._marked),
        )

    def takes(self, key: str) -> bool:
        return key in (*_DIGITS, *_PAGE_STEPS, "enter", "escape") or self.keymap.direction(key) is not None

    def press(self, key: str) -> Command | None:
        listed = self._options[self._page * PAGE : (self._page + 1) * PAGE]
        if key == "escape":
            if not self._headings:
                return Leave()
            self._headings.pop()
            self._page, self._marked = 0, None
        elif key in _DIGITS:
            return self._choose(listed[int(key) - 1]) if int(key) <= len(listed) else None
        elif key == "enter" and self._marked is not None:
            return self._choose(listed[self._marked])
        elif key in _PAGE_STEPS:
            self._page, self._marked = (self._page + _PAGE_STEPS[key]) % page_count(self._options), None
        elif listed:
            self._mark(self.keymap.rows_down(key), key)
        return None

    @property
    def _options(self) -> tuple[Option, ...]:
        return self._headings[-1].options if self._headings else self.talk.options

    def _mark(self, step: int, key: str) -> None:
        if self._marked is not None:
            index = self._page * PAGE + self._marked + step
            self._page, self._marked = divmod(index % len(self._options), PAGE)
        elif step or key == "enter":
            self._marked = 0

    def _choose(self, option: Option) -> Command | None:
        if option.options:
            self._headings.append(option)
            self._page, self._marked = 0, None
            return None
        return option.command

    def _keys(self) -> Line:
        count = min(len(self._options) - self._page * PAGE, PAGE)
        return key_line(
            *([(f" 1-{count}" if count > 1 else "1", "say")] if count else []),
            *([("tab", "more options")] if page_count(self._options) > 1 else []),
            ("escape", "back" if self._headings else "leave"),
            (self.keymap.first(Action.NOTEBOOK), "notebook"),
            (self.keymap.first(Action.LOG), "log"),
            (self.keymap.first(Action.HELP), "help"),
        )
