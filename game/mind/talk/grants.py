"""Turning what a story says is handed over into grants, from what the giver knows."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto

from attrs import evolve

from game.core.ids import FactId, StableId
from game.knowledge import (
    AccountGrant,
    AttributeGrant,
    Claim,
    ClaimGrant,
    Deed,
    FactGrant,
    Grant,
    Introduction,
    KnowledgeConfidence,
    Reappraisal,
    Resolution,
)
from game.knowledge.levels import CONTRADICTED, KNOWS_OF, STALE, SUSPECTS
from game.knowledge.testimony import Statement
from game.knowledge.weighing import report_of
from game.mind.mind import Mind
from game.mind.past.reticence import people_in
from game.mind.words import name_of
from game.story.facts import IDENTITY_FLAGS, Flag
from game.story.grants import (
    WrittenAttribute,
    WrittenClaim,
    WrittenFact,
    WrittenGrant,
    WrittenIntroduction,
    WrittenRegard,
    WrittenResolution,
    WrittenSighting,
    facts_in,
)


class Giver(Enum):
    HONEST = auto()
    """Gives no more than they hold."""
    LIAR = auto()
    STORY = auto()
    """A document, rule or notice: the mind is the receiver, and need hold nothing."""


def grants_from(mind: Mind, given: tuple[WrittenGrant, ...], giver: Giver) -> tuple[Grant, ...]:
    grants = [grant for written in given for grant in _grants(mind, written, giver, facts_in(given))]
    return tuple(grants) if giver is Giver.STORY else with_names(mind, grants)


def missing_for(mind: Mind, given: tuple[WrittenGrant, ...], *, drawn_out: bool = False) -> str | None:
    """The first fact or person that stops an honest speaker from making these grants, if any."""
    for written in given:
        match written:
            case WrittenFact(fact):
                if not _can_give(mind, fact, drawn_out):
                    return fact
            case WrittenClaim(entity_ref=alias) | WrittenAttribute(entity_ref=alias):
                if not _has_heard_of(mind, alias):
                    return alias
            case WrittenIntroduction(alias):
                if alias != mind.alias and not mind.recognises(mind.lore.ids[alias]):
                    return alias
            case WrittenSighting(alias, zone):
                if not sightings(mind, mind.lore.ids[alias], zone):
                    return alias
    return None


def _can_give(mind: Mind, fact: FactId, drawn_out: bool) -> bool:
    held = mind.graph.facts.get(fact)
    if held is None:
        return _is_own_identity(mind, fact)
    return drawn_out or not (held.disclosure_blocked or held.state is CONTRADICTED)


def _is_own_identity(mind: Mind, fact: FactId) -> bool:
    """Everyone knows their own name, role and faction without holding a flag for it."""
    return any(fact == flag.of(mind.alias) for flag in IDENTITY_FLAGS.values())


def _has_heard_of(mind: Mind, alias: str) -> bool:
    if alias == mind.alias or mind.graph.knows_entity(mind.lore.ids[alias]):
        return True
    return any(alias in mind.lore.facts[fact].about for fact in mind.graph.facts)


def pass_fact(mind: Mind, fact: FactId, most: KnowledgeConfidence = KNOWS_OF) -> FactGrant:
    held = mind.graph.facts[fact]
    confidence = SUSPECTS if held.state is STALE else min(held.confidence, most)
    return FactGrant(fact, confidence, mind.id if held.origin is None else held.origin)


def sightings(mind: Mind, person: StableId, zone: str | None = None) -> list[Claim]:
    """Their own sightings of someone whom they recognise, as reports, oldest first.

    Of themself, it is where they stand.
    """
    if person == mind.id:
        here = (one for one in mind.zones[:1] if zone in (None, one))
        return [Claim(person, one, mind.tick, mind.tick, person, witnessed=True) for one in here]
    entry = mind.graph.entities.get(person)
    visits = entry.visits if entry and entry.recognised else ()
    return [
        report_of(person, visit, mind.id) for visit in visits if visit.zones and zone in (None, *visit.zones)
    ]


def last_sighting(mind: Mind, person: StableId) -> Claim | None:
    entry = mind.graph.entities.get(person)
    visits = entry.visits if entry and entry.recognised else ()
    return next((report_of(person, visit, mind.id) for visit in reversed(visits) if visit.zones), None)


def with_names(mind: Mind, grants: Iterable[Grant]) -> tuple[Grant, ...]:
    """The grants, preceded by the names of the people whom they are about."""
    grants = tuple(grants)
    people: dict[StableId, KnowledgeConfidence] = {}
    for grant in grants:
        if isinstance(grant, FactGrant):
            people |= {mind.lore.ids[alias]: grant.confidence for alias in mind.lore.facts[grant.fact].about}
        elif isinstance(grant, ClaimGrant | AccountGrant):
            said = statement_in(grant)
            named = (*people_in(said), said.author)
            people |= {person: grant.confidence for person in named if person is not None}
    return (*(name for person, level in people.items() for name in name_grant(mind, person, level)), *grants)


def grant_of(said: Statement, confidence: KnowledgeConfidence = KNOWS_OF) -> ClaimGrant | AccountGrant:
    confidence = SUSPECTS if isinstance(said, Claim | Deed) and said.guess else confidence
    return ClaimGrant(said, confidence) if isinstance(said, Claim) else AccountGrant(said, confidence)


def statement_in(grant: ClaimGrant | AccountGrant) -> Statement:
    return grant.claim if isinstance(grant, ClaimGrant) else grant.account


def statements_in(grants: Iterable[Grant]) -> list[Statement]:
    return [statement_in(grant) for grant in grants if isinstance(grant, ClaimGrant | AccountGrant)]


def may_name(mind: Mind, person: StableId) -> bool:
    return mind.knows_name(person) and not mind.withholds(Flag.KNOWS_NAME.of(mind.alias_of(person)))


def name_grant(mind: Mind, person: StableId, confidence: KnowledgeConfidence = KNOWS_OF) -> tuple[Grant, ...]:
    if not may_name(mind, person):
        return ()
    name = mind.graph.entities[person].known_attributes["name"]
    return (AttributeGrant(person, "name", name, min(confidence, KNOWS_OF)),)


def introduction_of(mind: Mind, person: StableId) -> tuple[Grant, ...]:
    return (Introduction(person, name_of(mind, person, full=True)),)


def _grants(mind: Mind, written: WrittenGrant, giver: Giver, facts: tuple[FactId, ...]) -> Iterator[Grant]:
    ids = mind.lore.ids
    author = None if giver is Giver.STORY else mind.id
    match written:
        case WrittenFact(fact, confidence):
            yield from _fact_grants(mind, fact, confidence, giver)
        case WrittenClaim():
            start = mind.tick if written.from_ is None else written.from_
            end = start + mind.lore.tuning.claim_window if written.until is None else written.until
            claim = Claim(
                ids[written.entity_ref], written.position_claim, start, end, author, written.broken_in, facts
            )
            claim = evolve(claim, recalled=end < mind.tick)
            grounds = [fact for fact in facts if giver is Giver.HONEST and fact in mind.graph.facts]
            levels = [pass_fact(mind, fact, written.confidence).confidence for fact in grounds]
            yield ClaimGrant(claim, max(levels, default=written.confidence))
        case WrittenAttribute(key, alias, value, confidence):
            if value := value or _attribute(mind, ids[alias], key, giver):
                yield AttributeGrant(ids[alias], key, value, confidence)
        case WrittenSighting(alias, zone):
            seen = sightings(mind, ids[alias], zone)
            yield from map(ClaimGrant, seen if zone else seen[-1:])
        case WrittenIntroduction(alias):
            name = _attribute(mind, ids[alias], "name", giver) or mind.lore.directory.as_written(
                ids[alias], "name"
            )
            yield Introduction(ids[alias], name)
        case WrittenResolution(topic):
            yield Resolution(ids.get(topic, topic))
        case WrittenRegard(alias, relationship):
            yield Reappraisal(ids[alias], relationship)


def _fact_grants(mind: Mind, fact: FactId, confidence: KnowledgeConfidence, giver: Giver) -> Iterator[Grant]:
    if giver is not Giver.HONEST or _is_own_identity(mind, fact):
        yield FactGrant(fact, confidence, None if giver is Giver.STORY else mind.id)
    elif fact in mind.graph.facts:
        yield pass_fact(mind, fact, confidence)
    built_in = mind.lore.facts.built_in(fact)
    if giver is Giver.HONEST and built_in and built_in.flag is Flag.KNOWS_NAME:
        # To name oneself, or someone who can be pointed at, is to introduce them.
        person = mind.lore.ids[built_in.about[0]]
        if person == mind.id or (person in mind.view and mind.recognises(person)):
            yield from introduction_of(mind, person)


def _attribute(mind: Mind, person: StableId, key: str, giver: Giver) -> str:
    if person == mind.id:
        return mind.person.attribute(key)
    if giver is Giver.STORY:
        return mind.lore.directory.as_written(person, key)
    entry = mind.graph.entities.get(person)
    return entry.known_attributes.get(key, "") if entry else ""
