"""Choosing among rival values for someone's name, role or other attribute."""

from game.core.ids import StableId
from game.knowledge import conflicts
from game.knowledge.beliefs import Beliefs
from game.knowledge.entries import HeldAttribute
from game.knowledge.levels import ACTIVE, CONTRADICTED


def keep_attribute(graph: Beliefs, target: StableId, new: HeldAttribute) -> None:
    """Of rival values, `known_attributes` shows the surest that has not been contradicted."""
    entry = graph.entry(target)
    same_key = [held for held in entry.attribute_history if held.key == new.key]
    if repeated := next((held for held in same_key if held.value == new.value), None):
        repeated.confidence = max(repeated.confidence, new.confidence)
        return
    current = entry.known_attributes.get(new.key)
    if current == new.value:
        return
    conflicts.check_attribute(graph, target, new, new.tick)
    entry.attribute_history += (new,)
    standing = next((held for held in same_key if held.value == current), None)
    to_beat = entry.floor if standing is None else standing.confidence
    refuted = standing is not None and standing.state is CONTRADICTED
    if current is None or (new.state is ACTIVE and (refuted or new.confidence > to_beat)):
        entry.known_attributes[new.key] = new.value
