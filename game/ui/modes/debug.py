"""For `--debug`: the truth, other people's views, and reloading the story."""

from functools import partial

from game.core.errors import ReachError
from game.core.geometry import DELTAS
from game.protocol.commands import Wait
from game.ui.keys import Action, key_line
from game.ui.modes.history import read_log
from game.ui.modes.menu import Menu, item
from game.ui.modes.notebook import open_notebook
from game.ui.modes.pages import pick, read_page
from game.ui.modes.seat import Seat
from game.ui.screen.main import View, draw_screen
from game.ui.style import WARNING
from game.ui.text import Span, paragraph, shortened

_TRUTH = ""
_PAN = 5


def visit_minds(seat: Seat) -> None:
    """The truth comes first, then those in sight, then everyone else."""
    display, session, keymap = seat.display, seat.session, seat.keymap
    in_sight = {person.handle for person in seat.snapshot.people if person.visible}
    minds = sorted(session.minds(), key=lambda mind: mind.handle not in in_sight)
    stops = [(_TRUTH, "The truth"), *((mind.handle, mind.name) for mind in minds)]
    steps = {"shift+tab": -1, **dict.fromkeys(("tab", *keymap.keys[Action.MINDS]), 1)}
    offers = {
        Action.MINDS: "next",
        Action.GO: "choose",
        Action.NOTEBOOK: "notebook",
        Action.LOG: "log",
        Action.WAIT: "wait",
    }
    keys = key_line(
        *((keymap.first(action), word) for action, word in offers.items()),
        (f" {keymap.movement}", "pan"),
        ("escape", "back"),
    )
    index, focus = 0, None
    while True:
        handle, name = stops[index]
        snapshot = session.truth() if handle == _TRUTH else session.view_of(handle)
        banner = [Span(f"{shortened(name, 22)} {index + 1}/{len(stops)}", WARNING)]
        view = View(keymap=keymap, cones=seat.cones, banner=banner, keys=keys, focus=focus)
        key = display.key(partial(draw_screen, snapshot=snapshot, view=view))
        if key == "escape":
            return
        if key in steps:
            index, focus = (index + steps[key]) % len(stops), None
        elif direction := keymap.direction(key):
            (x, y), (dx, dy) = focus or snapshot.position, DELTAS[direction]
            focus = x + _PAN * dx, y + _PAN * dy
        match keymap.action(key):
            case Action.GO:
                menu = Menu([item(number, name) for number, (_, name) in enumerate(stops)], index)
                if (chosen := pick(display, "Whose view?", menu)) is not None:
                    index, focus = chosen, None
            case Action.NOTEBOOK if handle != _TRUTH:
                open_notebook(display, snapshot, session.notebook_of(handle))
            case Action.LOG:
                read_log(display, snapshot)
            case Action.WAIT:
                seat.do(Wait())


def reload_story(seat: Seat) -> None:
    try:
        seat.message = seat.session.reload_story()
    except ReachError as error:
        problems = str(error)
        read_page(seat.display, "The story was not reloaded", lambda width: paragraph(problems, width))
        seat.message = "Going on with the story as it was."
    else:
        seat.refresh()
