"""What all minds share: words, numbers and common sense. It holds no map, and nobody's secrets."""

from collections.abc import Callable, Mapping

from attrs import define, frozen

from game.core.clock import Clock
from game.core.dice import Dice
from game.core.ids import EntityRegistry, FactId, StableId
from game.knowledge import ConflictRules
from game.mind.directory import Directory
from game.story.facts import FactCatalogue
from game.story.fields import ANYONE
from game.story.items import Lock
from game.story.lines import Line
from game.story.plot import Rule, Thing
from game.story.tuning import Tuning


@frozen
class NamedZone:
    """A zone as people speak of it. Where it lies is on a `Chart`."""

    name: str
    preposition: str
    private: bool
    restricted: bool
    transit: bool
    lock: Lock | None = None
    """Only for finding out whether what one has would open it."""


@frozen
class NamedItem:
    """What everyone who has heard of a thing knows about it. Its whereabouts are a belief, and not here."""

    name: str
    owner: StableId | None
    bulky: bool
    glyph: str
    suspects: tuple[StableId, ...] = ()
    """Those who are known to have a reason to want it."""
    trace: str = ""


@define(kw_only=True)
class Lore:
    """A line, fact or object is looked up by an id that the mind has been given."""

    registry: EntityRegistry
    accusable: frozenset[StableId] = frozenset()
    """Those whom the player is there to choose among: an ending turns on accusing each."""
    ids: Mapping[str, StableId]
    character: str
    player: StableId
    dice: Dice
    title: str
    period: str
    arrival: int
    """The tick at which the player comes on the scene."""
    tuning: Tuning
    clock: Clock
    zones: Mapping[str, NamedZone]
    directory: Directory
    facts: FactCatalogue
    objects: Mapping[str, Thing]
    items: Mapping[str, NamedItem]
    lines: Mapping[str, Line]
    wording: Mapping[str, tuple[str, ...]]
    conflict_rules: ConflictRules
    noticing: Mapping[str, list[Rule]]
    """By the alias of each person whose being seen could set the rule off."""
    inference: Mapping[FactId, list[Rule]]
    had_sleepers: Callable[[str, int, int], bool] = lambda zone, start, end: False
    """Whether anyone packed away was in a zone between two ticks. Whoever looked in would have seen them."""
    on_line: Callable[[StableId, Line, StableId | None], None] | None = None
    """Tells a tool who is about to say which line to whom."""

    def in_this_game(self, character: str) -> bool:
        return character in (ANYONE, self.character)
