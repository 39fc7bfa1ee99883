"""Turns frames into the escape sequences that change only what differs from the frame before."""

import colorsys
from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.core.geometry import Position
from game.ui.canvas import FIRST_CLUSTER, SECOND_HALF, Canvas, cluster_of
from game.ui.drivers.plain import as_ascii
from game.ui.style import GROUND, RGB, Emphasis

TRUE_COLOUR = 1 << 24

_WHITE = 7
# Degrees of hue, and the colour up to there. Going by distance would merge teal with green.
_HUES = ((28, 1), (75, 3), (175, 2), (222, 6), (250, 4), (335, 5), (360, 1))
_GREY_BELOW, _DIM_BELOW, _BRIGHT_FROM = 0.28, 0.5, 0.72
_GHOST_INKS = {1: (88, 131), 2: (29, 72), 3: (100, 142), 6: (24, 31)}
_FRESH_FROM = 120
_RGB_BITS = 0xFFFFFF
_BLANK = ord(" ")
_UPRIGHT_RULES = frozenset(map(ord, "│┃║"))


class Painter:
    def __init__(self, colours: int, *, ascii_only: bool, to_256: Callable[[int, int, int], int]) -> None:
        self._colours, self._ascii_only = colours, ascii_only
        self._to_256 = cache(to_256)
        self._cell = cache(self._spell_cell)
        self._shown: tuple[NDArray[np.intc], NDArray[np.int64]] | None = None
        self._cursor: Position | None = None

    def forget(self) -> None:
        self._shown = None

    def paint(self, canvas: Canvas) -> str:
        codes, pens = canvas.codes.copy(), _pens_of(canvas)
        clustered = codes >= FIRST_CLUSTER
        if self._shown is None or self._shown[0].shape != codes.shape:
            changed = np.ones(codes.shape, dtype=np.bool_)
        else:
            changed = (codes != self._shown[0]) | (pens != self._shown[1])
            clustered |= self._shown[0] >= FIRST_CLUSTER
        self._shown = codes, pens
        # Terminals disagree on the width of a cluster, so its row is wiped and then written in whole phrases.
        rewritten = np.zeros_like(changed)
        rewritten[clustered.any(axis=1) & changed.any(axis=1)] = True
        # Writing the very last cell makes some terminals scroll, so it is erased to its colour instead.
        corner, changed[-1, -1], rewritten[-1, -1] = changed[-1, -1], False, False
        erase = f"\x1b[{canvas.height};{canvas.width}H{self._pen(int(pens[-1, -1]))}\x1b[K" if corner else ""
        sent = self._cells(changed & ~rewritten & (codes != SECOND_HALF), codes, pens)
        if rewritten.any():
            sent += self._cells(rewritten, np.full_like(codes, _BLANK), pens)
            sent += self._cells(rewritten & _in_phrases(codes), codes, pens, flowing=True)
        sent, moved, self._cursor = sent + erase, canvas.cursor != self._cursor, canvas.cursor
        if canvas.cursor and (sent or moved):
            sent += f"\x1b[{canvas.cursor[1] + 1};{canvas.cursor[0] + 1}H"
        return sent

    def _cells(
        self,
        chosen: NDArray[np.bool_],
        codes: NDArray[np.intc],
        pens: NDArray[np.int64],
        flowing: bool = False,
    ) -> str:
        """`flowing` leaves it to the terminal where each glyph of a phrase goes."""
        parts: list[str] = []
        row, column, held = -1, -1, ""
        ys, xs = np.nonzero(chosen)
        cells = zip(ys.tolist(), xs.tolist(), codes[chosen].tolist(), pens[chosen].tolist(), strict=True)
        for y, x, code, number in cells:
            if x != column or y != row or code in _UPRIGHT_RULES:
                parts.append(f"\x1b[{y + 1};{x + 1}H")
            pen, glyph, steady = self._cell(code, number)
            if pen != held:
                parts.append(held := pen)
            parts.append(glyph)
            row, column = y, x + 1 if steady or flowing else -1
        return "".join(parts)

    def _spell_cell(self, code: int, number: int) -> tuple[str, str, bool]:
        """Its pen, its glyph, and whether all terminals agree on where the cursor is after it."""
        tinted = self._colours < TRUE_COLOUR and number & Emphasis.TINTED.value
        glyph = ":" if tinted and code == ord("·") else cluster_of(code)
        steady = code < 0x300 or glyph in "─━═"
        return self._pen(number), as_ascii(glyph) if self._ascii_only else glyph, steady

    def _pen(self, number: int) -> str:
        emphasis, back_r, back_g, back_b, r, g, b = number.to_bytes(7, "little")
        settings = self._settings((r, g, b), (back_r, back_g, back_b), Emphasis(emphasis))
        return f"\x1b[{';'.join(map(str, (0, *settings)))}m"

    def _settings(self, fg: RGB, bg: RGB, emphasis: Emphasis) -> list[int]:
        weight = [code for flag, code in ((Emphasis.BOLD, 1), (Emphasis.ITALIC, 3)) if flag in emphasis]
        if self._colours >= TRUE_COLOUR:
            return [*weight, 38, 2, *fg, 48, 2, *bg]
        if self._colours >= 256:
            ink = _ghost_ink(fg) if Emphasis.GHOST in emphasis else self._to_256(*fg)
            return [*weight, 38, 5, ink, 48, 5, 16 if bg == GROUND else self._to_256(*bg)]
        return _few_colours(
            self._colours, max(fg, bg, key=max) if Emphasis.SOLID in emphasis else fg, emphasis
        )


