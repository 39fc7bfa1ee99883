"""Whether a long game is as quick to play, and to look through, as a short one."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.playthrough import Playthrough, commands
from game.playthrough.session import KeptSession
from game.playthrough.timeline import Timeline
from game.tools.bench.measures import MEGABYTE, Row, cpu_clock, cpu_seconds, median_ratio, settle_garbage
from game.tools.crowd import SHIFT_TICKS, Crowd

_EARLY = 200
_TURNS, _COMMANDS_A_TURN = 10, 20
_SEEKS = 20


def saving_rows() -> Iterator[Row]:
    with TemporaryDirectory() as name:
        ages = _EARLY, SHIFT_TICKS - _TURNS * _COMMANDS_A_TURN
        early, late = (KeptSession(_after(count), Path(name)) for count in ages)
        with closing(early), closing(late):
            yield _late_against_early(early, late)
        path = late.close()
        assert path is not None
        yield _slowest_seek(path)


def _after(count: int) -> Playthrough:
    game = Playthrough.from_source(Crowd(background=0).source())
    for _ in range(count):
        game.carry_out(commands.Wait())
    return game


def _late_against_early(*sessions: KeptSession) -> Row:
    waits = [partial(session.submit, commands.Wait()) for session in sessions]
    # The first command writes the whole file.
    for wait in waits:
        wait()
    settle_garbage()
    turns = [[cpu_seconds(wait, _COMMANDS_A_TURN) for wait in waits] for _ in range(_TURNS)]
    early, late = map(list, zip(*turns, strict=True))
    detail = f"{1000 * median(late):.1f} ms against {1000 * median(early):.1f} ms, digest and saving included"
    measure = "A command at the end of a shift, against one at the start"
    return Row("late_command", measure, median_ratio(late, early), "times", at_most=1.5, detail=detail)


def _slowest_seek(path: Path) -> Row:
    timeline, seconds = Timeline(Playthrough.as_saved(path)), []
    other = list(timeline.simulation.story.cast)[-1]
    # The tick before a checkpoint is the furthest from the last.
    ticks = [checkpoint.tick - 1 for checkpoint in timeline.replay.recording.checkpoints[:0:-1]]
    for tick in ticks[:: len(ticks) // _SEEKS]:
        began = cpu_clock()
        timeline.seek(tick)
        timeline.view_of(other)
        seconds.append(cpu_clock() - began)
    detail = (
        f"median {median(seconds):.2f} s; {timeline.end:,} ticks in {path.stat().st_size / MEGABYTE:.1f} MB"
    )
    return Row("seek", "The slowest seek in that shift", max(seconds), "s", at_most=1, detail=detail)
