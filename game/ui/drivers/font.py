"""Finds a monospace font and draws its glyphs. tcod ships no font, and draws TrueType badly."""

import os
import shutil
import subprocess
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from game.core.errors import Location, ReachError
from game.ui.drivers.plain import as_ascii
from game.ui.style import Emphasis

_SIZE = 18
# Pillow looks for a bare file name in the system's font folders.
_USUAL = (
    "DejaVuSansMono.ttf",
    "Menlo.ttc",
    "consola.ttf",
    "LiberationMono-Regular.ttf",
    "NotoSansMono-Regular.ttf",
    "UbuntuMono-R.ttf",
    "cour.ttf",
)
_SLANT = 0.18
_NO_SUCH_CHARACTER = "\uffff"


class Font:
    def __init__(self, name: str | None) -> None:
        self._face = _chosen(name) if name else _system_font()
        self._ascent, descent = self._face.getmetrics()
        self.cell = round(self._face.getlength("M")), self._ascent + descent
        self._missing = self._drawn(_NO_SUCH_CHARACTER, Emphasis.NONE).tobytes()

    def glyph(self, cluster: str, emphasis: Emphasis) -> NDArray[np.uint8]:
        """How much ink is on each pixel of two cells, the second for a wide character."""
        if not cluster.isascii() and self._drawn(cluster[0], Emphasis.NONE).tobytes() == self._missing:
            cluster = as_ascii(cluster)
        return np.asarray(self._drawn(cluster, emphasis))

    def _drawn(self, text: str, emphasis: Emphasis) -> Image.Image:
        image = Image.new("L", (2 * self.cell[0], self.cell[1]))
        for x in (0, 0.5) if Emphasis.BOLD in emphasis else (0,):
            ImageDraw.Draw(image).text((x, self._ascent), text, fill=255, font=self._face, anchor="ls")
        if Emphasis.ITALIC in emphasis:
            shear = (1, _SLANT, -_SLANT * self._ascent * 0.7, 0, 1, 0)
            return image.transform(image.size, Image.Transform.AFFINE, shear, Image.Resampling.BICUBIC)
        return image


def _chosen(name: str) -> ImageFont.FreeTypeFont:
    face = _opened(os.path.expanduser(name)) or _opened(_installed(name))  # noqa: PTH111 (it never raises)
    if face is None:
        raise ReachError("not a font file, nor the name of an installed font", Location(name))
    if not _monospace(face):
        raise ReachError("not a monospace font", Location(name))
    return face


def _system_font() -> ImageFont.FreeTypeFont:
    face = next(filter(None, map(_opened, _USUAL)), None) or _opened(_installed(":spacing=mono"))
    if face is None or not _monospace(face):
        raise ReachError("no monospace font was found; name one with --font FILE")
    return face


def _opened(file: str) -> ImageFont.FreeTypeFont | None:
    with suppress(OSError, ValueError):
        return ImageFont.truetype(file, _SIZE) if file else None
    return None


def _monospace(face: ImageFont.FreeTypeFont) -> bool:
    return face.getlength("i") == face.getlength("M") > 0


def _installed(pattern: str) -> str:
    """The file of a matching font, upright if there is one, where fontconfig can say."""
    if not shutil.which("fc-list") or pattern.startswith("-"):
        return ""
    command = ["fc-list", "--format=%{slant} %{weight}\t%{file}\n", pattern]
    rows = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False).stdout
    regular_first = sorted(rows.splitlines(), key=lambda row: (not row.startswith("0 80\t"), row))
    return regular_first[0].partition("\t")[2] if regular_first else ""
