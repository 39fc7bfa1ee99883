"""A real terminal. However play ends, it is put back as it was found."""

import codecs
import io
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from blessed import Terminal

from game.core.errors import ReachError
from game.core.signals import CHECK_EVERY, ENDING, noting
from game.ui.canvas import Canvas
from game.ui.drivers import Close, Event, Redraw
from game.ui.drivers.decoder import Decoder, mid_paste, mid_sequence
from game.ui.drivers.painter import Painter
from game.ui.drivers.plain import locale_is_utf8

# The second screen, no cursor, no wrapping, marked pastes, and clicks in both of their encodings.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1000h\x1b[?1006h"
_LEAVE = "\x1b[0m\x1b[2J\x1b[H\x1b[?1006l\x1b[?1000l\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l"
_ESCAPE_DELAY, _PASTE_DELAY = 0.025, 0.5
_MOST_AT_ONCE = 1 << 16
_STYLING_VARIABLES = ("NO_COLOR", "FORCE_COLOR", "CLICOLOR_FORCE")


def _require_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        raise ReachError(
            "this needs a terminal; to play without one, use `reach run SCRIPT`, or add --window"
        )


def _in_front() -> bool | None:
    """Whether this process is the terminal's foreground job; None where there is no job control."""
    with suppress(OSError, AttributeError):
        return os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    return None


def _tty_and_terminfo() -> tuple[Terminal, Terminal]:
    """One blessed Terminal for the tty, and another for terminfo.

    With styling on, blessed asks the tty questions and may wait in vain; with it off, it reads no terminfo.
    The variables that would override either choice are hidden meanwhile.
    """
    hidden = {name: os.environ.pop(name) for name in _STYLING_VARIABLES if name in os.environ}
    try:
        return Terminal(force_styling=None), Terminal(stream=io.StringIO(), force_styling=True)
    finally:
        os.environ.update(hidden)


class TerminalDriver:
    def __init__(self, *, ascii_only: bool = False) -> None:
        _require_terminal()
        self._tty, terminfo = _tty_and_terminfo()
        colours = 0 if os.environ.get("NO_COLOR") else terminfo.number_of_colors
        ascii_only = ascii_only or not locale_is_utf8()
        self._painter = Painter(colours, ascii_only=ascii_only, to_256=terminfo.rgb_downconvert)
        self._decoder = Decoder(terminfo)
        self._utf8 = codecs.getincrementaldecoder("utf-8")("replace")
        self._size = self._measure()
        self._gone = False
        self._handlers, self._modes = ExitStack(), ExitStack()
        self._signals = self._handlers.enter_context(noting(ENDING | {"SIGTSTP", "SIGCONT"}))
        self._take_over()

    def size(self) -> tuple[int, int]:
        return self._size

    def present(self, canvas: Canvas) -> None:
        if not self._gone:
            self._write(self._painter.paint(canvas))

    def poll(self, timeout: float | None) -> list[Event]:
        deadline = float("inf") if timeout is None else time.monotonic() + timeout
        while True:
            text = self._read(min(max(deadline - time.monotonic(), 0), CHECK_EVERY))
            events = [self._obeyed(event) for event in self._decoder.events(text)] + self._upsets()
            if events or time.monotonic() >= deadline:
                return events

    def close(self) -> None:
        with self._handlers:
            self._give_back()

    def _take_over(self) -> None:
        """A job in the background stops until it is brought to the front, or told to end."""
        while sys.platform != "win32" and _in_front() is False and not self._signals & ENDING:
            os.kill(os.getpid(), signal.SIGSTOP)
        self._signals.discard("SIGCONT")
        if self._signals & ENDING:
            self._gone = True
        else:
            self._modes.enter_context(self._raw_screen())

    @contextmanager
    def _raw_screen(self) -> Iterator[None]:
        # Raw rather than cbreak, or Ctrl-S would freeze the screen.
        with self._tty.raw():
            self._write(_ENTER)
            self._painter.forget()
            try:
                yield
            finally:
                self._write(_LEAVE)

    def _give_back(self) -> None:
        # After a hang-up there is nothing to restore, and termios says so with an error class of its own.
        with suppress(Exception):
            self._modes.close()

    def _obeyed(self, event: Event) -> Event:
        """Raw mode leaves it to us to do what a terminal does with these keys."""
        if event in ("ctrl+c", "ctrl+\\"):
            return Close()
        if event == "ctrl+z":
            self._suspend(whole_job=True)
        if event in ("ctrl+z", "ctrl+l"):
            self._painter.forget()
            return Redraw()
        return event

    def _upsets(self) -> list[Event]:
        if self._gone or self._signals & ENDING:
            return [Close()]
        if "SIGTSTP" in self._signals:
            self._suspend(whole_job=False)
        elif "SIGCONT" in self._signals:
            self._give_back()
            self._take_over()
        elif self._size == self._measure():
            return []
        self._signals -= {"SIGTSTP", "SIGCONT"}
        self._size = self._measure()
        self._painter.forget()
        return [Redraw()]

    def _suspend(self, *, whole_job: bool) -> None:
        if sys.platform == "win32":
            return
        self._give_back()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        # The shell gets its prompt back only when whatever started us, such as make, stops too.
        os.kill(0 if whole_job and _in_front() else os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)
        self._take_over()

    def _read(self, timeout: float) -> str:
        text = ""
        try:
            while not self._gone and self._tty.kbhit(timeout):
                text += self._arrived()
                timeout = _PASTE_DELAY if mid_paste(text) else _ESCAPE_DELAY if mid_sequence(text) else 0
        except (OSError, EOFError):
            self._gone = True
        return text

    def _arrived(self) -> str:
        if sys.platform == "win32":
            return self._tty.getch()
        # blessed reads a byte at a time, and raises on one that is not UTF-8.
        if data := os.read(sys.stdin.fileno(), _MOST_AT_ONCE):
            return self._utf8.decode(data)
        raise EOFError

    def _write(self, text: str) -> None:
        try:
            # Not through sys.stdout, which after a hang-up would fail again as Python exits.
            with open(sys.stdout.fileno(), "wb", closefd=False) as stream:
                stream.write(text.encode())
        except OSError:
            self._gone = True

    def _measure(self) -> tuple[int, int]:
        """A serial line or a bare pseudo-terminal has no size; it is taken to be the usual one."""
        try:
            columns, rows = os.get_terminal_size(sys.stdout.fileno())
        except OSError:
            columns, rows = 0, 0
        return columns or 80, rows or 24
