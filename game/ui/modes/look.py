"""Looking at a tile, a thing, a person or a ghost. It takes no time."""

from functools import partial

from attrs import evolve

from game.core.geometry import Position, distance_squared, step
from game.protocol.commands import Go
from game.protocol.notebook import Notebook
from game.protocol.snapshot import Snapshot
from game.ui.display import Quit
from game.ui.drivers import Click
from game.ui.keys import MOVES, TURNS, Action, key_line, label
from game.ui.modes.notebook import open_notebook, read_person
from game.ui.modes.seat import Seat
from game.ui.screen.description import describe, page_of, person_at, thing_at
from game.ui.screen.figures import is_on_map
from game.ui.screen.terrain import tile_at
from game.ui.style import FAINT
from game.ui.text import Line, Span

_STRIDE = 5
_CYCLE = {"tab": 1, "space": 1, "shift+tab": -1}


def look(seat: Seat, start: Position | None = None) -> None:
    snapshot, notebook, keymap = seat.snapshot, seat.session.notebook(), seat.keymap
    targets = _targets(snapshot)
    cursor = start or targets[0]
    more = keymap.first(Action.NOTEBOOK)
    keys = key_line(
        ("tab", "next"),
        (f" {keymap.movement}", "move"),
        ("enter", "go there"),
        (more, "notebook"),
        ("escape", "back"),
    )
    while True:
        panel = partial(_panel, snapshot, notebook, cursor, label(more))
        view = evolve(seat.view(), hint=(), keys=keys, cursor=cursor, side=panel)
        event = seat.display.read(seat.screen(view))
        action = keymap.action(event) if isinstance(event, str) else None
        clicked = seat.tile_at(event.cell) if isinstance(event, Click) else None
        if event == "escape" or action is Action.LOOK:
            return
        if action is Action.QUIT:
            raise Quit
        if event == "enter" or action is Action.GO or clicked == cursor:
            go_to(seat, cursor)
            return
        if action is Action.NOTEBOOK:
            page = page_of(notebook, person_at(snapshot, cursor))
            if page:
                read_person(seat.display, page)
            else:
                open_notebook(seat.display, snapshot, notebook)
        elif isinstance(event, str) and event in _CYCLE:
            index = targets.index(cursor) + _CYCLE[event] if cursor in targets else 0
            cursor = targets[index % len(targets)]
        else:
            cursor = clicked or _moved(cursor, action)


def click(seat: Seat, event: Click) -> None:
    """Goes to known ground, and looks at anyone or anything. The right button always looks."""
    if tile := seat.tile_at(event.cell):
        if event.right or seat.snapshot.conversation or tile in _targets(seat.snapshot):
            look(seat, tile)
        else:
            go_to(seat, tile)


def go_to(seat: Seat, tile: Position) -> None:
    snapshot = seat.snapshot
    lying = next((item for item in snapshot.items if item.position == tile), None)
    there = person_at(snapshot, tile) or thing_at(snapshot, tile) or lying
    if snapshot.conversation:
        seat.message = "Leave the conversation first."
    elif there is None and tile_at(snapshot, tile) is None:
        seat.message = "You don't know the way there."
    elif tile != snapshot.position:
        seat.do(Go(there.handle if there else tile))


def _targets(snapshot: Snapshot) -> list[Position]:
    """People in sight, any who are doubted first; things in sight; ghosts; and last the player."""
    seen = sorted((person for person in snapshot.people if person.visible), key=lambda p: not p.contradicted)
    things = [thing.position for thing in snapshot.things if thing.visible]
    things += [item.position for item in snapshot.items if item.visible]
    things += [shape.position for shape in snapshot.shapes]
    things.sort(key=lambda tile: distance_squared(snapshot.position, tile))
    ghosts = [
        person.position for person in snapshot.people if not person.visible and is_on_map(snapshot, person)
    ]
    return list(dict.fromkeys([*(person.position for person in seen), *things, *ghosts, snapshot.position]))


def _moved(cursor: Position, action: Action | None) -> Position:
    if action in MOVES:
        return step(cursor, MOVES[action])
    if action in TURNS:
        for _ in range(_STRIDE):
            cursor = step(cursor, TURNS[action])
    return cursor


def _panel(
    snapshot: Snapshot, notebook: Notebook, tile: Position, more: str, width: int, height: int
) -> list[Line]:
    lines = describe(snapshot, notebook, tile, width)
    if len(lines) <= height:
        return lines
    return [*lines[: height - 1], [Span(f"Press {more} for the rest.", FAINT)]]
