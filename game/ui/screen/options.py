"""The things that can be said, as they are listed under the log."""

from collections.abc import Sequence

from game.core.text import capitalised
from game.protocol.snapshot import Option, Tone
from game.ui.screen.rows import highlighted
from game.ui.style import DOUBT, FAINT, KEY, QUIET, RULE, WARNING
from game.ui.text import Line, Span, shortened, width_of, wrap

PAGE = 6
_MOST_ROWS = 12

_TONES = {
    Tone.LIE: Span("[lie] ", WARNING),
    Tone.CONFRONT: Span("[confront] ", DOUBT),
    Tone.PROBE: Span("[hunch] ", QUIET),
    Tone.DECISION: Span("[decide] ", DOUBT),
}


def page_count(options: Sequence[Option]) -> int:
    return max(-(-len(options) // PAGE), 1)


def option_lines(
    title: str, options: Sequence[Option], width: int, page: int = 0, selected: int | None = None
) -> list[Line]:
    pages = page_count(options)
    title = shortened(title, width - 20) + (f", {page + 1} of {pages}" if pages > 1 else "")
    lines: list[Line] = [
        [Span("── ", RULE), Span(title, QUIET), Span(" " + "─" * (width - width_of(title)), RULE)]
    ]
    listed = options[page * PAGE : (page + 1) * PAGE]
    for index, option in enumerate(listed):
        rows = _rows(option, str(index + 1), width)[: _MOST_ROWS // len(listed)]
        lines += [highlighted(row, width) for row in rows] if index == selected else rows
    return lines


def _rows(option: Option, number: str, width: int) -> list[Line]:
    tone, words = _TONES.get(option.tone, Span("")), capitalised(option.label)
    if option.options:
        spans = [Span(words, tone.style), Span(" ›", QUIET)]
    else:
        spans = [tone, Span(f"{words} (asked)", FAINT) if option.asked else Span(words)]
    spans.insert(0, Span(f"{number}  ", KEY))
    return wrap([span._replace(key=number) for span in spans], width, indent=3)
