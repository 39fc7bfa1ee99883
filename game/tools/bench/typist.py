"""A driver that tours the station on foot, talks to whoever is near, and times each key."""

import time
from collections.abc import Iterator
from itertools import cycle, islice

from game.core.geometry import bearing
from game.sim.simulation import Simulation
from game.ui.canvas import Canvas
from game.ui.drivers import Close, Event
from game.ui.drivers.painter import TRUE_COLOUR, Painter
from game.ui.keys import MOVES, Action, Keymap

_SIZE = 120, 36
_KEYS = 1000
_STEPS_BETWEEN_TALKS = 15
_MOST_STEPS_TO_A_ZONE = 90


class Typist:
    def __init__(self, simulation: Simulation, keymap: Keymap) -> None:
        self.waits: list[float] = []
        """Seconds from each key to the bytes of the frame that answers it."""
        self._simulation, self._keymap = simulation, keymap
        self._painter = Painter(TRUE_COLOUR, ascii_only=False, to_256=lambda *colour: 0)
        self._keys = islice(self._tour(), _KEYS)
        self._pressed: float | None = None

    def size(self) -> tuple[int, int]:
        return _SIZE

    def present(self, canvas: Canvas) -> None:
        self._painter.paint(canvas).encode()
        if self._pressed is not None:
            self.waits.append(time.perf_counter() - self._pressed)
            self._pressed = None

    def poll(self, timeout: float | None) -> list[Event]:
        if timeout is not None:
            return []
        event = next(self._keys, None) or Close()
        self._pressed = time.perf_counter()
        return [event]

    def close(self) -> None:
        pass

    def _tour(self) -> Iterator[str]:
        simulation, keymap = self._simulation, self._keymap
        player, station = simulation.player, simulation.story.station
        steps = {facing: keymap.first(action) for action, facing in MOVES.items()}
        for goal in cycle(map(station.anchor, station.zones)):
            yield from (keymap.first(Action.NOTEBOOK), "escape")
            for taken in range(_MOST_STEPS_TO_A_ZONE):
                route = simulation.casting.router.route(player.position, goal, ())
                if not route or route[0] == goal:
                    break
                if player.agenda.talk:
                    yield from ("1", "2", "escape")
                elif taken % _STEPS_BETWEEN_TALKS == 0 and any(map(player.can_talk_to, player.view)):
                    yield from (keymap.first(Action.TALK), "1", "1", "escape")
                else:
                    before = simulation.tick
                    yield steps[bearing(player.position, route[0])]
                    if simulation.tick == before:
                        # It was dropped as a held key. More of the same would cost less than real steps.
                        yield keymap.first(Action.WAIT)
