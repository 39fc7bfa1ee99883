"""Where the testers spent their time."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from math import log

from game.core.clock import TICKS_PER_MINUTE
from game.core.geometry import Position
from game.store.chronicle import Setting
from game.tools.report.gathering import Cohort
from game.tools.report.markup import Markup, figure, tag, tooltip

SHADES = 6
_WIDTH = 1080
_LARGEST_TILE = 28


def heat_map(cohort: Cohort) -> Markup:
    setting = cohort.setting
    width, height = len(setting.rows[0]), len(setting.rows)
    scale = min(_WIDTH / width, _LARGEST_TILE)
    dwell: Counter[Position] = Counter()
    for playtest in cohort.playtests:
        dwell.update({(x, y): ticks for (x, y), ticks in playtest.dwell.items() if x < width and y < height})
    tiles = tag("g", "tiles", _terrain(setting), _heat(dwell), transform=f"scale({scale:.3f})")
    label = "The map, shaded by time spent"
    return figure(_WIDTH, height * scale, label, tiles, _labels(setting, scale), _notes(cohort, scale))


def _terrain(setting: Setting) -> Iterator[Markup]:
    runs = defaultdict(list)
    for y, row in enumerate(setting.rows):
        x = 0
        for glyph, run in groupby(row):
            length = len(list(run))
            if glyph in setting.tiles:
                runs[setting.tiles[glyph]].append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    return (tag("path", kind, d="".join(shapes)) for kind, shapes in runs.items())


def _heat(dwell: Counter[Position]) -> Iterator[Markup]:
    """On a log scale, or one long wait would wash out every path."""
    most = log(max(dwell.values(), default=0) + 1)
    for (x, y), ticks in sorted(dwell.items()):
        says = f"{x},{y}: {ticks / TICKS_PER_MINUTE:g} min"
        shade = int(SHADES * log(ticks) / most)
        yield tag("rect", f"heat{shade}", tooltip(says), x=x, y=y, width=1, height=1)


def _labels(setting: Setting, scale: float) -> Iterator[Markup]:
    for place in setting.places:
        x1, y1, x2, y2 = max(place.areas, key=lambda area: (area[2] - area[0] + 1) * (area[3] - area[1] + 1))
        x, y = (x1 + x2 + 1) / 2 * scale, max(y1 * scale - 2, 10.0)
        turn = ""
        if y2 - y1 > 2 * (x2 - x1 + 1):
            y = (y1 + y2 + 1) / 2 * scale
            turn = f"rotate(-90 {x:.1f} {y:.1f}) translate(0 4)"
        label = tag("text", "zone", place.name, x=x, y=y)
        yield tag("g", "", label, transform=turn) if turn else label


def _notes(cohort: Cohort, scale: float) -> Iterator[Markup]:
    for playtest in cohort.playtests:
        for note in playtest.notes:
            x, y = ((along + 0.5) * scale for along in note.position)
            says = f"{playtest.name}, {cohort.setting.clock.time_at(note.tick)}: {note.text}"
            yield tag("path", "note", tooltip(says), d=f"M{x:.1f} {y - 7:.1f}l7 13h-14z")
