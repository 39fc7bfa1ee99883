"""Hidden trips, and the cover stories that go in their place."""

from collections.abc import Iterator
from itertools import groupby

from attrs import frozen

from game.core.ids import StableId
from game.knowledge import Claim, Deed, Stay, Verb, Visit
from game.knowledge.levels import ACTIVE
from game.mind.intents import Span
from game.mind.mind import Mind
from game.mind.plans.secrets import own_misdeeds

_A_MINUTE, _A_PAUSE, _A_PAUSE_IN_TRANSIT = 10, 30, 60
_SETTLED_IN = 300


@frozen
class Trip:
    """An absence that someone hides. It runs from the end of one ordinary stay to the start of the next."""

    span: Span
    stays: tuple[Stay, ...]
    secret: tuple[Stay, ...]
    before: Stay | None
    after: Stay | None

    @property
    def key(self) -> int:
        return self.secret[0].start


def hidden_trips(mind: Mind) -> list[Trip]:
    """The trips that they have not yet admitted. The player has none, as they choose their own lies."""
    if mind.is_played:
        return []
    deeds, zones = own_misdeeds(mind), _secret_zones(mind)
    if not (deeds or zones):
        return []
    # The stay that they are in is there for any asker to see.
    stays = mind.graph.past.stays
    unsaid = [stay.end is not None and stay.start not in mind.recall.admitted for stay in stays]
    secret = [unsaid[at] and _is_secret(mind, stay, deeds, zones) for at, stay in enumerate(stays)]
    trips = []
    for away, group in groupby(
        range(len(stays)), lambda at: secret[at] or (unsaid[at] and _is_walk(mind, stays[at]))
    ):
        run = list(group)
        if away and any(secret[at] for at in run):
            before, after = (stays[at] if 0 <= at < len(stays) else None for at in (run[0] - 1, run[-1] + 1))
            start = end_of(mind, before) + 1 if before else stays[run[0]].start
            span = Span(start, after.start - 1 if after else end_of(mind, stays[run[-1]]))
            secrets = tuple(stays[at] for at in run if secret[at])
            trips.append(Trip(span, tuple(stays[at] for at in run), secrets, before, after))
    return trips


def is_half_admitted(mind: Mind, trip: Trip) -> bool:
    """Whether it is what they left out of an admission. They tell no story about that."""
    return mind.recall.covers.get(trip.key) == ""


def end_of(mind: Mind, stay: Stay) -> int:
    return max(mind.tick - 1, stay.start) if stay.end is None else stay.end


def stay_as_claim(mind: Mind, stay: Stay, *, admission: bool = False) -> Claim:
    """Their own word for a stay, which must be in a zone."""
    passing = not stay.stopped and any(mind.lore.zones[zone].transit for zone in stay.zones)
    return _own_word(mind, stay.zones, Span(stay.start, end_of(mind, stay)), passing, admission)


def told_stays(mind: Mind, asked: Span, asker: StableId) -> list[Claim]:
    """Where they say that they were. A cover story is joined to the true stays on either side of it."""
    trips = hidden_trips(mind)
    hidden = {id(stay) for trip in trips for stay in trip.stays}
    parts: list[Stay | Trip] = [*trips, *(stay for stay in mind.graph.past.stays if id(stay) not in hidden)]
    parts.sort(key=lambda part: _bounds(mind, part))

    def zones_of(part: Stay | Trip) -> tuple[str, ...]:
        return part.zones if isinstance(part, Stay) else _cover_for(mind, part, asker)

    def is_joined(at: int) -> bool:
        """Whether this part and the one before it are told as one stay."""
        pair = parts[at - 1 : at + 1] if at > 0 else []
        return len(pair) == 2 and Trip in map(type, pair) and zones_of(pair[0])[:1] == zones_of(pair[1])[:1]

    claims = []
    for at, part in enumerate(parts):
        if not asked.meets(*_bounds(mind, part)) or not zones_of(part):
            continue
        first = last = at
        while is_joined(first):
            first -= 1
        while is_joined(last + 1):
            last += 1
        if isinstance(part, Stay) and first == last:
            claims.append(stay_as_claim(mind, part))
        else:
            span = Span(_bounds(mind, parts[first])[0], _bounds(mind, parts[last])[1])
            claims.append(_own_word(mind, zones_of(parts[first]), span))
    return list(dict.fromkeys(claims))


