"""Getting somewhere, a step at a time, round the people in sight."""

from collections.abc import Container, Iterator
from contextlib import contextmanager
from enum import Enum, auto

from game.core.figure import Figure
from game.core.geometry import DELTAS, FACINGS, Facing, Position, bearing, step, way_to
from game.core.ids import StableId
from game.mind.intents import Walk
from game.mind.mind import Mind
from game.mind.move.locks import barred_zones
from game.mind.state import Journey

_STROLL_TICKS = 2
_DETOUR_STEPS = 5
_CLOSE_ENOUGH_IN_A_CROWD = 3
_PATIENCE = 2
_PATIENCE_WITH_PLAYER = 10
_PUSH_ODDS = 3
_MOST_DETOURS = 12


class Progress(Enum):
    UNDER_WAY = auto()
    ARRIVED = auto()
    STUCK = auto()


def route_to(mind: Mind, goal: Position) -> tuple[Position, ...] | None:
    if not mind.chart.knows(goal):
        return None
    bound_for = mind.chart.zones_at(goal)
    avoided = tuple(zone for zone in mind.zones_to_skirt() if zone not in bound_for)
    return mind.chart.route(mind.position, goal, avoided, barred_zones(mind))


def beside(mind: Mind, target: Position) -> Position | None:
    """The nearest tile from which something can be used."""
    tiles = [tile for way in FACINGS if mind.chart.in_reach(tile := step(target, way), target)]
    routes = [route for tile in tiles if (route := route_to(mind, tile)) is not None]
    shortest = min(routes, key=len, default=None)
    return None if shortest is None else (mind.position, *shortest)[-1]


def halt(mind: Mind) -> None:
    mind.agenda.journey, mind.agenda.walking = None, False


@contextmanager
def keeping_journey(mind: Mind) -> Iterator[None]:
    """A halt within the block is undone at its end."""
    before = mind.agenda.journey, mind.agenda.walking
    try:
        yield
    finally:
        mind.agenda.journey, mind.agenda.walking = before


def rethink_route(mind: Mind) -> None:
    mind.agenda.journey = None


def take_step(mind: Mind, facing: Facing) -> None:
    """Changing places with anyone who is in the way."""
    mind.agenda.walking = True
    mind.intents.append(Walk(facing, squeeze=who_stands_at(mind, step(mind.position, facing)) is not None))


def walk_to(mind: Mind, goal: Position, hurry: bool) -> Progress:
    agenda = mind.agenda
    if mind.position == goal:
        halt(mind)
        return Progress.ARRIVED
    journey = _journey(mind, goal)
    if journey is None:
        halt(mind)
        return Progress.STUCK
    if mind.tick >= journey.next_step:
        if not _step_along(mind, journey):
            halt(mind)
            return Progress.ARRIVED
        journey.next_step = mind.tick + (1 if hurry else _STROLL_TICKS)
    agenda.walking, agenda.activity = True, ""
    mind.rest_until(journey.next_step)
    return Progress.UNDER_WAY


def _journey(mind: Mind, goal: Position) -> Journey | None:
    """The one in hand if it still leads on from here, else a new one."""
    journey, here = mind.agenda.journey, mind.position
    if journey and journey.goal == goal:
        route = journey.route
        if route and route[-1] == here:
            route.pop()
        if route and (way := way_to(here, route[-1])) and mind.chart.can_step(here, way):
            return journey
    found = route_to(mind, goal)
    if not found:
        return None
    fresh = mind.agenda.journey = Journey(goal, list(found[::-1]), shortest=len(found))
    if journey:
        fresh.next_step, fresh.held_up = journey.next_step, journey.held_up
    return fresh


def _step_along(mind: Mind, journey: Journey) -> bool:
    """Returns False if the goal is taken and this is as near to it as they will get."""
    route, here = journey.route, mind.position
    if len(route) < journey.shortest:
        journey.shortest, journey.held_up = len(route), 0
    if who_stands_at(mind, route[-1]) is None:
        mind.intents.append(Walk(bearing(here, route[-1])))
        return True
    taken = {figure.position: figure for figure in mind.view.values()}
    journey.held_up += 1
    in_doorway = mind.chart.is_door(here)
    if journey.goal in taken and len(route) <= _CLOSE_ENOUGH_IN_A_CROWD and not in_doorway:
        if len(route) == 1 or not _detour(mind, journey, taken):
            return False
    elif journey.held_up > _MOST_DETOURS or not _detour(mind, journey, taken):
        squeeze = _may_push_past(mind, taken[route[-1]], journey.held_up)
        mind.intents.append(Walk(bearing(here, route[-1]), squeeze))
        return True
    mind.intents.append(Walk(bearing(here, route[-1])))
    return True


def _may_push_past(mind: Mind, other: Figure, held_up: int) -> bool:
    """Changing places sets a walker back, unless they were coming this way.

    If any two could do that to each other, a crowd would churn for ever, so right of way goes by id. It is
    taken only now and then, so that no few people can fall into step and undo each other's progress.
    """
    if other.id == mind.lore.player:
        return held_up >= _PATIENCE_WITH_PLAYER
    if held_up < _PATIENCE:
        return False
    on_the_move = other.manner.walking and other.manner.partner is None
    set_back = on_the_move and step(other.position, other.facing) != mind.position
    return not set_back or mind.is_played or (mind.id < other.id and mind.roll(_PUSH_ODDS, "push") == 0)


def _detour(mind: Mind, journey: Journey, taken: Container[Position]) -> bool:
    """Splice in a short way round to a later tile of the route, if there is one."""
    route = journey.route
    rejoins = {tile: index for index, tile in enumerate(route) if index >= len(route) - 2 * _DETOUR_STEPS}
    if all(tile in taken for tile in rejoins):
        return False
    paths: dict[Position, list[Position]] = {mind.position: []}
    edge, can_step = [mind.position], mind.chart.can_step
    for _ in range(_DETOUR_STEPS):
        reached = []
        for tile in edge:
            for way, (dx, dy) in DELTAS.items():
                onward = tile[0] + dx, tile[1] + dy
                if onward not in paths and onward not in taken and can_step(tile, way):
                    paths[onward] = [onward, *paths[tile]]
                    reached.append(onward)
        if joins := [tile for tile in reached if tile in rejoins]:
            best = min(joins, key=rejoins.__getitem__)
            route[rejoins[best] :] = paths[best]
            return True
        edge = reached
    return False


def who_stands_at(mind: Mind, tile: Position) -> StableId | None:
    for figure in mind.view.values():
        if figure.position == tile:
            return figure.id
    return None


def is_only_way_past(mind: Mind, blocked: Position) -> bool:
    """Is whoever stands there in a doorway, or in a passage too narrow to go round them?"""
    chart, way = mind.chart, bearing(mind.position, blocked)
    sides = (step(blocked, way.turned(turn)) for turn in (2, -2))
    return chart.is_door(blocked) or chart.is_door(mind.position) or not any(map(chart.is_walkable, sides))
