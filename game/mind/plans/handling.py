"""The steps that move a thing. Each goes by where it is believed to be."""

from game.core.geometry import FACINGS, Position, step
from game.knowledge import Spot, Verb
from game.mind.intents import Handle
from game.mind.mind import Mind
from game.mind.move.search import seek
from game.mind.move.walking import Progress, beside, halt, route_to, walk_to, who_stands_at
from game.mind.perceive.things import believed_spot, find_item
from game.mind.state import Search
from game.story import steps


def work_on_handling(mind: Mind, task: steps.Handling, search: Search) -> Progress:
    """Spend one tick on the step. Returns ARRIVED once the thing is seen to be where it was wanted."""
    if isinstance(task, steps.Take):
        return _take(mind, task.take, search)
    if isinstance(task, steps.Steal):
        return _steal(mind, task, search)
    item = getattr(task, task.kind)
    if not mind.carries(item):
        return Progress.STUCK if search.found_at is None else Progress.ARRIVED
    match task:
        case steps.Put(_, thing):
            return _handle_at(mind, mind.lore.objects[thing].at, Handle(Verb.PUT, item, thing), search)
        case steps.Give(_, alias):
            person = mind.lore.ids[alias]
            if not seek(mind, person, search, hurry=False):
                return Progress.UNDER_WAY
            return _keep_at(mind, mind.view[person].position, Handle(Verb.GAVE, item, to=person), search)
    return _keep_at(mind, mind.position, Handle(Verb.DROPPED, item), search)


def tile_of(mind: Mind, spot: Spot | None) -> Position | None:
    """Where to reach for it. None if somebody has it."""
    if spot is None:
        return None
    return mind.lore.objects[spot.object_id].at if spot.object_id else spot.tile


def where_to_look(mind: Mind, spot: Spot | None) -> Position | None:
    """The thing's tile, or the way into its zone if hearsay gave no more than that."""
    return tile_of(mind, spot) or (mind.chart.way_into(spot.zones[0]) if spot and spot.zones else None)


def handle(mind: Mind, at: Position, deed: Handle) -> None:
    halt(mind)
    mind.face(at)
    mind.intents.append(deed)


def _take(mind: Mind, item: str, search: Search) -> Progress:
    if mind.carries(item):
        return Progress.ARRIVED
    spot = believed_spot(mind, item)
    tile = tile_of(mind, spot)
    if spot is None or tile is None:
        goal = where_to_look(mind, spot)
        searching = goal is not None and walk_to(mind, goal, hurry=False) is Progress.UNDER_WAY
        return Progress.UNDER_WAY if searching else Progress.STUCK
    return _handle_at(mind, tile, Handle(Verb.TOOK, item, spot.object_id), search)


def _steal(mind: Mind, task: steps.Steal, search: Search) -> Progress:
    """It is over after one try, whether or not they have the thing."""
    item = task.steal
    spot = believed_spot(mind, item)
    if spot and spot.holder is None:
        return Progress.UNDER_WAY if _take(mind, item, search) is Progress.UNDER_WAY else Progress.ARRIVED
    victim = spot.holder if spot else mind.lore.ids.get(task.from_ or "")
    if victim is None or victim == mind.id:
        return Progress.ARRIVED
    if victim in search.asked:
        find_item(mind, item, None)
        return Progress.ARRIVED
    if not seek(mind, victim, search, hurry=True):
        return Progress.UNDER_WAY
    search.asked.append(victim)
    return _keep_at(
        mind, mind.view[victim].position, Handle(Verb.TOOK, item, to=victim, at_once=True), search
    )


def _handle_at(mind: Mind, at: Position, deed: Handle, search: Search) -> Progress:
    if mind.can_reach(at):
        return _keep_at(mind, at, deed, search)
    goal = _free_place_beside(mind, at) or beside(mind, at)
    # Arriving short of it means that somebody is standing there, who may yet move.
    stuck = goal is None or walk_to(mind, goal, hurry=False) is Progress.STUCK
    return Progress.STUCK if stuck else Progress.UNDER_WAY


def _free_place_beside(mind: Mind, at: Position) -> Position | None:
    around = (step(at, way) for way in FACINGS)
    free = [tile for tile in around if mind.chart.in_reach(tile, at) and who_stands_at(mind, tile) is None]
    if (journey := mind.agenda.journey) and journey.goal in free:
        return journey.goal
    routes = [route for tile in free if (route := route_to(mind, tile))]
    return min(routes, key=len)[-1] if routes else None


def _keep_at(mind: Mind, at: Position, deed: Handle, search: Search) -> Progress:
    search.found_at, mind.agenda.activity = mind.tick, ""
    handle(mind, at, deed)
    return Progress.UNDER_WAY