def _own_word(
    mind: Mind, zones: tuple[str, ...], span: Span, passing: bool = False, admission: bool = False
) -> Claim:
    return Claim(
        mind.id,
        zones[0],
        span.start,
        span.end,
        mind.id,
        also=zones[1:],
        passing=passing,
        recalled=True,
        admission=admission,
    )


def _bounds(mind: Mind, part: Stay | Trip) -> tuple[int, int]:
    return (part.start, end_of(mind, part)) if isinstance(part, Stay) else (part.span.start, part.span.end)


def _secret_zones(mind: Mind) -> set[str]:
    """The zones that they deny having been in.

    Anyone with a secret of their own denies all restricted ones.
    """
    facts = mind.lore.facts
    guarded = any(
        mind.withholds(fact) and mind.alias in facts[fact].about
        for fact in facts.declared
        if fact in mind.graph.facts
    )
    forbidden = (name for name, zone in mind.lore.zones.items() if guarded and zone.restricted)
    return {*mind.person.hides, *forbidden}


def _is_secret(mind: Mind, stay: Stay, deeds: list[Deed], zones: set[str]) -> bool:
    if stay.stopped and not zones.isdisjoint(stay.zones):
        return True
    end = end_of(mind, stay)
    done = [deed for deed in deeds if stay.start <= deed.end <= end]
    if not done or stay.zones[:1] != _routine_zones(mind, done[0].end)[:1]:
        return bool(done)
    # What is done at one's own post needs no trip, and so no story.
    settled = stay.start == 0 or end - stay.start >= _SETTLED_IN
    return not settled and any(deed.verb is Verb.TOOK for deed in done)


def _is_walk(mind: Mind, stay: Stay) -> bool:
    if stay.end is None:
        return False
    in_transit = not stay.zones or mind.lore.zones[stay.zones[0]].transit
    brief = stay.end - stay.start < (_A_PAUSE_IN_TRANSIT if in_transit else _A_PAUSE)
    return not stay.stopped or (brief and stay.start > 0)


def _routine_zones(mind: Mind, tick: int) -> tuple[str, ...]:
    stop = mind.person.stop_at(tick)
    post = None if stop and stop.away else mind.persona.post_for(stop)
    return mind.chart.zones_at(post) if post else ()


def _cover_for(mind: Mind, trip: Trip, asker: StableId) -> tuple[str, ...]:
    """The zones that they claim in place of a trip; empty if nowhere will do.

    The story is chosen when they are first asked, and they keep to it.
    """
    candidates = list(dict.fromkeys(_places_to_claim(mind, trip)))
    if trip.key not in mind.recall.covers:
        unseen = (zones for zones in candidates if not _was_in(mind, asker, zones[0], trip.span))
        mind.recall.choose_cover(trip.key, next(unseen, next(iter(candidates), ("",)))[0])
    zone = mind.recall.covers[trip.key]
    return next((zones for zones in candidates if zones[0] == zone), (zone,) if zone else ())


def _places_to_claim(mind: Mind, trip: Trip) -> Iterator[tuple[str, ...]]:
    """The places that would do for a cover story, the most plausible first."""
    zones, chart = mind.lore.zones, mind.chart
    barred = _secret_zones(mind).union(stay.zones[0] for stay in trip.secret if stay.zones)
    stays = [stay for stay in mind.graph.past.stays if not _is_walk(mind, stay)]
    candidates = (
        _routine_zones(mind, trip.key),
        *(stay.zones for stay in reversed(stays) if stay.start < trip.span.start),
        *(stay.zones for stay in stays if stay.start > trip.span.end),
        *(
            (name,)
            for name, zone in zones.items()
            if chart.way_into(name) and not (zone.restricted or zone.lock)
        ),
    )
    return (one for one in candidates if one and barred.isdisjoint(one) and not zones[one[0]].transit)


def _was_in(mind: Mind, person: StableId, zone: str, span: Span) -> bool:
    """Whether this mind thinks that person was in the zone, going by sight, by word or else by routine."""
    entry = mind.graph.entities.get(person)
    if entry is None:
        return False
    near = Span(span.start - _A_MINUTE, span.end + _A_MINUTE)
    placings: list[Visit | Claim] = [
        *entry.visits,
        *(held.claim for held in entry.claims if held.state is ACTIVE),
    ]
    during = [one for one in placings if near.meets(one.start, one.end) and not one.passing]
    if during:
        return any(zone in one.zones for one in during)
    post = mind.lore.directory.post(mind.graph, person, span.middle)
    return post is not None and zone in post.zones
