"""Building the notebook: every belief in words, with where it came from."""

from collections.abc import Iterator

from game.core.ids import FactId, StableId
from game.core.text import capitalised, listed
from game.knowledge import (
    Background,
    Conflict,
    EntityKnowledge,
    HeldAttribute,
    HeldClaim,
    Inferred,
    KnowledgeConfidence,
    KnowledgeSource,
    KnowledgeState,
)
from game.knowledge.levels import ACTIVE
from game.knowledge.sources import Origin, teller, tick_of
from game.mind import words
from game.mind.mind import Mind
from game.mind.move.whereabouts import Basis, guesses, usual_post
from game.mind.past_words import claim_in_words
from game.mind.perceive.things import believed_spots
from game.mind.plans.handling import tile_of
from game.mind.player.leads import lead_views
from game.mind.player.snapshot import known_places, regard_for_face
from game.protocol.notebook import Belief, Destination, DestinationKind, Notebook, PersonPage
from game.protocol.snapshot import Regard
from game.story.facts import Flag

_PAGE_ORDER = (Regard.HOSTILE, Regard.PERSON_OF_INTEREST, Regard.FRIENDLY, Regard.KNOWN, Regard.UNKNOWN)
_WHEREABOUTS = {Basis.SEEN: "page.last_seen", Basis.TOLD: "page.said_to_be", Basis.ROUTINE: "page.routine"}


def build_notebook(mind: Mind) -> Notebook:
    places, declared = mind.lore.zones, mind.lore.facts.declared
    facts = {fact: _fact_belief(mind, fact) for fact in mind.graph.facts if mind.lore.facts.is_news(fact)}
    order = sorted(facts, key=lambda fact: (fact not in declared, -facts[fact].tick))
    facts = {fact: facts[fact] for fact in order}
    claims = [_claim_belief(mind, held) for entry in mind.graph.entities.values() for held in entry.claims]
    pages = [page for person in mind.graph.entities for page in _pages(mind, person, facts)]
    zones = [zone for zone in places if mind.chart.way_into(zone)]

    def page_order(page: PersonPage) -> tuple[int, bool, str]:
        return _PAGE_ORDER.index(page.regard), page.handle not in mind.lore.ids, page.label

    return Notebook(
        leads=lead_views(mind),
        people=tuple(sorted(pages, key=page_order)),
        facts=tuple(facts.values()),
        claims=tuple(sorted(claims, key=lambda belief: (not belief.conflict, -belief.tick))),
        places=known_places(mind),
        destinations=tuple(_destinations(mind, zones, pages)),
    )


def _how_known(mind: Mind, source: KnowledgeSource, tick: int, origin: Origin = None) -> str:
    when = mind.lore.clock.time_at(tick_of(source, tick))
    how = words.phrase(mind, f"from.{source.kind}", source=words.source_in_words(mind, source), when=when)
    premises = filter(mind.lore.facts.is_news, source.basis) if isinstance(source, Inferred) else ()
    if basis := listed(words.fact_in_words(mind, fact) for fact in premises):
        return words.phrase(mind, "from.basis", how=how, basis=basis)
    if origin == mind.id:
        return words.phrase(mind, "from.own_words", how=how)
    if isinstance(origin, int) and origin != teller(source):
        return words.phrase(mind, "from.relayed", how=how, author=words.name_of(mind, origin))
    return how


def _certainty(mind: Mind, confidence: KnowledgeConfidence, state: KnowledgeState) -> str:
    return words.phrase(mind, f"sure.{confidence.name.lower() if state is ACTIVE else state}")


def _conflict(mind: Mind, conflict: Conflict, instead: str) -> str:
    how = _how_known(mind, conflict.source, conflict.tick)
    return words.phrase(mind, "conflict.belief", instead=instead, how=how)


def _fact_belief(mind: Mind, fact: FactId) -> Belief:
    held = mind.graph.facts[fact]
    conflict = ""
    if held.conflict:
        conflict = _conflict(mind, held.conflict, words.fact_in_words(mind, held.conflict.instead))
    elif held.state is KnowledgeState.CONTRADICTED:
        claims = (claim for entry in mind.graph.entities.values() for claim in entry.claims)
        failed = next((one for one in claims if fact in one.claim.facts and one.conflict), None)
        conflict = _claim_belief(mind, failed).conflict if failed else ""

    # Where a rumour started is not said along with it; only one's own words are known again.
    def own(origin: Origin) -> Origin:
        return origin if origin == mind.id else None

    return Belief(
        capitalised(words.fact_in_words(mind, fact)),
        _certainty(mind, held.confidence, held.state),
        _how_known(mind, held.source, held.acquired_tick, own(held.origin)),
        held.acquired_tick,
        tuple(_how_known(mind, cause.source, cause.tick, own(cause.origin)) for cause in held.causes),
        conflict,
    )


def _claim_belief(mind: Mind, held: HeldClaim) -> Belief:
    source, conflict = _how_known(mind, held.source, held.tick, held.claim.author), ""
    if held.conflict:
        subject = words.name_of(mind, held.claim.subject)
        place = words.place_in_words(mind, (held.conflict.instead,))
        instead = words.phrase(mind, "conflict.place", subject=subject, place=place)
        conflict = _conflict(mind, held.conflict, instead)
    text = capitalised(claim_in_words(mind, held.claim))
    return Belief(text, _certainty(mind, held.confidence, held.state), source, held.tick, (source,), conflict)


