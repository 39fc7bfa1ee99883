"""A list to pick from, wherever on the screen it is put."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from attrs import define, frozen

from game.ui.keys import Keymap
from game.ui.screen.rows import highlighted
from game.ui.style import FAINT, HEADING, KEY, QUIET, TEXT
from game.ui.text import Line, Span, wrap

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

_DIGITS = "123456789"
_CLICKED = "row "
_FAR = 1 << 30
_STEPS = {"up": -1, "down": 1, "wheel-up": -1, "wheel-down": 1, "home": -_FAR, "end": _FAR}
_PAGES = {"pageup": -1, "pagedown": 1}


def step_for(key: str, keymap: Keymap, page: int) -> int:
    """How far down a list this key moves."""
    if key in _PAGES:
        return _PAGES[key] * page
    return _STEPS.get(key) or keymap.rows_down(key)


@frozen
class Item(Generic[T_co]):
    value: T_co
    lines: Callable[[int], list[Line]]
    """Given the width."""
    group: str = ""


def item(value: T, label: str, remark: str = "", group: str = "") -> Item[T]:
    spans = [Span(label, TEXT), Span(f"  {remark}" if remark else "", QUIET)]
    return Item(value, lambda width: wrap(spans, width, indent=2), group)


@define
class Menu(Generic[T]):
    items: Sequence[Item[T]]
    index: int = 0
    numbered: bool = True
    spaced: bool = False
    _top: int = 0
    _page: int = 1

    @property
    def value(self) -> T:
        return self.items[self.index].value

    def press(self, key: str, keymap: Keymap) -> bool:
        """True once something is chosen."""
        if key.startswith(_CLICKED):
            self.index = int(key.removeprefix(_CLICKED))
            return True
        if self.numbered and len(key) == 1 and key in _DIGITS:
            listed = int(key) <= len(self.items)
            self.index = int(key) - 1 if listed else self.index
            return listed
        if key == "tab" and self.items:
            later = range(self.index + 1, len(self.items))
            self.index = next((n for n in later if self.items[n].group != self.items[n - 1].group), 0)
        self.index = max(min(self.index + step_for(key, keymap, self._page), len(self.items) - 1), 0)
        return key == "enter" and bool(self.items)

    def lines(self, width: int, height: int) -> list[Line]:
        """Scrolled no further than it takes to show the selection."""
        self._top = max(min(self._top, self.index), self.index - height)
        blocks = [self._block(index, width) for index in range(self._top, len(self.items))[: 2 * height + 1]]
        while self._top < self.index and sum(map(len, blocks[: self.index - self._top + 1])) > height - 1:
            self._top += 1
            del blocks[0]
        lines = [line for block in blocks for line in block]
        self._page = max(len(blocks) * (height - 1) // max(len(lines), 1), 1)
        if len(lines) <= height:
            return lines
        return [*lines[: height - 1], [Span("   ↓ more", FAINT, "pagedown")]]

    def _block(self, index: int, width: int) -> list[Line]:
        entry, selected = self.items[index], index == self.index
        number = _DIGITS[index : index + 1] if self.numbered else ""
        gutter = f"{'›' if selected else ' '}{number:1} " if self.numbered else "› " if selected else "  "
        rows: list[Line] = []
        for line in entry.lines(width - len(gutter)):
            spans = [Span(" " * len(gutter) if rows else gutter, KEY), *line]
            row = [span._replace(key=f"{_CLICKED}{index}") for span in spans]
            rows.append(highlighted(row, width) if selected else row)
        if entry.group and (index == 0 or entry.group != self.items[index - 1].group):
            rows.insert(0, [Span(entry.group, HEADING)])
        return [*rows, []] if self.spaced else rows
