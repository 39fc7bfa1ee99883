"""Laying what is believed of the past along the rows of the board."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from game.core.ids import StableId
from game.core.text import capitalised
from game.knowledge import Claim, Deed, Description, Glimpse, Headcount, Loss, Verb, Visit
from game.knowledge.sources import DirectObservation, Evidence, ToldBy, teller
from game.knowledge.testimony import Footing, Statement, Testimony, all_testimony, footing, statement_of
from game.mind import words
from game.mind.mind import Mind
from game.mind.past_words import description_in_words, list_in_words, span_in_words
from game.mind.player import theories
from game.mind.player.beliefs import how_known, testimony_belief
from game.protocol.board import Basis, Mark, RowKind
from game.protocol.commands import TheoryWhere
from game.protocol.notebook import Belief

_A_GLANCE = 10
_BASES = {Footing.OWN_SIGHT: Basis.SEEN, Footing.RECORD: Basis.RECORDED, Footing.EYEWITNESS: Basis.WITNESSED}


class Heading(NamedTuple):
    kind: RowKind
    handle: str
    label: str


Placed = tuple[Heading, Mark]


def all_marks(mind: Mind) -> Iterator[Placed]:
    for held in all_testimony(mind.graph):
        yield from _of_testimony(mind, held)
    for person, entry in mind.graph.entities.items():
        if visits := _joined(entry.visits):
            heading = face_heading(mind, person)
            yield from ((heading, _of_visit(mind, person, visit)) for visit in visits)
    yield from _own_stays(mind)
    yield from _of_theories(mind)


def name_heading(mind: Mind, person: StableId) -> Heading:
    if person == mind.id:
        return Heading(RowKind.YOU, mind.alias, words.phrase(mind, "board.you"))
    if not mind.knows_name(person):
        return face_heading(mind, person)
    return Heading(RowKind.PERSON, mind.alias_of(person), words.name_of(mind, person, full=True))


def face_heading(mind: Mind, person: StableId) -> Heading:
    """What was seen of a face has a row apart from what was heard of a name, until the two are joined."""
    if person == mind.id:
        return name_heading(mind, person)
    return Heading(RowKind.PERSON, words.face_handle(mind, person), words.label_of(mind, person, full=True))


def basis_of(held: Testimony) -> Basis:
    """Whatever has passed through a second mouth, was only overheard or is only a guess, is rumour."""
    said, found = statement_of(held), footing(held)
    at_first_hand = said.author is not None and teller(held.source) == said.author
    own = said.subject if isinstance(said, Claim) else said.doer if isinstance(said, Deed) else None
    if at_first_hand and own == said.author:
        return Basis.TAKEN_BACK if held.admitted else Basis.OWN_WORD
    if found is Footing.OWN_WORD and isinstance(held.source, Evidence):
        return Basis.RECORDED
    if found is Footing.OWN_WORD and at_first_hand and isinstance(held.source, ToldBy):
        return Basis.WITNESSED
    return _BASES.get(found, Basis.RUMOUR)


def _of_testimony(mind: Mind, held: Testimony) -> Iterator[Placed]:
    said, basis, belief = statement_of(held), basis_of(held), testimony_belief(mind, held)
    word_of = "" if basis is Basis.SEEN else words.source_in_words(mind, held.source)
    zone = said.zone if isinstance(said, Claim | Headcount) else next(iter(said.zones), "")
    passing = isinstance(said, Claim | Glimpse) and said.passing
    deed = not isinstance(said, Claim | Glimpse | Headcount)
    for heading, text in _entries(mind, said, zone, own_sight=basis is Basis.SEEN):
        yield heading, Mark(said.start, said.end, text, basis, word_of, belief, zone, passing, deed)


def _entries(mind: Mind, said: Statement, zone: str, *, own_sight: bool) -> Iterator[tuple[Heading, str]]:
    """Each row that it belongs on, with a few words for it there."""
    place = _bare(words.zone_in_words(mind, (zone,)))
    if isinstance(said, Claim):
        yield name_heading(mind, said.subject), place
    elif isinstance(said, Glimpse):
        yield _figure_heading(mind, said.seen_as), place
    elif isinstance(said, Headcount):
        yield _place_heading(mind, zone), _company(mind, said)
    elif isinstance(said, Deed):
        yield from _deed_entries(mind, said, zone, own_sight)
    else:
        where = _bare(mind.lore.objects[said.object_id].name) if said.object_id else place
        text = words.phrase(mind, "board.gone", zone=where) if isinstance(said, Loss) else where
        yield _thing_heading(mind, said.item), text


def _deed_entries(mind: Mind, deed: Deed, zone: str, own_sight: bool) -> Iterator[tuple[Heading, str]]:
    values = {
        "item": _bare(mind.lore.items[deed.item].name) if deed.item else "",
        "thing": _bare(mind.lore.objects[deed.object_id].name) if deed.object_id else "",
        "zone": _bare(words.zone_in_words(mind, deed.zones)),
    }
    text, doer = words.phrase(mind, f"board.{deed.verb}", **values), None
    if deed.doer is not None:
        doer = (face_heading if own_sight else name_heading)(mind, deed.doer)
    elif deed.seen_as is not None:
        doer = _figure_heading(mind, deed.seen_as)
    if doer:
        yield doer, text
    if deed.verb is Verb.UNLOCKED:
        key = "board.unlocked_with" if deed.item else "board.unlocked_by_code"
        yield _place_heading(mind, zone), words.phrase(mind, key, **values)
    else:
        yield _thing_heading(mind, deed.item), f"{doer.label} {text}" if doer else text


def _company(mind: Mind, count: Headcount) -> str:
    if count.left is not None:
        return words.phrase(mind, "board.left", subject=words.name_of(mind, count.left))
    company = [words.name_of(mind, person) for person in count.present]
    company += [description_in_words(mind, other) for other in count.others]
    keys = ("board.only", "board.empty") if count.whole else ("board.noticed", "board.unnoticed")
    return words.phrase(mind, keys[not company], company=list_in_words(mind, company))


def _joined(visits: tuple[Visit, ...]) -> list[Visit]:
    """The visits, with any two joined that only a glance away came between."""
    joined: list[Visit] = []
    for visit in (visit for visit in visits if visit.zones):
        last = joined[-1] if joined else None
        if (
            last
            and (last.zones, last.passing) == (visit.zones, visit.passing)
            and visit.start - last.end <= _A_GLANCE
        ):
            joined[-1] = evolve(last, end=visit.end)
        else:
            joined.append(visit)
    return joined


def _of_visit(mind: Mind, person: StableId, visit: Visit) -> Mark:
    key = "board.seen_passing" if visit.passing else "board.seen"
    return _own_sight(mind, key, visit, subject=words.label_of(mind, person))


def _own_stays(mind: Mind) -> Iterator[Placed]:
    heading = name_heading(mind, mind.id)
    for stay in mind.graph.past.stays:
        if stay.zones:
            visit = Visit(stay.zones, not stay.stopped, stay.start, stay.until(mind.tick))
            yield heading, _own_sight(mind, "board.stay", visit)


def _own_sight(mind: Mind, key: str, visit: Visit, **values: str) -> Mark:
    zone, when = words.zone_in_words(mind, visit.zones), span_in_words(mind, visit.start, visit.end, None)
    text = words.sentence(
        mind, key, place=words.place_in_words(mind, visit.zones), zone=zone, when=when, **values
    )
    source = how_known(mind, DirectObservation(visit.start), visit.start)
    belief = Belief(capitalised(text), "", source, visit.start, (source,))
    return Mark(visit.start, visit.end, _bare(zone), Basis.SEEN, "", belief, visit.zones[0], visit.passing)


def _of_theories(mind: Mind) -> Iterator[Placed]:
    for theory in theories.standing(mind).values():
        if isinstance(supposed := theory.supposed, TheoryWhere):
            tick, place = theories.tick_of(mind, supposed), _bare(words.zone_in_words(mind, (supposed.zone,)))
            text, source = (
                capitalised(theories.in_words(mind, supposed)),
                words.phrase(mind, "board.your_theory"),
            )
            mark = Mark(
                tick,
                tick,
                place,
                Basis.THEORY,
                "",
                Belief(text, "", source, theory.formed, (source,)),
                supposed.zone,
            )
            yield name_heading(mind, mind.lore.ids[supposed.person]), mark


def _figure_heading(mind: Mind, seen_as: Description) -> Heading:
    label = description_in_words(mind, seen_as)
    return Heading(RowKind.FIGURE, label, label)


def _place_heading(mind: Mind, zone: str) -> Heading:
    return Heading(RowKind.PLACE, zone, words.zone_in_words(mind, (zone,)))


def _thing_heading(mind: Mind, item: str) -> Heading:
    return Heading(RowKind.THING, item, mind.lore.items[item].name)


def _bare(name: str) -> str:
    return re.sub("^(an?|the) ", "", name)
