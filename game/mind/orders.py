"""The player's commands, as the same intents that anyone else has.

A command is checked at once, and raises RefusedError before anything has changed. It then runs as a
generator: it sets the intents for a tick, yields for that tick to pass, and returns what to tell the player.
"""

from collections.abc import Callable, Generator

from game.core.errors import RefusedError
from game.core.geometry import Facing, Position, bearing, step, tiles_apart
from game.core.ids import StableId
from game.mind import asking, words
from game.mind.intents import Act, Read, Turn, Walk
from game.mind.mind import Mind
from game.mind.reading import start_using
from game.mind.seeking import LOOK_ROUND, pick_up_trail, tail
from game.mind.speaking import begin_talk, end_talk, face_partner, say
from game.mind.state import TalkKind
from game.mind.walking import Progress, beside, halt, is_only_way_past, route_to, walk_to
from game.mind.whereabouts import guesses
from game.protocol import commands
from game.protocol.commands import Exchange

Order = Generator[None, None, str]
Deed = commands.Move | commands.Face | commands.Use | commands.Talk | commands.Leave | commands.Lasting

_LONGEST_ANSWER = 30
_TICKS_TO_GREET = 2


def order(mind: Mind, command: Deed | Exchange) -> Order:
    talk = mind.conversation
    if isinstance(command, Exchange | commands.Leave) and talk is None:
        raise _refusal(mind, "no.conversation")
    if isinstance(command, Exchange):
        assert talk is not None
        allowed = asking.permitted(mind, talk, command)
        return _exchange(mind, lambda: asking.speak(mind, talk, allowed), mind.lore.tuning.exchange_ticks)
    if isinstance(command, commands.Talk):
        return _talk(mind, command.person)
    deed = _deed(mind, command)
    end_talk(mind)
    return deed


def settle(mind: Mind) -> None:
    """After every command, finished or cut short."""
    halt(mind)
    mind.agenda.listening, mind.agenda.using, mind.agenda.activity = False, None, ""
    mind.heading_for = None


def _refusal(mind: Mind, key: str, **values: str) -> RefusedError:
    return RefusedError(words.sentence(mind, key, **values))


def _deed(mind: Mind, command: Deed) -> Order:
    match command:
        case commands.Move(direction):
            return _move(mind, direction)
        case commands.Face(direction):
            return _each_tick(1, lambda: mind.intents.append(Turn(direction)))
        case commands.Wait(ticks):
            return _each_tick(ticks)
        case commands.Listen(ticks):
            return _listen(mind, ticks)
        case commands.Use(thing):
            return _use(mind, thing)
        case commands.Go(target, ticks):
            return _go(mind, target, ticks)
        case commands.Follow(handle, ticks):
            return _follow(mind, _in_sight(mind, handle), ticks)
    return _each_tick(1)


def _each_tick(ticks: int, act: Callable[[], None] = lambda: None) -> Order:
    for _ in range(ticks):
        act()
        yield
    return ""


def _listen(mind: Mind, ticks: int) -> Order:
    mind.agenda.listening = True
    return (yield from _each_tick(ticks))


def _move(mind: Mind, direction: Facing) -> Order:
    target, station = step(mind.position, direction), mind.lore.station
    if not station.can_step(mind.position, direction):
        tile = station.legend.get(station.rows[target[1]][target[0]]) if station.contains(target) else None
        in_way = tile if tile and not station.is_walkable(target) else station.legend["#"]
        raise _refusal(mind, "no.wall", thing=in_way.name)
    blocker = next((figure.id for figure in mind.view.values() if figure.position == target), None)
    if blocker is not None and not is_only_way_past(mind, target):
        raise _refusal(mind, "no.person", subject=words.label_of(mind, blocker))

    def walk() -> None:
        mind.agenda.walking = True
        mind.intents.append(Walk(direction, squeeze=blocker is not None))

    return _each_tick(1, walk)


def _in_sight(mind: Mind, handle: str) -> StableId:
    person = asking.person_for(mind, handle)
    if person not in mind.view:
        call = words.name_of if handle in mind.lore.ids else words.label_of
        raise _refusal(mind, "no.sight", subject=call(mind, person))
    return person


def _talk(mind: Mind, handle: str) -> Order:
    person = _in_sight(mind, handle)
    if not mind.can_talk_to(person):
        raise _refusal(mind, "no.reach", subject=words.label_of(mind, person))

    def greet() -> None:
        begin_talk(mind, person, TalkKind.CONVERSATION)
        say(mind, person, Act.GREET, "", by_looks=not (mind.recognises(person) and mind.knows_name(person)))

    if mind.conversation and mind.conversation.partner == person:
        return _each_tick(0)
    return _exchange(mind, greet, _TICKS_TO_GREET)


