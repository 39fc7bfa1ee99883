"""The whole log, to scroll through."""

from functools import cache

from game.protocol.snapshot import Snapshot
from game.ui.display import Display
from game.ui.keys import Action
from game.ui.modes.pages import read_page
from game.ui.screen.log import entry_lines
from game.ui.style import FAINT
from game.ui.text import Line, Span

_GUTTER = len("00:00  ")


def read_log(display: Display, snapshot: Snapshot) -> None:
    @cache
    def text(width: int) -> list[Line]:
        lines: list[Line] = []
        stamped = ""
        for entry in snapshot.log:
            time = snapshot.clock.time_at(entry.tick)
            for row in entry_lines(snapshot, entry, width - _GUTTER):
                lines.append([Span(("" if time == stamped else time).ljust(_GUTTER), FAINT), *row])
                stamped = time
        return lines or [[Span("Nothing has happened yet.", FAINT)]]

    read_page(display, "Log", text, from_end=True, also=display.keymap.keys[Action.LOG])
