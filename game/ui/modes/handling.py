"""Taking things, and putting them down."""

from game.core.text import capitalised
from game.protocol.commands import Command, Drop, Put, Take
from game.protocol.snapshot import Snapshot
from game.ui.modes.asking import choose
from game.ui.modes.menu import Item, item
from game.ui.modes.seat import Seat

_EMPTY_HANDED = "You are carrying nothing."


def takings(snapshot: Snapshot) -> list[Item[Command]]:
    near = [(one, "") for one in snapshot.items]
    near += [(one, f" from {thing.name}") for thing in snapshot.things for one in thing.contents]
    return [
        item(Take(one.handle), f"Take {one.name}{source}", f"{one.owner}'s" if one.owner else "")
        for one, source in near
        if one.can_take
    ]


def take(seat: Seat) -> None:
    _offer(seat, "Take", takings(seat.snapshot), "There is nothing within reach to take.")


def drop(seat: Seat) -> None:
    choices: list[Item[Command]] = [
        item(Drop(one.handle), capitalised(one.name)) for one in seat.snapshot.carrying
    ]
    _offer(seat, "Drop", choices, _EMPTY_HANDED)


def put(seat: Seat) -> None:
    snapshot = seat.snapshot
    choices: list[Item[Command]] = [
        item(Put(one.handle, thing.handle), f"{capitalised(one.name)} in {thing.name}")
        for one in snapshot.carrying
        for thing in snapshot.things
        if thing.can_use
    ]
    _offer(
        seat,
        "Put",
        choices,
        "There is nothing at hand to put it in. To hand it to someone, talk to them."
        if snapshot.carrying
        else _EMPTY_HANDED,
    )


def _offer(seat: Seat, title: str, choices: list[Item[Command]], otherwise: str) -> None:
    if not choices:
        seat.message = otherwise
    elif command := choose(seat, title, choices):
        seat.do(command)
