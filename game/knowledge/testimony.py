"""Claims and accounts as evidence: how well each is founded, and which cannot both be so."""

from collections.abc import Iterator
from enum import IntEnum

from game.core.ids import StableId
from game.knowledge.accounts import DEED_TICKS, Account, Deed, Headcount, HeldAccount, Verb
from game.knowledge.beliefs import Beliefs, ConflictRules
from game.knowledge.claims import Claim, HeldClaim
from game.knowledge.sources import DirectObservation, Evidence, Heard, Inferred, ToldBy

Testimony = HeldClaim | HeldAccount
Statement = Claim | Account


class Footing(IntEnum):
    """How well testimony is founded, from the worst to the best."""

    GUESS = 0
    """A guess, or the word of someone caught in a lie that they have not admitted. It contradicts nothing."""
    OWN_WORD = 1
    """What someone says of themself, or any forecast."""
    SECOND_HAND = 2
    EYEWITNESS = 3
    RECORD = 4
    OWN_SIGHT = 5


def statement_of(held: Testimony) -> Statement:
    return held.claim if isinstance(held, HeldClaim) else held.account


def person_placed(said: Statement) -> StableId | None:
    if isinstance(said, Claim):
        return said.subject
    return said.doer if isinstance(said, Deed) else None


def all_testimony(graph: Beliefs) -> Iterator[Testimony]:
    for entry in graph.entities.values():
        yield from entry.claims
    yield from graph.past.accounts


def footing(held: Testimony) -> Footing:
    """How well the testimony is founded, leaving aside whether its author has been caught lying."""
    said, source = statement_of(held), held.source
    if isinstance(source, Inferred) or (isinstance(said, Claim | Deed) and said.guess):
        return Footing.GUESS
    if isinstance(said, Claim) and not (said.witnessed or said.admission):
        is_record = said.recalled and said.author is None and isinstance(source, Evidence)
        return Footing.RECORD if is_record else Footing.OWN_WORD
    if isinstance(source, DirectObservation):
        return Footing.OWN_SIGHT
    if isinstance(source, Evidence):
        return Footing.RECORD
    relayed = isinstance(source, Heard) or (isinstance(source, ToldBy) and source.source_id != said.author)
    return Footing.SECOND_HAND if relayed else Footing.EYEWITNESS


def is_admission(said: Statement) -> bool:
    return said.admission if isinstance(said, Claim) else isinstance(said, Deed) and said.author == said.doer


def placing(said: Statement) -> Claim | None:
    """The statement as a claim of where someone was, if it makes one.

    A deed whose time is only roughly known puts them there for just part of that time: see `is_rough`.
    """
    if isinstance(said, Claim):
        return said
    if not isinstance(said, Deed) or said.doer is None or not said.zones:
        return None
    if said.verb is Verb.UNLOCKED:
        # It ends with them stepping into the doorway.
        return Claim(said.doer, said.zones[0], said.end, said.end, said.author, witnessed=True)
    zone, *also = said.zones
    return Claim(said.doer, zone, said.start, said.end, said.author, witnessed=True, also=tuple(also))


def is_rough(said: Statement) -> bool:
    return isinstance(said, Deed) and said.end - said.start >= DEED_TICKS


def overlap(start: int, end: int, other_start: int, other_end: int) -> bool:
    return start <= other_end and other_start <= end


def clash(graph: Beliefs, one: Statement, other: Statement) -> bool:
    """Whether the two cannot both be so."""
    if not overlap(one.start, one.end, other.start, other.end):
        return False
    if isinstance(one, Headcount):
        return _leaves_out(graph, one, other)
    if isinstance(other, Headcount):
        return _leaves_out(graph, other, one)
    if isinstance(one, Deed) and isinstance(other, Deed) and _are_rival_takers(one, other):
        return True
    first, second = placing(one), placing(other)
    if first is None or second is None or not are_apart(first, second, graph.rules):
        return False
    if not overlap(first.start, first.end, second.start, second.end):
        return False
    return all(
        not is_rough(a) or (not is_rough(b) and _covers(b, a)) for a, b in ((one, other), (other, one))
    )


def are_apart(one: Claim, other: Claim, rules: ConflictRules) -> bool:
    """Whether they put one person in places that exclude each other, whatever the times."""
    if one.subject != other.subject or (one.zone, other.zone) in rules.overlapping_zones:
        return False
    return one.is_broken_by(other.zones, other.passing) and other.is_broken_by(one.zones, one.passing)


def is_doorway(zones: tuple[str, ...], rules: ConflictRules) -> bool:
    """Whether a tile in these zones is a door. Only a door belongs to two zones that share no floor."""
    return any((zones[0], zone) not in rules.overlapping_zones for zone in zones[1:])


def _covers(outer: Statement, inner: Statement) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end


def _are_rival_takers(one: Deed, other: Deed) -> bool:
    named = one.doer is not None and other.doer is not None
    return named and one.verb is other.verb is Verb.TOOK and one.item == other.item and one.doer != other.doer


def _leaves_out(graph: Beliefs, count: Headcount, said: Statement) -> bool:
    """Whether the headcount proves that the person was not where the statement puts them.

    It counts only against a statement about the past, and only when the absence is certain.
    """
    claim = placing(said)
    if claim is None or not (claim.recalled or claim.witnessed) or claim.passing:
        return False
    if isinstance(said, Deed) and said.verb is Verb.UNLOCKED:
        return False
    if count.zone not in claim.zones or is_doorway(claim.zones, graph.rules) or claim.subject == count.author:
        return False
    if is_rough(said):
        in_time = not count.swept and count.left is None and _covers(count, claim)
    else:
        in_time = _covers(claim, count) or not (count.swept or count.left is not None)
    if count.left is not None:
        return in_time and count.left == claim.subject
    return in_time and count.whole and not _could_include(graph, count, claim.subject)


def _could_include(graph: Beliefs, count: Headcount, person: StableId) -> bool:
    if person in count.present:
        return True
    entry = graph.entities.get(person)
    if entry is None or not entry.recognised:
        return bool(count.others)
    return any(other.fits(entry.features, entry.known_attributes.get("looks", "")) for other in count.others)
