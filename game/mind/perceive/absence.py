"""Noticing who is not there."""

from game.core.clock import NEVER
from game.core.geometry import Position, tiles_apart
from game.core.ids import StableId
from game.knowledge.levels import KNOWS_OF
from game.knowledge.past import TESTIMONY
from game.mind.memos import FIGURE, POSITION, ROUTINES, TERRAIN, memoised
from game.mind.mind import Mind
from game.mind.move.whereabouts import current_claims, recent_posts
from game.mind.state import Cue
from game.story.facts import Flag
from game.story.lines import Trigger

_POST_RANGE = 7
_JUST_SEEN_TICKS = 30


def check_posts(mind: Mind) -> None:
    """Notice who is missing from where a routine, or somebody's word, puts them."""
    for person, post in _posts_near(mind):
        if person in mind.view or person in mind.recall.empty_posts:
            continue
        missed_from = _last_seen(mind, person) + _JUST_SEEN_TICKS
        mind.look_again_at(missed_from)
        if mind.tick >= missed_from and _can_see(mind, post):
            mind.recall.miss(person, mind.tick)
            mind.witness(Flag.MISSING_FROM_POST.of(mind.alias_of(person)), KNOWS_OF)
            mind.cue(Cue(Trigger.EMPTY_POST, person, mind.chart.zones_at(post)))


@memoised
def _posts_near(mind: Mind) -> list[tuple[StableId, Position]]:
    if posts := _posts_expected(mind):
        mind.memos.reads(POSITION)
    return [(person, post) for person, post in posts if tiles_apart(post, mind.position) <= _POST_RANGE]


@memoised
def _posts_expected(mind: Mind) -> list[tuple[StableId, Position]]:
    """Only the player's character goes by hearsay about someone whose routine they do not know."""
    mind.memos.reads(ROUTINES, TESTIMONY)
    people = dict.fromkeys(
        [*mind.routines_known, *(mind.graph.subjects_of_claims() if mind.is_played else ())]
    )
    return [(person, post) for person in people if (post := _expected_at(mind, person))]


@memoised
def _expected_at(mind: Mind, person: StableId) -> Position | None:
    slack, (post, earlier_post) = mind.lore.tuning.routine_slack, recent_posts(mind, person)
    entry = mind.graph.entities.get(person)
    mind.memos.reads(person if entry and entry.claims else TESTIMONY)
    for held in entry.claims if entry else ():
        mind.memos.turns_at(held.claim.start, held.claim.end + 1, held.tick + slack)
    for held in current_claims(mind, person):
        if not held.claim.witnessed and mind.tick - held.tick >= slack:
            if post and held.claim.zone in post.zones:
                return post.position
            mind.memos.reads((FIGURE, person), TERRAIN)
            return _where_to_look(mind, person, held.claim.zone)
    return post.position if post and post == earlier_post else None


def _where_to_look(mind: Mind, person: StableId, zone: str) -> Position | None:
    """The middle of a room being empty says nothing against someone last seen in its corner."""
    entry = mind.graph.entities[person]
    last = entry.last_known_position
    if last and entry.recognised and zone in entry.seen_zones and not mind.chart.is_door(last):
        return last
    return mind.chart.anchor(zone)


def _can_see(mind: Mind, tile: Position) -> bool:
    here, tuning = mind.position, mind.lore.tuning
    if mind.agenda.listening and tiles_apart(tile, here) > tuning.listening_sight // 2:
        return False
    return mind.chart.would_see(here, mind.body.facing, tile, tuning)


def _last_seen(mind: Mind, person: StableId) -> int:
    entry = mind.graph.entities.get(person)
    return NEVER if entry is None or entry.last_observed_tick is None else entry.last_observed_tick
