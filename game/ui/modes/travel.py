"""Choosing somewhere to go, from beside the map or on the plan of the station. Typing narrows the list."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from game.core.geometry import bearing, tiles_apart
from game.core.text import capitalised, counted
from game.protocol.commands import Go
from game.protocol.game import Outcome
from game.protocol.notebook import Destination, DestinationKind, Notebook
from game.protocol.snapshot import LeadView
from game.ui.display import Draw
from game.ui.editing import edited
from game.ui.keys import Action, key_line, label
from game.ui.modes.menu import Item, Menu, item
from game.ui.modes.seat import Seat
from game.ui.screen.overview import draw_overview
from game.ui.search import folded, search
from game.ui.style import CURSOR, FAINT, STRONG
from game.ui.text import Line, Span, paragraph

_GROUPS = {DestinationKind.PLACE: "Places", DestinationKind.PERSON: "People", DestinationKind.THING: "Things"}
_DANGER = "To head off the danger"
_LEAD, _CUT_SHORT, _SUSPECTS, _IN_SIGHT = "Your lead", "Where you were going", "Suspects", "In sight"
_ORDER = (_LEAD, _DANGER, _CUT_SHORT, _SUSPECTS, _IN_SIGHT, *_GROUPS.values())
_ARRIVED = 2
_HIDING = "hiding/place"
_KEYS = key_line(
    ("enter", "go"), (" ↑↓ 1-9", "choose"), ("tab", "next group"), (" a-z", "search"), ("escape", "cancel")
)

Choices = Menu[Destination | None]
"""None stands for a lead that points nowhere."""


def travel(seat: Seat) -> None:
    notebook = seat.session.notebook()

    def screen(menu: Choices, typed: str) -> Draw:
        cursor = menu.value.position if menu.items and menu.value else None
        side = partial(_panel, notebook, menu, typed)
        return seat.screen(evolve(seat.view(), hint=(), keys=_KEYS, marked=cursor, side=side))

    _go(seat, _destinations(seat, notebook), screen)


def station_map(seat: Seat) -> None:
    notebook = seat.session.notebook()

    def screen(menu: Choices, typed: str) -> Draw:
        chosen = menu.value if menu.items else None
        listing = partial(_panel, notebook, menu, typed)
        return lambda canvas: draw_overview(canvas, seat.snapshot, notebook, chosen, typed, listing, _KEYS)

    _go(seat, _destinations(seat, notebook), screen, closers=seat.keymap.keys[Action.MAP])


def _go(
    seat: Seat,
    destinations: tuple[Destination, ...],
    screen: Callable[[Choices, str], Draw],
    closers: tuple[str, ...] = (),
) -> None:
    items = _items(seat, destinations)
    menu, typed = Menu(items), ""
    while (event := seat.display.read(screen(menu, typed))) not in ("escape", *(() if typed else closers)):
        picks = isinstance(event, str) and event.isdigit() and not typed
        if not picks and (text := edited(typed, event)) != typed:
            typed = text
            menu = Menu(_found(typed, items), numbered=False) if typed else Menu(items)
        elif isinstance(event, str) and menu.press(event, seat.keymap):
            set_out(seat, menu.value)
            return


def _destinations(seat: Seat, notebook: Notebook) -> tuple[Destination, ...]:
    here, corner = seat.snapshot.position, seat.snapshot.hiding_place
    if corner is None:
        return notebook.destinations
    remark = (
        f"{counted(tiles_apart(here, corner), 'pace')} {bearing(here, corner).word}"
        if corner != here
        else "here"
    )
    return Destination(
        _HIDING, "a dark corner", DestinationKind.PLACE, corner, remark
    ), *notebook.destinations


def destination_of(seat: Seat, handle: str) -> Destination | None:
    return next((one for one in _destinations(seat, seat.session.notebook()) if one.handle == handle), None)


def _found(typed: str, items: list[Item[Destination | None]]) -> list[Item[Destination | None]]:
    """Someone's name means that person, and not a thing that is called after them."""
    theirs = f"{folded(typed)}'s "
    meant = (entry for entry in items if entry.value and not folded(entry.value.label).startswith(theirs))
    found = search(typed, meant, lambda entry: entry.value.label if entry.value else "")
    return [evolve(entry, group="") for entry in found]


