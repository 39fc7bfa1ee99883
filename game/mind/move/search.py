"""Looking for someone: go where they are believed to be, look round, ask, and then search."""

from game.core.figure import Figure
from game.core.geometry import FACINGS, Position, distance_squared, step, tiles_apart
from game.core.ids import StableId
from game.mind.conditions import is_single_minded
from game.mind.intents import Act, Turn, Walk
from game.mind.mind import Mind
from game.mind.move.walking import Progress, halt, walk_to, who_stands_at
from game.mind.move.whereabouts import Basis, Guess, guesses
from game.mind.state import Search, TalkKind
from game.mind.talk.calling import call_round, is_sought_for_the_player, trace_quarry
from game.mind.talk.grants import name_grant
from game.mind.talk.speech import begin_talk, say
from game.mind.words import name_of, sentence

_QUARTER_TURNS_TO_LOOK_ROUND = 3
_MOST_PEOPLE_ASKED = 4
_TICKS_EACH_WAY = 8
_HOMES_AT_A_WALK_FROM = 7


def spotted(mind: Mind, person: StableId) -> Figure | None:
    return None if mind.has_two_pages(person) else mind.view.get(person)


def seek(mind: Mind, person: StableId, search: Search, hurry: bool) -> bool:
    """One tick of looking. Returns True once they are near enough to talk to."""
    figure = spotted(mind, person)
    if figure is None and person == mind.lore.player:
        call_round(mind)
    elif figure is None:
        trace_quarry(mind, person)
    if figure:
        search.turns_left, search.may_ask = 0, False
        if _is_in_players_scene(mind, figure):
            if not clear_doorway(mind, figure.position):
                mind.face(figure.position)
            return False
        if mind.can_talk_to(person):
            halt(mind)
            return True
        # Nobody catches a walker at a stroll.
        walk_to(mind, figure.position, hurry or figure.manner.walking)
    elif search.spot and person == mind.lore.player and is_single_minded(mind):
        is_far = tiles_apart(mind.position, search.spot) > _HOMES_AT_A_WALK_FROM
        if walk_to(mind, search.spot, hurry or is_far) is not Progress.UNDER_WAY:
            search.spot, search.turns_left = None, _QUARTER_TURNS_TO_LOOK_ROUND
    elif search.turns_left:
        search.turns_left -= 1
        mind.intents.append(Turn(mind.body.facing.turned(2)))
    elif not (search.may_ask and _ask_around(mind, person, search, hurry)):
        search.may_ask = False
        _try_next_place(mind, person, search, hurry)
    return False


def lurk(mind: Mind, person: StableId, search: Search, since: int) -> bool:
    """One tick of lying in wait. Returns True once they are near enough to talk to."""
    search.spot, search.may_ask = search.spot or mind.position, False
    word = (one for one in guesses(mind, person) if one.basis is not Basis.ROUTINE and one.as_of >= since)
    if spotted(mind, person) or search.turns_left or any(_key(one) not in search.checked for one in word):
        return seek(mind, person, search, hurry=True)
    if person == mind.lore.player:
        call_round(mind)
    if walk_to(mind, search.spot, hurry=True) is not Progress.UNDER_WAY and mind.tick % _TICKS_EACH_WAY == 0:
        mind.intents.append(Turn(mind.body.facing.turned(2)))
    return False


def clear_doorway(mind: Mind, towards: Position) -> bool:
    """Stop, or take one more step if stopping here would block a door. Returns whether they step."""
    here = mind.position
    ways = [way for way in FACINGS if mind.chart.can_step(here, way)] if mind.chart.is_door(here) else []
    free = [way for way in ways if who_stands_at(mind, step(here, way)) is None]
    halt(mind)
    if free:
        best = min(
            free,
            key=lambda way: (mind.chart.is_door(step(here, way)), distance_squared(step(here, way), towards)),
        )
        mind.intents.append(Walk(best))
    return bool(free)


def _is_in_players_scene(mind: Mind, figure: Figure) -> bool:
    """Nobody breaks in on the player's talk with someone else, or comes up to listen."""
    partner = figure.manner.partner
    return partner not in (None, mind.id) and mind.lore.player in (figure.id, partner)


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
        if (key := _key(guess)) not in search.checked:
            return key, _spot_to_try(mind, person, guess, search)
    unchecked = [zone for zone in mind.lore.zones if zone not in (*search.checked, *mind.zones_avoided)]
    places = [(zone, goal) for zone in unchecked if (goal := mind.chart.way_into(zone))]
    journey = mind.agenda.journey
    under_way = [place for place in places if journey and place[1] == journey.goal]
    return min(under_way or places, key=lambda place: distance_squared(place[1], mind.position), default=None)


def _key(guess: Guess) -> str:
    return f"{guess.position}/{'' if guess.basis is Basis.ROUTINE else guess.as_of}"


def _spot_to_try(mind: Mind, person: StableId, guess: Guess, search: Search) -> Position:
    """Told again and again that somebody is in a long zone, a hunter tries its far parts in turn."""
    tries = sum(key.startswith(f"{guess.position}/") for key in search.checked)
    is_the_player = person == mind.lore.player and mind.lore.tuning.follow_up_until
    is_hunt = is_the_player or is_sought_for_the_player(mind, person)
    if not (tries and is_hunt and guess.basis is Basis.TOLD):
        return guess.position
    reach = mind.lore.tuning.forward_range
    grid = [
        (x, y)
        for left, top, right, bottom in mind.chart.areas(guess.zones[0])
        for x in range(min(left + reach // 2, (left + right) // 2), right + 1, reach)
        for y in range(min(top + reach // 2, (top + bottom) // 2), bottom + 1, reach)
    ]
    far = [
        tile for tile in grid if mind.chart.is_walkable(tile) and tiles_apart(tile, guess.position) >= reach
    ]
    spots = [guess.position, *far]
    return spots[tries % len(spots)]
