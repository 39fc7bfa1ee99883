"""Sorting a row's marks into lanes, so that no label is cut short or hides another."""

from collections import defaultdict
from collections.abc import Iterator

from attrs import define, evolve, field, frozen

from game.protocol.board import Basis, Board, Figure, Mark, Row, RowKind
from game.ui.text import shortened, width_of

IN_DOUBT = "?"
_A_SHORT_BREAK = 3
_POINTS_ON = " at "
_ALWAYS_NAMED = (Figure.LEAVING, Figure.ABSENCE, Figure.DEED, Figure.LOSS)


@frozen
class Axis:
    x: int
    width: int
    first: int
    ticks: int
    """From the first tick, across the whole width."""

    def column(self, tick: int) -> int:
        return (tick - self.first) * self.width // self.ticks

    def extent(self, start: int, end: int) -> range:
        left = self.column(start)
        return range(max(left, 0), min(max(self.column(end + 1), left + 1), self.width))


@frozen
class Piece:
    """A mark as it is drawn, together with any that only repeat it a moment later."""

    mark: Mark
    bars: tuple[range, ...]
    label: str
    at: int | None = None
    """The column of its label. None if it goes without."""

    @property
    def has_pin(self) -> bool:
        return self.mark.figure in (Figure.LEAVING, Figure.DEED, Figure.PASSING)

    @property
    def roomy_bars(self) -> list[range]:
        """Those that are long enough to hold the label."""
        return [bar for bar in self.bars if len(bar) > width_of(self.label) + self.has_pin]

    @property
    def spills(self) -> bool:
        """Its label stands beside its bars, and not in one."""
        return all(self.at not in bar for bar in self.bars)

    @property
    def extent(self) -> range:
        return range(self.bars[0].start, max(bar.stop for bar in self.bars))


@define
class Lane:
    basis: Basis
    pieces: list[Piece] = field(factory=list)
    walks: list[range] = field(factory=list)
    _taken: set[int] = field(factory=set)

    @property
    def sources(self) -> list[str]:
        in_order = sorted(self.pieces, key=lambda piece: piece.extent.start)
        return list(dict.fromkeys(piece.mark.word_of for piece in in_order))

    def take(self, piece: Piece) -> bool:
        """Add the piece, unless its bars or its label would cover something."""
        # A bar's last column is left free, since the next may begin in the same minute.
        columns = {column for bar in piece.bars for column in bar[: max(len(bar) - 1, 1)]}
        label = range(0) if piece.at is None else range(piece.at, piece.at + width_of(piece.label))
        if not self._taken.isdisjoint((*columns, *label)):
            return False
        self._taken.update(columns, label, [label.stop] if label and piece.spills else [])
        self.pieces.append(piece)
        return True


def lanes_of(row: Row, axis: Axis, board: Board, *, folded: bool = False) -> list[Lane]:
    """A lane for each source. If `folded`, witnesses share lanes, and what was taken back is left out."""
    by_source: dict[tuple[Basis, str], list[Mark]] = defaultdict(list)
    for mark in row.marks:
        hidden = mark.figure is Figure.ASIDE or (folded and mark.basis is Basis.TAKEN_BACK)
        if axis.extent(mark.start, mark.end) and not hidden:
            shared = folded and mark.basis is Basis.WITNESSED
            by_source[mark.basis, "" if shared else mark.word_of].append(mark)
    order = sorted(by_source, key=lambda source: (list(Basis).index(source[0]), source[1]))
    lanes = [lane for source in order for lane in _laid_out(by_source[source], axis, board)]
    unheard = (
        row.suspect and row.kind is RowKind.PERSON and all(lane.basis is not Basis.OWN_WORD for lane in lanes)
    )
    return [Lane(Basis.OWN_WORD), *lanes] if unheard else lanes


