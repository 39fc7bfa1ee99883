"""Choosing what to say: by number, by the arrows, or by typing a few letters of it."""

import re
from collections.abc import Iterator, Sequence

from attrs import define, evolve, field

from game.protocol.commands import Leave
from game.protocol.snapshot import ConversationView, Option
from game.ui.editing import edited
from game.ui.keys import Action, Keymap, key_line
from game.ui.screen.main import View
from game.ui.screen.numbering import PAGE, Numbering, Offer, Sheet
from game.ui.screen.options import option_lines
from game.ui.search import search
from game.ui.style import FAINT, QUIET, STRONG, WARNING
from game.ui.text import Line, Span, shortened, width_of

_PAGE_STEPS = {
    **dict.fromkeys(("tab", "right", "pagedown", "wheel-down"), 1),
    **dict.fromkeys(("shift+tab", "left", "pageup", "wheel-up"), -1),
}
_ROW_STEPS = {"up": -1, "down": 1}
_DIGITS = tuple("1234567890")
_AT_A_NUMBER = re.compile(r" [0-9]*$")
"""Where a digit is part of the search, and does not choose."""
_PAGES_TO_OPEN = {
    Action.BOARD: "board",
    Action.NOTEBOOK: "notebook",
    Action.LOG: "log",
    Action.MAP: "map",
    Action.LOOK: "look",
}
"""Pages that can be opened during a talk. Typing a page's key searches, and lists the page first."""
_MOST_FOUND = 10 * PAGE
_LEAVING_COSTS = "Walking off is an answer too. Esc again to do it."

Path = tuple[Option, ...]


