"""The beats of a case: each secret trip, and what its maker does on taking fright."""

from collections.abc import Iterator

from game.cases.casebook import CULPRIT
from game.cases.draft import ITEM, Draft, Plain, tile_text
from game.cases.luck import Luck
from game.cases.staging import HOUR, Trip
from game.core.geometry import FACINGS, step

_WHOLE_SHIFT = 9999
_TICKS_TO_TAKE_FRIGHT = 150


def beats_of(draft: Draft, alias: str, trip: Trip, luck: Luck) -> Iterator[Plain]:
    plan, setting = draft.plan, draft.setting
    name = next(name for name, one in plan.parts.items() if one == alias)
    role, store = plan.roles[name], f"store_{draft.zone_of(trip.to)}"
    look_round = [] if role.lurks else [f"wait 1 facing {way.value}" for way in FACINGS[::2]]
    stay = {
        "wait": _WHOLE_SHIFT,
        "facing": trip.facing.value,
        "until": f"after {draft.time(trip.turns_back)}",
    }
    home = [
        stay,
        f"go {tile_text(plan.seats[alias].at)} hurry",
        *([f"square {plan.parts[role.squares]}"] if role.squares else []),
    ]
    beat = {"who": alias, "when": f"after {draft.time(trip.leaves)}"}
    if name == CULPRIT:
        beside = next(
            tile
            for way in FACINGS
            if draft.book.station.station.is_walkable(tile := step(plan.thing_at, way))
        )
        theft = [
            f"go {tile_text(beside)} hurry",
            f"take {ITEM}",
            f"go {store} hurry",
            f"put {ITEM} in {store}",
        ]
        yield {"id": "theft", **beat, "character": setting.detective, "do": [*theft, *home]}
        yield {
            "id": f"trip_{alias}",
            **beat,
            "character": setting.thief,
            "do": [f"go {store} hurry", *home],
        }
    else:
        yield {"id": f"trip_{alias}", **beat, "do": [f"go {tile_text(trip.to)} hurry", *look_round, *home]}
    yield from _fright(draft, alias, luck)


def _fright(draft: Draft, alias: str, luck: Luck) -> Iterator[Plain]:
    """Anyone with something to hide may take fright at being questioned, or asked about."""
    plan, setting = draft.plan, draft.setting
    known = draft.zone_of(plan.trips[alias].to), draft.zone_of(plan.seats[alias].at)
    stores = {zone: at for zone, at in plan.containers.items() if zone not in known}
    elsewhere = luck.pick(draft.nearest(alias, stores))
    move = (
        [f"take {ITEM}", f"put {ITEM} in store_{elsewhere}"]
        if alias == plan.culprit
        else [f"go store_{elsewhere}", "wait 20"]
    )
    reaction = luck.pick(
        [
            move,
            [f"square {draft.friends[alias]}"],
            [f"go {tile_text(plan.way_off)} hurry", f"go {setting.exit}", "stay"],
            [],
        ][: 3 if alias == plan.culprit else None]
    )
    if not reaction:
        return
    beat = {"who": alias, "character": setting.detective}
    warned = [
        f"done asked_{alias} ago {_TICKS_TO_TAKE_FRIGHT}",
        f"{setting.detective}.asked_about_{alias}",
    ]
    yield {
        "id": f"asked_{alias}",
        **beat,
        "when": f"talking {setting.detective}",
        "do": ["contentment -5"],
    }
    yield {"id": f"fright_{alias}", **beat, "when": " or ".join(warned), "do": reaction}
    if "stay" in reaction:
        when = [f"after {draft.time(HOUR)}", f"sees {alias} in {setting.exit}"]
        message = f"message alarm_{alias} to {setting.detective}"
        yield {
            "id": f"sees_{alias}",
            "who": setting.lookout,
            "character": setting.detective,
            "when": when,
            # At first they are in the doorway, which belongs to the place next door as well.
            "do": ["wait 4", message],
        }
