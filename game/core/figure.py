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
    """Walking through a transit zone, or stopping in one only to look round."""
    activity: str = ""
    tell: Tell = Tell.CALM
    partner: StableId | None = None
    """Whom they are talking to."""
    using: str | None = None
    features: tuple[str, ...] = ()
    handling: bool = False
    """In the middle of a deed."""
    wary: bool = False
    """About to look round, or doing so."""

    @property
    def idle(self) -> bool:
        return not (self.walking or self.handling or self.using or self.partner is not None)


@frozen
class Figure:
    id: StableId
    position: Position
    facing: Facing = Facing.S
    manner: Manner = Manner()


@frozen(order=True)
class Shape:
    """All that shows of someone who stirs on a dim tile, from a distance. Nothing in it says who they are."""

    position: Position
    zones: tuple[str, ...]
    passing: bool
    features: tuple[str, ...]
    """At most one of their features."""