def _exchange(mind: Mind, speak: Callable[[], None], least_ticks: int) -> Order:
    """It lasts for as long as the other goes on talking."""
    speak()
    for elapsed in range(1, _LONGEST_ANSWER + least_ticks):
        face_partner(mind)
        yield
        talk = mind.agenda.talk
        if elapsed >= least_ticks and (talk is None or talk.last_word < mind.tick):
            break
    return ""


def _use(mind: Mind, thing_id: str) -> Order:
    if thing_id not in mind.recall.things_known:
        raise _refusal(mind, "no.place")
    thing = mind.lore.things[thing_id]
    if tiles_apart(mind.position, thing.at) > 1:
        raise _refusal(mind, "no.thing", thing=thing.name)

    def using() -> Order:
        for left in range(thing.ticks, 0, -1):
            start_using(mind, thing_id)
            if left == 1:
                mind.intents.append(Read(thing_id))
            yield
        return ""

    return using()


def _go(mind: Mind, target: str | Position, ticks: int) -> Order:
    lore = mind.lore
    if not isinstance(target, str):
        return _walk(mind, _reachable(mind, target), ticks, "")
    if target in lore.station.zones:
        goal = mind.chart.way_into(target)
        if goal is None:
            raise _refusal(mind, "no.place")
        route = (mind.position, *(route_to(mind, _reachable(mind, goal)) or ()))
        if lore.station.zones[target].spot is None:
            inside = (tile for tile in route if target in lore.station.zones_at(tile))
            goal = next(tile for tile in inside if not lore.station.is_door(tile))
        return _walk(mind, goal, ticks, lore.station.zone_name(target))
    if target in lore.things and target not in lore.ids:
        if target not in mind.recall.things_known:
            raise _refusal(mind, "no.place")
        thing = lore.things[target]
        return _walk(mind, _reachable(mind, beside(mind, thing.at)), ticks, thing.name, thing.at)
    return _go_to_person(mind, target, ticks)


def _reachable(mind: Mind, goal: Position | None) -> Position:
    if goal is None or route_to(mind, goal) is None:
        raise _refusal(mind, "no.route")
    return goal


def _walk(mind: Mind, goal: Position, ticks: int, name: str, thing: Position | None = None) -> Order:
    for _ in range(ticks):
        progress = walk_to(mind, goal, hurry=True)
        if progress is Progress.STUCK:
            return words.sentence(mind, "stop.blocked")
        if progress is Progress.ARRIVED:
            if thing is None or tiles_apart(mind.position, thing) <= 1:
                return words.sentence(mind, "stop.arrived", place=name) if name else ""
            # Somebody is standing at it, so change places with them.
            mind.intents.append(Walk(_toward(mind, goal), squeeze=True))
        yield
    return ""


def _toward(mind: Mind, goal: Position) -> Facing:
    return bearing(mind.position, (route_to(mind, goal) or (goal,))[0])


def _go_to_person(mind: Mind, handle: str, ticks: int) -> Order:
    person = asking.person_for(mind, handle)
    by_looks = handle not in mind.lore.ids or not mind.knows_name(person)
    name = words.label_of(mind, person) if by_looks else words.name_of(mind, person)

    def is_seen() -> bool:
        return person in mind.view and (by_looks or mind.recognises(person))

    places = [guess.position for guess in guesses(mind, person, by_looks=by_looks)]
    if not places:
        raise _refusal(mind, "no.whereabouts", subject=name)
    # Somewhere that they are standing next to, and can see to be empty, is not worth going to.
    further = [place for place in places if is_seen() or tiles_apart(place, mind.position) > 2]
    reachable = (place for place in further if route_to(mind, place) is not None)
    goal = _reachable(mind, next(reachable, places[0]))

    def going(goal: Position) -> Order:
        mind.heading_for, turns = person, iter(LOOK_ROUND)
        for _ in range(ticks):
            if is_seen():
                if mind.can_talk_to(person):
                    return words.sentence(mind, "stop.found", subject=name)
                goal = mind.view[person].position
            if walk_to(mind, goal, hurry=True) is not Progress.UNDER_WAY:
                if is_seen() or (turn := next(turns, None)) is None:
                    return words.sentence(mind, "stop.blocked" if is_seen() else "stop.nobody", subject=name)
                mind.intents.append(Turn(mind.body.facing.turned(turn)))
            yield
        return ""

    return going(goal)


def _follow(mind: Mind, person: StableId, ticks: int) -> Order:
    last_seen, trail = mind.view[person], None
    for _ in range(ticks):
        if person in mind.view:
            last_seen, trail = mind.view[person], None
            tail(mind, last_seen)
        else:
            trail = trail or pick_up_trail(mind, last_seen)
            if not next(trail, False):
                return words.sentence(mind, "stop.lost", subject=words.label_of(mind, person))
        yield
    return ""
