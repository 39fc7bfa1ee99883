"""Laying what is believed of the past along the rows of the board."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from game.core.clock import TICKS_PER_MINUTE
from game.core.ids import StableId
from game.core.text import capitalised, without_article
from game.knowledge import Claim, Deed, Glimpse, Headcount, Loss, Verb, Visit
from game.knowledge.sources import DirectObservation
from game.knowledge.testimony import Testimony, all_testimony, clash, is_doorway
from game.mind import words
from game.mind.mind import Mind
from game.mind.past_words import description_in_words, span_in_words
from game.mind.player import theories
from game.mind.player.beliefs import how_known, testimony_belief
from game.mind.player.headings import (
    Heading,
    Placed,
    face_heading,
    figure_heading,
    name_heading,
    place_heading,
    thing_heading,
)
from game.mind.player.readings import Telling, absence_in_words, company_in_words, reading_of, telling_of
from game.protocol.board import Basis, Figure, Mark
from game.protocol.commands import TheoryWhere
from game.protocol.notebook import Belief

_A_GLANCE = 10


def all_marks(mind: Mind) -> Iterator[Placed]:
    for held in all_testimony(mind.graph):
        yield from _of_testimony(mind, held)
    for person, entry in mind.graph.entities.items():
        if visits := _joined(entry.visits):
            heading = face_heading(mind, person)
            yield from ((heading, _of_visit(mind, person, visit)) for visit in visits)
    yield from _own_stays(mind)
    yield from _of_theories(mind)


def _of_testimony(mind: Mind, held: Testimony) -> Iterator[Placed]:
    said, basis, source = telling = telling_of(mind, held)
    word_of = "" if basis is Basis.SEEN else source
    zone = said.zone if isinstance(said, Claim | Headcount) else next(iter(said.zones), "")
    belief, place = testimony_belief(mind, held), _zone_label(mind, zone)
    mark = Mark(said.start, said.end, place, basis, word_of, belief, reading_of(mind, telling), zone)
    if isinstance(said, Claim):
        yield name_heading(mind, said.subject), _in_its_manner(mind, mark, said.zones, said.passing)
    elif isinstance(said, Glimpse):
        yield figure_heading(mind, said.seen_as), _in_its_manner(mind, mark, said.zones, said.passing)
    elif isinstance(said, Headcount):
        yield from _of_headcount(mind, telling, said, mark)
    elif isinstance(said, Deed):
        for heading, text in _deed_entries(mind, said, zone, own_sight=basis is Basis.SEEN):
            yield heading, evolve(mark, text=text, figure=Figure.DEED)
    elif isinstance(said, Loss):
        text = words.phrase(mind, "board.gone", zone=words.zone_in_words(mind, said.zones))
        yield thing_heading(mind, said.item), evolve(mark, text=text, figure=Figure.LOSS)
    else:
        where = without_article(mind.lore.objects[said.object_id].name) if said.object_id else place
        yield thing_heading(mind, said.item), evolve(mark, text=where, figure=Figure.DEED)


def _in_its_manner(mind: Mind, mark: Mark, zones: tuple[str, ...], passing: bool) -> Mark:
    """A sighting at a door or on the move must not read as a stay in the room."""
    at_door = is_doorway(zones, mind.lore.conflict_rules)
    if not (at_door or passing):
        return mark
    text = words.phrase(mind, "board.at_door" if at_door else "board.passing", zone=mark.text)
    return evolve(mark, text=text, figure=Figure.PASSING)


def _of_headcount(mind: Mind, telling: Telling, count: Headcount, mark: Mark) -> Iterator[Placed]:
    """It goes on the place's row, and on the row of anyone whom it shows to have left or been missing."""
    if count.left is not None:
        text = words.phrase(mind, "board.left", zone=mark.text)
        figure = Figure.ASIDE if mind.lore.zones[count.zone].transit else Figure.LEAVING
        yield name_heading(mind, count.left), evolve(mark, start=count.end, text=text, figure=figure)
        return
    company = company_in_words(mind, count)
    text = words.phrase(mind, "board.only" if company else "board.empty", company=company)
    figure = Figure.STAY if count.whole and count.end - count.start >= TICKS_PER_MINUTE else Figure.ASIDE
    yield place_heading(mind, count.zone), evolve(mark, text=text, figure=figure)
    for person, entry in mind.graph.entities.items():
        claims = (one.claim for one in entry.claims if not one.admitted)
        if missed := next((claim for claim in claims if clash(mind.graph, count, claim)), None):
            absence = evolve(
                mark,
                start=max(count.start, missed.start),
                end=min(count.end, missed.end),
                text=words.phrase(mind, "board.absent", zone=mark.text),
                sentence=absence_in_words(mind, telling, person),
                figure=Figure.ABSENCE,
            )
            yield name_heading(mind, person), absence


