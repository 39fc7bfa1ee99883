"""Every tester's game along the same clock."""

from collections.abc import Iterator

from game.core.clock import TICKS_PER_MINUTE
from game.tools.report.axis import Axis
from game.tools.report.gathering import Cohort
from game.tools.report.markup import Markup, elided, figure, tag, tooltip
from game.tools.report.playtest import Playtest
from game.tools.report.tables import ending_of

_WIDTH, _TOP, _ROW = 1080, 22, 58
_LEFT, _RIGHT = 190, 950
_BADGE = 8


def timeline(cohort: Cohort) -> Markup:
    axis = Axis(cohort.setting.clock, cohort.last_tick, _LEFT, _RIGHT)
    height = _TOP + _ROW * len(cohort.playtests)
    numbers = {milestone.id: number for number, milestone in enumerate(cohort.milestones, 1)}
    rows = (
        tag("g", "", _game(playtest, axis), _beats(playtest, axis, numbers), transform=f"translate(0 {y})")
        for playtest, y in zip(cohort.playtests, range(_TOP + 36, height, _ROW), strict=True)
    )
    return figure(_WIDTH, height, "A timeline for each tester", axis.grid(height), rows)


def _game(playtest: Playtest, axis: Axis) -> Iterator[Markup]:
    time = axis.clock.time_at

    def bar(kind: str, start: int, end: int, says: str) -> Markup:
        width = max(axis.x(end) - axis.x(start), 1.0)
        return tag("rect", kind, tooltip(says), x=axis.x(start), y=-4, width=width, height=8, rx=2)

    yield tag("text", "name", elided(playtest.name, 24), tooltip(playtest.name), x=0, y=4)
    yield bar("played", 0, playtest.tick, f"Played until {time(playtest.tick)}")
    for lull in playtest.lulls:
        says = f"{time(lull.start)} nothing new for {lull.ticks // TICKS_PER_MINUTE} minutes, {lull.place}"
        yield bar("lull", lull.start, lull.end, says)
    for tick, key in playtest.unknown_keys:
        says = f"{time(tick)} pressed {key}"
        yield tag("rect", "key", tooltip(says), x=axis.x(tick) - 1, y=6, width=2, height=8)
    for note in playtest.notes:
        says = f"{time(note.tick)} {note.text}"
        yield tag("path", "note", tooltip(says), d=f"M{axis.x(note.tick):.1f} 5l6 11h-12z")
    yield tag("text", "quiet", elided(ending_of(playtest), 20), x=axis.x(playtest.tick) + 8, y=4)


def _beats(playtest: Playtest, axis: Axis, numbers: dict[str, int]) -> Iterator[Markup]:
    """A badge that would cover the last moves along, and keeps a thread to its moment."""
    free = 0.0
    for reached in playtest.reached:
        moment = axis.x(reached.tick)
        x = max(moment, free)
        free = x + 2 * _BADGE + 1
        yield tag(
            "g",
            "milestone reveal" if reached.milestone.reveal else "milestone",
            tooltip(f"{axis.clock.time_at(reached.tick)} {reached.milestone.title}: {reached.route}"),
            tag("path", "", d=f"M{moment:.1f} 4v-8L{x:.1f} -12"),
            tag("circle", "", cx=x, cy=-19, r=_BADGE),
            tag("text", "", numbers.get(reached.milestone.id, "?"), x=x, y=-15.5),
        )
