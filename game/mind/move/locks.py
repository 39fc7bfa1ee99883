"""What someone knows of locks, and which they could open."""

from attrs import define

from game.knowledge import KnowledgeEvent
from game.mind.mind import Mind


@define
class DoorHeld(KnowledgeEvent):
    """They walked into a locked door, and had nothing that opens it."""

    zone: str


def can_open(mind: Mind, zone: str) -> bool:
    lock = mind.lore.zones[zone].lock
    return lock is None or lock.code in mind.graph.facts or (lock.key is not None and mind.carries(lock.key))


def barred_zones(mind: Mind) -> tuple[str, ...]:
    """The locked zones that they know they cannot get into. A lock keeps nobody in."""
    known = mind.recall.locks_known
    return tuple(zone for zone in sorted(known) if zone not in mind.zones and not can_open(mind, zone))
