"""The beats of the hour before: the theft, and each secret trip."""

from collections.abc import Iterator

from game.cases.draft import ITEM, Draft, Plain, tile_text
from game.cases.plan import Trip
from game.core.geometry import FACINGS, step

WHOLE_SHIFT = 9999


def trip_beats(draft: Draft, alias: str, trip: Trip) -> Iterator[Plain]:
    plan, setting, role = draft.plan, draft.setting, draft.role_of(alias)
    assert role is not None
    look_round = [] if role.lurks else [f"wait 1 facing {way.value}" for way in FACINGS[::2]]
    is_container = trip.to in plan.containers.values()
    there = [f"go {draft.store_at(trip.to) if is_container else tile_text(trip.to)} hurry", *look_round]
    until = f"after {draft.time(trip.turns_back)}"
    home = [
        {"wait": WHOLE_SHIFT, "facing": trip.facing.value, "until": until},
        f"go {tile_text(plan.seats[alias].at)} hurry",
        *([f"square {plan.parts[role.squares]}"] if role.squares else []),
    ]
    beat = {"who": alias, "when": f"after {draft.time(trip.leaves)}"}
    dawdling = [f"go {tile_text(trip.dawdle)} hurry", f"wait {trip.dawdles_for}"] if trip.dawdle else []
    innocent_trip = {"id": f"trip_{alias}", **beat, "do": [*dawdling, *there, *home]}
    if alias != plan.culprit:
        yield innocent_trip
        return
    onward = look_round if trip.to == plan.stash else there
    yield {"id": "theft", **beat, "character": setting.detective, "do": [*_theft(draft), *onward, *home]}
    # When the theft is the player's, the culprit's trip is harmless, and may be to the player's empty room.
    call = [f"go {tile_text(plan.call)} hurry", *look_round] if plan.call else there
    yield innocent_trip | {"character": setting.thief, "do": [*call, *home]}


def _theft(draft: Draft) -> list[str]:
    plan, station = draft.plan, draft.book.station.station
    beside = next(tile for way in FACINGS if station.is_walkable(tile := step(plan.thing_at, way)))
    taking, store = [f"go {tile_text(beside)} hurry", f"take {ITEM}"], draft.store_at(plan.stash)
    if draft.kind.handed_over:
        keeper = plan.parts[draft.kind.hidden_with]
        return [*taking, f"go {tile_text(plan.stash)} hurry", f"give {ITEM} to {keeper}"]
    return [*taking, f"go {store} hurry", f"put {ITEM} in {store}"]
