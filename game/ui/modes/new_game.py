"""The page on which a game is begun, which is also where live or turn-based play is chosen."""

from typing import TypeVar

from game.ui.canvas import Box, Canvas
from game.ui.display import Display
from game.ui.keys import PACE_CHANGES, Action, Keymap, key_line, label
from game.ui.live.tempo import Tempo
from game.ui.modes.menu import Menu
from game.ui.modes.pages import draw_page
from game.ui.style import FAINT, KEY, QUIET, STRONG
from game.ui.text import Line, Span, paragraph

T = TypeVar("T")

_TEMPO_ROWS = 4


def pick_start(display: Display, title: str, menu: Menu[T], tempo: Tempo) -> T | None:
    """As `pick`, with the choice of tempo under the list."""
    keymap = display.keymap

    def draw(canvas: Canvas) -> None:
        keys = key_line(
            (" ↑↓", "select"), ("enter", "begin"), (" ←→", "turn-based or live"), ("escape", "back")
        )
        body = draw_page(canvas, [Span(title, STRONG)], keys)
        listed = menu.lines(body.width, body.height - _TEMPO_ROWS)
        canvas.write_lines(body, listed)
        below = Box(body.x + 3, body.y + len(listed) + 1, body.width - 3, _TEMPO_ROWS - 1)
        about = paragraph(_about(tempo, keymap), below.width, QUIET)
        canvas.write_lines(below, [tempo_line(tempo, keymap), *about])

    while (key := display.key(draw)) != "escape":
        if not set_tempo(tempo, key, keymap) and menu.press(key, keymap):
            return menu.value
    return None


def set_tempo(tempo: Tempo, key: str, keymap: Keymap) -> bool:
    """Change the tempo if the key is one that does so, and return whether it was."""
    action = keymap.action(key)
    if key in ("left", "right"):
        tempo.live = key == "right"
    elif action is Action.LIVE:
        tempo.live = not tempo.live
    elif action in PACE_CHANGES and tempo.live:
        tempo.change_pace(PACE_CHANGES[action])
    else:
        return False
    return True


def tempo_line(tempo: Tempo, keymap: Keymap) -> Line:
    def choice(words: str, key: str, *, chosen: bool) -> Span:
        return Span(f"[{words}]", STRONG, key) if chosen else Span(f" {words} ", FAINT, key)

    switch = keymap.first(Action.LIVE)
    return [
        Span(f"{label(switch)} ", KEY, switch),
        choice("Turn-based", "left", chosen=not tempo.live),
        choice(f"Live, pace {tempo.pace}", "right", chosen=tempo.live),
    ]


def _about(tempo: Tempo, keymap: Keymap) -> str:
    faster, slower = (label(keymap.first(action)) for action in PACE_CHANGES)
    how = (
        f"The station moves while you think. {faster} and {slower} set the ticks a second."
        if tempo.live
        else "Time passes only when you act."
    )
    return f"{how} You can change your mind during play."
