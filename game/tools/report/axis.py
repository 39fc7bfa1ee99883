"""The story's clock, laid across a diagram."""

from collections.abc import Iterator

from attrs import frozen

from game.core.clock import TICKS_PER_MINUTE, Clock
from game.tools.report.markup import Markup, tag

_STEPS_IN_MINUTES = (1, 2, 5, 10, 15, 30, 60, 120, 360, 1440, 14400)
_LEAST_GAP = 64


@frozen
class Axis:
    clock: Clock
    last_tick: int
    left: float
    right: float

    def x(self, tick: int) -> float:
        return self.left + (self.right - self.left) * max(tick, 0) / self.last_tick

    def grid(self, height: float) -> Iterator[Markup]:
        """Times along the top, with a line down from each."""
        steps = [minutes * TICKS_PER_MINUTE for minutes in _STEPS_IN_MINUTES]
        step = next((step for step in steps if self.x(step) - self.left >= _LEAST_GAP), steps[-1])
        first = -self.clock.start_minute * TICKS_PER_MINUTE % step
        for tick in range(first, self.last_tick + 1, step):
            yield tag("line", "grid", x1=self.x(tick), x2=self.x(tick), y1=18, y2=height)
            yield tag("text", "time", self.clock.time_at(tick), x=self.x(tick), y=12)
