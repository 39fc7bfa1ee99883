"""The same frames in tcod's own window."""

import logging
import os
import sys
import time
from contextlib import ExitStack

import numpy as np
import tcod.context
import tcod.event
import tcod.tileset
from tcod.cffi import lib
from tcod.console import Console
from tcod.event import KeySym, Modifier, MouseButton

from game.core.errors import ReachError
from game.core.signals import CHECK_EVERY, ENDING, noting
from game.ui.canvas import SECOND_HALF, Canvas, cluster_of
from game.ui.drivers import Click, Close, Event, Redraw
from game.ui.drivers.font import Font
from game.ui.drivers.plain import as_ascii
from game.ui.keys import SHIFTABLE
from game.ui.style import GROUND, Emphasis

_COLUMNS, _ROWS = 100, 32
_NO_DISPLAY = "there is no display to open a window on; leave out --window to play in the terminal"
_DRAWN = (Emphasis.BOLD | Emphasis.ITALIC).value
_NAMED = "up down left right home end pageup pagedown escape tab backspace delete insert"
_KEYS = {
    **{KeySym[name.upper()]: name for name in (*_NAMED.split(), *(f"f{n}" for n in range(1, 13)))},
    KeySym.RETURN: "enter",
    KeySym.KP_ENTER: "enter",
}
_PAD_DIGITS = {KeySym[f"KP_{digit}"]: digit for digit in "123456789"}
_PAD_NAMES = ("end", "down", "pagedown", "left", "center", "right", "home", "up", "pageup")
_UNLOCKED_PAD = dict(zip(_PAD_DIGITS, _PAD_NAMES, strict=True))


class WindowDriver:
    def __init__(self, *, font: str | None = None, ascii_only: bool = False) -> None:
        self._font, self._ascii_only = Font(font), ascii_only
        self._tileset = tcod.tileset.Tileset(*self._font.cell)
        self._tiles: dict[int, int] = {}
        self._named_digit = ""
        """The numpad key that has just been taken for a direction. Its digit may still arrive as text."""
        with ExitStack() as stack:
            self._signals = stack.enter_context(noting(ENDING))
            self._context = stack.enter_context(_open_window(self._tileset))
            if window := self._context.sdl_window:
                window.start_text_input(autocorrect=False)
            self._stack = stack.pop_all()

    def size(self) -> tuple[int, int]:
        return self._context.recommended_console_size()

    def present(self, canvas: Canvas) -> None:
        codes = canvas.codes.astype(np.int64)
        # The second half of a wide character is told from the first by its sign.
        codes = np.where(codes == SECOND_HALF, -np.roll(codes, 1, axis=1), codes)
        looks, cells = np.unique(codes * (_DRAWN + 1) + (canvas.emphasis & _DRAWN), return_inverse=True)
        console = Console(canvas.width, canvas.height)
        console.rgba[:] = canvas.cells
        console.ch[:] = np.array([self._tile(look) for look in looks.tolist()])[cells.reshape(codes.shape)]
        self._context.present(console, keep_aspect=True, integer_scaling=True, clear_color=GROUND)

    def poll(self, timeout: float | None) -> list[Event]:
        deadline = float("inf") if timeout is None else time.monotonic() + timeout
        while not self._signals:
            arrived = tcod.event.wait(min(max(deadline - time.monotonic(), 0), CHECK_EVERY))
            events = [event for raw in arrived for event in self._translated(raw)]
            if events or time.monotonic() >= deadline:
                return events
        return [Close()]

    def close(self) -> None:
        self._stack.close()

    def _tile(self, look: int) -> int:
        """Glyphs are drawn when first needed, so that any script the font has will do."""
        if look not in self._tiles:
            code, emphasis = divmod(look, _DRAWN + 1)
            cluster = cluster_of(abs(code))
            ink = self._font.glyph(as_ascii(cluster) if self._ascii_only else cluster, Emphasis(emphasis))
            self._tiles[look] = ord("!") + len(self._tiles)
            half = np.hsplit(ink, 2)[int(code < 0)]
            # Given the ink alone, tcod calls a method that it has itself deprecated.
            self._tileset[self._tiles[look]] = np.dstack([*[np.full_like(half, 255)] * 3, half])
        return self._tiles[look]

    def _translated(self, event: tcod.event.Event) -> list[Event]:
        match event:
            case tcod.event.Quit():
                return [Close()]
            case tcod.event.TextInput(text=text):
                return ["space" if typed == " " else typed for typed in text if typed != self._named_digit]
            case tcod.event.KeyDown():
                pressed = _pressed(event)
                self._named_digit = _PAD_DIGITS.get(event.sym, "") if pressed else ""
                return pressed
            case tcod.event.MouseButtonDown(button=MouseButton.LEFT | MouseButton.RIGHT):
                x, y = self._context.pixel_to_tile(*event.position)
                return [Click((int(x), int(y)), right=event.button == MouseButton.RIGHT)]
            case tcod.event.MouseWheel(y=y) if y:
                return ["wheel-up" if y > 0 else "wheel-down"]
            case tcod.event.WindowEvent():
                return [Redraw()]
        return []


def _open_window(tileset: tcod.tileset.Tileset) -> tcod.context.Context:
    logging.getLogger("tcod").setLevel(logging.CRITICAL)
    lib.SDL_SetHint(b"SDL_VIDEO_DRIVER", _video_drivers().encode())
    try:
        return tcod.context.new(
            columns=_COLUMNS, rows=_ROWS, tileset=tileset, title="Settled Reach", vsync=False, argv=[]
        )
    except RuntimeError:
        raise ReachError(_NO_DISPLAY) from None


def _video_drivers() -> str:
    """Left to itself, SDL complains of each one that is missing, and may settle for drawing to nowhere."""
    asked_for = os.environ.get("SDL_VIDEO_DRIVER") or os.environ.get("SDL_VIDEODRIVER")
    if asked_for or sys.platform in ("win32", "darwin"):
        return asked_for or ""
    displays = {"wayland": "WAYLAND_DISPLAY", "x11": "DISPLAY"}
    if present := [driver for driver, variable in displays.items() if os.environ.get(variable)]:
        return ",".join(present)
    raise ReachError(_NO_DISPLAY)


def _pressed(event: tcod.event.KeyDown) -> list[Event]:
    """Keys that type a character arrive as text instead, already in the keyboard's own layout."""
    shifted = event.mod & Modifier.SHIFT
    types_digits = event.mod & Modifier.NUM and not shifted
    if name := _KEYS.get(event.sym) or (None if types_digits else _UNLOCKED_PAD.get(event.sym)):
        return [f"shift+{name}" if shifted and name in SHIFTABLE else name]
    if event.mod & Modifier.CTRL and not event.mod & Modifier.ALT and KeySym.A <= event.sym <= KeySym.Z:
        return [Close() if event.sym == KeySym.C else f"ctrl+{chr(event.sym)}"]
    return []