def _pens_of(canvas: Canvas) -> NDArray[np.int64]:
    """Both colours and the emphasis of each cell, as one number. A blank has no ink to differ in."""
    fg, bg = (canvas.words[..., part].astype(np.int64) & _RGB_BITS for part in (1, 2))
    fg[(canvas.codes == _BLANK) & (canvas.emphasis == 0)] = 0xC0C0C0
    pens: NDArray[np.int64] = fg << 32 | bg << 8 | canvas.emphasis
    return pens


def _in_phrases(codes: NDArray[np.intc]) -> NDArray[np.bool_]:
    """Every cell but the blanks that come two or more together."""
    inked: NDArray[np.bool_] = codes != _BLANK
    inked[:, 1:-1] |= inked[:, :-2] & inked[:, 2:]
    return inked


def _basic(colour: RGB) -> int:
    """Which of the first eight colours it is a shade of."""
    hue, saturation, _ = colorsys.rgb_to_hsv(*colour)
    return _WHITE if saturation < _GREY_BELOW else next(n for limit, n in _HUES if hue * 360 <= limit)


def _ghost_ink(colour: RGB) -> int:
    """A 256-colour ink for a ghost. The nearest match would mostly be a grey, and lose its colour."""
    faint, fresh = _GHOST_INKS.get(_basic(colour), (240, 245))
    return faint if max(colour) < _FRESH_FROM else fresh


def _few_colours(colours: int, colour: RGB, emphasis: Emphasis) -> list[int]:
    """The settings for a terminal of 16 colours or fewer. Italic is left out, as many show it wrongly."""
    value = max(colour) / 255
    solid = Emphasis.SOLID in emphasis
    dim = value < _DIM_BELOW and not solid
    settings = [7] if solid else [2] if dim else [1] if Emphasis.BOLD in emphasis else []
    settings += [4] if Emphasis.GHOST in emphasis else []
    if colours < 8:
        return settings
    index = _WHITE if Emphasis.PLAIN in emphasis else _basic(colour)
    if colours >= 16 and dim and index == _WHITE:
        return [90, 40]
    bright = colours >= 16 and value >= (0.9 if index == _WHITE else _BRIGHT_FROM)
    return [*settings, (90 if bright else 30) + index, 40]
