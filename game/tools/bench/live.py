"""Whether live play keeps time in the crowd. It goes by the wall clock, and so takes a couple of minutes."""

import time
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

from game.core.geometry import bearing
from game.playthrough import Playthrough, commands
from game.playthrough.session import KeptSession
from game.sim.simulation import Simulation
from game.tools.bench.measures import Row
from game.tools.crowd import Crowd
from game.ui.canvas import Canvas
from game.ui.display import using
from game.ui.drivers import Close, Event
from game.ui.drivers.painter import TRUE_COLOUR, Painter
from game.ui.keys import MOVES, Keymap
from game.ui.live.seat import LiveSeat
from game.ui.live.tempo import Tempo
from game.ui.modes.play import play_until_ending

_PACE, _FRAMES, _UNTIMED_TICKS = 10, 1000, 200
_SIZE = 120, 36
_TICKS_TO_STAND = 20


def live_rows() -> Iterator[Row]:
    game = Playthrough.from_source(Crowd(background=0).source())
    game.carry_out(commands.Wait(_UNTIMED_TICKS))
    keymap = Keymap()
    stroller = _Stroller(game.simulation, keymap)
    with (
        TemporaryDirectory() as folder,
        closing(KeptSession(game, Path(folder))) as session,
        using(stroller, keymap) as display,
    ):
        play_until_ending(LiveSeat(display, session, Tempo(live=True, pace=_PACE)))
    delays = [1000 * delay for delay in stroller.delays]
    on_time = 100 * mean(delay <= 1000 / _PACE for delay in delays)
    detail = (
        f"{len(delays):,} frames; finished a median {median(delays):.0f} ms after they were due, "
        f"{quantiles(delays, n=100)[-1]:.0f} ms at p99, {max(delays):.0f} ms at worst"
    )
    measure = f"Live frames on time, at pace {_PACE} among 80 people"
    yield Row("live_frames", measure, on_time, "%", at_least=99, detail=detail)


class _Stroller:
    """A driver that walks from room to room, stands a while in each, and times the frame of every tick."""

    def __init__(self, simulation: Simulation, keymap: Keymap) -> None:
        self.delays: list[float] = []
        """Seconds from when each tick was due to the bytes of its frame."""
        self._simulation, self._keymap = simulation, keymap
        self._painter = Painter(TRUE_COLOUR, ascii_only=False, to_256=lambda *colour: 0)
        self._shown, self._due = simulation.tick, time.monotonic()
        self._tour, self._keys = self._keys_for_each_tick(), list[Event]()

    def size(self) -> tuple[int, int]:
        return _SIZE

    def present(self, canvas: Canvas) -> None:
        self._painter.paint(canvas).encode()
        if self._simulation.tick != self._shown:
            self.delays.append(time.monotonic() - self._due)
            self._shown, self._due = self._simulation.tick, self._due + 1 / _PACE
            self._keys = next(self._tour)

    def poll(self, timeout: float | None) -> list[Event]:
        if len(self.delays) >= _FRAMES:
            return [Close()]
        if timeout is None:
            self._due = time.monotonic()
            return ["escape"]
        keys, self._keys = self._keys, []
        if timeout and not keys:
            self._due = time.monotonic() + timeout
            time.sleep(timeout)
        return keys

    def close(self) -> None:
        pass

    def _keys_for_each_tick(self) -> Iterator[list[Event]]:
        simulation = self._simulation
        player, station = simulation.player, simulation.story.station
        steps = {facing: self._keymap.first(action) for action, facing in MOVES.items()}
        for goal in cycle(map(station.anchor, station.zones)):
            route = simulation.casting.router.route(player.position, goal, ()) or ()
            for tile in route[:-1]:
                yield [steps[bearing(player.position, tile)]] if tile != player.position else []
            yield from ([] for _ in range(_TICKS_TO_STAND))
