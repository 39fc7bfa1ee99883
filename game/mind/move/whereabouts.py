"""Where a mind believes someone to be."""

from enum import Enum, auto

from attrs import frozen

from game.core.geometry import Position, tiles_apart
from game.core.ids import StableId
from game.knowledge import Claim, HeldClaim
from game.knowledge.levels import ACTIVE
from game.mind.directory import Post
from game.mind.memos import ROUTINES, memoised
from game.mind.mind import Mind
from game.mind.past.reticence import fit_to_tell, shields
from game.mind.talk.discretion import keeps_back
from game.mind.talk.grants import last_sighting

_ROUTINE_OUTWEIGHS_AFTER = 200
"""A sighting older than this says less about where someone is than their routine does."""


class Basis(Enum):
    SEEN = auto()
    TOLD = auto()
    ROUTINE = auto()


@frozen
class Guess:
    position: Position
    zones: tuple[str, ...]
    as_of: int
    basis: Basis


def guesses(mind: Mind, person: StableId, *, by_looks: bool = False) -> list[Guess]:
    """The best first. What was seen of a face and heard of a name go together only once they are joined."""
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
        for held in current_claims(mind, person):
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
