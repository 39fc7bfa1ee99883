"""What one person remembers: where they were and looked, and where things were."""

from struct import Struct

from attrs import Factory, define, frozen

from game.core.clock import OpenEnded
from game.core.geometry import Position
from game.core.ids import StableId
from game.knowledge.accounts import HeldAccount
from game.knowledge.sources import Background, KnowledgeSource

MEMORY_TICKS = 3600

# A change is noted under one of these, with an index or an item's id.
ACCOUNT, STAY, ITEM = "account", "stay", "item"
FACT_IDS = ("fact ids",)
"""The key that is touched when a fact is first held."""
TESTIMONY = ("testimony",)
"""The key that is touched when any claim or account changes, so that conditions on them are tested again."""


@define(weakref_slot=False, unsafe_hash=True)
class Stay(OpenEnded):
    """Their own time in one place. Ticks spent in a doorway belong to none.

    It is replaced and never changed, so a save can tell at a glance which are as they were.
    """

    zones: tuple[str, ...]
    start: int
    end: int | None = None
    """Inclusive; None while they are still there."""
    stopped: bool = False
    """They did more than walk through."""
    poses: bytes = b""
    """Each change of where they stood and looked, until the next stay began. See `POSE`."""


POSE = Struct("<IHHb?")
"""Where someone stood and looked until their next pose: tick, x, y, an index into `FACINGS`, and listening.

What they could see is worked out from their poses only when somebody asks.
"""
POSE_TICK_BYTES = 4
NOT_LOOKING = -1
"""A pose's facing while they are off the scene."""


@frozen
class Spot:
    """Where a thing is: on a tile, in an object, or with a person."""

    tile: Position | None = None
    object_id: str | None = None
    holder: StableId | None = None
    zones: tuple[str, ...] = ()


@define
class ItemKnowledge:
    spot: Spot | None = None
    """None if they have only heard of it, or have found it gone."""
    tick: int = 0
    """When it was last known to be there."""
    source: KnowledgeSource = Background()
    missed: bool = False
    """They found it gone themselves, and have not seen it since."""


@define
class Past:
    stays: list[Stay] = Factory(list)
    accounts: list[HeldAccount] = Factory(list)
    items: dict[str, ItemKnowledge] = Factory(dict)

    def part(self, key: tuple[str, int | str]) -> object:
        """The record that a change was noted under."""
        name, at = key
        if isinstance(at, str):
            return self.items.get(at)
        return self.accounts[at] if name == ACCOUNT else self.stays[at]

    def keys(self) -> list[tuple[str, int | str]]:
        sizes = {ACCOUNT: len(self.accounts), STAY: len(self.stays)}
        return [
            *((name, index) for name, size in sizes.items() for index in range(size)),
            *((ITEM, item) for item in self.items),
        ]
