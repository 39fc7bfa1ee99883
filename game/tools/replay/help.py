"""The viewer's keys, as the viewer shows them."""

from game.ui.display import Display
from game.ui.keys import key_line
from game.ui.modes.pages import read_page
from game.ui.style import KEY, TEXT
from game.ui.text import Line, Span, wrap

KEYS = key_line(
    ("space", "play"),
    (" ←→", "step"),
    ("g", "time"),
    (" c r n", "jump"),
    ("tab", "view"),
    ("t", "take over"),
    ("q", "quit"),
    ("?", "help"),
)

_ROWS = (
    ("Space", "play or pause"),
    ("+ -", "faster, slower"),
    ("← → , .", "a tick back or on"),
    ("↑ ↓", "a minute back or on"),
    ("PgUp PgDn", "ten minutes back or on"),
    ("Home End", "the start, the end"),
    ("g", "go to a time or a tick"),
    ("c r n", "the next contradiction (?), rumour (~) or note (!) of the person viewed, or else of anyone"),
    ("C R N", "the one before"),
    ("e", "choose from all of these"),
    ("Tab", "the next view: the player's, the truth, then everyone else's"),
    ("v", "choose a view"),
    ("p T", "the player's view, the truth"),
    ("h j k l", "look around the map"),
    ("i m", "the notebook and the log of the person viewed"),
    ("t", "take over, and play on from here in a new save"),
    ("q", "quit"),
)
_KEY_WIDTH = 12


def read_help(display: Display) -> None:
    def text(width: int) -> list[Line]:
        rows = ([Span(keys.ljust(_KEY_WIDTH), KEY), Span(does, TEXT)] for keys, does in _ROWS)
        return [line for row in rows for line in wrap(row, width, indent=_KEY_WIDTH)]

    read_page(display, "Replay", text, also=("?",))
