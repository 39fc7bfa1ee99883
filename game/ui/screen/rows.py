"""Rows that several lists have in common."""

from typing import TYPE_CHECKING

from game.core.text import capitalised
from game.ui.style import DOUBT, QUIET, SELECTION, TEXT, Emphasis, Style
from game.ui.text import Line, Span, line_width, paragraph

if TYPE_CHECKING:
    from game.protocol.notebook import Belief

_SELECTED = Emphasis.SOLID | Emphasis.PLAIN


def highlighted(line: Line, width: int) -> Line:
    spans = [*line, Span(" " * (width - line_width(line)))]
    first, *rest = (
        s._replace(style=Style(s.style.fg, SELECTION, s.style.emphasis | _SELECTED)) for s in spans
    )
    return [first._replace(style=first.style.plus(Emphasis.FOCUS)), *rest]


def belief_lines(belief: "Belief", width: int, *, history: bool = False) -> list[Line]:
    """A belief never appears without how sure it is and where it came from."""
    lines = paragraph(capitalised(belief.text), width, DOUBT if belief.conflict else TEXT)
    footing = ", ".join(part for part in (belief.certainty, belief.source) if part)
    lines += paragraph(footing, width, QUIET, margin=2)
    if belief.conflict:
        lines += paragraph(f"? {capitalised(belief.conflict)}", width, DOUBT, margin=2)
    if history and belief.history != (belief.source,):
        lines += [
            line for source in belief.history for line in paragraph(f"- {source}", width, QUIET, margin=4)
        ]
    return lines
