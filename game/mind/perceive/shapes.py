"""Seeing someone stir in the dark."""

from collections.abc import Sequence

from attrs import define

from game.core.figure import Shape
from game.knowledge import AccountGrant, Description, DirectObservation, Glimpse, Granted, KnowledgeEvent
from game.knowledge.glimpsing import prolong_glimpse
from game.knowledge.levels import KNOWS_DETAILS
from game.mind.mind import Mind
from game.mind.past_words import description_in_words
from game.mind.words import phrase


@define
class ShapesSeen(KnowledgeEvent):
    """The shapes that someone sees in the dark. It comes at every tick in which there are any."""

    shapes: Sequence[Shape]


def see_shapes(mind: Mind, shapes: Sequence[Shape]) -> None:
    tick = mind.tick
    glimpses = (
        Glimpse(Description(one.features), one.zones, tick, tick, mind.id, one.passing) for one in shapes
    )
    new = [glimpse for glimpse in dict.fromkeys(glimpses) if not prolong_glimpse(mind.graph, glimpse)]
    if new:
        grants = tuple(AccountGrant(glimpse, KNOWS_DETAILS) for glimpse in new)
        mind.emit(Granted(mind.id, tick, DirectObservation(tick), grants))


def shape_in_words(mind: Mind, features: tuple[str, ...]) -> str:
    return phrase(mind, "name.shape", subject=description_in_words(mind, Description(features)))
