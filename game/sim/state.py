"""The whole of a game at one tick, in the form in which it is saved. New fields go last, with a default."""

from attrs import Factory, define

from game.core.figure import Figure
from game.core.geometry import Facing, Position
from game.core.ids import EntityRegistry, StableId
from game.knowledge import Deed, Spot
from game.mind.state import MindState
from game.mind.talk.repertoire import Repertoire
from game.protocol.snapshot import EndingView, LogEntry
from game.world.door_log import DoorLogs
from game.world.stints import Stints


@define(weakref_slot=False)
class Dormant:
    """Someone in the background tier, or off the station."""

    mind: bytes
    """A packed `MindState`."""
    position: Position
    aboard: bool = True
    for_good: bool = False
    """Gone, and their routine will not bring them back."""
    repertoire: Repertoire = Factory(Repertoire)
    unread: tuple[str, ...] = ()
    """Notices that have reached their insert since the mind was packed."""
    since: int = 0
    """The first tick for which the mind has yet to learn whom it was with."""


@define
class DeedUnderWay:
    deed: Deed
    """The deed as it will be if they finish it."""
    position: Position
    door: Facing | None = None
    """The way to the door, for an unlocking."""
    witnesses: dict[StableId, bool] = Factory(dict)
    """Who has seen it so far, and whether each saw more than a shape."""


@define
class SimState:
    character: str
    seed: int
    registry: EntityRegistry
    tick: int = 0
    figures: dict[StableId, Figure] = Factory(dict)
    minds: dict[StableId, MindState] = Factory(dict)
    dormant: dict[StableId, Dormant] = Factory(dict)
    listeners: set[StableId] = Factory(set)
    door_logs: DoorLogs = Factory(DoorLogs)
    log: list[LogEntry] = Factory(list)
    ending: EndingView | None = None
    staged: bool = False
    unperceived: set[StableId] = Factory(set)
    """Whose bodies have changed since anyone last looked."""
    items: dict[str, Spot] = Factory(dict)
    deeds: dict[StableId, DeedUnderWay] = Factory(dict)
    stints: Stints = Factory(Stints)
    traces: list[tuple[str, str]] = Factory(list)
