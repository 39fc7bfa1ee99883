"""Names, roles and routines, handed out only to a mind that has earned them.

A flag such as `ALIAS.knows_role` says that someone knows a thing, and not what the thing is. That is here.
"""

from collections.abc import Callable, Mapping

from attrs import frozen

from game.core.geometry import Position
from game.core.ids import StableId
from game.knowledge import KnowledgeGraph
from game.story.facts import IDENTITY_FLAGS, Flag


@frozen
class Post:
    position: Position
    zones: tuple[str, ...]


@frozen
class Listing:
    alias: str
    short_name: str
    identity: Mapping[str, str]
    """Name, role and faction."""
    written: Mapping[str, str]
    """The attributes that some line, document or rule hands out."""
    post_at: Callable[[int], Post | None]
    next_stop_tick: Callable[[int], int | None]
    cares: tuple[str, ...] = ()
    """What they care about, including the things that they own."""


@frozen
class Directory:
    _listings: Mapping[StableId, Listing]

    def short_form(self, person: StableId, name: str) -> str:
        """What to call someone whom one knows by that name."""
        listing = self._listings[person]
        return listing.short_name if name == listing.identity["name"] else name

    def is_name_of(self, person: StableId, word: str) -> bool:
        return word.startswith(self._listings[person].short_name)

    def identity(self, asker: KnowledgeGraph, person: StableId, key: str) -> str:
        """Empty unless the asker holds the flag for it."""
        listing = self._listings[person]
        return listing.identity[key] if IDENTITY_FLAGS[key].of(listing.alias) in asker.facts else ""

    def cares(self, asker: KnowledgeGraph, person: StableId, *, reports_to_them: bool) -> tuple[str, ...]:
        """What the person cares about, if the asker is they, reports to them or knows their role."""
        listing = self._listings[person]
        known = reports_to_them or person == asker.owner or Flag.KNOWS_ROLE.of(listing.alias) in asker.facts
        return listing.cares if known else ()

    def as_written(self, person: StableId, key: str) -> str:
        """The attribute's value in the story, for a grant that leaves the value out."""
        return self._listings[person].written.get(key, "")

    def post(self, asker: KnowledgeGraph, person: StableId, tick: int) -> Post | None:
        """Where their routine puts them, if the asker knows it and it keeps them on the station."""
        listing = self._listings[person]
        known = person == asker.owner or Flag.KNOWS_ROUTINE_LOCATION.of(listing.alias) in asker.facts
        return listing.post_at(tick) if known else None

    def post_changes(self, asker: KnowledgeGraph, person: StableId, tick: int) -> int | None:
        """The next tick at which `post` may give another answer."""
        listing = self._listings[person]
        known = Flag.KNOWS_ROUTINE_LOCATION.of(listing.alias) in asker.facts
        return listing.next_stop_tick(tick) if known else None
