"""The top and bottom rows, which every page shares."""

from functools import lru_cache

from game.core.text import capitalised
from game.protocol.snapshot import Snapshot
from game.ui.canvas import Box, Canvas
from game.ui.keys import Action, Keymap, key_line
from game.ui.screen.marks import epithet
from game.ui.style import BAR, QUIET, SOUND, STRONG, TEXT
from game.ui.text import Line, Span, line_width, shortened, width_of


def draw_bar(canvas: Canvas, y: int, left: Line, right: Line = ()) -> None:
    canvas.shade(Box(0, y, canvas.width, 1), BAR)
    edge = canvas.width - 1 - line_width(right)
    canvas.write(1, y, left, edge - 1 if right else canvas.width)
    canvas.write(edge, y, right)


def draw_header(canvas: Canvas, snapshot: Snapshot, banner: Line) -> None:
    """The place, the clock, and who is being played unless a banner says otherwise."""
    third = canvas.width // 3
    who = ", ".join(filter(None, (snapshot.name, epithet(snapshot.character, snapshot.name, snapshot.role))))
    right = banner or [Span(who if width_of(who) <= third else shortened(snapshot.name, third), TEXT)]
    note = Span("listening", SOUND) if snapshot.listening else Span(shortened(snapshot.period, 16), QUIET)
    clock = [Span(f"{snapshot.time}  ", STRONG), note]
    column = max(min(canvas.width // 2 - 7, canvas.width - line_width(right) - line_width(clock) - 3), 12)
    place = shortened(capitalised(snapshot.place or snapshot.title), column - 3)
    draw_bar(canvas, 0, [Span(place, STRONG)], right)
    canvas.write(column, 0, clock, canvas.width - line_width(right) - 2)


@lru_cache(maxsize=8)
def usual_keys(keymap: Keymap, width: int) -> Line:
    """As many as fit, and always help."""
    words = {
        Action.TALK: "talk",
        Action.GO: "go",
        Action.BOARD: "board",
        Action.MAP: "map",
        Action.LOOK: "look",
        Action.NOTEBOOK: "notebook",
        Action.WAIT_UNTIL: "wait",
        Action.THEORIES: "theories",
        Action.LOG: "log",
        Action.FOLLOW: "follow",
        Action.LISTEN: "listen",
        Action.CONES: "cones",
        Action.QUIT: "save and quit",
    }
    offers = [
        (f" {keymap.movement}", "move"),
        *((keymap.first(action), word) for action, word in words.items()),
    ]
    while True:
        line = key_line(*offers, (keymap.first(Action.HELP), "help"))
        if line_width(line) <= width - 2 or not offers:
            return line
        offers.pop()
