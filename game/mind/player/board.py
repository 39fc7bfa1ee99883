"""Building the board. It sets the evidence side by side, and draws no conclusion from it."""

from collections import defaultdict

from game.core.ids import StableId
from game.knowledge import Loss
from game.knowledge.levels import ACTIVE
from game.knowledge.testimony import footing
from game.mind import words
from game.mind.mind import Mind
from game.mind.player.dossier import Exchanges, exchanges, page_of
from game.mind.player.snapshot import regard_for_face
from game.mind.player.theories import open_questions
from game.mind.player.timeline import Heading, all_marks, name_heading
from game.protocol.board import Basis, Board, Mark, Row, RowKind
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
    asked = exchanges(mind)
    rows = [_row(mind, heading, found, asked) for heading, found in marks.items()]
    suspects = {mind.alias_of(person) for person in _suspects(mind)}
    return Board(
        tuple(sorted(rows, key=lambda row: _order(row, row.handle in suspects))),
        open_questions(mind),
        _windows(mind),
    )


def _suspects(mind: Mind) -> list[StableId]:
    return [person for item in mind.graph.past.items for person in mind.lore.items[item].suspects]


def _order(row: Row, is_suspect: bool) -> tuple[int, int, bool, str, str]:
    """Suspects, and anyone else who has been spoken of; then the rest; then the player; last mere faces."""
    marked = row.regard not in (Regard.UNKNOWN, Regard.KNOWN)
    spoken_of = marked or any(mark.basis is not Basis.SEEN or mark.deed for mark in row.marks)
    if row.kind is RowKind.PERSON and not (spoken_of or is_suspect):
        band = 1 if row.named else 3
    else:
        band = 2 if row.kind is RowKind.YOU else 0
    return band, list(RowKind).index(row.kind), not is_suspect, row.label.casefold(), row.handle


def _row(mind: Mind, heading: Heading, marks: list[Mark], asked: Exchanges) -> Row:
    kind, handle, label = heading
    marks.sort(key=lambda mark: mark.start)
    if kind is not RowKind.PERSON:
        return Row(kind, handle, label, tuple(marks))
    stranger = words.stranger_id(handle)
    person = mind.lore.ids[handle] if stranger is None else stranger
    entry = mind.graph.entities[person]
    regard = Regard(entry.relationship) if stranger is None else regard_for_face(entry)
    named = stranger is None and mind.knows_name(person)
    page = page_of(mind, person, handle, marks, asked)
    return Row(
        kind,
        handle,
        label,
        tuple(marks),
        regard,
        _details(mind, person, handle),
        page,
        words.name_of(mind, person) if named else "",
        named,
    )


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
        if handle == mind.alias_of(person) and person in _suspects(mind)
        else ""
    )
    return tuple(filter(None, (suspect, role, looks)))


def _windows(mind: Mind) -> tuple[tuple[int, int], ...]:
    best: dict[str, tuple[int, int]] = {}
    for held in sorted(mind.graph.past.accounts, key=footing):
        if isinstance(held.account, Loss) and held.state is ACTIVE:
            best[held.account.item] = held.account.start, held.account.end
    return tuple(best.values())
