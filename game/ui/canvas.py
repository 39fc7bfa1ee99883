"""One frame: the cells of a tcod Console, plus the few things that a Console cannot hold."""

import sys
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.geometry import Position
from game.ui.style import GROUND, RGB, TEXT, Emphasis, Style
from game.ui.text import Line, clusters

SECOND_HALF = 0
"""In the cell that a wide character spills into."""

CELL = np.dtype([("ch", np.intc), ("fg", "4B"), ("bg", "4B")])
"""As `tcod.console.Console.DTYPE`. A terminal has no other need of tcod, which is slow to import."""
Mask = NDArray[np.bool_]
Words = NDArray[np.uint32]
"""Cells as three numbers each: the character, the ink and the ground. They copy far faster than records."""

# A cell holds one number, so a grapheme of several characters is given a number past the end of Unicode.
FIRST_CLUSTER = sys.maxunicode + 1
_clusters: list[str] = []


def code_of(cluster: str) -> int:
    if len(cluster) == 1:
        return ord(cluster)
    if cluster not in _clusters:
        _clusters.append(cluster)
    return FIRST_CLUSTER + _clusters.index(cluster)


def cluster_of(code: int) -> str:
    if code >= FIRST_CLUSTER:
        return _clusters[code - FIRST_CLUSTER]
    return "" if code == SECOND_HALF else chr(code)


def as_words(codes: Iterable[int], fg: RGB, bg: RGB) -> Words:
    cells = np.array([(code, (*fg, 255), (*bg, 255)) for code in codes], dtype=CELL)
    return cells.view("<u4").reshape(-1, 3)


_FOCUS = int(Emphasis.FOCUS)
"""A plain number, since testing a flag takes longer than writing a word."""
_BLANK = as_words(b" ", TEXT.fg, GROUND).tobytes()


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def cells(self) -> tuple[slice, slice]:
        return np.s_[self.y : self.bottom, self.x : self.right]

    def holds(self, cell: Position) -> bool:
        return self.x <= cell[0] < self.right and self.y <= cell[1] < self.bottom


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        # Repeating bytes is many times faster than having numpy fill records.
        cells = np.frombuffer(bytearray(_BLANK * width * height), dtype=CELL).reshape(height, width)
        self.cells = cells
        self.codes, self.fg, self.bg = cells["ch"], cells["fg"][..., :3], cells["bg"][..., :3]
        self.words: Words = cells.view("<u4").reshape(height, width, 3)
        self.emphasis = np.zeros((height, width), dtype=np.uint8)
        self.cursor: Position | None = None
        self._buttons: list[tuple[Box, str]] = []

    def put(self, x: int, y: int, text: str, style: Style, limit: int | None = None) -> int:
        """Write up to the column `limit`, and return the column after the text."""
        room = (self.width if limit is None else min(limit, self.width)) - x
        if room <= 0 or x < 0 or not 0 <= y < self.height:
            return x
        words = _styled(text, style, room)
        end, filled = x + len(words), words.shape[1]
        self.words[y, x:end, :filled] = words
        self.emphasis[y, x:end] = style.emphasis
        if int(style.emphasis) & _FOCUS:
            self.cursor = x, y
        return end

    def write(self, x: int, y: int, line: Line, limit: int | None = None) -> None:
        for span in line:
            start, x = x, self.put(x, y, span.text, span.style, limit)
            if span.key:
                self._buttons.append((Box(start, y, x - start, 1), span.key))

    def write_lines(self, box: Box, lines: Iterable[Line]) -> None:
        for y, line in zip(range(box.y, box.bottom), lines, strict=False):
            self.write(box.x, y, line, box.right)

    def shade(self, box: Box, colour: RGB) -> None:
        self.bg[box.cells] = colour

    def clear(self, box: Box) -> None:
        self.words[box.cells], self.emphasis[box.cells] = np.frombuffer(_BLANK, "<u4"), 0

    def key_at(self, cell: Position) -> str:
        return next((key for box, key in self._buttons if box.holds(cell)), "")

    def text(self) -> str:
        return "\n".join(_row_as_text(row.tobytes()) for row in self.codes)


@lru_cache(maxsize=256)
def _row_as_text(codes: bytes) -> str:
    return "".join(map(cluster_of, np.frombuffer(codes, np.intc).tolist())).rstrip()


@lru_cache(maxsize=2048)
def _styled(text: str, style: Style, room: int) -> Words:
    """Most text was in the frame before. A style with no ground of its own leaves that column out."""
    return as_words(_codes(text, room), style.fg, style.bg or GROUND)[:, : 3 if style.bg else 2]


def _codes(text: str, room: int) -> list[int]:
    if text.isascii() and text.isprintable():
        return list(text[:room].encode())
    codes: list[int] = []
    for cluster, columns in clusters(text):
        if len(codes) + columns > room:
            break
        codes += [code_of(cluster), SECOND_HALF][:columns]
    return codes
