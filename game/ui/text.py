"""Styled text, measured in terminal columns, of which a grapheme takes one or two."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from wcwidth import iter_graphemes, wcswidth

from game.core.text import printable
from game.ui.style import TEXT, Style

_WORDS = re.compile(r"\n| +|[^ \n]+")
_CUT = ".."


class Span(NamedTuple):
    text: str
    style: Style = TEXT
    key: str = ""
    """The key that a click on it stands for."""


Line = Sequence[Span]


def clusters(text: str) -> list[tuple[str, int]]:
    """Each grapheme and its width. One that has no width goes with the one before.

    >>> clusters("शर्मा")
    [('श', 1), ('र्मा', 2)]
    """
    found: list[tuple[str, int]] = []
    for grapheme in iter_graphemes(printable(text).replace("\n", " ")):
        columns = min(wcswidth(grapheme), 2)
        if columns > 0:
            found.append((grapheme, columns))
        elif found:
            found[-1] = (found[-1][0] + grapheme, found[-1][1])
    return found


def width_of(text: str) -> int:
    return len(text) if text.isascii() else sum(columns for _, columns in clusters(text))


def line_width(line: Line) -> int:
    return sum(width_of(span.text) for span in line)


def split_at(text: str, width: int) -> tuple[str, str]:
    """As much as fits, and the rest."""
    if text.isascii():
        return text[: max(width, 0)], text[max(width, 0) :]
    head: list[str] = []
    tail: list[str] = []
    for cluster, columns in clusters(text):
        width -= columns
        (head if width >= 0 else tail).append(cluster)
    return "".join(head), "".join(tail)


def shortened(text: str, width: int) -> str:
    """
    >>> shortened("a long corridor", 8)
    'a long..'
    """
    return text if width_of(text) <= width else split_at(text, width - len(_CUT))[0].rstrip() + _CUT


def padded(text: str, width: int) -> str:
    text = shortened(text, width)
    return text + " " * (width - width_of(text))


def with_commas(*parts: Span) -> list[Span]:
    """Empty parts are left out. A comma goes with the part before it, so that no row begins with one."""
    *most, last = [part for part in parts if part.text] or [Span("")]
    return [*(part._replace(text=f"{part.text}, ") for part in most), last]


def wrap(line: Line, width: int, indent: int = 0) -> list[Line]:
    """Break at spaces, and inside a word only if it is longer than a row. Later rows are indented."""
    return list(_wrapped(tuple(line), width, indent))


@lru_cache(maxsize=512)
def _wrapped(line: tuple[Span, ...], width: int, indent: int) -> tuple[Line, ...]:
    indent = min(indent, width // 2)
    rows: list[list[Span]] = [[]]
    used, gap = 0, ""
    for span in line:
        for word in _pieces(span.text, max(width - indent, 2)):
            if word.startswith(" "):
                gap += word
                continue
            if word == "\n" or (used and used + len(gap) + width_of(word) > width):
                rows.append([])
                used, gap = 0, " " * indent
            if word != "\n":
                gap = gap if used else gap[:indent]
                _append(rows[-1], span._replace(text=gap + word))
                used, gap = used + len(gap) + width_of(word), ""
    return tuple(map(tuple, rows))


def paragraph(text: str, width: int, style: Style = TEXT, margin: int = 0) -> list[Line]:
    return wrap([Span(" " * margin + text.strip(), style)], width, margin) if text.strip() else []


def _pieces(text: str, longest: int) -> Iterator[str]:
    for word in _WORDS.findall(printable(text)):
        while width_of(word) > longest:
            # Only the start is measured, so that an endless word does not take quadratic time.
            head = split_at(word[: 8 * longest], longest)[0] or word[0]
            yield head
            word = word[len(head) :]
        yield word


def _append(row: list[Span], span: Span) -> None:
    if row and row[-1][1:] == span[1:]:
        row[-1] = span._replace(text=row[-1].text + span.text)
    else:
        row.append(span)
