"""Adding to what a graph remembers of its owner's own past."""

from attrs import evolve

from game.knowledge.beliefs import Beliefs
from game.knowledge.past import ITEM, POSE_TICK_BYTES, STAY, ItemKnowledge, Spot, Stay
from game.knowledge.sources import KnowledgeSource


def note_stay(graph: Beliefs, zones: tuple[str, ...] | None, tick: int, *, stopped: bool) -> None:
    """Record where the owner now is. `zones` is None in a doorway, or off the station."""
    stays = graph.past.stays
    stay = stays[-1] if stays and stays[-1].end is None else None
    if stay and stay.zones != zones:
        _amend(graph, evolve(stay, end=max(tick - 1, stay.start)))
        stay = None
    if stay is None and zones is not None:
        stays.append(Stay(zones, tick, stopped=stopped))
        graph.touch((STAY, len(stays) - 1))
    elif stay and stopped and not stay.stopped:
        _amend(graph, evolve(stay, stopped=True))


def note_pose(graph: Beliefs, pose: bytes) -> None:
    """Add a packed pose to the latest stay, unless it repeats the last. Call `note_stay` first."""
    stays = graph.past.stays
    if stays and not (stay := stays[-1]).poses.endswith(pose[POSE_TICK_BYTES:]):
        _amend(graph, Stay(stay.zones, stay.start, stay.end, stay.stopped, stay.poses + pose))


def _amend(graph: Beliefs, latest: Stay) -> None:
    graph.past.stays[-1] = latest
    graph.touch((STAY, len(graph.past.stays) - 1))


def hear_of_item(graph: Beliefs, item: str) -> ItemKnowledge:
    """The thing's entry, made if need be and marked as changed."""
    graph.touch((ITEM, item))
    return graph.past.items.setdefault(item, ItemKnowledge())


def place_item(graph: Beliefs, item: str, spot: Spot | None, source: KnowledgeSource, tick: int) -> None:
    """Record where a thing was at that tick, unless there is later news of it."""
    known = hear_of_item(graph, item)
    if tick >= known.tick:
        known.spot, known.tick, known.source = spot, tick, source


def set_missed(graph: Beliefs, item: str, missed: bool) -> None:
    hear_of_item(graph, item).missed = missed
