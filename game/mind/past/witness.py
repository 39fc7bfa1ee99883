"""What someone saw, as statements that can be passed on. Nothing is kept back here."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from attrs import evolve

from game.core.ids import StableId
from game.knowledge import Claim, Deed, Description, DirectObservation, Glimpse, Headcount, Visit
from game.knowledge.testimony import Statement, is_doorway
from game.knowledge.weighing import report_of
from game.mind.intents import Span
from game.mind.mind import Mind
from game.mind.perceive.views import views_of
from game.story.fields import Offence


def can_name(mind: Mind, person: StableId) -> bool:
    return person == mind.id or (mind.recognises(person) and mind.knows_name(person))


def description_of(mind: Mind, person: StableId) -> Description:
    entry = mind.graph.entities[person]
    return Description(entry.features, "" if entry.features else entry.known_attributes.get("looks", ""))


def sightings_of(mind: Mind, person: StableId, span: Span) -> list[Claim]:
    """Each time that they saw that person during the span, uncut. It takes knowing the person's face."""
    entry = mind.graph.entities.get(person)
    visits = entry.visits if entry and entry.recognised else ()
    return [
        _report(mind, person, visit) for visit in visits if visit.zones and span.meets(visit.start, visit.end)
    ]


def sightings_in(mind: Mind, zone: str | None, span: Span) -> list[Claim | Glimpse]:
    """Everyone whom they saw in the zone, in order of time. A zone of None means anywhere."""
    seen: list[Claim | Glimpse] = [
        _report(mind, person, visit)
        if can_name(mind, person)
        else Glimpse(
            description_of(mind, person),
            _named_zones(mind, visit),
            visit.start,
            visit.end,
            mind.id,
            visit.passing,
        )
        for person, entry in mind.graph.entities.items()
        for visit in entry.visits
        if visit.zones and zone in (None, *visit.zones) and span.meets(visit.start, visit.end)
    ]
    # A trespasser is kept as a glimpse too, and is among the visits already.
    trespasses = {
        (catch.tick, catch.tick) for catch in mind.recall.catches if catch.offence is Offence.TRESPASSING
    }
    glimpses = (one for one in own_accounts(mind, span) if isinstance(one, Glimpse))
    shapes = (one for one in glimpses if (one.start, one.end) not in trespasses)
    seen += (shape for shape in shapes if shape.zones and zone in (None, *shape.zones))
    # Strangers are ordered by their looks, as the order of ids would say something of who they are.
    return sorted(seen, key=lambda one: (one.start, one.end, repr(one)))


def own_accounts(mind: Mind, span: Span) -> list[Statement]:
    return [
        without_strangers(mind, held.account)
        for held in mind.graph.past.accounts
        if isinstance(held.source, DirectObservation) and span.meets(held.account.start, held.account.end)
    ]


def without_strangers(mind: Mind, said: Statement) -> Statement:
    """A witness who could not say who it was passes on only what they looked like."""
    if not isinstance(said, Deed) or said.author != mind.id:
        return said
    if said.to is not None and not can_name(mind, said.to):
        said = evolve(said, to=None)
    if said.doer is not None and not can_name(mind, said.doer):
        seen_as = description_of(mind, said.doer) if said.doer in mind.graph.entities else None
        return evolve(said, doer=None, seen_as=seen_as)
    return said


def headcounts(mind: Mind, zone: str, span: Span) -> Iterator[Headcount]:
    """A headcount for each stretch in which they saw the whole zone and nobody came or went."""
    seen = sightings_in(mind, zone, span)
    for view in views_of(mind, zone, span.start, span.end):
        if not view.whole:
            continue
        edges = {view.start, view.end + 1}
        if not view.swept:
            edges |= {
                edge for one in seen for edge in (one.start, one.end + 1) if view.start < edge <= view.end
            }
        counts = (
            count_heads(mind, zone, Span(start, stop - 1), seen) for start, stop in pairwise(sorted(edges))
        )
        for _, same in groupby(counts, lambda count: (count.present, count.others)):
            first, *rest = same
            yield evolve(first, end=(rest or [first])[-1].end, whole=True, swept=view.swept)


def count_heads(mind: Mind, zone: str, span: Span, seen: list[Claim | Glimpse]) -> Headcount:
    during = [one for one in seen if span.meets(one.start, one.end)]
    present = tuple(sorted({one.subject for one in during if isinstance(one, Claim)}))
    others = tuple(dict.fromkeys(one.seen_as for one in during if isinstance(one, Glimpse)))
    return Headcount(zone, span.start, span.end, mind.id, present, others)


def departures(mind: Mind, zone: str, span: Span) -> Iterator[Headcount]:
    """Each time that they watched someone go from inside the zone to its door, or beyond."""
    rules = mind.lore.conflict_rules
    for person, entry in mind.graph.entities.items():
        for inside, then in pairwise(entry.visits if can_name(mind, person) else ()):
            was_in = zone in inside.zones and not is_doorway(inside.zones, rules)
            going = zone not in then.zones or is_doorway(then.zones, rules)
            if was_in and going and then.start == inside.end + 1 and span.meets(inside.end, then.start):
                yield Headcount(zone, inside.end, then.start, mind.id, left=person)


def _report(mind: Mind, person: StableId, visit: Visit) -> Claim:
    return evolve(report_of(person, evolve(visit, zones=_named_zones(mind, visit)), mind.id), recalled=True)


def _named_zones(mind: Mind, visit: Visit) -> tuple[str, ...]:
    """A door is named for the room, and not for the passage outside it."""
    if not is_doorway(visit.zones, mind.lore.conflict_rules):
        return visit.zones
    return tuple(sorted(visit.zones, key=lambda zone: mind.lore.zones[zone].transit))
