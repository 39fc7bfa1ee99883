"""Where a mind believes someone to be."""

from enum import Enum, auto

from attrs import evolve, frozen

from game.core.geometry import Position, tiles_apart
from game.core.ids import StableId
from game.knowledge import Claim, HeldClaim
from game.knowledge.levels import ACTIVE
from game.knowledge.past import POSE
from game.mind.directory import Post
from game.mind.memos import ROUTINES, memoised
from game.mind.mind import Mind
from game.mind.past.reticence import fit_to_tell, shields
from game.mind.talk.discretion import keeps_back
from game.mind.talk.grants import last_sighting

_ROUTINE_OUTWEIGHS_AFTER = 200
"""A sighting older than this says less about where someone is than their routine does."""
_CROSSED_OFF_FOR = 300


class Basis(Enum):
    SEEN = auto()
    TOLD = auto()
    ROUTINE = auto()
    SEARCHED = auto()
    """The player has looked there in vain, and has no other idea."""


@frozen
class Guess:
    position: Position
    zones: tuple[str, ...]
    as_of: int
    basis: Basis


def guesses(mind: Mind, person: StableId, *, by_looks: bool = False) -> list[Guess]:
    """The best first. The player has one at a time, so that a journey leads where the screen says."""
    found = [one for one in _every_guess(mind, person, by_looks) if not _is_crossed_off(mind, person, one)]
    return _next_to_try(mind, person, found) if mind.is_played and found else found


def crossed_off(person: StableId, zone: str) -> str:
    """The key under which someone notes that a known liar has put that person there."""
    return f"crossed_off/{person}/{zone}"


def _is_crossed_off(mind: Mind, person: StableId, guess: Guess) -> bool:
    ages = (mind.recall.ticks_since(crossed_off(person, zone), mind.tick) for zone in guess.zones)
    return guess.basis is not Basis.SEEN and any(age < _CROSSED_OFF_FOR for age in ages)


def _next_to_try(mind: Mind, person: StableId, found: list[Guess]) -> list[Guess]:
    """The best that has not been searched since. With none left, they stay at the one searched last."""
    failures = [(tick, _own_zones(mind, tick)) for tick in mind.recall.failed_searches(person)]
    latest_word = max((guess.as_of for guess in found if guess.basis is not Basis.ROUTINE), default=0)
    searched = []
    for guess in found:
        # Someone who has turned up since their post was tried may be on their way back to it.
        since = max(guess.as_of, latest_word) if guess.basis is Basis.ROUTINE else guess.as_of
        ticks = [
            tick
            for tick, zones in failures
            if tick > since and (guess.zones[0] in zones if guess.zones else not zones)
        ]
        if not ticks:
            return [guess]
        searched.append(evolve(guess, as_of=max(ticks), basis=Basis.SEARCHED))
    return [max(searched, key=lambda guess: guess.as_of)]


def _own_zones(mind: Mind, tick: int) -> tuple[str, ...]:
    """Where they stood then. A doorway belongs to no stay, so the tile is read from their pose."""
    for stay in reversed(mind.graph.past.stays):
        if stay.start <= tick:
            tiles = [(x, y) for began, x, y, *_ in POSE.iter_unpack(stay.poses) if began <= tick]
            return mind.chart.zones_at(tiles[-1]) if tiles else stay.zones
    return ()


def _every_guess(mind: Mind, person: StableId, by_looks: bool) -> list[Guess]:
    """What was seen of a face and heard of a name go together only once they are joined."""
    entry = mind.graph.entities.get(person)
    if entry is None:
        return []
    found = []
    if entry.last_known_position and entry.last_observed_tick is not None:
        fresh = mind.tick - entry.last_observed_tick <= mind.lore.tuning.stale_after
        if fresh and (by_looks or not mind.has_two_pages(person)):
            found.append(
                Guess(entry.last_known_position, entry.seen_zones, entry.last_observed_tick, Basis.SEEN)
            )
    if entry.recognised or not by_looks:
        post = usual_post(mind, person)
        claims = current_claims(mind, person)
        latest = max(
            [*(seen.as_of for seen in found), *(_as_of(one) for one in claims if one.claim.witnessed)],
            default=0,
        )
        for held in claims:
            # Someone seen elsewhere since has left that place. Only a tireless searcher would still try it.
            if mind.is_played and held.claim.witnessed and _as_of(held) < latest:
                continue
            if post and held.claim.zone in post.zones:
                found.append(Guess(post.position, post.zones, _as_of(held), Basis.TOLD))
            elif position := mind.chart.way_into(held.claim.zone):
                found.append(Guess(position, mind.chart.zones_at(position), _as_of(held), Basis.TOLD))
        if post:
            # Finding their post empty makes any later word of them the better guess.
            as_of = min(mind.tick, mind.recall.empty_posts.get(person, mind.tick)) - _ROUTINE_OUTWEIGHS_AFTER
            found.append(Guess(post.position, post.zones, as_of, Basis.ROUTINE))
    return sorted(found, key=lambda guess: -guess.as_of)


def usual_post(mind: Mind, person: StableId, ticks_ago: int = 0) -> Post | None:
    """By their routine, if this mind knows it and it keeps them on the station."""
    if person not in mind.routines_known:
        return None
    return mind.lore.directory.post(mind.graph, person, mind.tick - ticks_ago)


@memoised
def recent_posts(mind: Mind, person: StableId) -> tuple[Post | None, Post | None]:
    """Their usual post, and what it was a short while ago: nobody is expected to move on the dot."""
    slack = mind.lore.tuning.routine_slack
    mind.memos.reads(ROUTINES)
    for ago in (0, slack):
        change = mind.lore.directory.post_changes(mind.graph, person, max(mind.tick - ago, 0))
        mind.memos.turns_at(None if change is None else change + ago)
    return usual_post(mind, person), usual_post(mind, person, min(slack, mind.tick))


def current_claims(mind: Mind, person: StableId) -> list[HeldClaim]:
    """Reports, and forecasts that cover the present; the most telling first."""
    entry = mind.graph.entities.get(person)
    standing = [
        held
        for held in (entry.claims if entry else ())
        if held.state is ACTIVE and (held.claim.witnessed or held.claim.start <= mind.tick <= held.claim.end)
    ]
    return sorted(standing, key=lambda held: -_as_of(held))


def _as_of(held: HeldClaim) -> int:
    return held.claim.end if held.claim.witnessed else held.tick


def is_fresher(sighting: Claim, hearsay: HeldClaim) -> bool:
    return sighting.end >= min(hearsay.claim.end, hearsay.tick)


def sighting_to_share(mind: Mind, person: StableId) -> Claim | None:
    """Their latest, less whatever they keep back. There is no keeping back someone who stands close by."""
    sighting, figure = last_sighting(mind, person), mind.view.get(person)
    if figure and tiles_apart(figure.position, mind.position) <= mind.lore.tuning.peripheral_range:
        return sighting
    told = fit_to_tell(mind, [sighting] if sighting else [])
    return next((one for one in reversed(told) if isinstance(one, Claim)), None)


def claim_to_share(mind: Mind, person: StableId) -> HeldClaim | None:
    if shields(mind, person):
        return None
    return next((held for held in current_claims(mind, person) if not keeps_back(mind, held)), None)
