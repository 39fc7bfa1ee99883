"""One row of the board: a lane for each source, with its marks laid along the time axis."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from attrs import frozen

from game.protocol.board import Basis, Mark
from game.ui.canvas import Canvas
from game.ui.screen.names import without_article
from game.ui.style import DOUBT, FAINT, KEY, QUIET, RGB, TEXT, THOUGHT, Emphasis, Style, fade
from game.ui.text import Span, split_at, width_of

DEED, PASSING, IN_DOUBT = "◆", "›", "?"
FILLS = {
    Basis.TAKEN_BACK: "─",
    Basis.OWN_WORD: "─",
    Basis.SEEN: "━",
    Basis.RECORDED: "=",
    Basis.WITNESSED: "─",
    Basis.RUMOUR: "~",
    Basis.THEORY: "─",
}
PLACE_INKS: tuple[RGB, ...] = (
    (120, 190, 250),
    (130, 215, 170),
    (240, 150, 190),
    (185, 165, 250),
    (110, 215, 220),
    (245, 160, 130),
    (175, 205, 120),
)
"""Each place has one of these, so that people who were together show at a glance. None is amber."""

_GROUNDS = {Basis.SEEN: 34, Basis.RECORDED: 30, Basis.WITNESSED: 24, Basis.OWN_WORD: 15}
_LEAST_LABEL = 4


@frozen
class Axis:
    x: int
    width: int
    first: int
    ticks: int
    """From the first tick, across the whole width."""

    def column(self, tick: int) -> int:
        return (tick - self.first) * self.width // self.ticks

    def extent(self, mark: Mark) -> range:
        return range(max(self.column(mark.start), 0), min(self.column(mark.end) + 1, self.width))


@frozen
class Lane:
    basis: Basis
    word_of: str
    marks: tuple[Mark, ...]


def source_of(basis: Basis, word_of: str) -> Span:
    who = without_article(word_of)
    return {
        Basis.TAKEN_BACK: Span("taken back", FAINT),
        Basis.OWN_WORD: Span("own word", QUIET),
        Basis.SEEN: Span("you saw", TEXT),
        Basis.RECORDED: Span(who, Style(KEY.fg)),
        Basis.WITNESSED: Span(f"{who} says", TEXT),
        Basis.RUMOUR: Span(f"~ {who}", FAINT),
        Basis.THEORY: Span("you think", THOUGHT),
    }[basis]


def lanes_of(marks: Sequence[Mark], axis: Axis) -> list[Lane]:
    """Sort the marks in view into a lane for each source, or more if one mark would hide another."""
    by_source: dict[tuple[Basis, str], list[list[Mark]]] = defaultdict(list)
    for mark in sorted(filter(axis.extent, marks), key=lambda mark: (mark.deed, mark.start)):
        lanes = by_source[mark.basis, mark.word_of]
        lane = next((lane for lane in lanes if not any(_hides(mark, other, axis) for other in lane)), None)
        if lane is None:
            lanes.append(lane := [])
        lane.append(mark)
    order = sorted(by_source, key=lambda source: (list(Basis).index(source[0]), source[1]))
    return [Lane(*source, tuple(lane)) for source in order for lane in by_source[source]]


def _hides(mark: Mark, other: Mark, axis: Axis) -> bool:
    """Whether the two marks need separate lanes. Stays that only follow each other do not."""
    if mark.text == other.text and bool(mark.belief.conflict) == bool(other.belief.conflict):
        return False
    if not (mark.deed or other.deed):
        return mark.start < other.end and other.start < mark.end
    one, two = _with_label(mark, axis), _with_label(other, axis)
    return one.start < two.stop and two.start < one.stop


def _with_label(mark: Mark, axis: Axis) -> range:
    """A deed's label is never cut short, so at the end of the axis it goes to the left of its bar."""
    bar, width = axis.extent(mark), width_of(_label(mark)) + 1
    start = max(min(bar.start, axis.width - width), 0) if mark.deed else bar.start
    return range(start, max(bar.stop, start + width))


def _label(mark: Mark) -> str:
    sign = IN_DOUBT if mark.belief.conflict else DEED if mark.deed else PASSING if mark.passing else ""
    return sign + mark.text


def draw_lane(canvas: Canvas, y: int, axis: Axis, lane: Lane, inks: Mapping[str, RGB]) -> None:
    """Stays are drawn over walks, and get their labels first."""
    marks = sorted(lane.marks, key=lambda mark: (not mark.passing, len(axis.extent(mark)), -mark.start))
    for mark in sorted(marks, key=lambda mark: not mark.passing):
        bar, ink = axis.extent(mark), _ink(mark, inks)
        ground = fade(ink, _GROUNDS[mark.basis]) if mark.basis in _GROUNDS and not mark.passing else None
        fill = PASSING if mark.passing else FILLS[mark.basis]
        canvas.put(axis.x + bar.start, y, fill * len(bar), Style(fade(ink, 60), ground))
    written: list[range] = []
    for mark in reversed(marks):
        room = _with_label(mark, axis)
        if any(room.start in other for other in written) or _is_named_already(mark, marks, axis):
            continue
        others = (axis.extent(one).start for one in marks if not one.passing and one.text != mark.text)
        starts = [start - 1 for start in (*others, *(other.start for other in written)) if start > room.start]
        text = split_at(_label(mark), min([*starts, axis.width]) - room.start)[0]
        if width_of(text) >= min(_LEAST_LABEL, width_of(mark.text)) or mark.belief.conflict:
            _write_label(canvas, y, axis, mark, room.start, text, _ink(mark, inks))
            written.append(range(room.start, room.start + width_of(text) + 1))


def _is_named_already(mark: Mark, marks: list[Mark], axis: Axis) -> bool:
    """Whether the label of a stay in the same place, just before this one, will do for both."""
    return any(
        other.text == mark.text
        and not other.passing
        and axis.extent(other).start < axis.extent(mark).start <= _with_label(other, axis).stop
        for other in marks
    )


def _write_label(canvas: Canvas, y: int, axis: Axis, mark: Mark, start: int, text: str, ink: RGB) -> None:
    """What runs past the end of its bar is fainter, so that a short stay does not look long."""
    weak = mark.passing or mark.basis is Basis.RUMOUR
    canvas.put(axis.x + start, y, text, Style(fade(ink, 55 if weak else 72)))
    if not weak:
        strong = text if mark.deed else split_at(text, axis.extent(mark).stop - start)[0]
        canvas.put(axis.x + start, y, strong, Style(ink, emphasis=Emphasis.BOLD))


def _ink(mark: Mark, inks: Mapping[str, RGB]) -> RGB:
    return DOUBT.fg if mark.belief.conflict else inks.get(mark.zone, TEXT.fg)
