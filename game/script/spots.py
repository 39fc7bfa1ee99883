"""Where a thing is, as plain data and in a tool's words."""

from typing import Any

from game.core.ids import EntityRegistry
from game.knowledge import Spot


def spot_as_json(spot: Spot | None, registry: EntityRegistry) -> dict[str, Any] | None:
    """With the keys that a story uses."""
    if spot is None:
        return None
    holder = None if spot.holder is None else registry.alias_of(spot.holder)
    return {"at": spot.tile, "in": spot.object_id, "held_by": holder, "zones": spot.zones}


def spot_in_words(spot: Spot | None, registry: EntityRegistry) -> str:
    if spot is None:
        return "in no known place"
    if spot.holder is not None:
        return f"held by {registry.alias_of(spot.holder)}"
    if spot.tile:
        return f"at {list(spot.tile)}"
    return f"in {spot.object_id or next(iter(spot.zones), 'no zone')}"
