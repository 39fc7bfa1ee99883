"""The log as plain text."""

from game.core.clock import Clock
from game.core.text import capitalised
from game.protocol.snapshot import EndingView, LogEntry, LogKind


def entry_in_words(entry: LogEntry, clock: Clock) -> str:
    speaker = f"{capitalised(entry.label)}: " if entry.label else ""
    kind = "" if entry.kind is LogKind.SPEECH else f"[{entry.kind}] "
    text = entry.text.replace("\n", "\n       ")
    return f"{clock.time_at(entry.tick)}  {kind}{speaker}{text}"


def ending_in_words(ending: EndingView) -> str:
    return "\n".join([f"== {ending.title} ({ending.id}) ==", *ending.paragraphs])
