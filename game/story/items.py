"""Things that can change hands, and locks, as written."""

from attrs import frozen

from game.core.errors import Location
from game.story.fields import FactRef, Glyph, ItemRef, ObjectRef, PersonRef, Tile, location


@frozen
class Item:
    name: str
    at: Tile | None = None
    held_by: PersonRef | None = None
    in_: ObjectRef | None = None
    owner: PersonRef | None = None
    bulky: bool = False
    glyph: Glyph = "*"
    suspects: tuple[PersonRef, ...] = ()
    where: Location = location()


@frozen
class Lock:
    """It opens to either."""

    key: ItemRef | None = None
    code: FactRef | None = None
