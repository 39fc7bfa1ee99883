"""Answers about the past. The player gives the same ones as anyone else."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from attrs import evolve, frozen

from game.core.clock import TICKS_PER_MINUTE
from game.core.ids import StableId
from game.knowledge import (
    Background,
    Claim,
    Deed,
    DirectObservation,
    Glimpse,
    Grant,
    Headcount,
    Loss,
    Spotted,
)
from game.knowledge.levels import ACTIVE, KNOWS_OF
from game.knowledge.sources import teller
from game.knowledge.testimony import Statement
from game.mind.intents import Span
from game.mind.mind import Mind
from game.mind.past.reticence import backings, fit_to_tell
from game.mind.past.trips import hidden_trips, told_stays
from game.mind.past.witness import (
    count_heads,
    departures,
    headcounts,
    own_accounts,
    sightings_in,
    sightings_of,
)
from game.mind.past_words import description_in_words, list_in_words, span_in_words, time_in_words
from game.mind.perceive.views import views_of
from game.mind.plans.secrets import own_misdeeds
from game.mind.talk.grants import grant_of, with_names
from game.mind.talk.retelling import attributed, manner_of, retold
from game.mind.words import phrase, place_in_words, sentence, who, zone_in_words

EITHER_SIDE = 10 * TICKS_PER_MINUTE
_MOST_TOLD_AT_ONCE = 4


@frozen
class Reply:
    text: str
    grants: tuple[Grant, ...] = ()


def around(mind: Mind, tick: int) -> Span:
    """Ten minutes either side, less whatever is still to come."""
    return Span(tick - EITHER_SIDE, min(tick + EITHER_SIDE, mind.tick - 1))


def reply_of(mind: Mind, sentences: Iterable[str], statements: Iterable[Statement]) -> Reply:
    return Reply(" ".join(sentences), with_names(mind, map(grant_of, dict.fromkeys(statements))))


def own_whereabouts(mind: Mind, tick: int, to: StableId) -> Reply:
    """Say where they were: the stay that includes that tick, or else the first in the minute after it."""
    exact = told_stays(mind, Span(tick, tick), to)
    stays = exact or told_stays(mind, Span(tick, tick + TICKS_PER_MINUTE - 1), to)
    if not stays:
        return Reply(sentence(mind, "past.own_unknown", when=time_in_words(mind, tick, to)))
    return reply_of(mind, [_own_stay(mind, stays[0], to)], stays[:1])


def sighting_near(mind: Mind, person: StableId, tick: int, to: StableId) -> Reply:
    span = around(mind, tick)
    made_up = [claim for claim in backings(mind, span) if claim.subject == person]
    seen = [
        one for one in fit_to_tell(mind, sightings_of(mind, person, span)) if span.meets(one.start, one.end)
    ]
    nearest = min((*made_up, *seen), key=lambda one: max(one.start - tick, tick - one.end, 0), default=None)
    if nearest is None:
        values = {"subject": who(mind, person, to, as_object=True), "when": time_in_words(mind, tick, to)}
        return Reply(sentence(mind, "past.unseen", **values))
    return reply_of(mind, [attributed(mind, nearest, to)], [nearest])


def company_in(mind: Mind, zone: str, tick: int, to: StableId) -> Reply:
    """Whom they saw there, what was done there, and how much of it they could see."""
    span, secrets = around(mind, tick), own_misdeeds(mind) if mind.is_played else []

    def told(statements: Iterable[Statement]) -> list[Statement]:
        return [one for one in fit_to_tell(mind, statements) if span.meets(one.start, one.end)]

    seen = [one for one in told(sightings_in(mind, zone, span)) if isinstance(one, Claim | Glimpse)]
    seen += (claim for claim in backings(mind, span) if claim.zone == zone)
    deeds = told(
        one
        for one in own_accounts(mind, span)
        if isinstance(one, Deed) and zone in one.zones and one not in secrets
    )
    whole = [one for one in told(headcounts(mind, zone, span)) if isinstance(one, Headcount)]
    own_stays = [stay for stay in told_stays(mind, span, to) if zone in stay.zones and not stay.passing]
    partial = [count_heads(mind, zone, gap, seen) for gap in _gaps(span, own_stays, whole)]
    left = told(departures(mind, zone, span))
    sentences = [
        *sightings_in_words(mind, zone, seen, to),
        *(_leaving(mind, one, to) for one in left if isinstance(one, Headcount)),
        *(attributed(mind, deed, to) for deed in deeds),
        *_how_much_was_seen(mind, zone, span, to, bool(seen), whole, partial),
    ]
    return reply_of(mind, sentences, (*seen, *deeds, *whole, *partial, *left))


def news_of(mind: Mind, topic: str, to: StableId) -> Reply:
    """Tell what they know of a thing, a zone or an object, deeds first."""
    held = [one for one in mind.graph.past.accounts if one.state is ACTIVE and _concerns(one.account, topic)]
    held.sort(
        key=lambda one: (not isinstance(one.account, Deed), one.account.author != mind.id, -one.account.end)
    )
    levels = {
        retold(mind, one): min(one.confidence, KNOWS_OF)
        for one in held
        if to not in (one.account.author, teller(one.source))
    }
    spotted = (one for one in _things_spotted(mind) if _concerns(one, topic))
    visitors = sightings_in(mind, topic, Span(0, mind.tick)) if topic in mind.lore.zones else []
    stayed = (
        one for one in reversed(visitors) if not manner_of(mind, one) and getattr(one, "subject", None) != to
    )
    told = fit_to_tell(mind, dict.fromkeys((*levels, *spotted, *stayed)))[:_MOST_TOLD_AT_ONCE]
    if not told:
        return Reply(
            sentence(mind, "past.own_thing" if mind.carries(topic) and _owns(mind, topic) else "past.nothing")
        )
    grants = (grant_of(said, levels.get(said, KNOWS_OF)) for said in told)
    return Reply(" ".join(attributed(mind, said, to) for said in told), with_names(mind, grants))


def sightings_in_words(mind: Mind, zone: str, seen: list[Claim | Glimpse], to: StableId) -> Iterator[str]:
    """A sentence for each person, in the order in which they were first seen."""
    by_person: dict[str, list[Claim | Glimpse]] = defaultdict(list)
    for one in sorted(seen, key=lambda one: one.start):
        by_person[one_seen(mind, one, to)].append(one)
    for index, (name, sightings) in enumerate(by_person.items()):
        each = (
            phrase(mind, f"past.when{manner_of(mind, run)}", when=span_in_words(mind, run.start, run.end, to))
            for run in _runs(mind, sightings)
        )
        times = list(dict.fromkeys(each))
        when = (
            phrase(mind, "list.again", first=times[0], last=list_in_words(mind, times[1:]))
            if times[1:]
            else times[0]
        )
        key = "past.saw_too" if index else "past.saw"
        yield sentence(
            mind,
            key,
            subject=name,
            when=when,
            place=place_in_words(mind, (zone,)),
            zone=zone_in_words(mind, (zone,)),
        )


def one_seen(mind: Mind, seen: Claim | Glimpse, to: StableId) -> str:
    """Their name, or else their description."""
    if isinstance(seen, Glimpse):
        return description_in_words(mind, seen.seen_as)
    return who(mind, seen.subject, to, as_object=True)


def _runs(mind: Mind, sightings: list[Claim | Glimpse]) -> list[Claim | Glimpse]:
    """Join sightings less than a minute apart.

    A door is mentioned only if the person was seen nowhere else.
    """
    runs = sightings[:1]
    for one in sightings[1:]:
        if one.start - runs[-1].end > TICKS_PER_MINUTE:
            runs.append(one)
        else:
            plainest = min(runs[-1], one, key=lambda each: len(manner_of(mind, each)))
            runs[-1] = evolve(plainest, start=runs[-1].start, end=max(runs[-1].end, one.end))
    return runs


def _own_stay(mind: Mind, stay: Claim, to: StableId) -> str:
    if stay.passing:
        return attributed(mind, stay, to)
    values = {
        "place": place_in_words(mind, stay.zones),
        "when": span_in_words(mind, stay.start, stay.end, to),
    }
    if stay.end < mind.tick - 1:
        return sentence(mind, "past.was", **values)
    since = time_in_words(mind, stay.start, to)
    doing = (
        mind.person.activity
        if stay.zones == mind.chart.zones_at(mind.person.at) and not mind.is_played
        else ""
    )
    return sentence(mind, "past.still_doing" if doing else "past.still", start=since, doing=doing, **values)


def _leaving(mind: Mind, departure: Headcount, to: StableId) -> str:
    subject = who(mind, departure.left, to)
    return sentence(mind, "past.left", subject=subject, when=time_in_words(mind, departure.end, to))


def _how_much_was_seen(
    mind: Mind,
    zone: str,
    span: Span,
    to: StableId,
    anyone: bool,
    whole: list[Headcount],
    partial: list[Headcount],
) -> Iterator[str]:
    values = {"zone": zone_in_words(mind, (zone,)), "place": place_in_words(mind, (zone,))}
    was_there = any(
        zone in stay.zones and span.meets(stay.start, stay.until(mind.tick)) for stay in mind.graph.past.stays
    )
    ending = "_else" if anyone or was_there else ""
    stretches = _merged(Span(count.start, count.end) for count in whole)
    if stretches and stretches[0].start <= max(span.start, 0) and stretches[0].end >= span.end - 1:
        yield sentence(mind, f"past.nobody{ending}", **values)
    elif stretches:
        longest = sorted(
            sorted(stretches, key=lambda one: one.start - one.end)[:2], key=lambda one: one.start
        )
        when = list_in_words(mind, [span_in_words(mind, one.start, one.end, to) for one in longest])
        yield sentence(mind, f"past.nobody{ending}_then", when=when, **values)
    elif partial or anyone or _had_any_view(mind, zone, span):
        yield sentence(mind, "past.partly_else" if anyone else "past.partly", **values)
    else:
        yield sentence(mind, "past.no_view", **values)


def _had_any_view(mind: Mind, zone: str, span: Span) -> bool:
    trips = [trip.span for trip in hidden_trips(mind)]
    views = views_of(mind, zone, span.start, span.end)
    return any(not any(trip.start <= view.start and view.end <= trip.end for trip in trips) for view in views)


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(spans, key=lambda span: span.start):
        if merged and span.start <= merged[-1].end + 1:
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return merged


def _gaps(span: Span, stays: list[Claim], whole: list[Headcount]) -> Iterator[Span]:
    """The minutes in which they say that they were there, and cannot answer for all of it."""
    for stay in stays:
        start, end = max(stay.start, span.start), min(stay.end, span.end)
        for seen in (*_merged(Span(count.start, count.end) for count in whole), Span(end + 1, end + 1)):
            if min(seen.start - 1, end) - start >= TICKS_PER_MINUTE:
                yield Span(start, min(seen.start - 1, end))
            start = max(start, seen.end + 1)


def _things_spotted(mind: Mind) -> Iterator[Spotted]:
    for item, known in sorted(mind.graph.past.items.items()):
        spot = known.spot
        if spot and spot.holder is None and isinstance(known.source, DirectObservation | Background):
            yield Spotted(item, spot.zones, known.tick, known.tick, mind.id, spot.object_id, spot.tile)


def _owns(mind: Mind, item: str) -> bool:
    return item in mind.lore.items and mind.lore.items[item].owner == mind.id


def _concerns(said: Statement, topic: str) -> bool:
    return isinstance(said, Deed | Loss | Spotted) and topic in (said.item, said.object_id, *said.zones)
