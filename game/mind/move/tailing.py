"""Following someone, and finding them again when they go out of sight."""

from collections.abc import Iterable, Iterator

from game.core.figure import Figure
from game.core.geometry import FACINGS, Facing, Position, bearing, distance_squared, step, tiles_apart
from game.mind.intents import Turn, Walk
from game.mind.mind import Mind
from game.mind.move.search import clear_doorway
from game.mind.move.walking import Progress, halt, route_to, walk_to
from game.mind.state import Trail

TAILING_DISTANCE = 4
_LOOK_ROUND = (2, 4, -2)
"""Turns, in eighths, that take in the other three sides."""
_STEPS_PAST_THE_TRAIL = 2
_PEERING_RANGE = 6
_MOST_HUNCHES = 3


def tail(mind: Mind, figure: Figure, *, close: bool = False) -> None:
    """Keep someone in sight, from a few tiles back or at their side. Only the player stops in a doorway."""
    in_the_way = not mind.is_played and mind.chart.is_door(mind.position)
    distance = 1 if close else TAILING_DISTANCE
    near_enough = tiles_apart(mind.position, figure.position) <= distance and not in_the_way
    is_blocked = in_the_way and tiles_apart(mind.position, figure.position) == 1 and not figure.manner.walking
    if close and is_blocked and clear_doorway(mind, figure.position):
        return
    if near_enough or walk_to(mind, figure.position, hurry=True) is not Progress.UNDER_WAY:
        halt(mind)
        mind.face(figure.position)


def pick_up_trail(mind: Mind, trail: Trail, footsteps: Iterable[Position] = ()) -> bool:
    """A tick of going to where someone was last seen, a little further their way, and looking round.

    From there it goes on after footsteps, or through the only door ahead. Returns False on giving up.
    """
    trail.came_from = trail.came_from or mind.position
    if _retrace(mind, trail) or _go_after(mind, trail, _floor_near(mind, footsteps)):
        return True
    if _peer_further(mind, trail):
        return True
    trail.turns += 1
    if look_round(mind, trail.turns - 1):
        return True
    doors = _ahead(mind, trail, mind.chart.doors_near(mind.position, _PEERING_RANGE), _PEERING_RANGE)
    return len(doors) == 1 and _go_after(mind, trail, doors)


def _floor_near(mind: Mind, marks: Iterable[Position]) -> Iterator[Position]:
    """The tiles where footsteps may have been: near each rough mark, and out of plain sight."""
    for mark in marks:
        in_line = mind.chart.floor_in_line(mind.position, _PEERING_RANGE)
        around = (mark, *(step(mark, way) for way in FACINGS))
        yield from (tile for tile in around if mind.chart.is_walkable(tile) and tile not in in_line)


def _ahead(mind: Mind, trail: Trail, tiles: Iterable[Position], most_steps: int) -> list[Position]:
    """Those within so many steps, and not back the way that the follower came. The nearest is first."""
    here, behind = mind.position, trail.came_from or mind.position
    steps = {
        tile: len(route)
        for tile in tiles
        if (route := route_to(mind, tile))
        and len(route) <= min(most_steps, len(mind.chart.route(behind, tile, ()) or ()) - (behind != here))
    }
    return sorted(steps, key=steps.__getitem__)


def _go_after(mind: Mind, trail: Trail, tiles: Iterable[Position]) -> bool:
    """Take up the trail again at the nearest tile. Footsteps may be anybody's, so hunches are limited."""
    ahead = _ahead(mind, trail, tiles, mind.lore.tuning.medium_range) if trail.hunches < _MOST_HUNCHES else []
    if not ahead:
        return False
    trail.hunches, trail.hunch, trail.came_from = trail.hunches + 1, ahead[0], mind.position
    trail.steps_retraced = trail.steps_beyond = trail.turns = 0
    trail.arrived, trail.glance_at = False, None
    return _retrace(mind, trail)


def look_round(mind: Mind, turns_made: int) -> bool:
    """Turn to the next side. Returns False if all have been seen."""
    mind.intents += (Turn(mind.body.facing.turned(turn)) for turn in _LOOK_ROUND[turns_made : turns_made + 1])
    return turns_made < len(_LOOK_ROUND)


def _retrace(mind: Mind, trail: Trail) -> bool:
    if trail.arrived or trail.steps_retraced >= mind.lore.tuning.sight_radius * 2:
        return False
    trail.steps_retraced += 1
    goal = trail.hunch or trail.last_seen.position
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
    if trail.hunch and trail.came_from:
        facing = bearing(trail.came_from, trail.hunch)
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
