"""Keys that let time pass. None of them uses up a countdown without asking."""

import re

from attrs import evolve

from game.core.clock import MINUTES_PER_DAY, TICKS_PER_MINUTE
from game.protocol.commands import Listen, Wait
from game.protocol.snapshot import LAST_WARNING, LogKind, Snapshot
from game.ui.keys import key_line
from game.ui.modes.asking import ask_text
from game.ui.modes.seat import Seat
from game.ui.screen.dangers import eats_a_countdown, ticks_to_spare
from game.ui.style import WARNING
from game.ui.text import paragraph

_OPEN_WAIT_TICKS = 60 * TICKS_PER_MINUTE
_LONGEST_WARY_WAIT = 5
_MOMENT = TICKS_PER_MINUTE // 3


def pause(seat: Seat, ticks: int) -> None:
    """Wait a moment, with no message about why the wait ended: the log has just said."""
    seat.do(Wait(ticks))
    seat.stopped = ""


def hear_out(seat: Seat) -> None:
    """Wait for the next line, still listening if they were. If none comes, say so."""
    before = seat.snapshot

    def has_a_message() -> bool:
        news = seat.session.snapshot().log[len(before.log) :]
        return any(entry.kind in (LogKind.INSERT, LogKind.SPEECH) for entry in news)

    # A message that would not break a longer wait is still the next line.
    if before.listening:
        seat.do(Listen())
    else:
        seat.do(Wait(2 * TICKS_PER_MINUTE), until=has_a_message)
    if len(seat.snapshot.log) > len(before.log):
        seat.stopped = ""
    elif not (seat.stopped or seat.message):
        seat.message = f"Nothing more is said. It is {seat.snapshot.time}."


def wait_until(seat: Seat) -> None:
    snapshot = seat.snapshot
    due = seat.tutor.unfinished_wait(snapshot) or _next_appointment(snapshot)
    usual, advice = _usual_wait(snapshot, due)
    if (answer := ask_text(seat, "Wait until:", advice, "wait")) is None:
        return
    try:
        ticks = ticks_to_wait(answer, snapshot) if answer else usual
    except ValueError as error:
        seat.message = f"{error}."
        return
    until = snapshot.tick + ticks
    if not answer or _means_to_wait(seat, until):
        seat.tutor.last_wait = (until, snapshot.position) if answer or until == due else None
        seat.do(Wait(ticks))


def _next_appointment(snapshot: Snapshot) -> int | None:
    ticks = (snapshot.lead.due if snapshot.lead else None, *(danger.opens for danger in snapshot.dangers))
    return min(filter(None, ticks), default=None)


def _usual_wait(snapshot: Snapshot, due: int | None) -> tuple[int, str]:
    """The ticks that Enter alone waits for, and the words that say so."""
    # A danger with no deadline has no time to use up, and whatever comes of it stops the wait.
    snapshot = evolve(snapshot, dangers=tuple(danger for danger in snapshot.dangers if danger.due))
    if eats_a_countdown(snapshot, due or snapshot.tick + _OPEN_WAIT_TICKS):
        minutes = min(ticks_to_spare(snapshot) // 2 // TICKS_PER_MINUTE, _LONGEST_WARY_WAIT)
        ticks, length = (minutes * TICKS_PER_MINUTE, f"{minutes} min") if minutes else (_MOMENT, "a moment")
        return ticks, f"Time is short, so Enter alone waits only {length}. Or a time, or minutes."
    if due:
        time = snapshot.clock.time_at(due)
        return due - snapshot.tick, f"Just Enter, for {time}; or another time; or minutes, like 10."
    example = snapshot.clock.time_at(snapshot.tick + 30 * TICKS_PER_MINUTE)
    advice = f"A time, like {example}; minutes, like 10; or just Enter, until something happens."
    return _OPEN_WAIT_TICKS, advice


def _means_to_wait(seat: Seat, until: int) -> bool:
    """Only a letter says yes, so that neither the same key again nor Enter can."""
    if not eats_a_countdown(seat.snapshot, until):
        return True
    time = seat.snapshot.clock.time_at(until)
    warning = f"Waiting until {time} throws away your time to act on what is in red. Do it anyway?"
    keys = key_line(("y", "let the time go"), ("escape", "no"))
    view = evolve(seat.view(), hint=(), keys=keys, tray=lambda width: paragraph(warning, width, WARNING))
    return seat.display.key(seat.screen(view)) == "y"


def skip_ahead(seat: Seat) -> None:
    """Wait for the lead's appointment, or else the next lead.

    Talk, a discovery or a new danger stops it. While a danger shows, so does anything that stops a wait.
    """
    lead, dangers = seat.snapshot.lead, seat.snapshot.dangers
    if lead is None:
        seat.message = "You have no lead to skip past."
        return
    until = _next_appointment(seat.snapshot) or seat.snapshot.tick + _OPEN_WAIT_TICKS
    if not _means_to_wait(seat, until):
        return
    warnings = (danger.due - LAST_WARNING for danger in dangers if danger.due)
    until = min([until, *(tick for tick in warnings if tick > seat.snapshot.tick)])
    while seat.snapshot.tick < until:
        outcome = seat.do(Wait(until - seat.snapshot.tick))
        now = outcome.snapshot
        moved_on = (lead.due is None and now.lead != lead) or dangers or now.dangers
        if moved_on or not outcome.interrupted or now.conversation or now.discovery or now.ending:
            break


def ticks_to_wait(answer: str, snapshot: Snapshot) -> int:
    """Raises ValueError."""
    if minutes := re.fullmatch(r"\+?(\d{1,2}|\d{3,4}(?=\s*m))\s*(m|mins?|minutes?)?", answer):
        ticks = min(int(minutes[1]), MINUTES_PER_DAY) * TICKS_PER_MINUTE
    else:
        with_colon = re.sub(r"^(\d{1,2})(\d\d)$", r"\1:\2", answer)
        ticks = snapshot.clock.ticks_until_meant(with_colon, snapshot.tick)
    if not ticks:
        raise ValueError(f"it is {snapshot.time} now")
    return ticks
