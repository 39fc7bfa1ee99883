"""One tester's game, measured from its chronicle."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise

from attrs import frozen

from game.core.clock import TICKS_PER_MINUTE
from game.core.geometry import Position
from game.protocol.snapshot import EndingView
from game.store.chronicle import Ended, Learned, Moved, Noted, Reached, Setting, Staged, Strayed, every
from game.store.recording import Entry, Recording
from game.tools.progress import Lull, lulls_in
from game.tools.report.spread import Receipt, spread_of
from game.tools.report.tempo import TempoUsed, tempo_of

_LONGEST_PAUSE_MS = 5 * 60 * 1000


@frozen
class Playtest:
    name: str
    setting: Setting
    tick: int
    commands: int
    ending: EndingView | None
    reached: tuple[Reached, ...]
    lulls: tuple[Lull, ...]
    """Only those long enough that the game would nudge."""
    notes: tuple[Noted, ...]
    unknown_keys: tuple[tuple[int, str], ...]
    route: tuple[tuple[int, str], ...]
    """Each place that they stopped in or were left in, and when they came to it."""
    dwell: Mapping[Position, int]
    spreads: Mapping[str, tuple[Receipt, ...]]
    stopwatch: tuple[tuple[int, int], ...]
    """The tick after each command, and the milliseconds of play by then. Empty for a script or a bot."""
    caveats: tuple[str, ...]
    tempo: TempoUsed

    def played_ms(self, tick: int) -> int | None:
        if not self.stopwatch:
            return None
        return self.stopwatch[min(bisect_left(self.stopwatch, (tick, 0)), len(self.stopwatch) - 1)][1]

    @property
    def dull_minutes(self) -> int:
        return sum(lull.ticks for lull in self.lulls) // TICKS_PER_MINUTE

    def met(self, milestone: str) -> Reached | None:
        return next((reached for reached in self.reached if reached.milestone.id == milestone), None)


def study(name: str, recording: Recording) -> Playtest:
    chronicle, last_tick = recording.chronicle, recording.last_tick
    setting, endings = every(Setting, chronicle)[-1], every(Ended, chronicle)
    ending = endings[-1].ending if endings else None
    stays, learnings = _stays(every(Moved, chronicle), last_tick), every(Learned, chronicle)
    dwell: Counter[Position] = Counter()
    for move, ticks in stays:
        dwell[move.position] += ticks
    caveats = ["It was staged by a script."] if every(Staged, chronicle) else []
    for strayed in every(Strayed, chronicle)[:1]:
        time = setting.clock.time_at(strayed.start)
        caveats.append(f"It no longer replays as recorded from {time}, so figures after that may be wrong.")
    return Playtest(
        name,
        setting,
        last_tick,
        len(recording.entries),
        ending,
        tuple(every(Reached, chronicle)),
        tuple(lull for lull in lulls_in(chronicle, last_tick) if lull.ticks >= setting.nudge_after),
        tuple(every(Noted, chronicle)),
        tuple((key.tick, key.key) for key in recording.unknown_keys),
        tuple(_route(stays, ended=ending is not None)),
        dwell,
        {fact: spread_of(learnings, fact) for fact in setting.key_facts},
        _stopwatch(recording.entries, recording.began_ms),
        tuple(caveats),
        tempo_of(recording),
    )


def _stays(moves: Sequence[Moved], last_tick: int) -> list[tuple[Moved, int]]:
    """Each move, and for how many ticks the player was where it left them."""
    ends = [*(later.tick for later in moves[1:]), last_tick + 1]
    return [(move, end - move.tick) for move, end in zip(moves, ends, strict=False) if end > move.tick]


def _route(stays: Sequence[tuple[Moved, int]], ended: bool) -> Iterator[tuple[int, str]]:
    entered, last_stop = (0, ""), ""
    for number, (move, ticks) in enumerate(stays, 1):
        if move.place != entered[1]:
            entered = move.tick, move.place
        stopped = ticks > 1 or number == 1 or (ended and number == len(stays))
        if stopped and move.place not in ("", last_stop):
            last_stop = move.place
            yield entered


def _stopwatch(entries: Sequence[Entry], began_ms: int | None) -> tuple[tuple[int, int], ...]:
    """A longer pause than five minutes was a break, and counts as five."""
    timed = [(entry.tick, entry.wall_ms) for entry in entries if entry.wall_ms is not None]
    if not timed:
        return ()
    times = [timed[0][1] if began_ms is None else began_ms, *(wall_ms for _, wall_ms in timed)]
    pauses = (min(max(later - earlier, 0), _LONGEST_PAUSE_MS) for earlier, later in pairwise(times))
    return tuple(zip((tick for tick, _ in timed), accumulate(pauses), strict=True))
