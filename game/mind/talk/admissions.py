"""Owning up: to a trip, to a lie told for a friend, or to a theft."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from attrs import evolve

from game.core.ids import StableId
from game.knowledge import Claim, Deed, Glimpse, Headcount, Retraction, Stay, Verb
from game.knowledge.testimony import Statement, is_doorway, overlap, person_placed, placing
from game.mind.mind import Mind
from game.mind.past.reticence import backing, fit_to_tell
from game.mind.past.trips import Trip, end_of, hidden_trips, stay_as_claim, told_stays
from game.mind.past.witness import departures, headcounts, own_accounts, sightings_in, sightings_of
from game.mind.past_words import list_in_words, span_in_words, time_in_words
from game.mind.plans.secrets import own_misdeeds
from game.mind.recall import Favour
from game.mind.talk.retelling import attributed, each_attributed
from game.mind.talk.testifying import Reply, one_seen, reply_of
from game.mind.words import place_in_words, sentence, sentence_in_turn, who, zone_in_words
from game.story.people import Trait


def admit_trip(mind: Mind, asker: StableId, trip: Trip, evidence: Sequence[Statement], opening: str) -> Reply:
    """Own up to where they were and all that they saw. Their own deeds stay hidden until proved.

    Someone `brazen` names one stop, and any that the evidence shows, and refuses to account for the rest.
    """
    covers = told_stays(mind, trip.span, asker) if trip.key in mind.recall.covers else []
    owned = _least_harmful(mind, trip, evidence) if Trait.BRAZEN in mind.person.traits else trip.secret
    for stay in owned:
        mind.recall.admit(stay.start)
    held_back = [rest for rest in hidden_trips(mind) if trip.span.meets(rest.span.start, rest.span.end)]
    for rest in held_back:
        mind.recall.choose_cover(rest.key, "")
    reply = _own_up(mind, asker, trip, owned, held_back)
    return Reply(f"{sentence(mind, opening)} {reply.text}", (*map(Retraction, covers), *reply.grants))


def admit_favour(mind: Mind, asker: StableId, favour: Favour, opening: str) -> Reply:
    """Take back a lie told for someone else, and say what they really saw of that person."""
    mind.recall.go_back_on(favour)
    person, span = favour.person, favour.span
    seen = fit_to_tell(mind, sightings_of(mind, person, span))
    left = fit_to_tell(mind, (one for one in departures(mind, favour.zone, span) if one.left == person))
    deeds = fit_to_tell(mind, (one for one in own_accounts(mind, span) if person_placed(one) == person))
    spoken = [*deeds, *left] or [one for one in seen if not is_passing(one)][-2:]
    first = sentence(mind, opening, subject=who(mind, person, asker))
    reply = reply_of(mind, [first, *each_attributed(mind, spoken, asker)], (*seen, *left, *deeds))
    return Reply(reply.text, (*([Retraction(backing(mind, favour))] if favour.zone else []), *reply.grants))


def admit_deed(mind: Mind, asker: StableId, item: str, evidence: Sequence[Statement]) -> Reply | None:
    """Confess, if they did it and the evidence has the thing in their hands."""
    deeds = [deed for deed in own_misdeeds(mind) if deed.item == item]
    shown = (one for one in evidence if isinstance(one, Deed) and not one.guess)
    if not (deeds and any((deed.doer, deed.item) == (mind.id, item) for deed in shown)):
        return None
    mind.recall.confess(item)
    for trip in hidden_trips(mind):
        for stay in trip.secret if any(trip.span.meets(deed.start, deed.end) for deed in deeds) else ():
            mind.recall.admit(stay.start)
    sentences = [sentence(mind, "admit.deed"), *(attributed(mind, deed, asker) for deed in deeds)]
    return reply_of(mind, sentences, deeds)


def is_passing(said: Statement) -> bool:
    return isinstance(said, Claim) and said.passing


def _least_harmful(mind: Mind, trip: Trip, evidence: Sequence[Statement]) -> tuple[Stay, ...]:
    """The stops that are known already, and one other: never where they stole, and a room for choice."""
    placed = {
        zone for said in evidence if (at := placing(said)) and at.subject == mind.id for zone in at.zones
    }

    def harm(stay: Stay) -> tuple[bool, bool]:
        return bool(_done_at(mind, stay)), any(mind.lore.zones[zone].transit for zone in stay.zones[:1])

    owned = min(
        (stay for stay in trip.secret if Verb.TOOK not in _done_at(mind, stay)), key=harm, default=None
    )
    return tuple(stay for stay in trip.secret if stay is owned or not placed.isdisjoint(stay.zones))


def _done_at(mind: Mind, stay: Stay) -> set[Verb]:
    return {deed.verb for deed in own_misdeeds(mind) if stay.start <= deed.end <= end_of(mind, stay)}


def _own_up(
    mind: Mind, asker: StableId, trip: Trip, owned: Sequence[Stay], held_back: Sequence[Trip]
) -> Reply:
    route = (stay for stay in trip.stays if not any(stay in rest.stays for rest in held_back))
    stays = [
        evolve(stay_as_claim(mind, stay, admission=True), passing=not stay.stopped)
        for stay in (trip.before, *route, trip.after)
        if stay and stay.zones
    ]
    secret = [stay_as_claim(mind, stay, admission=True) for stay in owned if stay.zones]
    people = fit_to_tell(mind, sightings_in(mind, None, trip.span))
    deeds = fit_to_tell(mind, (one for one in own_accounts(mind, trip.span) if isinstance(one, Deed)))
    counts = [
        count
        for claim in secret
        for find in (headcounts, departures)
        for count in fit_to_tell(mind, find(mind, claim.zone, trip.span))
    ]
    sentences = [attributed(mind, claim, asker) for claim in secret]
    sentences += (attributed(mind, deed, asker) for deed in deeds if person_placed(deed) != mind.id)
    if any(Verb.TOOK in _done_at(mind, stay) for stay in owned):
        sentences.append(sentence(mind, "admit.only_looked"))
    else:
        is_alone = not any(
            _how_seen(mind, one, secret) == "admit.company"
            for one in people
            if isinstance(one, Claim | Glimpse)
        )
        sentences += _empty_room(mind, asker, counts) if is_alone else ()
        sentences += _company(mind, asker, trip, people, secret)
    if held_back:
        spans = [span_in_words(mind, rest.span.start, rest.span.end, asker) for rest in held_back]
        sentences.append(sentence(mind, "admit.holding_back", when=list_in_words(mind, spans)))
    return reply_of(mind, sentences, (*stays, *people, *deeds, *counts))


def _company(
    mind: Mind, to: StableId, trip: Trip, people: list[Statement], stays: list[Claim]
) -> Iterator[str]:
    """Whom they saw at a door, which matters most; then who was with them, and whom they went by."""
    ordinary = {stay.zones for stay in (trip.before, trip.after) if stay}
    seen: dict[str, dict[tuple[str, ...], dict[str, int]]] = defaultdict(lambda: defaultdict(dict))
    for one in people:
        if isinstance(one, Claim | Glimpse) and one.zones not in ordinary:
            seen[_how_seen(mind, one, stays)][one.zones[:1]].setdefault(one_seen(mind, one, to), one.start)

    def names(*keys: str) -> list[str]:
        return list(dict.fromkeys(name for key in keys for there in seen[key].values() for name in there))

    spoken_of = names("admit.company", "admit.noticed", "admit.at_door")
    lists = {
        "admit.company": names("admit.company"),
        "admit.passed": [name for name in names("admit.passed") if name not in spoken_of],
        "admit.noticed": [
            f"{list_in_words(mind, list(there))} {place_in_words(mind, zones)}"
            for zones, there in seen["admit.noticed"].items()
        ],
    }
    for turn, (zones, there) in enumerate(seen["admit.at_door"].items()):
        values = {"zone": zone_in_words(mind, zones), "when": time_in_words(mind, min(there.values()), to)}
        yield sentence_in_turn(
            mind, "admit.at_door", turn, company=list_in_words(mind, list(there)), **values
        )
    yield from (sentence(mind, key, company=list_in_words(mind, lists[key])) for key in lists if lists[key])


def _how_seen(mind: Mind, seen: Claim | Glimpse, stays: list[Claim]) -> str:
    """The key of the wording for a sighting made on a trip."""
    during = [stay for stay in stays if overlap(stay.start, stay.end, seen.start, seen.end)]
    if is_doorway(seen.zones, mind.lore.conflict_rules):
        watched = during and not any(stay.zone == seen.zones[0] for stay in during)
        return "admit.at_door" if watched else "admit.passed"
    if seen.passing:
        return "admit.passed"
    return "admit.company" if any(stay.zone in seen.zones for stay in during) else "admit.noticed"


def _empty_room(mind: Mind, to: StableId, counts: list[Statement]) -> list[str]:
    return [
        sentence(
            mind,
            "admit.empty",
            when=span_in_words(mind, one.start, one.end, to),
            place=place_in_words(mind, (one.zone,)),
        )
        for one in counts
        if isinstance(one, Headcount) and one.whole and not (one.present or one.others)
    ][:1]
