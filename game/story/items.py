"""Things that can change hands, and locks, as written."""

from attrs import frozen

from game.core.errors import Location
from game.story.clauses import Condition
from game.story.fields import FactRef, Glyph, ItemRef, ObjectRef, PersonRef, Tile, location


@frozen
class Move:
    """Where a thing would be by now, in a game that was saved before the story had it."""

    who: PersonRef
    when: Condition
    held_by: PersonRef | None = None
    in_: ObjectRef | None = None
    where: Location = location()


@frozen
class Item:
    name: str
    at: Tile | None = None
    held_by: PersonRef | None = None
    in_: ObjectRef | None = None
    owner: PersonRef | None = None
    bulky: bool = False
    glyph: Glyph = "*"
    trace: str = ""
    suspects: tuple[PersonRef, ...] = ()
    moved: tuple[Move, ...] = ()
    where: Location = location()


@frozen
class Lock:
    """A lock opens to its key or to its code. It may have both."""

    key: ItemRef | None = None
    code: FactRef | None = None
