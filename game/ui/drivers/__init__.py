"""Where frames go and keys come from: a terminal, a window, or a test."""

from typing import Protocol

from attrs import frozen

from game.core.geometry import Position
from game.ui.canvas import Canvas


@frozen
class Click:
    cell: Position
    right: bool = False


@frozen
class Paste:
    text: str


@frozen
class Redraw:
    """The size has changed, or what was shown is lost."""


@frozen
class Close:
    """Ctrl-C, a hang-up, a request to terminate, or the window's own button."""


Input = str | Click | Paste
"""A string is a key, named as in `game.ui.keys`."""
Event = Input | Redraw | Close


class Driver(Protocol):
    def size(self) -> tuple[int, int]:
        """Columns and rows."""

    def present(self, canvas: Canvas) -> None: ...

    def poll(self, timeout: float | None) -> list[Event]:
        """All that has arrived, after waiting up to `timeout` seconds for the first of it."""

    def close(self) -> None: ...
