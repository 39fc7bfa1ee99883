"""What each row of the board is about, and what it is called."""

from typing import NamedTuple

from game.core.ids import StableId
from game.knowledge import Description, Loss
from game.mind import words
from game.mind.mind import Mind
from game.mind.past.blame import loss_of
from game.mind.past_words import description_in_words
from game.protocol.board import Mark, RowKind


class Heading(NamedTuple):
    kind: RowKind
    handle: str
    label: str


Placed = tuple[Heading, Mark]


def losses(mind: Mind) -> list[Loss]:
    return [loss for item in mind.graph.past.items if (loss := loss_of(mind, item))]


def name_heading(mind: Mind, person: StableId) -> Heading:
    if person == mind.id:
        return Heading(RowKind.YOU, mind.alias, words.phrase(mind, "board.you"))
    if not mind.knows_name(person):
        return face_heading(mind, person)
    return Heading(RowKind.PERSON, mind.alias_of(person), words.listed_as(mind, person))


def face_heading(mind: Mind, person: StableId) -> Heading:
    """What was seen of a face has a row apart from what was heard of a name, until the two are joined."""
    if person == mind.id:
        return name_heading(mind, person)
    return Heading(RowKind.PERSON, words.face_handle(mind, person), words.label_of(mind, person, full=True))


def figure_heading(mind: Mind, seen_as: Description) -> Heading:
    label = description_in_words(mind, seen_as)
    return Heading(RowKind.FIGURE, label, label)


def place_heading(mind: Mind, zone: str) -> Heading:
    return Heading(RowKind.PLACE, zone, words.zone_in_words(mind, (zone,)))


def thing_heading(mind: Mind, item: str) -> Heading:
    return Heading(RowKind.THING, item, mind.lore.items[item].name)
