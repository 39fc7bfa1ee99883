"""Live play of a real game, on a clock that moves only while the game waits for a key."""

from collections import deque
from contextlib import closing
from typing import NamedTuple
from unittest.mock import patch

from game.playthrough.session import KeptSession
from game.ui.display import using
from game.ui.drivers import Close, Redraw
from game.ui.keys import Keymap
from game.ui.live.seat import LiveSeat
from game.ui.live.tempo import Tempo
from game.ui.modes.play import play_until_ending


class Frame(NamedTuple):
    time: float
    tick: int
    position: tuple[int, int]
    text: str


def held(key, start, end, rate=30):
    return [(start + number / rate, key) for number in range(round((end - start) * rate))]


class Sitting:
    """The script is of (seconds, event). An event may also be a function, which is given the sitting."""

    def __init__(self, game, folder, script, seconds, pace=10, live=True):
        self.game, self.session = game, KeptSession(game, folder)
        self.now, self.frames, self.wakings = 0.0, [], []
        self.frame_cost, self.window = 0, (80, 24)
        self._script = deque(sorted([*script, (seconds, Close())], key=lambda pair: pair[0]))
        with (
            patch("time.monotonic", lambda: self.now),
            closing(self.session),
            using(self, Keymap()) as display,
        ):
            play_until_ending(LiveSeat(display, self.session, Tempo(live, pace)))
        self.path = self.session.close()

    def at(self, seconds):
        return [frame for frame in self.frames if frame.time <= seconds][-1]

    @property
    def tick_times(self):
        """When each tick was first shown."""
        return {frame.tick: frame.time for frame in reversed(self.frames)}

    @property
    def commands(self):
        return [entry.command for entry in self.game.entries]

    def seconds_shown(self, words):
        pairs = zip(self.frames, [*(frame.time for frame in self.frames[1:]), self.now], strict=True)
        return sum(until - frame.time for frame, until in pairs if words in frame.text)

    def size(self):
        return self.window

    def present(self, canvas):
        self.now += self.frame_cost
        simulation = self.game.simulation
        self.frames.append(Frame(self.now, simulation.tick, simulation.player.position, canvas.text()))

    def poll(self, timeout):
        if timeout is not None and self.now + timeout < self._script[0][0]:
            self.now += timeout
        else:
            self.now = max(self.now, self._script[0][0])
        self.wakings.append(self.now)
        events = []
        while self._script and self._script[0][0] <= self.now:
            event = self._script.popleft()[1]
            events.append(event(self) or Redraw() if callable(event) else event)
        return events

    def close(self):
        pass