@define
class Choosing:
    """Where the player is in the menu. Nothing is marked at first, so that a stray Enter says nothing."""

    talk: ConversationView
    keymap: Keymap
    numbering: Numbering
    under_threat: bool = False
    """Something is upon the player now, so that walking away from a decision may cost them."""
    _warned: bool = False
    _path: Path = ()
    _typed: str = ""
    _page: int = 0
    _marked: Offer | None = None
    _sheet: Sheet = field(init=False)

    def __attrs_post_init__(self) -> None:
        self._lay_out()

    def applied_to(self, view: View) -> View:
        return evolve(view, keys=self._keys(), tray=self._tray)

    def takes(self, key: str) -> bool:
        if key in (*_DIGITS, *_PAGE_STEPS, *_ROW_STEPS, "enter", "escape"):
            return True
        if self._typed:
            return edited(self._typed, key) != self._typed
        return len(key) == 1 and key.isalpha()

    def press(self, key: str) -> Option | Action | None:
        """What to say, or a page to open."""
        sheet = self._sheet
        if key == "escape":
            if self.under_threat and sheet.climax and not (self._typed or self._path or self._warned):
                self._warned = True
                return None
            if not (self._typed or self._path):
                return Option("", Leave())
            self._path, self._typed = self._path if self._typed else self._path[:-1], ""
            self._lay_out()
        elif key in _DIGITS and not (_AT_A_NUMBER.search(self._typed) or self._is_a_command):
            return self._choose(
                next((one for one in (*sheet.pages[self._page], *sheet.headings) if one.key == key), None)
            )
        elif key == "enter" and self._marked:
            return self._choose(self._marked)
        elif key in _PAGE_STEPS:
            self._page = (self._page + _PAGE_STEPS[key]) % len(sheet.pages)
            self._marked = next(iter(sheet.pages[self._page]), None) if self._typed and self._marked else None
        elif key == "enter" or key in _ROW_STEPS:
            self._mark(_ROW_STEPS.get(key, 1))
        else:
            self._typed = edited(self._typed, key)
            self._lay_out()
        return None

    @property
    def _is_a_command(self) -> bool:
        """A time typed after the key for waiting was not meant for this talk, and must not choose."""
        return self.keymap.action(self._typed[:1]) is Action.WAIT_UNTIL and not self._typed[1:].isalpha()

    @property
    def _page_to_open(self) -> Action | None:
        action = self.keymap.action(self._typed) if len(self._typed) == 1 else None
        return action if action in _PAGES_TO_OPEN else None

    def _lay_out(self) -> None:
        self._page, self._marked = 0, None
        if self._typed:
            self._sheet = self._found()
            # One letter may have been meant as a key, and finds almost anything.
            if len(self._typed) > 1 or self._page_to_open:
                self._marked = next(iter(self._sheet.pages[0]), None)
        else:
            self._sheet = (
                self.numbering.under(self._path)
                if self._path
                else self.numbering.top(self.talk.options, under_threat=self.under_threat)
            )

    def _found(self) -> Sheet:
        """Everything under the present heading is searched, however deep."""
        options = self._path[-1].options if self._path else self.talk.options
        # Asking comes before telling and lying, however well those fit, since it is the safest slip.
        groups = {
            id(option): index + 1 for index, option in enumerate(options) if option.options and not self._path
        }
        found = search(
            self._typed,
            _paths(options),
            lambda path: path[-1].label,
            _context,
            lambda path: groups.get(id(path[0]), 0),
        )[:_MOST_FOUND]
        if action := self._page_to_open:
            found.insert(
                0,
                (
                    Option(
                        f"Open the {_PAGES_TO_OPEN[action]}" if action is not Action.LOOK else "Look round"
                    ),
                ),
            )
        pages = tuple(
            tuple(
                Offer(key, path[-1], self._shown_under(path))
                for key, path in zip(_DIGITS, found[start : start + PAGE], strict=False)
            )
            for start in range(0, len(found), PAGE)
        )
        return Sheet(pages or ((),))

    def _shown_under(self, path: Path) -> str:
        """The headings, which may be all that tells two finds apart. The topmost adds least."""
        return _context(path[1:] if len(path) > 2 and not self._path else path)

    def _mark(self, step: int) -> None:
        sheet = self._sheet
        places = [(page, offer) for page, listed in enumerate(sheet.pages) for offer in listed]
        places += [(self._page, offer) for offer in sheet.headings if not sheet.climax]
        here = (index for index, (page, _) in enumerate(places) if page == self._page)
        marked = (index + step for index, (_, offer) in enumerate(places) if offer is self._marked)
        if places:
            self._page, self._marked = places[next(marked, next(here, 0)) % len(places)]

    def _choose(self, offer: Offer | None) -> Option | Action | None:
        if offer is None:
            return None
        chosen = (
            offer.option if offer.option.command else None if offer.option.options else self._page_to_open
        )
        if offer.option.options:
            self._path += (offer.option,)
        elif isinstance(chosen, Option) and (
            heading := offer.context or _context((*self._path[-1:], chosen))
        ):
            chosen = evolve(chosen, label=f"{heading} › {chosen.label}")
        self._typed = ""
        self._lay_out()
        return chosen

    def _tray(self, width: int) -> list[Line]:
        doing = "Answering" if any(option.answers for option in self.talk.options) else "Talking to"
        trail = " › ".join([f"{doing} {self.talk.label}", *(heading.label for heading in self._path)])
        trail = trail if width_of(trail) <= width - 20 or not self._path else self._path[-1].label
        typed = [Span(f" › {self._typed[-20:]}_", STRONG)] if self._typed else []
        title = [Span(shortened(trail, width - 20 - 24 * len(typed)), QUIET), *typed]
        if self._warned and not (self._path or self._typed):
            title = [Span(shortened(_LEAVING_COSTS, width - 20), WARNING)]
        lines = option_lines(title, self._sheet, width, self._page, self._marked)
        return (
            lines
            if self._sheet.pages[0] or not self._typed
            else [*lines, [Span("   Nothing to say fits that.", FAINT)]]
        )

    def _keys(self) -> Line:
        sheet = self._sheet
        pages = [(self.keymap.keys[action][-1], word) for action, word in _PAGES_TO_OPEN.items()]
        return key_line(
            ("enter", "say") if self._typed else (" 0-9", "say"),
            (" a-z", "search"),
            *([("0", "something else")] if sheet.climax and sheet.headings else []),
            *([("tab", "more")] if len(sheet.pages) > 1 else []),
            ("escape", "back" if self._path or self._typed else "leave"),
            *((key, word) for key, word in pages[:2] if len(key) > 1 and not sheet.climax),
            (self.keymap.first(Action.HELP), "help"),
        )


def _paths(options: Sequence[Option], above: Path = ()) -> Iterator[Path]:
    for option in options:
        yield (*above, option)
        yield from _paths(option.options, (*above, option))


def _context(path: Path) -> str:
    return " › ".join(heading.label for heading in path[:-1])
