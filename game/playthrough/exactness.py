"""Telling a user what can be trusted of a game that was played under other rules."""

from collections.abc import Iterable

from game.core.text import listed
from game.sim.rules import RULES
from game.store.chronicle import Strayed, every
from game.store.recording import Recording


def is_of_other_rules(recording: Recording) -> bool:
    return any(entry.rules != RULES for entry in recording.entries)


def rules_notice(recording: Recording) -> str:
    """Which views of the game are exact; empty if it was played under today's rules."""
    if not is_of_other_rules(recording):
        return ""
    versions = listed([str(version) for version in sorted({entry.rules for entry in recording.entries})])
    if recording.chronicle and not every(Strayed, recording.chronicle):
        exact, replayed = "the report, the checkpoints and the end", "other ticks, `why` and `coverage`"
    else:
        exact, replayed = "the state that was saved", "all else that comes from format 1"
    return f"Played under rules {versions}; today's are {RULES}. Exact: {exact}. Not exact: {replayed}."


def stray_notice(strays: Iterable[Strayed], tick: int) -> str:
    """Empty unless this tick comes from a format 1 save that no longer replays."""
    astray = any(strayed.start <= tick < strayed.end for strayed in strays)
    return "Not exact: this comes from a format 1 save that no longer replays as played." if astray else ""
