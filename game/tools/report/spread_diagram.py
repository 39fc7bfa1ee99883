"""A fact's travels: a lane for each person, and an arrow for each telling."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import median_low

from attrs import evolve

from game.core.text import counted
from game.tools.report.axis import Axis
from game.tools.report.gathering import Cohort
from game.tools.report.markup import Markup, elided, figure, tag, tooltip
from game.tools.report.spread import Receipt

_WIDTH, _TOP, _LANE = 520, 34, 22
_LEFT, _RIGHT = 108, 440
_MOST_LANES = 24
_DOT = 4.5

Games = Sequence[Sequence[Receipt]]


def spread_diagram(cohort: Cohort, games: Games) -> Markup:
    """Where several games had the same telling, it is drawn once, at its median time and thicker."""
    tellings = _merged(games)
    everyone = list(dict.fromkeys(receipt.person for receipt in tellings))
    lanes = {person: _TOP + _LANE * row for row, person in enumerate(everyone[:_MOST_LANES])}
    axis, height = Axis(cohort.setting.clock, cohort.last_tick, _LEFT, _RIGHT), _TOP + _LANE * len(lanes) - 8
    shown = {receipt: count for receipt, count in tellings.items() if receipt.person in lanes}
    diagram = figure(
        _WIDTH,
        height,
        "Who had it from whom, and when",
        axis.grid(height),
        (_lane(cohort, games, person, y) for person, y in lanes.items()),
        (_arrow(receipt, count / len(games), lanes, axis) for receipt, count in shown.items()),
        (_dot(receipt, count, lanes[receipt.person], axis) for receipt, count in shown.items()),
    )
    more = len(everyone) - len(lanes)
    return tag("div", "", diagram, tag("p", "quiet", f"It went on to {more:,} more.") if more else None)


def _merged(games: Games) -> dict[Receipt, int]:
    ticks = defaultdict(list)
    for receipts in games:
        for receipt in receipts:
            ticks[evolve(receipt, tick=0)].append(receipt.tick)
    merged = ((evolve(receipt, tick=median_low(times)), len(times)) for receipt, times in ticks.items())
    return dict(sorted(merged, key=lambda pair: (pair[0].tick, pair[0].kind in ("told", "overheard"))))


def _lane(cohort: Cohort, games: Games, person: str, y: int) -> Iterator[Markup]:
    is_player = person == cohort.setting.character
    name = elided(cohort.setting.short_names.get(person, person), 15)
    yield tag("text", "name player" if is_player else "name", name, x=0, y=y + 4)
    yield tag("line", "lane player" if is_player else "lane", x1=_LEFT, x2=_RIGHT, y1=y, y2=y)
    if len(games) > 1:
        held = sum(any(receipt.person == person for receipt in receipts) for receipts in games)
        yield tag("text", "quiet", f"{held} of {len(games)}", x=_RIGHT + 30, y=y + 4)


def _arrow(receipt: Receipt, share: float, lanes: dict[str, int], axis: Axis) -> Markup | None:
    if receipt.teller not in lanes:
        return None
    x, start, end = axis.x(receipt.tick), lanes[receipt.teller], lanes[receipt.person]
    # Bowed by its length, so that arrows from one telling fan out and do not read as a chain.
    bow, tip = 6 + abs(end - start) / 6, x + _DOT + 1
    shaft = f"M{x:.1f} {start}C{tip + bow:.1f} {start} {tip + 2 * bow:.1f} {end} {tip + 5:.1f} {end}"
    return tag(
        "g",
        f"arrow {receipt.kind}",
        tag("path", "shaft", d=shaft, stroke_width=1 + min(share, 1.0)),
        tag("path", "", d=f"M{tip:.1f} {end}l6 -3.5v7z"),
        tag("circle", "", cx=x, cy=start, r=2),
    )


def _dot(receipt: Receipt, count: int, y: int, axis: Axis) -> Markup:
    says = f"{axis.clock.time_at(receipt.tick)} {receipt.how} ({counted(count, 'game')})"
    return tag("circle", f"dot {receipt.kind}", tooltip(says), cx=axis.x(receipt.tick), cy=y, r=_DOT)