def _laid_out(marks: list[Mark], axis: Axis, board: Board) -> list[Lane]:
    """Whatever bears on the matter is labelled, in a further lane if need be. The rest get what is left."""
    lanes = [Lane(marks[0].basis)]
    pieces = sorted(
        _pieces(marks, axis),
        key=lambda one: (not one.roomy_bars, not _bears(one.mark, board), -len(one.extent)),
    )
    for piece in pieces:
        needed = bool(piece.roomy_bars) or _bears(piece.mark, board)
        ways = _labellings(piece, axis.width, may_go_before=needed or _is_in_time(piece.mark, board))
        if any(lane.take(way) for lane in lanes for way in ways):
            continue
        if needed:
            lanes.append(Lane(piece.mark.basis))
        lanes[-1 if needed else 0].take(ways[0] if needed else piece)
    lanes[0].walks += (axis.extent(mark.start, mark.end) for mark in marks if mark.figure is Figure.WALK)
    labelled = (lane for lane in lanes if any(piece.at is not None for piece in lane.pieces))
    return sorted(labelled, key=lambda lane: min(piece.mark.start for piece in lane.pieces))


def _labellings(piece: Piece, width: int, *, may_go_before: bool) -> list[Piece]:
    """The piece with its label in each place that it could go: in a bar, or after it.

    A label before its bar is read as an earlier time, so it goes there only at the edge, and says so.
    """
    length, extent = width_of(piece.label), piece.extent
    spots = [*(bar.start + piece.has_pin for bar in piece.roomy_bars), extent.stop]
    spots = [at for at in spots if at + length <= width]
    if may_go_before and not spots:
        label = piece.label + _POINTS_ON
        fits = extent.start >= width_of(label)
        return [
            evolve(piece, label=label, at=extent.start - width_of(label))
            if fits
            else evolve(piece, at=width - length)
        ]
    return [evolve(piece, at=at) for at in spots]


def _bears(mark: Mark, board: Board) -> bool:
    if mark.figure in _ALWAYS_NAMED or mark.belief.conflict or mark.zone in board.scenes:
        return True
    told = mark.figure is Figure.STAY and mark.basis is not Basis.SEEN
    return mark.basis is Basis.THEORY or (told and _is_in_time(mark, board))


def _is_in_time(mark: Mark, board: Board) -> bool:
    return not board.windows or any(mark.start <= end and start <= mark.end for start, end in board.windows)


def _pieces(marks: list[Mark], axis: Axis) -> Iterator[Piece]:
    latest: dict[tuple[str, str, str], Piece] = {}
    for mark in _with_leavings_joined([one for one in marks if one.figure is not Figure.WALK], axis):
        label = shortened(mark.text, axis.width - 2) + (IN_DOUBT if mark.is_in_doubt else "")
        key, bar = (label, mark.word_of, mark.figure), axis.extent(mark.start, mark.end)
        if mark.figure is Figure.LOSS and len(bar) <= width_of(label):
            # Words after this bar would seem to lengthen the time that everything is measured against.
            label = label.split()[0]
        last = latest.pop(key, None)
        if last and bar.start <= last.extent.stop:
            latest[key] = evolve(
                last, bars=(*last.bars[:-1], range(last.bars[-1].start, max(bar.stop, last.extent.stop)))
            )
        elif last and mark.figure is Figure.STAY and bar.start <= last.extent.stop + _A_SHORT_BREAK:
            latest[key] = evolve(last, bars=(*last.bars, bar))
        else:
            yield from [last] if last else []
            latest[key] = Piece(mark, (bar,), label)
    yield from latest.values()


def _with_leavings_joined(marks: list[Mark], axis: Axis) -> list[Mark]:
    """Being seen to leave, and the absence that follows, are one bar."""
    joined: list[Mark] = []
    for mark in marks:
        last = joined[-1] if joined else None
        if (
            last
            and (last.figure, mark.figure) == (Figure.LEAVING, Figure.ABSENCE)
            and (last.zone, last.word_of) == (mark.zone, mark.word_of)
            and axis.column(mark.start) <= axis.column(last.end) + 1
        ):
            joined[-1] = evolve(last, end=mark.end)
        else:
            joined.append(mark)
    return joined
