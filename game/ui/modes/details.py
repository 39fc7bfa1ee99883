"""What an option may still need before it can be said: a time, or evidence."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from attrs import evolve

from game.core.clock import HALF_DAY, TICKS_PER_MINUTE, parse_time
from game.core.text import capitalised
from game.protocol.commands import Accuse, Command, Confront, LieWhere
from game.protocol.snapshot import Option, Snapshot
from game.ui.editing import edited
from game.ui.keys import key_line
from game.ui.modes.evidence import EvidencePage
from game.ui.modes.seat import Seat
from game.ui.screen.options import title_rule
from game.ui.style import CURSOR, QUIET, WARNING
from game.ui.text import Line, Span, shortened

_MINUTE_STEPS = {"left": -5, "right": 5, "down": -30, "up": 30}
_EITHER_SIDE = 10 * TICKS_PER_MINUTE


def completed(seat: Seat, option: Option, show_board: Callable[[], None]) -> Command | None:
    """None if the player backs out."""
    command: Any = option.command
    if isinstance(command, Accuse):
        return EvidencePage(seat, option, show_board).accusation(command)
    if isinstance(command, Confront) and option.evidence:
        return EvidencePage(seat, option, show_board).challenge(command)
    if isinstance(command, LieWhere) and option.asks_time:
        return _ask_span(seat, option.label, command)
    if option.asks_time:
        time = ask_time(seat, option.label, command.at)
        command = evolve(command, at=time) if time else None
    done: Command | None = command
    return done


def _ask_span(seat: Seat, label: str, lie: LieWhere) -> LieWhere | None:
    snapshot, clock = seat.snapshot, seat.snapshot.clock
    middle = clock.tick_at(parse_time(lie.at or snapshot.time))
    start, end = max(middle - _EITHER_SIDE, min(middle, 0)), min(middle + _EITHER_SIDE, snapshot.tick)
    while since := ask_time(seat, label, clock.time_at(start), "From"):
        start = clock.tick_at(parse_time(since))
        if until := ask_time(seat, label, clock.time_at(max(start, end)), f"From {since} until"):
            return evolve(lie, at=since, until=until)
    return None


def past_time(typed: str, suggested: str, snapshot: Snapshot) -> str:
    """`1430`, `2:30`, or `35` for that minute of the suggested hour. Raises ValueError."""
    if re.fullmatch(r"\d\d?", typed):
        typed = f"{suggested[:2]}:{int(typed):02}"
    minute, clock = parse_time(re.sub(r"^(\d{1,2})(\d\d)$", r"\1:\2", typed) or suggested), snapshot.clock
    for meant in (minute, minute + HALF_DAY) if minute < HALF_DAY else (minute,):
        if (tick := clock.tick_at(meant)) <= snapshot.tick:
            return clock.time_at(tick)
    raise ValueError(f"that is still to come; it is {snapshot.time} now")


def ask_time(seat: Seat, question: str, suggested: str | None, prompt: str = "At about") -> str | None:
    snapshot, clock = seat.snapshot, seat.snapshot.clock
    time, typed, problem = suggested or snapshot.time, "", ""
    recent = list(dict.fromkeys([time, *reversed(seat.times_asked)]))
    while True:
        keys = key_line(
            ("enter", "that time"),
            (" ←→", "5 min"),
            (" ↑↓", "30 min"),
            (" 0-9", "type it"),
            *([("tab", f"{recent[1]} again")] if recent[1:] else []),
            ("escape", "back"),
        )
        tray = partial(_time_form, question, prompt, typed or time, problem)
        key, problem = seat.display.key(seat.screen(evolve(seat.view(), keys=keys, tray=tray))), ""
        if key == "escape":
            return None
        if key == "enter":
            try:
                seat.times_asked.append(past_time(typed, time, snapshot))
                return seat.times_asked[-1]
            except ValueError as error:
                typed, problem = "", f"{capitalised(str(error))}."
        elif key == "tab":
            recent.append(recent.pop(0))
            time, typed = recent[0], ""
        elif key in _MINUTE_STEPS:
            with suppress(ValueError):
                time = past_time(typed, time, snapshot)
            tick = clock.tick_at(parse_time(time)) + _MINUTE_STEPS[key] * TICKS_PER_MINUTE
            time, typed = clock.time_at(min(tick, snapshot.tick)), ""
        else:
            typed = edited(typed, key)[: len("12:30 pm")]


def _time_form(question: str, prompt: str, time: str, problem: str, width: int) -> list[Line]:
    title = title_rule([Span(shortened(capitalised(question), width - 8), QUIET)], width)
    return [title, [Span(f"{prompt}  ‹ "), Span(f" {time} ", CURSOR), Span(" ›  "), Span(problem, WARNING)]]
