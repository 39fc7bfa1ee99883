"""The screen as text or as a picture, with no terminal."""

from collections.abc import Iterator
from html import escape
from itertools import groupby

from game.core.geometry import Rect
from game.core.text import printable
from game.protocol.snapshot import Snapshot
from game.ui.canvas import SECOND_HALF, Canvas, cluster_of
from game.ui.screen.layout import LEAST_HEIGHT, LEAST_WIDTH
from game.ui.screen.main import View, draw_screen
from game.ui.screen.walls import EAST, NORTH, SOUTH, WALL_LINES, WEST
from game.ui.style import GROUND, Emphasis, to_hex

_CELL_WIDTH, _CELL_HEIGHT, _BASELINE, _FONT_SIZE, _BORDER = 9, 18, 14, 15, 8
_FONTS = "'DejaVu Sans Mono', Menlo, Consolas, 'Liberation Mono', monospace"
_LINES = {
    **{ord(glyph): (WALL_LINES.rindex(glyph), 3) for glyph in WALL_LINES[1:]},
    ord("─"): (EAST | WEST, 1),
    ord("│"): (NORTH | SOUTH, 1),
    ord("┴"): (NORTH | EAST | WEST, 1),
}
"""For each line-drawing glyph, the directions that it runs in and its thickness."""


def screen_text(snapshot: Snapshot) -> str:
    return _drawn(snapshot).text()


def screen_svg(snapshot: Snapshot) -> str:
    return canvas_svg(_drawn(snapshot), f"{snapshot.title}, {snapshot.time}")


def canvas_svg(canvas: Canvas, title: str) -> str:
    width, height = canvas.width * _CELL_WIDTH + 2 * _BORDER, canvas.height * _CELL_HEIGHT + 2 * _BORDER
    rows = range(canvas.height)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{-_BORDER} {-_BORDER} {width} {height}" role="img">',
        f"<title>{escape(printable(title), quote=False)}</title>",
        f'<rect x="{-_BORDER}" y="{-_BORDER}" width="{width}" height="{height}" rx="6" '
        f'fill="{to_hex(GROUND)}"/>',
        '<g shape-rendering="crispEdges">',
        *(patch for y in rows for patch in _backgrounds(canvas, y)),
        *(bar for y in rows for bar in _lines(canvas, y)),
        "</g>",
        f'<g font-family="{_FONTS}" font-size="{_FONT_SIZE}">',
        *(run for y in rows for run in _runs(canvas, y)),
        "</g>",
        "</svg>",
    ]
    return "\n".join(parts) + "\n"


def _drawn(snapshot: Snapshot) -> Canvas:
    canvas = Canvas(LEAST_WIDTH, LEAST_HEIGHT)
    draw_screen(canvas, snapshot, View())
    return canvas


def _backgrounds(canvas: Canvas, y: int) -> Iterator[str]:
    x = 0
    for colour, cells in groupby(map(tuple, canvas.bg[y].tolist())):
        count = len(list(cells))
        if colour != GROUND:
            yield (
                f'<rect x="{x * _CELL_WIDTH}" y="{y * _CELL_HEIGHT}" width="{count * _CELL_WIDTH}" '
                f'height="{_CELL_HEIGHT}" fill="{to_hex(colour)}"/>'
            )
        x += count


def _lines(canvas: Canvas, y: int) -> Iterator[str]:
    """Walls and rules are drawn and not typed, as no font's lines meet in every viewer."""
    x = 0
    for (code, colour), cells in groupby(zip(canvas.codes[y].tolist(), canvas.fg[y].tolist(), strict=True)):
        count = len(list(cells))
        ways, thickness = _LINES.get(code, (0, 0))
        bars = [(x, count)] if ways == EAST | WEST else [(column, 1) for column in range(x, x + count)]
        for column, length in bars if ways else ():
            for left, top, right, bottom in _arms(ways, thickness, length * _CELL_WIDTH):
                yield (
                    f'<rect x="{column * _CELL_WIDTH + left}" y="{y * _CELL_HEIGHT + top}" '
                    f'width="{right - left}" height="{bottom - top}" fill="{to_hex(colour)}"/>'
                )
        x += count


def _arms(ways: int, thickness: int, width: int) -> Iterator[Rect]:
    left, top = (_CELL_WIDTH - thickness) // 2, (_CELL_HEIGHT - thickness) // 2
    right, bottom = left + thickness, top + thickness
    if ways & (EAST | WEST):
        yield 0 if ways & WEST else left, top, width if ways & EAST else right, bottom
    if ways & (NORTH | SOUTH):
        yield left, 0 if ways & NORTH else top, right, _CELL_HEIGHT if ways & SOUTH else bottom


def _runs(canvas: Canvas, y: int) -> Iterator[str]:
    """Each run is stretched to its cells, so that columns line up in whatever font the reader has."""
    codes, colours, emphases = canvas.codes[y].tolist(), canvas.fg[y].tolist(), canvas.emphasis[y].tolist()
    codes = [ord(" ") if code in _LINES else code for code in codes]
    wide = [SECOND_HALF in codes[x : x + 2] for x in range(canvas.width)]
    for (colour, emphasis, _), run in groupby(
        range(canvas.width), lambda x: (colours[x], emphases[x], wide[x])
    ):
        inked = [x for x in run if codes[x] != ord(" ")]
        if not inked:
            continue
        text = "".join(map(cluster_of, codes[inked[0] : inked[-1] + 1]))
        weight = ' font-weight="bold"' if emphasis & Emphasis.BOLD else ""
        slant = ' font-style="italic"' if emphasis & Emphasis.ITALIC else ""
        yield (
            f'<text x="{inked[0] * _CELL_WIDTH}" y="{y * _CELL_HEIGHT + _BASELINE}" fill="{to_hex(colour)}" '
            f'textLength="{(inked[-1] - inked[0] + 1) * _CELL_WIDTH}"{weight}{slant} xml:space="preserve">'
            f"{escape(text, quote=False)}</text>"
        )
