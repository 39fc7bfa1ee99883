"""Finding the flaws in someone's account of the past, so that they can be confronted with them."""

from collections.abc import Iterator
from enum import Enum, auto

from attrs import evolve, frozen

from game.core.clock import TICKS_PER_MINUTE
from game.core.ids import StableId
from game.knowledge import AccountGrant, Claim, DirectObservation, Granted, Headcount, HeldClaim, ToldBy
from game.knowledge.levels import ACTIVE, CONTRADICTED, KNOWS_DETAILS
from game.knowledge.testimony import Footing, Statement, clash, footing, statement_of
from game.knowledge.weighing import rivals_of
from game.mind.intents import Span
from game.mind.mind import Mind
from game.mind.past.trips import stay_as_claim
from game.mind.past.witness import departures, headcounts, sightings_of, without_strangers


class Flaw(Enum):
    BROKEN = auto()
    """Other evidence contradicts it."""
    HOLE = auto()
    """They did not notice someone who was where they say that they were."""
    LEAD = auto()
    """They were seen in passing somewhere else."""


@frozen
class Challenge:
    flaw: Flaw
    claim: Claim
    evidence: Statement


def challenges_to(mind: Mind, person: StableId) -> list[Challenge]:
    """Every flaw in what that person has said of the past, the strongest first."""
    theirs = [
        held
        for subject in mind.graph.subjects_of_claims()
        for held in mind.graph.entities[subject].claims
        if held.claim.author == person and held.claim.recalled and not held.admitted
    ]
    their_word = [held.claim for held in theirs if held.state is ACTIVE and held.claim.subject == person]
    alibis = [claim for claim in their_word if not (claim.passing or claim.admission)]
    return [
        *(one for held in theirs if held.state is CONTRADICTED for one in _breaks(mind, held)),
        *(one for alibi in alibis for one in _disputes(mind, alibi)),
        *(one for alibi in alibis for one in _holes(mind, alibi)),
        *(one for alibi in alibis for one in _leads(mind, alibi, their_word)),
    ]


def is_from_its_author(held: HeldClaim) -> bool:
    """Whether its author said it to them, so that "you told me" is true. Overhearing does not count."""
    return isinstance(held.source, ToldBy) and held.source.source_id == held.claim.author


def check_against_memory(mind: Mind, claim: Claim) -> None:
    """Told where someone was, they think back to whether they would have seen them."""
    if not (claim.recalled and mind.lore.tuning.contradictions) or mind.id in (claim.subject, claim.author):
        return
    span = Span(claim.start, claim.end)
    counts = (*departures(mind, claim.zone, span), *headcounts(mind, claim.zone, span))
    if absence := next((count for count in counts if clash(mind.graph, count, claim)), None):
        grants = (AccountGrant(absence, KNOWS_DETAILS),)
        mind.emit(Granted(mind.id, mind.tick, DirectObservation(absence.end), grants))


def _breaks(mind: Mind, held: HeldClaim) -> Iterator[Challenge]:
    claim = held.claim
    seen = sightings_of(mind, claim.subject, Span(claim.start, claim.end))
    rivals = sorted(rivals_of(mind.graph, held), key=lambda rival: rival.state is not ACTIVE)
    own = (one for one in seen if clash(mind.graph, one, claim))
    for evidence in [*own, *map(statement_of, rivals)][:1]:
        yield Challenge(Flaw.BROKEN, claim, without_strangers(mind, evidence))


def _disputes(mind: Mind, alibi: Claim) -> Iterator[Challenge]:
    """An eyewitness whom another has cancelled out breaks no story, but can still be put to its teller."""
    for held in mind.graph.entities[alibi.subject].claims:
        disputed = held.state is CONTRADICTED and not held.admitted and footing(held) >= Footing.EYEWITNESS
        if disputed and held.claim.author != alibi.author and clash(mind.graph, held.claim, alibi):
            yield Challenge(Flaw.BROKEN, alibi, held.claim)


def _placings(mind: Mind, person: StableId, span: Span) -> list[Claim]:
    claims = mind.graph.entities[person].claims
    told = (held.claim for held in claims if held.state is ACTIVE and not held.claim.guess)
    return [*sightings_of(mind, person, span), *(one for one in told if span.meets(one.start, one.end))]


def _holes(mind: Mind, alibi: Claim) -> Iterator[Challenge]:
    for held in mind.graph.past.accounts:
        count = held.account
        if not isinstance(count, Headcount) or (count.author, count.zone) != (alibi.subject, alibi.zone):
            continue
        span = Span(max(count.start, alibi.start), min(count.end, alibi.end))
        if count.whole or count.left is not None or count.others or span.start > span.end:
            continue
        there = [one for person in mind.graph.entities for one in _placings(mind, person, span)]
        there += (stay_as_claim(mind, stay) for stay in mind.graph.past.stays if stay.zones)
        for one in there:
            together = min(one.end, span.end) - max(one.start, span.start)
            unnoticed = one.subject not in (alibi.subject, *count.present) and alibi.zone in one.zones
            if unnoticed and together >= TICKS_PER_MINUTE and (one.recalled or one.witnessed):
                yield Challenge(Flaw.HOLE, alibi, _within(one, span))
                return


def _within(claim: Claim, span: Span) -> Claim:
    return evolve(claim, start=max(claim.start, span.start), end=min(claim.end, span.end))


def _leads(mind: Mind, alibi: Claim, their_word: list[Claim]) -> Iterator[Challenge]:
    patched = [Span(one.start, one.end) for one in their_word if one.passing]
    for seen in _placings(mind, alibi.subject, Span(alibi.start, alibi.end)):
        elsewhere = seen.passing and seen.witnessed and alibi.zone not in seen.zones
        if elsewhere and not any(span.meets(seen.start, seen.end) for span in patched):
            yield Challenge(Flaw.LEAD, alibi, seen)