def _attribute_belief(mind: Mind, person: StableId, held: HeldAttribute) -> Belief:
    source, conflict = _how_known(mind, held.source, held.tick), ""
    if held.conflict:
        instead = words.attribute_in_words(mind, person, held.key, held.conflict.instead)
        conflict = _conflict(mind, held.conflict, instead)
    text = capitalised(words.attribute_in_words(mind, person, held.key, held.value))
    return Belief(text, _certainty(mind, held.confidence, held.state), source, held.tick, (source,), conflict)


def _pages(mind: Mind, person: StableId, facts: dict[FactId, Belief]) -> Iterator[PersonPage]:
    entry, alias = mind.graph.entities[person], mind.alias_of(person)
    claimed = {fact for held in entry.claims for fact in held.claim.facts}
    about = [fact for fact in facts if alias in mind.lore.facts[fact].about and fact not in claimed]
    of_the_face = [fact for fact in about if words.is_of_a_face(mind, fact)]
    if entry.recognised or mind.knows_name(person):
        failed_word = (
            held
            for other, theirs in mind.graph.entities.items()
            for held in theirs.claims
            if other != person and held.claim.author == person and held.conflict
        )
        beliefs = [
            *(_claim_belief(mind, held) for held in (*reversed(entry.claims), *failed_word)),
            *(facts[fact] for fact in about if entry.recognised or fact not in of_the_face),
            *(_attribute_belief(mind, person, held) for held in entry.attribute_history),
            *_standing_beliefs(mind, person, entry),
        ]
        beliefs.sort(key=lambda belief: not belief.conflict)
        label = words.name_of(mind, person, full=True)
        details = tuple(_details(mind, person, entry))
        yield PersonPage(alias, label, Regard(entry.relationship), details, tuple(beliefs))
    if not entry.recognised and entry.last_observed_tick is not None:
        details = (words.phrase(mind, "page.no_name"), _sighting(mind, person, entry))
        handle, label = words.face_handle(mind, person), words.label_of(mind, person)
        noticed = tuple(facts[fact] for fact in of_the_face)
        yield PersonPage(handle, label, regard_for_face(entry), details, noticed)


def _standing_beliefs(mind: Mind, person: StableId, entry: EntityKnowledge) -> Iterator[Belief]:
    """Their routine, and whatever was known of them from the start."""
    routine = Flag.KNOWS_ROUTINE_LOCATION.of(mind.alias_of(person))
    if routine in mind.graph.facts:
        yield _fact_belief(mind, routine)
    learned = {held.key for held in entry.attribute_history}
    for key, value in entry.known_attributes.items():
        if key not in ("name", "looks", *learned):
            yield _attribute_belief(mind, person, HeldAttribute(key, value, Background(), entry.floor, 0))


def _details(mind: Mind, person: StableId, entry: EntityKnowledge) -> Iterator[str]:
    for key, value in entry.known_attributes.items():
        if key in ("role", "faction"):
            yield value
        elif key not in ("name", "looks"):
            yield f"{key.replace('_', ' ')}: {value}"
    if not entry.recognised:
        yield words.phrase(mind, "page.no_face")
    elif entry.last_observed_tick is not None:
        yield _sighting(mind, person, entry)
    if post := usual_post(mind, person):
        place = words.place_in_words(mind, post.zones)
        yield words.phrase(mind, "page.routine", place=place)


def _sighting(mind: Mind, person: StableId, entry: EntityKnowledge) -> str:
    key = "page.in_sight" if person in mind.view else "page.last_seen"
    when = mind.lore.clock.time_at(entry.last_observed_tick or 0)
    return words.phrase(mind, key, place=words.place_in_words(mind, entry.seen_zones), when=when)


def _destinations(mind: Mind, zones: list[str], pages: list[PersonPage]) -> Iterator[Destination]:
    lore = mind.lore
    for zone in zones:
        if position := mind.chart.way_into(zone):
            yield Destination(zone, lore.zones[zone].name, DestinationKind.PLACE, position)
    for page in pages:
        stranger = words.stranger_id(page.handle)
        person = lore.ids[page.handle] if stranger is None else stranger
        for guess in guesses(mind, person, by_looks=stranger is not None)[:1]:
            place = words.place_in_words(mind, guess.zones)
            in_sight = guess.basis is Basis.SEEN and guess.as_of == mind.tick
            key = "page.in_sight" if in_sight else _WHEREABOUTS[guess.basis]
            remark = words.phrase(mind, key, place=place, when=lore.clock.time_at(guess.as_of))
            yield Destination(page.handle, page.label, DestinationKind.PERSON, guess.position, remark)
    for thing_id in mind.recall.objects_known:
        if thing := lore.objects.get(thing_id):
            remark = words.phrase(mind, "page.read") if thing_id in mind.recall.objects_used else ""
            yield Destination(thing_id, thing.name, DestinationKind.THING, thing.at, remark)
    for item, spot in believed_spots(mind).items():
        if spot.holder is None and (tile := tile_of(mind, spot)):
            remark = (
                words.phrase(mind, "page.inside", thing=lore.objects[spot.object_id].name)
                if spot.object_id
                else ""
            )
            yield Destination(item, lore.items[item].name, DestinationKind.THING, tile, remark)
