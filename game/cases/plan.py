"""The plan of the hour before a case."""

from attrs import Factory, define

from game.cases.casebook import CULPRIT, Role
from game.core.geometry import Facing, Position

HOUR = 600


@define
class Seat:
    at: Position
    facing: Facing


@define
class Trip:
    to: Position
    facing: Facing
    leaves: int = 0
    turns_back: int = 0
    dawdle: Position | None = None
    """A corner of a corridor where they stop on the way, and which they will not own to."""
    dawdles_for: int = 0


@define
class Staging:
    """The plan of one case: who sits where, and who goes where and when. People are given by alias."""

    thing: str
    scene: str
    owner: str
    thing_at: Position = (0, 0)
    parts: dict[str, str] = Factory(dict)
    """Who has each role."""
    roles: dict[str, Role] = Factory(dict)
    seats: dict[str, Seat] = Factory(dict)
    trips: dict[str, Trip] = Factory(dict)
    """Each person's secret trip. The culprit's ends at the stash, unless their role goes on somewhere."""
    stash: Position = (0, 0)
    """Where the culprit gets rid of the thing."""
    containers: dict[str, Position] = Factory(dict)
    """The tile of the container in each zone."""
    drop: str = ""
    """The zone whose container the buyer has emptied, if the thief is played."""
    cache: str = ""
    """The zone of the hiding place that the thief thinks of first."""
    call: Position | None = None
    """Where someone looks in on the thief's own room, if the thief is played."""
    shadows: list[Position] = Factory(list)
    door_log: Position | None = None
    refuge: Position = (0, 0)
    """Where the owner goes while the thing is taken."""
    way_off: Position = (0, 0)
    """Where anyone who makes for the ship passes the lookout, on the way to the middle of the exit."""
    moment: int = 0
    """A tick in the middle of the owner's absence."""
    owner_away: tuple[int, int] = (0, 0)
    """The ticks at which the owner leaves, and starts back."""

    @property
    def culprit(self) -> str:
        return self.parts[CULPRIT]
