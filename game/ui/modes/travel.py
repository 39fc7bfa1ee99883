"""Choosing somewhere to go. Typing narrows the list."""

from functools import partial

from attrs import evolve

from game.core.geometry import tiles_apart
from game.core.text import capitalised
from game.protocol.commands import Go
from game.protocol.notebook import Destination, DestinationKind
from game.ui.keys import key_line
from game.ui.modes.asking import edited
from game.ui.modes.menu import Item, Menu, item
from game.ui.modes.seat import Seat
from game.ui.style import CURSOR, FAINT, STRONG
from game.ui.text import Line, Span

_GROUPS = {DestinationKind.PLACE: "Places", DestinationKind.PERSON: "People", DestinationKind.THING: "Things"}
_LEAD, _CUT_SHORT, _IN_SIGHT = "Your lead", "Where you were going", "In sight"
_ORDER = (_LEAD, _CUT_SHORT, _IN_SIGHT, *_GROUPS.values())
_ARRIVED = 2


def travel(seat: Seat) -> None:
    destinations = seat.session.notebook().destinations
    if not destinations:
        seat.message = "You know of nowhere to go yet."
    elif chosen := _choose(seat, destinations):
        lead = seat.snapshot.lead
        seat.tutor.sought = chosen.handle
        outcome = seat.do(Go(chosen.handle))
        short = outcome.interrupted and tiles_apart(seat.snapshot.position, chosen.position) > _ARRIVED
        seat.unreached = chosen.handle if short and seat.snapshot.lead == lead else None


def _choose(seat: Seat, destinations: tuple[Destination, ...]) -> Destination | None:
    items = _items(seat, destinations)
    menu, typed = Menu(items), ""
    menu.index = next((index for index, entry in enumerate(items) if entry.value.handle == seat.unreached), 0)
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
    in_sight = {(DestinationKind.PERSON, person.handle) for person in seat.snapshot.people if person.visible}
    in_sight |= {(DestinationKind.THING, thing.handle) for thing in seat.snapshot.things if thing.visible}

    def remark(destination: Destination) -> str:
        in_plain_view = destination.group == DestinationKind.PERSON and group(destination) == _IN_SIGHT
        return "" if in_plain_view else destination.remark

    def group(destination: Destination) -> str:
        pinned = {seat.unreached: _CUT_SHORT, lead: _LEAD}
        near = (destination.group, destination.handle) in in_sight
        return pinned.get(destination.handle) or (_IN_SIGHT if near else _GROUPS[destination.group])

    items = [item(place, capitalised(place.label), remark(place), group(place)) for place in destinations]
    return sorted(items, key=lambda entry: _ORDER.index(entry.group))


def _panel(menu: Menu[Destination], typed: str, width: int, height: int) -> list[Line]:
    title = [Span("Go to ", STRONG), Span(typed[-(width - 8) :]), Span("_" if typed else "", CURSOR)]
    return [title, *(menu.lines(width, height - 1) or [[Span("nothing by that name", FAINT)]])]
