"""The rows above the lead that count down to whatever is closing in."""

from game.core.clock import MAX_TICKS, TICKS_PER_MINUTE
from game.protocol.snapshot import LeadView, Snapshot
from game.ui.style import WARNING, Emphasis, Style
from game.ui.text import Line, Span, shortened

_MOST_SHOWN = 2
_ALARM = Style((255, 105, 95), emphasis=Emphasis.BOLD)


def danger_lines(snapshot: Snapshot, width: int) -> list[Line]:
    return [_row(danger, snapshot.tick, width) for danger in snapshot.dangers[:_MOST_SHOWN]]


def ticks_to_spare(snapshot: Snapshot) -> int:
    return min((_to_spare(danger, snapshot.tick) for danger in snapshot.dangers), default=MAX_TICKS)


def _to_spare(danger: LeadView, tick: int) -> int:
    """All the time until it opens, or else half of what is left. One with no deadline leaves two minutes."""
    if danger.opens:
        return danger.opens - tick
    return (danger.due - tick) // 2 if danger.due else 2 * TICKS_PER_MINUTE


def eats_a_countdown(snapshot: Snapshot, until: int) -> bool:
    return until - snapshot.tick > ticks_to_spare(snapshot)


def _row(danger: LeadView, tick: int, width: int) -> Line:
    left = "Now! " if danger.due is None else f"{-((tick - danger.due) // TICKS_PER_MINUTE)} min! "
    return [Span(left, _ALARM), Span(shortened(danger.text, width - len(left)), WARNING)]
