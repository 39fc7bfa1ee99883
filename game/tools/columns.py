"""Plain tables, counts and times, for a terminal."""

from collections.abc import Collection, Iterator, Sequence
from itertools import zip_longest

from wcwidth import wcswidth

from game.core.clock import Clock
from game.core.text import printable

WIDTH = 100


def columns(rows: Sequence[Sequence[object]], left: Collection[int] = (0,)) -> Iterator[str]:
    """Columns are set to the right, but for those in `left`. A row may be short."""
    cells = [[one_line(str(cell)) for cell in row] for row in rows]
    widths = [max(map(wcswidth, column)) for column in zip_longest(*cells, fillvalue="")]
    for row in cells:
        gaps = (" " * (width - wcswidth(cell)) for cell, width in zip(row, widths, strict=False))
        padded = (
            cell + gap if index in left else gap + cell
            for index, (cell, gap) in enumerate(zip(row, gaps, strict=True))
        )
        yield f"  {'  '.join(padded)}".rstrip()


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ")


def tick_and_time(clock: Clock, tick: int) -> str:
    return f"tick {tick} ({clock.time_at(tick)})"
