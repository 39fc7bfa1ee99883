"""A piece of testimony as one plain sentence, which begins with whose word it is."""

from typing import NamedTuple

from game.core.ids import StableId
from game.knowledge import Claim, Glimpse, Headcount
from game.knowledge.sources import Evidence, ToldBy, teller
from game.knowledge.testimony import Footing, Statement, Testimony, footing, person_placed, statement_of
from game.mind import words
from game.mind.mind import Mind
from game.mind.past_words import (
    description_in_words,
    list_in_words,
    span_in_words,
    statement_in_words,
    time_in_words,
)
from game.mind.talk.retelling import manner_of
from game.protocol.board import Basis

_BASES = {Footing.OWN_SIGHT: Basis.SEEN, Footing.RECORD: Basis.RECORDED, Footing.EYEWITNESS: Basis.WITNESSED}


class Telling(NamedTuple):
    said: Statement
    basis: Basis
    source: str
    """Whose word it is, as the subject of a sentence."""


def telling_of(mind: Mind, held: Testimony) -> Telling:
    basis = _basis_of(held)
    source = (
        words.phrase(mind, "name.you") if basis is Basis.SEEN else words.source_in_words(mind, held.source)
    )
    return Telling(statement_of(held), basis, source)


def _basis_of(held: Testimony) -> Basis:
    """Whatever has passed through a second mouth, was only overheard or is only a guess, is rumour."""
    said, found = statement_of(held), footing(held)
    at_first_hand = said.author is not None and teller(held.source) == said.author
    if at_first_hand and person_placed(said) == said.author:
        return Basis.TAKEN_BACK if held.admitted else Basis.OWN_WORD
    if found is Footing.OWN_WORD and isinstance(held.source, Evidence):
        return Basis.RECORDED
    if found is Footing.OWN_WORD and at_first_hand and isinstance(held.source, ToldBy):
        return Basis.WITNESSED
    return _BASES.get(found, Basis.RUMOUR)


def reading_of(mind: Mind, telling: Telling) -> str:
    (said, basis, _), values = telling, _values(mind, telling)
    if basis in (Basis.SEEN, Basis.WITNESSED):
        if isinstance(said, Headcount):
            return _count_in_words(mind, said, values)
        if isinstance(said, Glimpse) or (isinstance(said, Claim) and said.witnessed):
            subject = (
                _called(mind, said.subject)
                if isinstance(said, Claim)
                else description_in_words(mind, said.seen_as)
            )
            return words.sentence(mind, f"reading.saw{manner_of(mind, said)}", subject=subject, **values)
    if isinstance(said, Claim) and said.recalled and basis in (Basis.OWN_WORD, Basis.TAKEN_BACK):
        key = (
            f"reading.alibi{manner_of(mind, said)}" if basis is Basis.OWN_WORD else "reading.alibi_taken_back"
        )
        return words.sentence(mind, key, **values)
    return words.sentence(mind, f"reading.{basis}", fact=statement_in_words(mind, said), **values)


def absence_in_words(mind: Mind, telling: Telling, person: StableId) -> str:
    """What a headcount says of one person whom it leaves out."""
    if telling.basis is Basis.RUMOUR:
        return reading_of(mind, telling)
    return words.sentence(mind, "reading.absent", subject=_called(mind, person), **_values(mind, telling))


def _values(mind: Mind, telling: Telling) -> dict[str, str]:
    said = telling.said
    zones = (said.zone,) if isinstance(said, Headcount) else said.zones
    return {
        "source": telling.source,
        "zone": words.zone_in_words(mind, zones),
        "place": words.place_in_words(mind, zones),
        "when": span_in_words(mind, said.start, said.end, None),
    }


def _called(mind: Mind, person: StableId) -> str:
    return words.phrase(mind, "name.you") if person == mind.id else words.name_of(mind, person)


def company_in_words(mind: Mind, count: Headcount) -> str:
    named = [_called(mind, person) for person in count.present]
    return list_in_words(mind, named + [description_in_words(mind, other) for other in count.others])


def _count_in_words(mind: Mind, count: Headcount, values: dict[str, str]) -> str:
    if count.left is not None:
        when = words.phrase(mind, "time.at", when=time_in_words(mind, count.end, None))
        return words.sentence(
            mind, "reading.left", subject=_called(mind, count.left), **values | {"when": when}
        )
    company = company_in_words(mind, count)
    key = f"reading.{'whole' if count.whole else 'part'}_{'only' if company else 'empty'}"
    return words.sentence(mind, key, company=company, **values)
