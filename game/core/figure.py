"""What shows of a person to anyone who looks. It never includes a name."""

from enum import StrEnum

from attrs import frozen

from game.core.geometry import Facing, Position
from game.core.ids import StableId


class Tell(StrEnum):
    CALM = "calm"
    NERVOUS = "nervous"
    GUARDED = "guarded"
    ANGRY = "angry"


@frozen
class Manner:
    """The part of a figure that outlasts a step. An observer thinks again only when this changes."""

    looks: str = ""
    zones: tuple[str, ...] = ()
    walking: bool = False
    passing: bool = False
    """Walking through a transit zone."""
    activity: str = ""
    tell: Tell = Tell.CALM
    partner: StableId | None = None
    """Whom they are talking to."""
    using: str | None = None
    features: tuple[str, ...] = ()


@frozen
class Figure:
    id: StableId
    position: Position
    facing: Facing = Facing.S
    manner: Manner = Manner()
