"""ASCII stand-ins, for a terminal or a font that has nothing else."""

import os
import sys
import unicodedata
from functools import cache

from game.ui.screen.walls import WALL_LINES, WINDOW_LINES
from game.ui.text import width_of

_STAND_INS = {
    **dict(zip("↑↗→↘↓↙←↖♪∴", "^/>\\v/<\\);", strict=True)),
    **dict.fromkeys(WALL_LINES, "#"),
    **dict.fromkeys(WINDOW_LINES, '"'),
    **dict(zip("·•◆▒○Ω‹", ".**#%&<", strict=True)),
    **dict(zip("─│┴◉›…–—‘’“”„«»×øØłŁđßæÆ", '-|+o>.--\'\'"""<>xoOlLdsaA', strict=True)),
}


@cache
def as_ascii(cluster: str) -> str:
    """The nearest thing of the same width.

    >>> [as_ascii(cluster) for cluster in "é→李"]
    ['e', '>', '??']
    """
    if cluster.isascii():
        return cluster
    bare = (
        _STAND_INS.get(cluster) or unicodedata.normalize("NFKD", cluster).encode("ascii", "ignore").decode()
    )
    return bare[:1].ljust(width_of(cluster)) if bare else "?" * width_of(cluster)


def locale_is_utf8() -> bool:
    """Python quietly turns the C locale into C.UTF-8, so the environment has to be asked."""
    overall, characters, language = (os.environ.get(name, "") for name in ("LC_ALL", "LC_CTYPE", "LANG"))
    coerced = sys.flags.utf8_mode and characters in ("C.UTF-8", "C.utf8", "UTF-8")
    if (overall or ("" if coerced else characters) or language) in ("C", "POSIX"):
        return False
    return sys.stdout.encoding.lower().replace("-", "") == "utf8"
