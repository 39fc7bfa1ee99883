"""Building the notebook: every belief in words, with where it came from."""

from collections.abc import Iterator

from game.core.ids import FactId, StableId
from game.knowledge import (
    Background,
    EntityKnowledge,
    HeldAttribute,
)
from game.knowledge.testimony import all_testimony
from game.mind import words
from game.mind.mind import Mind
from game.mind.move.whereabouts import Basis, guesses, usual_post
from game.mind.perceive.things import believed_spots
from game.mind.plans.handling import tile_of
from game.mind.player.beliefs import attribute_belief, fact_belief, testimony_belief
from game.mind.player.inquiry import has_given_a_story, suspects
from game.mind.player.leads import danger_views, lead_views
from game.mind.player.snapshot import known_places, regard_for_face
from game.protocol.notebook import Belief, Destination, DestinationKind, Notebook, PersonPage
from game.protocol.snapshot import Regard
from game.story.facts import Flag

_PAGE_ORDER = (Regard.HOSTILE, Regard.PERSON_OF_INTEREST, Regard.FRIENDLY, Regard.KNOWN, Regard.UNKNOWN)
_WHEREABOUTS = {
    Basis.SEEN: "page.last_seen",
    Basis.TOLD: "page.said_to_be",
    Basis.ROUTINE: "page.routine",
    Basis.SEARCHED: "page.not_found",
}


def build_notebook(mind: Mind) -> Notebook:
    places, declared = mind.lore.zones, mind.lore.facts.declared
    facts = {fact: fact_belief(mind, fact) for fact in mind.graph.facts if mind.lore.facts.is_news(fact)}
    order = sorted(facts, key=lambda fact: (fact not in declared, -facts[fact].tick))
    facts = {fact: facts[fact] for fact in order}
    claims = [testimony_belief(mind, held) for held in all_testimony(mind.graph)]
    pages = [page for person in mind.graph.entities for page in _pages(mind, person, facts)]
    zones = [zone for zone in places if mind.chart.way_into(zone)]

    def page_order(page: PersonPage) -> tuple[int, bool, str]:
        return _PAGE_ORDER.index(page.regard), page.handle not in mind.lore.ids, page.label

    return Notebook(
        leads=(*danger_views(mind), *lead_views(mind)),
        people=tuple(sorted(pages, key=page_order)),
        facts=tuple(facts.values()),
        claims=tuple(sorted(claims, key=lambda belief: (not belief.conflict, -belief.tick))),
        places=known_places(mind),
        destinations=tuple(_destinations(mind, zones, pages)),
    )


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
            *(testimony_belief(mind, held) for held in (*reversed(entry.claims), *failed_word)),
            *(facts[fact] for fact in about if entry.recognised or fact not in of_the_face),
            *(attribute_belief(mind, person, held) for held in entry.attribute_history),
            *_standing_beliefs(mind, person, entry),
        ]
        beliefs.sort(key=lambda belief: not belief.conflict)
        label = words.listed_as(mind, person)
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
        yield fact_belief(mind, routine)
    learned = {held.key for held in entry.attribute_history}
    for key, value in entry.known_attributes.items():
        if key not in ("name", "looks", *learned):
            yield attribute_belief(mind, person, HeldAttribute(key, value, Background(), entry.floor, 0))


def _details(mind: Mind, person: StableId, entry: EntityKnowledge) -> Iterator[str]:
    for key, value in entry.known_attributes.items():
        if key in ("role", "faction"):
            yield value
        elif key not in ("name", "looks"):
            yield f"{key.replace('_', ' ')}: {value}"
    if entry.recognised and entry.features:
        yield words.phrase(mind, "board.features", company=", ".join(entry.features))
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
    listed = {mind.alias_of(person): has_given_a_story(mind, person) for person in suspects(mind)}
    for page in sorted(pages, key=lambda page: listed.get(page.handle, False)):
        stranger = words.stranger_id(page.handle)
        person = lore.ids[page.handle] if stranger is None else stranger
        for guess in guesses(mind, person, by_looks=stranger is not None)[:1]:
            place = words.place_in_words(mind, guess.zones)
            in_sight = guess.basis is Basis.SEEN and guess.as_of == mind.tick
            key = "page.in_sight" if in_sight else _WHEREABOUTS[guess.basis]
            remark = words.phrase(mind, key, place=place, when=lore.clock.time_at(guess.as_of))
            short = words.name_of(mind, person) if stranger is None and mind.knows_name(person) else ""
            if listed.get(page.handle) is False:
                remark = words.phrase(mind, "page.no_story", fact=remark)
            kind, suspect = DestinationKind.PERSON, page.handle in listed
            yield Destination(page.handle, page.label, kind, guess.position, remark, short, suspect)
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
