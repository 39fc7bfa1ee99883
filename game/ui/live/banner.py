"""What the corner of the header says of the clock."""

from enum import StrEnum

from game.ui.keys import Action, Keymap, key_line
from game.ui.style import QUIET, STRONG, WARNING
from game.ui.text import Line, Span


class State(StrEnum):
    RUNNING = "Live"
    READING = "Reading"
    PAUSED = "Paused"
    HELD = "Held"
    """The clock is held by a page, a menu or a choice of things to say."""
    WAITING = "Waiting"


def banner(state: State, pace: int, keymap: Keymap) -> Line:
    pause = keymap.first(Action.PAUSE)
    offers = {
        State.RUNNING: (pause, "pause"),
        State.PAUSED: (pause, "go on"),
        State.READING: ("space", "skip"),
    }
    style = {State.RUNNING: STRONG, State.PAUSED: WARNING}.get(state, QUIET)
    keys = [Span("  "), *key_line(offers[state])] if state in offers else []
    return [Span(f"{state} {pace}/s", style), *keys]