def _deed_entries(mind: Mind, deed: Deed, zone: str, *, own_sight: bool) -> Iterator[tuple[Heading, str]]:
    """The doer's row names the thing, and the thing's row names the doer."""
    call = words.label_of if own_sight else words.name_of

    def called(person: StableId | None) -> str:
        if person is None:
            return description_in_words(mind, None)
        return words.phrase(mind, "name.you") if person == mind.id else call(mind, person)

    in_words = partial(
        words.phrase,
        mind,
        f"board.{deed.verb}",
        thing=without_article(mind.lore.objects[deed.object_id].name) if deed.object_id else "",
        zone=_zone_label(mind, zone),
        other=called(deed.to),
    )
    text = in_words(item=without_article(mind.lore.items[deed.item].name) if deed.item else "")
    if deed.doer is not None:
        yield (face_heading if own_sight else name_heading)(mind, deed.doer), text
    elif deed.seen_as is not None:
        yield figure_heading(mind, deed.seen_as), text
    if deed.verb is Verb.UNLOCKED:
        yield place_heading(mind, zone), words.phrase(mind, "board.opened")
    else:
        yield (
            thing_heading(mind, deed.item),
            f"{called(deed.doer)} {in_words(item=words.phrase(mind, 'board.it'))}",
        )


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
    manner = "_passing" if visit.passing else ""
    subject = words.label_of(mind, person)
    return _own_sight(mind, visit, f"board.seen{manner}", f"reading.saw{manner}", subject)


def _own_stays(mind: Mind) -> Iterator[Placed]:
    heading = name_heading(mind, mind.id)
    for stay in mind.graph.past.stays:
        if stay.zones:
            visit = Visit(stay.zones, not stay.stopped, stay.start, stay.until(mind.tick))
            mark = _own_sight(mind, visit, "board.stay", "reading.stay")
            yield heading, evolve(mark, figure=Figure.STAY if stay.stopped else Figure.WALK)


def _own_sight(mind: Mind, visit: Visit, as_belief: str, as_reading: str, subject: str = "") -> Mark:
    zone = visit.zones[0]
    values = {
        "source": words.phrase(mind, "name.you"),
        "subject": subject,
        "zone": words.zone_in_words(mind, visit.zones),
        "place": words.place_in_words(mind, visit.zones),
        "when": span_in_words(mind, visit.start, visit.end, None),
    }
    source = how_known(mind, DirectObservation(visit.start), visit.start)
    belief = Belief(words.sentence(mind, as_belief, **values), "", source, visit.start, (source,))
    reading = words.sentence(mind, as_reading, **values)
    mark = Mark(visit.start, visit.end, _zone_label(mind, zone), Basis.SEEN, "", belief, reading, zone)
    return _in_its_manner(mind, mark, (zone,), visit.passing)


def _of_theories(mind: Mind) -> Iterator[Placed]:
    for theory in theories.standing(mind).values():
        if isinstance(supposed := theory.supposed, TheoryWhere):
            tick, text = theories.tick_of(mind, supposed), theories.in_words(mind, supposed)
            source = words.phrase(mind, "board.your_theory")
            belief = Belief(capitalised(text), "", source, theory.formed, (source,))
            reading, place = (
                words.sentence(mind, "reading.theory", fact=text),
                _zone_label(mind, supposed.zone),
            )
            mark = Mark(tick, tick, place, Basis.THEORY, "", belief, reading, supposed.zone)
            yield name_heading(mind, mind.lore.ids[supposed.person]), mark


def _zone_label(mind: Mind, zone: str) -> str:
    return without_article(words.zone_in_words(mind, (zone,)))
