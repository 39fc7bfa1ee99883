"""Checking a command against what the player believes, and making an order of it."""

from attrs import evolve

from game.core.errors import RefusedError
from game.core.geometry import FACINGS, Facing, Position, step
from game.core.ids import StableId
from game.knowledge.accounts import DEED_TICKS
from game.mind import words
from game.mind.mind import Mind
from game.mind.move.locks import barred_zones, can_open
from game.mind.move.walking import beside, is_only_way_past, route_to, who_stands_at
from game.mind.move.whereabouts import guesses
from game.mind.player import asking, handling
from game.mind.player.refusals import refusal
from game.mind.state import Order, Trail
from game.mind.talk.speech import end_talk
from game.protocol import commands
from game.protocol.commands import Command, Exchange, Lasting

_LONGEST_ANSWER = 30
TICKS_TO_GREET = 2


def give(mind: Mind, command: Command) -> None:
    """Raises RefusedError, having changed nothing, if the command cannot be carried out."""
    mind.state.order = order_for(mind, command)
    if not isinstance(command, Exchange | commands.Talk | commands.Linger | commands.Give | commands.Show):
        end_talk(mind)


def is_spotted(mind: Mind, order: Order) -> bool:
    """Whether the person that an order leads to is in sight, and known for who they are."""
    person = order.person
    return person is not None and person in mind.view and (order.by_looks or mind.recognises(person))


def order_for(mind: Mind, command: Command) -> Order:
    """The order that a command would become. It changes nothing. Raises RefusedError."""
    order = Order(command, mind.tick, command.ticks if isinstance(command, Lasting) else 1)
    if isinstance(command, Exchange | commands.Leave):
        return _in_conversation(mind, order)
    if isinstance(command, commands.Handling | commands.Show):
        return handling.order_to_handle(mind, order, command)
    match command:
        case commands.Move(direction):
            return _step(mind, order, direction)
        case commands.Talk(handle):
            return _talk(mind, order, _in_sight(mind, handle))
        case commands.Use(thing):
            return _use(mind, order, thing)
        case commands.Go(target):
            return _go(mind, order, target)
        case commands.Follow(handle):
            person = _in_sight(mind, handle)
            return evolve(order, person=person, trail=Trail(mind.view[person]))
    return order


def _in_conversation(mind: Mind, order: Order) -> Order:
    if mind.conversation is None:
        raise refusal(mind, "no.conversation")
    if not isinstance(order.command, Exchange):
        return order
    asking.check_offered(mind, mind.conversation, order.command)
    return evolve(order, most_ticks=mind.lore.tuning.exchange_ticks + _LONGEST_ANSWER - 1)


def _step(mind: Mind, order: Order, direction: Facing) -> Order:
    if obstacle := mind.chart.obstacle(mind.position, direction):
        raise refusal(mind, "no.wall", thing=obstacle)
    target = step(mind.position, direction)
    blocker = who_stands_at(mind, target)
    if blocker is not None and not is_only_way_past(mind, target):
        raise refusal(mind, "no.person", subject=words.label_of(mind, blocker))
    locks = mind.chart.locks_on(mind.position, direction) if blocker is None else []
    for zone in barred_zones(mind):
        if zone in locks:
            raise refusal(mind, "no.locked", place=mind.lore.zones[zone].name)
    if locks and all(can_open(mind, zone) for zone in locks):
        return evolve(order, goal=target, most_ticks=DEED_TICKS)
    return order


def _in_sight(mind: Mind, handle: str) -> StableId:
    person = asking.person_for(mind, handle)
    if person not in mind.view:
        call = words.name_of if handle in mind.lore.ids else words.label_of
        raise refusal(mind, "no.sight", subject=call(mind, person))
    return person


def _talk(mind: Mind, order: Order, person: StableId) -> Order:
    if not mind.can_talk_to(person):
        raise refusal(mind, "no.reach", subject=words.label_of(mind, person))
    already = mind.conversation and mind.conversation.partner == person
    return evolve(order, person=person, most_ticks=0 if already else TICKS_TO_GREET + _LONGEST_ANSWER - 1)


def _use(mind: Mind, order: Order, thing_id: str) -> Order:
    if thing_id not in mind.recall.objects_known:
        raise refusal(mind, "no.place")
    thing = mind.lore.objects[thing_id]
    if not mind.can_reach(thing.at):
        raise refusal(mind, "no.thing", thing=thing.name)
    return evolve(order, most_ticks=thing.ticks)


def _go(mind: Mind, order: Order, target: str | Position) -> Order:
    lore = mind.lore
    if not isinstance(target, str):
        return evolve(order, goal=_reachable(mind, target))
    if target in lore.zones:
        return evolve(order, goal=_goal_in(mind, target), name=lore.zones[target].name)
    if target in lore.objects and target not in lore.ids:
        if target not in mind.recall.objects_known:
            raise refusal(mind, "no.place")
        thing = lore.objects[target]
        return _go_beside(mind, order, thing.at, thing.name)
    if target in lore.items and target not in lore.ids:
        return _go_beside(mind, order, handling.where_to_find(mind, target), lore.items[target].name)
    return _go_to_person(mind, order, target)


def _go_beside(mind: Mind, order: Order, tile: Position, name: str) -> Order:
    goal = beside(mind, tile)
    if goal is None:
        raise RefusedError(why_no_way(mind, tile, "no.route"))
    return evolve(order, goal=goal, name=name, reach_for=tile)


def _goal_in(mind: Mind, zone: str) -> Position:
    """Its spot, or else the first tile inside it."""
    chart, goal = mind.chart, mind.chart.way_into(zone)
    if goal is None:
        raise refusal(mind, "no.place")
    route = (mind.position, *(route_to(mind, _reachable(mind, goal)) or ()))
    if chart.has_spot(zone):
        return goal
    return next(tile for tile in route if zone in chart.zones_at(tile) and not chart.is_door(tile))


def why_no_way(mind: Mind, goal: Position, otherwise: str) -> str:
    """Why they cannot get there: the lock that is in the way, or else the stock phrase `otherwise`."""
    barred, chart = barred_zones(mind), mind.chart
    for tile in (goal, *(step(goal, way) for way in FACINGS)) if barred else ():
        for onward in chart.route(mind.position, tile, ()) or ():
            if shut := [zone for zone in chart.zones_at(onward) if zone in barred]:
                return words.sentence(mind, "no.locked", place=mind.lore.zones[shut[0]].name)
    return words.sentence(mind, otherwise)


def _reachable(mind: Mind, goal: Position) -> Position:
    if route_to(mind, goal) is None:
        raise RefusedError(why_no_way(mind, goal, "no.route"))
    return goal


def _go_to_person(mind: Mind, order: Order, handle: str) -> Order:
    person = asking.person_for(mind, handle)
    by_looks = handle not in mind.lore.ids or not mind.knows_name(person)
    name = words.label_of(mind, person) if by_looks else words.name_of(mind, person)
    order = evolve(order, person=person, by_looks=by_looks, name=name)
    found = guesses(mind, person, by_looks=by_looks)
    if not found:
        raise refusal(mind, "no.whereabouts", subject=name)
    return evolve(order, goal=_reachable(mind, found[0].position))
