"""Choosing somewhere to go. Typing narrows the list."""

from functools import partial

from attrs import evolve

from game.core.geometry import tiles_apart
from game.core.text import capitalised
from game.protocol.commands import Go
from game.protocol.notebook import Destination
from game.ui.keys import key_line
from game.ui.modes.asking import edited
from game.ui.modes.menu import Item, Menu, item
from game.ui.modes.seat import Seat
from game.ui.style import CURSOR, FAINT, STRONG
from game.ui.text import Line, Span

_GROUPS = {"place": "Places", "person": "People", "thing": "Things"}
_ARRIVED = 2


def travel(seat: Seat) -> None:
    destinations = seat.session.notebook().destinations
    if not destinations:
        seat.message = "You know of nowhere to go yet."
    elif chosen := _choose(seat, destinations):
        lead = seat.snapshot.lead
        seat.sought = chosen.handle
        outcome = seat.do(Go(chosen.handle))
        short = outcome.interrupted and tiles_apart(seat.snapshot.position, chosen.position) > _ARRIVED
        seat.errand = chosen.handle if short and seat.snapshot.lead == lead else None


def _choose(seat: Seat, destinations: tuple[Destination, ...]) -> Destination | None:
    items = _items(seat, destinations)
    menu, typed = Menu(items), ""
    menu.index = next((index for index, entry in enumerate(items) if entry.value.handle == seat.errand), 0)
    keys = key_line(
        ("enter", "go"),
        (" ↑↓ 1-9", "choose"),
        ("tab", "next group"),
        (" a-z", "search"),
        ("escape", "cancel"),
    )
    while True:
        cursor = menu.value.position if menu.items else None
        view = evolve(seat.view(), hint=(), keys=keys, cursor=cursor, side=partial(_panel, menu, typed))
        event = seat.display.read(seat.screen(view))
        if event == "escape":
            return None
        picks = isinstance(event, str) and event.isdigit() and not typed
        if not picks and (text := edited(typed, event)) != typed:
            typed = text
            found = [entry for entry in items if typed.casefold() in entry.value.label.casefold()]
            menu = Menu(found, numbered=not typed)
        elif isinstance(event, str) and menu.press(event, seat.keymap):
            return menu.value


def _items(seat: Seat, destinations: tuple[Destination, ...]) -> list[Item[Destination]]:
    """The lead first, then a journey that was cut short, then what is in sight, then the rest by kind."""
    lead = seat.snapshot.lead.target if seat.snapshot.lead else None
    order = ["Your lead", "Where you were going", "In sight", *_GROUPS.values()]
    in_sight = {("person", person.handle) for person in seat.snapshot.people if person.visible}
    in_sight |= {("thing", thing.handle) for thing in seat.snapshot.things if thing.visible}

    def remark(destination: Destination) -> str:
        return "" if destination.group == "person" and group(destination) == order[2] else destination.remark

    def group(destination: Destination) -> str:
        pinned = {seat.errand: order[1], lead: order[0]}
        near = (destination.group, destination.handle) in in_sight
        return pinned.get(destination.handle) or (order[2] if near else _GROUPS[destination.group])

    items = [item(place, capitalised(place.label), remark(place), group(place)) for place in destinations]
    return sorted(items, key=lambda entry: order.index(entry.group))


def _panel(menu: Menu[Destination], typed: str, width: int, height: int) -> list[Line]:
    title = [Span("Go to ", STRONG), Span(typed[-(width - 8) :]), Span("_" if typed else "", CURSOR)]
    return [title, *(menu.lines(width, height - 1) or [[Span("nothing by that name", FAINT)]])]
