"""Noticing who is not there."""

from collections.abc import Iterable

from game.core.clock import NEVER
from game.core.geometry import Position, tiles_apart
from game.core.ids import StableId
from game.knowledge.levels import KNOWS_OF
from game.mind.mind import Mind
from game.mind.move.whereabouts import current_claims, usual_post
from game.mind.state import Cue
from game.story.facts import Flag
from game.story.lines import Trigger

_POST_RANGE = 7
_JUST_SEEN_TICKS = 30


def check_posts(mind: Mind, people: Iterable[StableId]) -> None:
    """Notice who is missing from where a routine, or somebody's word, puts them."""
    for person in people:
        if person in mind.view or person in mind.recall.empty_posts:
            continue
        post = _expected_at(mind, person)
        if post and _can_see(mind, post) and not _seen_lately(mind, person):
            mind.recall.miss(person, mind.tick)
            mind.witness(Flag.MISSING_FROM_POST.of(mind.alias_of(person)), KNOWS_OF)
            mind.cue(Cue(Trigger.EMPTY_POST, person, mind.chart.zones_at(post)))


def _expected_at(mind: Mind, person: StableId) -> Position | None:
    slack, post = mind.lore.tuning.routine_slack, usual_post(mind, person)
    for held in current_claims(mind, person):
        if not held.claim.witnessed and mind.tick - held.tick >= slack:
            if post and held.claim.zone in post.zones:
                return post.position
            return _where_to_look(mind, person, held.claim.zone)
    if post is None or tiles_apart(post.position, mind.position) > _POST_RANGE:
        return None
    return post.position if post == usual_post(mind, person, min(slack, mind.tick)) else None


def _where_to_look(mind: Mind, person: StableId, zone: str) -> Position | None:
    """The middle of a room being empty says nothing against someone last seen in its corner."""
    entry = mind.graph.entities[person]
    last = entry.last_known_position
    if last and entry.recognised and zone in entry.seen_zones and not mind.chart.is_door(last):
        return last
    return mind.chart.anchor(zone)


def _can_see(mind: Mind, tile: Position) -> bool:
    (x, y), tuning = mind.position, mind.lore.tuning
    radius = tuning.sight_radius
    reach = min(_POST_RANGE, radius, tuning.listening_sight // 2 if mind.agenda.listening else radius)
    if tiles_apart(tile, (x, y)) > reach:
        return False
    field = mind.chart.field_from((x, y), mind.body.facing, tuning)
    return bool(field[tile[1] - y + radius, tile[0] - x + radius])


def _seen_lately(mind: Mind, person: StableId) -> bool:
    entry = mind.graph.entities.get(person)
    last = NEVER if entry is None or entry.last_observed_tick is None else entry.last_observed_tick
    return mind.tick - last < _JUST_SEEN_TICKS
