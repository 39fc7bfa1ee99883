"""What an option may still need before it can be said: a time, or evidence."""

import re
from contextlib import suppress
from functools import partial
from typing import Any

from attrs import evolve

from game.core.clock import HALF_DAY, TICKS_PER_MINUTE, parse_time
from game.core.text import capitalised
from game.protocol.commands import Command
from game.protocol.snapshot import Option, Snapshot
from game.ui.editing import edited
from game.ui.keys import key_line
from game.ui.modes.menu import Item, Menu
from game.ui.modes.seat import Seat
from game.ui.screen.options import title_rule
from game.ui.style import CURSOR, KEY, QUIET, WARNING
from game.ui.text import Line, Span, shortened, wrap

_MINUTE_STEPS = {"left": -5, "right": 5, "down": -30, "up": 30}
_MOST_EVIDENCE, _EVIDENCE_ROWS = 3, 10


def completed(seat: Seat, option: Option) -> Command | None:
    """None if the player backs out."""
    command: Any = option.command
    if option.asks_time:
        if (time := ask_time(seat, option.label, command.at)) is None:
            return None
        command = evolve(command, at=time)
    if option.evidence:
        if (evidence := _ask_evidence(seat, option)) is None:
            return None
        command = evolve(command, evidence=evidence)
    done: Command = command
    return done


def past_time(typed: str, suggested: str, snapshot: Snapshot) -> str:
    """`1430`, `2:30`, or `35` for that minute of the suggested hour. Raises ValueError."""
    if re.fullmatch(r"\d\d?", typed):
        typed = f"{suggested[:2]}:{int(typed):02}"
    minute, clock = parse_time(re.sub(r"^(\d{1,2})(\d\d)$", r"\1:\2", typed) or suggested), snapshot.clock
    for meant in (minute, minute + HALF_DAY) if minute < HALF_DAY else (minute,):
        if (tick := clock.tick_at(meant)) <= snapshot.tick:
            return clock.time_at(tick)
    raise ValueError(f"that is still to come; it is {snapshot.time} now")


def ask_time(seat: Seat, question: str, suggested: str | None) -> str | None:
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
        tray = partial(_time_form, question, typed or time, problem)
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


def _time_form(question: str, time: str, problem: str, width: int) -> list[Line]:
    title = title_rule([Span(shortened(capitalised(question), width - 8), QUIET)], width)
    return [title, [Span("At about  ‹ "), Span(f" {time} ", CURSOR), Span(" ›  "), Span(problem, WARNING)]]


def _ask_evidence(seat: Seat, option: Option) -> tuple[str, ...] | None:
    """Have the player pick evidence. It is listed by time, so that the order does not give away the best."""
    picked: list[str] = []

    def rows(handle: str, text: str, width: int) -> list[Line]:
        return wrap([Span("[x] " if handle in picked else "[ ] ", KEY), Span(capitalised(text))], width, 4)[
            :2
        ]

    def tray(width: int) -> list[Line]:
        title = f"{shortened(capitalised(option.label), width - 24)}. What shows it?"
        return [title_rule([Span(title, QUIET)], width), *menu.lines(width, _EVIDENCE_ROWS)]

    handles = {text: handle for handle, text in reversed(option.evidence)}
    texts = sorted(handles, key=lambda text: (re.findall(r"\d\d:\d\d", text), text))
    menu = Menu([Item(handles[text], partial(rows, handles[text], text)) for text in texts])
    while True:
        enter = ("enter", "say it") if picked else ("0", "give no evidence")
        keys = key_line((" 1-9 Space", "pick up to three"), (" ↑↓", "select"), enter, ("escape", "back"))
        key = seat.display.key(seat.screen(evolve(seat.view(), keys=keys, tray=tray)))
        if key == "escape":
            return None
        if key == enter[0]:
            return tuple(picked)
        if key == "space" or menu.press(key, seat.keymap):
            others = [handle for handle in picked if handle != menu.value]
            picked[:] = others if menu.value in picked else [*others, menu.value][-_MOST_EVIDENCE:]