def set_out(seat: Seat, chosen: Destination | None) -> None:
    lead = seat.snapshot.lead
    if seat.snapshot.conversation:
        seat.message = "Leave the conversation first."
    elif chosen is None:
        wait = label(seat.keymap.first(Action.WAIT_UNTIL))
        seat.message = f"Your lead points nowhere in particular. Ask, look about, or wait ({wait})."
    else:
        seat.tutor.sought = chosen.handle
        target = chosen.position if chosen.handle == _HIDING else chosen.handle
        seat.do(Go(target), partial(_note_if_cut_short, seat, chosen, lead))


def go_on(seat: Seat) -> None:
    if chosen := seat.unreached and destination_of(seat, seat.unreached):
        set_out(seat, chosen)
    else:
        seat.message = (
            f"You were not on your way anywhere. Press {label(seat.keymap.first(Action.GO))} to go."
        )


def _note_if_cut_short(seat: Seat, chosen: Destination, lead: LeadView | None, outcome: Outcome) -> None:
    now = seat.snapshot
    if chosen.group == DestinationKind.PERSON:
        short = not any(person.handle == chosen.handle and person.can_talk for person in now.people)
    else:
        short = outcome.interrupted and tiles_apart(now.position, chosen.position) > _ARRIVED
    seat.unreached = chosen.handle if short and not outcome.refused else None
    was_the_lead = lead is not None and lead.target == chosen.handle
    if was_the_lead and (now.lead and now.lead.target) != chosen.handle and outcome.interrupted:
        seat.unreached = None
    seat.stopped_short_at = now.tick if seat.unreached else None
    if seat.unreached and not (now.discovery or now.conversation or now.ending):
        key, name = label(seat.keymap.first(Action.GO_ON)), chosen.called or chosen.label
        seat.message, seat.stopped = f"{seat.message or seat.stopped} {key} goes on to {name}.".strip(), ""


def _items(seat: Seat, destinations: tuple[Destination, ...]) -> list[Item[Destination | None]]:
    """The lead first, then a journey that was cut short, suspects, what is in sight, and the rest."""
    lead = seat.snapshot.lead
    in_sight = {(DestinationKind.PERSON, person.handle) for person in seat.snapshot.people if person.visible}
    in_sight |= {(DestinationKind.THING, thing.handle) for thing in seat.snapshot.things if thing.visible}
    in_sight |= {(DestinationKind.THING, one.handle) for one in seat.snapshot.items if one.visible}

    def remark(destination: Destination) -> str:
        in_plain_view = destination.group == DestinationKind.PERSON and group(destination) == _IN_SIGHT
        return "" if in_plain_view else destination.remark

    def group(destination: Destination) -> str:
        pinned = {seat.unreached: _CUT_SHORT} | {danger.target: _DANGER for danger in seat.snapshot.dangers}
        pinned |= {_HIDING: _DANGER, lead.target if lead else None: _LEAD}
        near = (destination.group, destination.handle) in in_sight
        usual = _SUSPECTS if destination.suspect else _IN_SIGHT if near else _GROUPS[destination.group]
        return pinned.get(destination.handle) or usual

    items: list[Item[Destination | None]] = [
        item(place, capitalised(place.label), remark(place), group(place)) for place in destinations
    ]
    if lead and not any(entry.group in (_LEAD, _CUT_SHORT, _SUSPECTS) for entry in items):
        items.append(item(None, "Nowhere in particular", group=_LEAD))
    order = (_DANGER, *_ORDER) if _can_wait(lead, seat.snapshot.dangers) else _ORDER
    return sorted(items, key=lambda entry: order.index(entry.group))


def _can_wait(lead: LeadView | None, dangers: tuple[LeadView, ...]) -> bool:
    """Whether the lead is only an appointment, and a danger that can be headed off comes before it."""
    due = lead and lead.due
    return bool(due and any(danger.target and (danger.due or 0) < due for danger in dangers))


def _panel(notebook: Notebook, menu: Choices, typed: str, width: int, height: int) -> list[Line]:
    title = [Span("Go to ", STRONG), Span(typed[-(width - 8) :]), Span("_" if typed else "", CURSOR)]
    nothing = "nothing by that name" if typed else "You know of nowhere yet."
    for page in search(typed, notebook.people, lambda page: page.label)[:1] if typed else ():
        nothing = f"You don't know where to find {page.label}. Somebody may, if you ask."
    return [title, *(menu.lines(width, height - 1) or paragraph(nothing, width, FAINT))]
