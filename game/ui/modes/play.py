"""The main loop: the map, and the keys that work on it."""

from collections.abc import Callable
from functools import partial

from game.protocol.commands import Face, Listen, Move
from game.protocol.snapshot import EndingView, Option
from game.ui.display import Quit
from game.ui.drivers import Click
from game.ui.keys import MOVES, TURNS, Action
from game.ui.modes import acts, debug, handling, waiting
from game.ui.modes.board import open_board
from game.ui.modes.conversation import Choosing
from game.ui.modes.details import completed
from game.ui.modes.help import read_help
from game.ui.modes.history import read_log
from game.ui.modes.look import click, look
from game.ui.modes.notebook import open_notebook
from game.ui.modes.seat import Seat
from game.ui.modes.theories import choose_theories
from game.ui.modes.travel import go_on, station_map, travel
from game.ui.screen.numbering import Numbering


def _toggle_cones(seat: Seat) -> None:
    seat.cones = not seat.cones
    seat.message = f"The floor that others can see is {'shown' if seat.cones else 'hidden'}."


def _toggle_zoom(seat: Seat) -> None:
    seat.columns = 3 - seat.columns


def _read_log(seat: Seat) -> None:
    read_log(seat.display, seat.snapshot)
    if seat.more_to_read:
        seat.skip_to_end()


def _quit(_: Seat) -> None:
    raise Quit


Handlers = dict[Action, Callable[[Seat], object]]

_TAKING_TIME: Handlers = {
    Action.TURN: acts.turn,
    Action.WAIT: partial(waiting.pause, ticks=1),
    Action.HEAR_OUT: waiting.hear_out,
    Action.WAIT_UNTIL: waiting.wait_until,
    Action.SKIP: waiting.skip_ahead,
    Action.TALK: acts.talk_or_use,
    Action.TAKE: handling.take,
    Action.DROP: handling.drop,
    Action.PUT: handling.put,
    Action.GO: travel,
    Action.GO_ON: go_on,
    Action.FOLLOW: acts.follow,
    Action.LISTEN: lambda seat: seat.do(Listen()),
}
_FREE: Handlers = {
    Action.LOOK: look,
    Action.NOTEBOOK: lambda seat: open_notebook(seat.display, seat.snapshot, seat.session.notebook()),
    Action.BOARD: open_board,
    Action.THEORIES: choose_theories,
    Action.LOG: _read_log,
    Action.MAP: station_map,
    Action.ZOOM: _toggle_zoom,
    Action.CONES: _toggle_cones,
    Action.NOTE: acts.note,
    Action.SAVE: acts.save,
    Action.QUIT: _quit,
    Action.HELP: lambda seat: read_help(seat.display, debug=seat.debug),
}
_DEBUG: Handlers = {Action.MINDS: debug.visit_minds, Action.RELOAD: debug.reload_story}


def play_until_ending(seat: Seat) -> EndingView:
    choosing: Choosing | None = None
    numbering = Numbering()
    while seat.snapshot.ending is None:
        talk = seat.snapshot.conversation
        if talk is None or (
            choosing and (choosing.talk.partner, choosing.talk.began) != (talk.partner, talk.began)
        ):
            numbering.start_afresh()
        if choosing is None or choosing.talk is not talk:
            under_threat = any(danger.due is None for danger in seat.snapshot.dangers)
            choosing = Choosing(talk, seat.keymap, numbering, under_threat) if talk else None
        if (event := seat.read(choosing)) is None:
            continue
        if isinstance(event, Click):
            click(seat, event)
        elif not isinstance(event, str):
            seat.message = "Pasted text is ignored here."
        elif seat.more_to_read and event in ("space", "enter"):
            seat.turn_page()
        elif choosing and choosing.takes(event):
            seat.message, seat.was_talking = "", True
            choosing = None if _converse(seat, choosing.press(event)) else choosing
        elif seat.is_too_late(event):
            seat.message, seat.was_talking = "The conversation is over.", False
        else:
            _press(seat, event)
    return seat.snapshot.ending


def _converse(seat: Seat, chosen: Option | Action | None) -> bool:
    """Whether something was said."""
    if isinstance(chosen, Action):
        _FREE[chosen](seat)
    elif chosen and (command := completed(seat, chosen, partial(open_board, seat))):
        return not seat.do(command).refused
    return False


def _press(seat: Seat, key: str) -> None:
    action = seat.keymap.action(key)
    handlers = _TAKING_TIME | _FREE | (_DEBUG if seat.debug else {})
    seat.message, seat.was_talking = "", seat.snapshot.conversation is not None
    if action in MOVES:
        seat.do(Move(MOVES[action]))
    elif action in TURNS:
        seat.do(Face(TURNS[action]))
    elif action in _TAKING_TIME and seat.snapshot.conversation:
        seat.message = "You are in a conversation. Press a number or type to speak, or Esc to leave."
    elif action in handlers:
        seat.tutor.used(action)
        handlers[action](seat)
    elif key == "wheel-up":
        _read_log(seat)
    elif key == "escape" and seat.more_to_read:
        seat.skip_to_end()
    elif key not in ("escape", "wheel-down"):
        seat.session.record_unknown_key(key)
        seat.message = seat.keymap.advice(key)
