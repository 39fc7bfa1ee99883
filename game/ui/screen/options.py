"""The things that can be said, as they are listed under the log."""

from itertools import zip_longest

from game.core.text import capitalised
from game.protocol.commands import Tell
from game.protocol.snapshot import Option, Tone
from game.ui.screen.numbering import Offer, Sheet
from game.ui.screen.rows import highlighted
from game.ui.style import DOUBT, FAINT, KEY, QUIET, RULE, STRONG, TEXT, WARNING
from game.ui.text import Line, Span, line_width, shortened, width_of, wrap

_MOST_ROWS = 12

_TONES = {
    Tone.LIE: Span("[lie] ", WARNING),
    Tone.CONFRONT: Span("[confront] ", DOUBT),
    Tone.PROBE: Span("[hunch] ", QUIET),
}


def title_rule(title: Line, width: int) -> Line:
    return [Span("── ", RULE), *title, Span(" " + "─" * (width - line_width(title)), RULE)]


def option_lines(
    title: Line, sheet: Sheet, width: int, page: int = 0, selected: Offer | None = None
) -> list[Line]:
    if len(sheet.pages) > 1:
        title = [*title, Span(f", {page + 1} of {len(sheet.pages)}", QUIET, "tab")]
    listed = sheet.pages[page]
    room = width // 2 if sheet.paired else width
    rows: list[Line] = []
    for offer in listed:
        lines = [_half_row(offer, room)] if sheet.paired else _rows(offer, room)[: _MOST_ROWS // len(listed)]
        rows += [highlighted(line, room - sheet.paired) for line in lines] if offer is selected else lines
    if sheet.paired:
        half = (len(rows) + 1) // 2
        pairs = zip_longest(rows[:half], rows[half:], fillvalue=())
        rows = [[*left, Span(" " * (room - line_width(left))), *right] for left, right in pairs]
    if sheet.headings and not sheet.climax:
        rows += [_heading_row(sheet.headings, width, selected)]
    return [title_rule(title, width), *rows]


def _tag(option: Option) -> Span:
    return _TONES.get(option.tone, Span(""))


def _heading_row(headings: tuple[Offer, ...], width: int, selected: Offer | None) -> Line:
    spans: list[Span] = []
    roomy = sum(width_of(offer.option.label) + 8 for offer in headings) <= width
    for offer in headings:
        words = capitalised(offer.option.label)
        words = words if roomy else shortened(words.split()[0], width // len(headings) - 5)
        style = _tag(offer.option).style
        one = [
            Span(f"{offer.key}  " if roomy else f"{offer.key} ", KEY),
            Span(words, style),
            Span(" ›", QUIET),
        ]
        one = [span._replace(key=offer.key) for span in one]
        spans += [*(highlighted(one, 0) if offer is selected else one), Span("   " if roomy else "  ")]
    return spans


def _half_row(offer: Offer, width: int) -> Line:
    """Where there is no room for the tone's tag, its colour stands for it."""
    rows, option = _rows(offer, width - 1), offer.option
    if len(rows) == 1:
        return rows[0]
    style = FAINT if option.asked else _tag(option).style
    arrow = "›" if option.options else ""
    words = shortened(capitalised(option.label), width - 4 - len(arrow)) + arrow
    return [Span(f"{offer.key}  ", KEY, offer.key), Span(words, style, offer.key)]


def _rows(offer: Offer, width: int) -> list[Line]:
    option = offer.option
    tone, words = _tag(option), capitalised(option.label)
    if option.options:
        spans = [Span(words, tone.style), Span(" ›", QUIET)]
    elif option.asked:
        spans = [
            tone,
            Span(f"{words} ({'they know' if isinstance(option.command, Tell) else 'asked'})", FAINT),
        ]
    else:
        spans = [tone, Span(words, STRONG if option.tone is Tone.DECISION else TEXT)]
    if offer.context:
        spans.insert(0, Span(f"{offer.context} › ", QUIET))
    spans.insert(0, Span(f"{offer.key}  ", KEY))
    return wrap([span._replace(key=offer.key) for span in spans], width, indent=3)
