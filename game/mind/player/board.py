"""Building the board. It sets the evidence side by side, and draws no conclusion from it."""

from collections import defaultdict
from collections.abc import Collection

from attrs import evolve

from game.core.clock import TICKS_PER_MINUTE
from game.core.ids import StableId
from game.knowledge import Deed, Glimpse
from game.mind import words
from game.mind.mind import Mind
from game.mind.past.witness import can_name
from game.mind.past_words import list_in_words
from game.mind.player.dossier import Exchanges, exchanges, page_of
from game.mind.player.headings import Heading, figure_heading, losses, name_heading
from game.mind.player.inquiry import suspects
from game.mind.player.snapshot import regard_for_face
from game.mind.player.theories import open_questions
from game.mind.player.timeline import all_marks
from game.protocol.board import Basis, Board, Figure, Mark, Row, RowKind
from game.protocol.snapshot import Regard


def build_board(mind: Mind) -> Board:
    """Everyone known by name has a row, even with nothing on it, since a gap is a clue too."""
    marks: dict[Heading, list[Mark]] = defaultdict(list)
    marks.update(
        (name_heading(mind, person), []) for person in mind.graph.entities if mind.knows_name(person)
    )
    marks[name_heading(mind, mind.id)] = []
    for heading, mark in all_marks(mind):
        marks[heading].append(mark)
    asked, lost = exchanges(mind), losses(mind)
    scenes = tuple(dict.fromkeys(zone for loss in lost for zone in loss.zones[:1]))
    rows = [
        _row(mind, heading, sorted(found, key=lambda mark: mark.start), asked, scenes)
        for heading, found in marks.items()
        if heading.kind is not RowKind.PLACE or _is_eventful(found, at_scene=heading.handle in scenes)
    ]
    windows = tuple((loss.start, loss.end) for loss in lost)
    return Board(tuple(sorted(rows, key=_order)), open_questions(mind), windows, scenes)


def _is_eventful(marks: list[Mark], *, at_scene: bool) -> bool:
    """Whether a place needs a row. Who was missing from any other is on the rows of those people."""
    return any(mark.figure is Figure.DEED or (at_scene and mark.figure is Figure.STAY) for mark in marks)


def _order(row: Row) -> tuple[int, int, bool, bool, str, str]:
    """What went missing, and the suspects; whoever has been spoken of; the rest; places; last mere faces.

    Within each, anyone in doubt comes first.
    """
    marked = row.regard in (Regard.PERSON_OF_INTEREST, Regard.HOSTILE)
    told = any(mark.basis is not Basis.SEEN or mark.figure is Figure.DEED for mark in row.marks)
    if row.suspect or row.is_of_a_loss:
        band = 0
    elif row.kind in (RowKind.THING, RowKind.PLACE, RowKind.YOU):
        band = 3
    else:
        band = 1 if marked or told or row.regard is Regard.FRIENDLY else 2 if row.named else 4
    return (
        band,
        list(RowKind).index(row.kind),
        not marked,
        not told,
        (row.called or row.label).casefold(),
        row.handle,
    )


def _row(mind: Mind, heading: Heading, marks: list[Mark], asked: Exchanges, scenes: Collection[str]) -> Row:
    kind, handle, label = heading
    drawn = tuple(_in_context(mark, marks, scenes) for mark in marks)
    if kind is RowKind.FIGURE:
        return _figure_row(mind, heading, drawn, scenes)
    if kind is not RowKind.PERSON:
        return Row(
            RowKind.SCENE if kind is RowKind.PLACE and handle in scenes else kind, handle, label, drawn
        )
    stranger = words.stranger_id(handle)
    person = mind.lore.ids[handle] if stranger is None else stranger
    entry = mind.graph.entities[person]
    named = stranger is None and mind.knows_name(person)
    return Row(
        kind,
        handle,
        label,
        drawn,
        Regard(entry.relationship) if stranger is None else regard_for_face(entry),
        _details(mind, person, handle),
        page_of(mind, person, handle, marks, asked),
        words.name_of(mind, person) if named else "",
        named,
        suspect=stranger is None and person in suspects(mind),
    )


def _figure_row(mind: Mind, heading: Heading, marks: tuple[Mark, ...], scenes: Collection[str]) -> Row:
    """Several people may look alike. So once one is seen at the scene, only that is drawn."""
    telling = [mark for mark in marks if mark.zone in scenes or (scenes and mark.figure is Figure.DEED)]
    if telling:
        marks = tuple(mark if mark in telling else evolve(mark, figure=Figure.ASIDE) for mark in marks)
    return Row(*heading, marks, details=_who_fits(mind, heading), suspect=bool(telling))


def _who_fits(mind: Mind, heading: Heading) -> tuple[str, ...]:
    accounts = (held.account for held in mind.graph.past.accounts)
    described = (one.seen_as for one in accounts if isinstance(one, Deed | Glimpse) and one.seen_as)
    looks = next(one for one in described if figure_heading(mind, one) == heading)
    names = [
        words.name_of(mind, person)
        for person, entry in mind.graph.entities.items()
        if looks.features and can_name(mind, person) and looks.fits(entry.features)
    ]
    key = "board.fits" if names else "board.fits_nobody"
    return (words.sentence(mind, key, company=list_in_words(mind, sorted(names))),)


def _in_context(mark: Mark, row: list[Mark], scenes: Collection[str]) -> Mark:
    """A step that only leads from one mark to the next is a walk, and needs no label of its own."""
    if mark.figure is Figure.LEAVING and any(_ends_at(other, mark) for other in row):
        return evolve(mark, figure=Figure.PASSING)
    brief = mark.figure is Figure.PASSING or (
        mark.figure is Figure.STAY and mark.end - mark.start < TICKS_PER_MINUTE
    )
    if not brief or mark.belief.conflict:
        return mark
    beside = [
        other
        for other in row
        if other is not mark
        and (other.basis, other.word_of) == (mark.basis, mark.word_of)
        and max(other.start - mark.end, mark.start - other.end) <= TICKS_PER_MINUTE
    ]
    on_their_way = mark.basis is Basis.OWN_WORD and len(beside) > 1 and mark.zone not in scenes
    coming_or_going = mark.figure is Figure.PASSING and any(
        other.zone == mark.zone and other.figure in (Figure.STAY, Figure.LEAVING, Figure.DEED)
        for other in beside
    )
    return evolve(mark, figure=Figure.WALK) if on_their_way or coming_or_going else mark


def _ends_at(story: Mark, leaving: Mark) -> bool:
    """Whether they say themself that they left then, so that being seen to is no news."""
    own = (story.basis, story.figure, story.zone) == (Basis.OWN_WORD, Figure.STAY, leaving.zone)
    return own and abs(story.end - leaving.end) <= TICKS_PER_MINUTE


def _details(mind: Mind, person: StableId, handle: str) -> tuple[str, ...]:
    entry = mind.graph.entities[person]
    role = entry.known_attributes.get("role", "") if handle == mind.alias_of(person) else ""
    if handle != words.face_handle(mind, person):
        looks = words.phrase(mind, "page.no_face")
    else:
        features = ", ".join(entry.features)
        looks = features and words.phrase(mind, "board.features", company=features)
    suspect = (
        words.phrase(mind, "board.suspect")
        if handle == mind.alias_of(person) and person in suspects(mind)
        else ""
    )
    return tuple(filter(None, (looks, suspect, role)))
