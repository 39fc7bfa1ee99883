"""The log. Each kind of entry has its own wording or mark as well as its own colour."""

from functools import lru_cache

from attrs import frozen

from game.core.text import capitalised
from game.protocol.snapshot import LogEntry, LogKind, Snapshot
from game.ui.screen.marks import colour_of
from game.ui.style import INSERT, QUIET, REMARK, RGB, STRONG, TEXT, THOUGHT, Emphasis, Style, fade
from game.ui.text import Line, Span, wrap

LONGEST_ROW = 110
_STALE_STRENGTH = 66
_SOFT = Style(fade(TEXT.fg, 86))


@frozen
class Bookmark:
    """How far the player has read: whole entries, and then rows of the next."""

    entries: int = 0
    rows: int = 0


def entry_lines(snapshot: Snapshot, entry: LogEntry, width: int) -> list[Line]:
    # Matching on the label too keeps a voice that was not recognised from taking its owner's colour.
    speaker = next((person for person in snapshot.people if person.handle == entry.speaker), None)
    colour = TEXT.fg
    if speaker and entry.label and entry.label in speaker.label:
        colour = colour_of(speaker.regard)
    return _wrapped(entry, entry.speaker == snapshot.character, colour, min(width, LONGEST_ROW))


def unread_lines(snapshot: Snapshot, bookmark: Bookmark, message: str, width: int) -> list[Line]:
    lines = [
        line for entry in snapshot.log[bookmark.entries :] for line in entry_lines(snapshot, entry, width)
    ]
    remark = wrap([Span(capitalised(message), REMARK)], width) if message else []
    return lines[bookmark.rows :] + remark


def latest(snapshot: Snapshot) -> Bookmark:
    """Just before the entries of the last tick that had any."""
    first = len(snapshot.log)
    while first and snapshot.log[first - 1].tick == snapshot.log[-1].tick:
        first -= 1
    return Bookmark(first)


def advanced(snapshot: Snapshot, bookmark: Bookmark, rows: int, width: int) -> Bookmark:
    rows += bookmark.rows
    for index in range(bookmark.entries, len(snapshot.log)):
        length = len(entry_lines(snapshot, snapshot.log[index], width))
        if rows < length:
            return Bookmark(index, rows)
        rows -= length
    return Bookmark(len(snapshot.log))


def read_lines(snapshot: Snapshot, bookmark: Bookmark, width: int, count: int) -> list[Line]:
    """The last rows before the bookmark, dimmed."""
    if count <= 0:
        return []
    entries = snapshot.log[max(bookmark.entries - count, 0) : bookmark.entries]
    lines = [line for entry in entries for line in entry_lines(snapshot, entry, width)]
    if bookmark.rows:
        lines += unread_lines(snapshot, Bookmark(bookmark.entries), "", width)[: bookmark.rows]
    return [[_stale(span) for span in line] for line in lines[-count:]]


@lru_cache(maxsize=256)
def _stale(span: Span) -> Span:
    return Span(
        span.text, Style(fade(span.style.fg, _STALE_STRENGTH), None, span.style.emphasis & ~Emphasis.BOLD)
    )


@lru_cache(maxsize=4096)
def _wrapped(entry: LogEntry, own: bool, colour: RGB, width: int) -> list[Line]:
    name = capitalised(entry.label or "someone")
    text = entry.text.strip()
    match entry.kind:
        case LogKind.THOUGHT:
            spans = [Span(f"~ {text}", THOUGHT)]
        case LogKind.SPEECH if own:
            spans = [Span("You: ", STRONG), Span(text, _SOFT)]
        case LogKind.SPEECH:
            spans = [Span(f"{name}: ", Style(colour, emphasis=Emphasis.BOLD)), Span(text)]
        case LogKind.OVERHEARD:
            spans = [
                Span(name, Style(colour)),
                Span(", overheard: ", QUIET),
                Span(text, _SOFT.plus(Emphasis.ITALIC)),
            ]
        case LogKind.INSERT:
            sender = f"[{name}]" if entry.label else "[Insert]"
            spans = [Span(f"{sender} ", INSERT.plus(Emphasis.BOLD)), Span(text, INSERT)]
        case LogKind.NOTICE:
            spans = [Span("• ", QUIET), Span(text)]
    return wrap(spans, width, indent=2)
