"""A driver that plays prepared input and keeps what it is shown."""

from collections import deque
from collections.abc import Iterable

from game.ui.canvas import Canvas
from game.ui.drivers import Close, Event, Redraw


class FakeDriver:
    """Each item is one event, a list of events typed ahead together, or a new size. Then it closes."""

    def __init__(
        self, script: Iterable[Event | list[Event] | tuple[int, int]], size: tuple[int, int] = (80, 24)
    ) -> None:
        self._script = deque(script)
        self._size = size
        self._latest = Canvas(*size)
        self.screens: list[str] = []
        """What was showing each time that it was waited on."""
        self.closed = False

    def size(self) -> tuple[int, int]:
        return self._size

    def present(self, canvas: Canvas) -> None:
        self._latest = canvas

    def poll(self, timeout: float | None) -> list[Event]:
        if timeout is not None:
            return []
        self.screens.append(self._latest.text())
        item = self._script.popleft() if self._script else Close()
        if isinstance(item, tuple):
            self._size = item
            return [Redraw()]
        return item if isinstance(item, list) else [item]

    def close(self) -> None:
        self.closed = True
