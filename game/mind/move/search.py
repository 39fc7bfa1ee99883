"""Looking for someone: go where they are believed to be, look round, ask, and then search."""

from game.core.figure import Figure
from game.core.geometry import Facing, Position, bearing, distance_squared, step, tiles_apart
from game.core.ids import StableId
from game.mind.intents import Act, Turn, Walk
from game.mind.mind import Mind
from game.mind.move.walking import Progress, halt, walk_to
from game.mind.move.whereabouts import Basis, guesses
from game.mind.state import Search, TalkKind, Trail
from game.mind.talk.grants import name_grant
from game.mind.talk.speech import begin_talk, say
from game.mind.words import name_of, sentence

TAILING_DISTANCE = 4
_LOOK_ROUND = (2, 4, -2)
"""Turns, in eighths, that take in the other three sides."""
_STEPS_PAST_THE_TRAIL = 2
_PEERING_RANGE = 6
_QUARTER_TURNS_TO_LOOK_ROUND = 3
_MOST_PEOPLE_ASKED = 4


def spotted(mind: Mind, person: StableId) -> Figure | None:
    return None if mind.has_two_pages(person) else mind.view.get(person)


def seek(mind: Mind, person: StableId, search: Search, hurry: bool) -> bool:
    """One tick of looking. Returns True once they are near enough to talk to."""
    if figure := spotted(mind, person):
        search.turns_left, search.may_ask = 0, False
        if mind.can_talk_to(person):
            halt(mind)
            return True
        # Nobody catches a walker at a stroll.
        walk_to(mind, figure.position, hurry or figure.manner.walking)
    elif search.turns_left:
        search.turns_left -= 1
        mind.intents.append(Turn(mind.body.facing.turned(2)))
    elif not (search.may_ask and _ask_around(mind, person, search, hurry)):
        search.may_ask = False
        _try_next_place(mind, person, search, hurry)
    return False


def tail(mind: Mind, figure: Figure) -> None:
    """Keep someone in sight, from a few tiles back. Only the player may do so from a doorway."""
    in_the_way = not mind.is_played and mind.chart.is_door(mind.position)
    near_enough = tiles_apart(mind.position, figure.position) <= TAILING_DISTANCE and not in_the_way
    if near_enough or walk_to(mind, figure.position, hurry=True) is not Progress.UNDER_WAY:
        halt(mind)
        mind.face(figure.position)


def pick_up_trail(mind: Mind, trail: Trail) -> bool:
    """A tick of going to where someone was last seen, a little further their way, and looking round.

    Returns False once all that is done.
    """
    if _retrace(mind, trail) or _peer_further(mind, trail):
        return True
    trail.turns += 1
    return look_round(mind, trail.turns - 1)


def look_round(mind: Mind, turns_made: int) -> bool:
    """Turn to the next side. Returns False if all have been seen."""
    mind.intents += (Turn(mind.body.facing.turned(turn)) for turn in _LOOK_ROUND[turns_made : turns_made + 1])
    return turns_made < len(_LOOK_ROUND)


def _retrace(mind: Mind, trail: Trail) -> bool:
    if trail.arrived or trail.steps_retraced >= mind.lore.tuning.sight_radius * 2:
        return False
    trail.steps_retraced += 1
    goal = trail.last_seen.position
    progress = walk_to(mind, goal, hurry=True)
    # A glimpse from a doorway may have shown the person and not the floor between.
    trail.arrived = progress is Progress.ARRIVED or (
        progress is Progress.STUCK and not _press_on(mind, bearing(mind.position, goal))
    )
    return not trail.arrived


def _press_on(mind: Mind, facing: Facing) -> bool:
    ways = [way for turn in (0, -1, 1) if mind.chart.can_step(mind.position, way := facing.turned(turn))]
    mind.intents += map(Walk, ways[:1])
    return bool(ways)


def _peer_further(mind: Mind, trail: Trail) -> bool:
    """Take whichever step, other than backwards, brings the most hidden floor into line, and look at it."""
    here, chart, facing = mind.position, mind.chart, trail.last_seen.facing
    if trail.glance_at:
        mind.face(trail.glance_at)
        trail.glance_at = None
        return True
    ways = [way for turn in (0, -1, 1, -2, 2) if chart.can_step(here, way := facing.turned(turn))]
    if not ways or trail.turns or trail.steps_beyond >= _STEPS_PAST_THE_TRAIL:
        return False
    in_line = chart.floor_in_line(here, _PEERING_RANGE)
    opened = {way: chart.floor_in_line(step(here, way), _PEERING_RANGE) - in_line for way in ways}
    best = max(ways, key=lambda way: len(opened[way]))
    mind.intents.append(Walk(best))
    trail.steps_beyond += 1
    trail.glance_at = min(opened[best], key=lambda tile: (distance_squared(tile, here), tile), default=None)
    return True


def _ask_around(mind: Mind, person: StableId, search: Search, hurry: bool) -> bool:
    """Returns False if there is nobody to ask."""
    idle = [
        figure
        for figure in mind.view.values()
        if figure.id not in (mind.lore.player, *search.asked)
        and not figure.manner.walking
        and figure.manner.partner is None
    ]
    if not idle or not mind.knows_name(person) or len(search.asked) >= _MOST_PEOPLE_ASKED:
        return False
    nearest = min(idle, key=lambda figure: (distance_squared(figure.position, mind.position), figure.id))
    if not mind.can_talk_to(nearest.id):
        return walk_to(mind, nearest.position, hurry) is Progress.UNDER_WAY
    search.asked.append(nearest.id)
    search.may_ask = False
    begin_talk(mind, nearest.id, TalkKind.SCENE)
    text = sentence(mind, "where.asking", subject=name_of(mind, person))
    say(mind, nearest.id, Act.ASK_WHERE, text, name_grant(mind, person), topic=mind.alias_of(person))
    return True


def _try_next_place(mind: Mind, person: StableId, search: Search, hurry: bool) -> None:
    place = _next_place(mind, person, search)
    if place is None:
        search.checked.clear()
        halt(mind)
        mind.rest_until(mind.tick + mind.lore.tuning.exchange_ticks)
        return
    key, goal = place
    progress = walk_to(mind, goal, hurry)
    if progress is not Progress.UNDER_WAY:
        search.checked.append(key)
    if progress is Progress.ARRIVED:
        search.turns_left, search.may_ask = _QUARTER_TURNS_TO_LOOK_ROUND, True
        mind.agenda.walking = True


def _next_place(mind: Mind, person: StableId, search: Search) -> tuple[str, Position] | None:
    """With a key that marks it as checked. Fresh word of the same place has a new key."""
    if not mind.graph.knows_entity(person):
        return None
    for guess in guesses(mind, person):
        key = f"{guess.position}/{'' if guess.basis is Basis.ROUTINE else guess.as_of}"
        if key not in search.checked:
            return key, guess.position
    unchecked = [zone for zone in mind.lore.zones if zone not in (*search.checked, *mind.zones_avoided)]
    places = [(zone, goal) for zone in unchecked if (goal := mind.chart.way_into(zone))]
    journey = mind.agenda.journey
    under_way = [place for place in places if journey and place[1] == journey.goal]
    return min(under_way or places, key=lambda place: distance_squared(place[1], mind.position), default=None)
