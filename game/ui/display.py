"""A driver as the modes use it: draw this, then give me a key."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from game.core.errors import ReachError
from game.ui.canvas import Box, Canvas
from game.ui.drivers import Click, Close, Driver, Input, Redraw
from game.ui.keys import Action, Keymap
from game.ui.screen.layout import LEAST_HEIGHT, LEAST_WIDTH
from game.ui.text import paragraph

Draw = Callable[[Canvas], object]

_KEY_REPEAT = 0.12
"""Seconds. A key that comes round again as fast as this is being held down."""


class Quit(Exception):  # noqa: N818 - leaving is no error
    """The player, or the system, has asked to leave. It unwinds every mode."""


class Display:
    def __init__(self, driver: Driver, keymap: Keymap) -> None:
        self.keymap = keymap
        self._driver = driver
        self._queue: deque[Input] = deque()
        self._canvas = Canvas(1, 1)
        self._fits = self._closing = False
        self._last_two: deque[Input] = deque(["", ""], maxlen=2)
        self._held: Input = ""
        self._held_until = 0.0
        self.hurried = False
        """The last input was typed ahead or held down, so the screen before it was not read."""

    def show(self, draw: Draw) -> bool:
        """Draw a frame. If the screen is too small, it says so instead and returns False."""
        width, height = self._driver.size()
        self._canvas = Canvas(width, height)
        self._fits = fits = width >= LEAST_WIDTH and height >= LEAST_HEIGHT
        if fits:
            draw(self._canvas)
        else:
            plea = (
                f"Too small: {width}x{height}. Enlarge this window to {LEAST_WIDTH}x{LEAST_HEIGHT} to go on."
            )
            self._canvas.write_lines(Box(0, 0, width, height), paragraph(plea, width))
        self._driver.present(self._canvas)
        return fits

    def read(self, draw: Draw, timeout: float | None = None, *, drawn: bool = False) -> Input:
        """The next input, or an empty string after `timeout` seconds. A click on a key's name is that key.

        `drawn` says that the screen already shows this. While it is too small, there is no timeout.
        """
        while True:
            fits, drawn = self._fits if drawn else self.show(draw), False
            waiting, shown = bool(self._queue), time.monotonic()
            if not waiting:
                self.listen(timeout if fits else None)
            if self._queue:
                event = self._queue.popleft()
                held = event == self._last_two[-1] and time.monotonic() < shown + _KEY_REPEAT
                self.hurried = waiting or held
                self._last_two.append(event)
                if fits:
                    return (self._canvas.key_at(event.cell) or event) if isinstance(event, Click) else event
                self._quit_on(event)
            elif self._closing:
                raise Quit
            elif timeout is not None and fits:
                return ""

    def key(self, draw: Draw, timeout: float | None = None) -> str:
        """As `read`, where only keys matter and the key that quits does so."""
        while not isinstance(event := self.read(draw, timeout), str):
            pass
        self._quit_on(event)
        return event

    def listen(self, timeout: float | None) -> None:
        """Queue whatever arrives within the time."""
        for event in [] if self._closing else self._driver.poll(timeout):
            if isinstance(event, Close):
                self._closing = True
                break
            if event == self._held and time.monotonic() < self._held_until:
                self._held_until = time.monotonic() + _KEY_REPEAT
            elif not isinstance(event, Redraw):
                self._queue.append(event)
                self._held = ""

    def put_back(self, event: Input) -> None:
        self._queue.appendleft(event)

    @property
    def size(self) -> tuple[int, int]:
        return self._canvas.width, self._canvas.height

    @property
    def typed_ahead(self) -> bool:
        return bool(self._queue)

    def called_off(self, patience: float) -> bool:
        """Whether Esc is pressed within the time. One typed before now was meant for whatever comes next."""
        idle = not self._queue
        self.listen(patience if idle else 0)
        if idle and self._queue and self._queue[0] == "escape":
            self._queue.popleft()
            return True
        return self._closing

    def drop_typed_ahead(self) -> None:
        """Forget keys pressed before the player could see this moment, and a held key until it is let go."""
        self.listen(0)
        before, last = self._last_two
        self._held = last if last == before or last in self._queue else ""
        self._held_until = time.monotonic() + _KEY_REPEAT
        self._queue = deque(event for event in self._queue if self._quits(event))

    def _quits(self, event: Input) -> bool:
        return event in self.keymap.keys[Action.QUIT]

    def _quit_on(self, event: Input) -> None:
        if self._quits(event):
            raise Quit


@contextmanager
def using(driver: Driver, keymap: Keymap) -> Iterator[Display]:
    """`Quit` ends the block quietly, and the driver is closed however it ends."""
    with closing(driver), suppress(Quit):
        yield Display(driver, keymap)


def open_driver(*, window: bool = False, ascii_only: bool = False, font: str | None = None) -> Driver:
    """Each is imported only when wanted, as their libraries are slow to load."""
    if font and not window:
        raise ReachError("--font is for --window; a terminal has its own font")
    if window:
        from game.ui.drivers.window import WindowDriver

        return WindowDriver(font=font, ascii_only=ascii_only)
    from game.ui.drivers.terminal import TerminalDriver

    return TerminalDriver(ascii_only=ascii_only)
