"""Carrying out the player's order a tick at a time, with the same intents that anyone else has."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from game.core.errors import RefusedError
from game.core.geometry import Position, bearing
from game.core.ids import StableId
from game.mind import words
from game.mind.intents import Act, Question, Read, Turn, Walk
from game.mind.mind import Mind
from game.mind.move.locks import barred_zones
from game.mind.move.tailing import look_round, pick_up_trail, tail
from game.mind.move.walking import Progress, halt, keeping_journey, route_to, take_step, walk_to
from game.mind.perceive.documents import start_using
from game.mind.player import asking
from game.mind.player.handling import keep_handling, step_closer
from game.mind.player.orders import TICKS_TO_GREET, is_spotted, order_for, why_no_way
from game.mind.state import Order, TalkKind, Trail
from game.mind.talk.questions import note_asked
from game.mind.talk.speech import begin_talk, face_partner, say
from game.protocol import commands
from game.protocol.commands import Exchange
from game.protocol.snapshot import SoundMark

Result = str | None
"""What to tell the player if the order is done, which may be nothing. None if it needs another tick."""

_Spoken = Exchange | commands.Talk
_Offered = commands.Give | commands.Show
_Handled = commands.Handling | commands.Show


def obey(mind: Mind, order: Order, sounds: Iterable[SoundMark] = ()) -> Result:
    """Set the intents for the coming tick, unless the order is done."""
    command, elapsed = order.command, mind.tick - order.began
    if elapsed >= order.most_ticks:
        return ""
    if isinstance(command, _Spoken):
        return _converse(mind, order, elapsed)
    if isinstance(command, _Offered) and step_closer(mind, order):
        return None
    if isinstance(command, _Handled):
        return None if keep_handling(mind, command, elapsed - order.turns) else ""
    if order.person is not None:
        if order.trail:
            return _follow(mind, order, order.person, [mark.position for mark in sounds if not mark.voices])
        return _go_to_person(mind, order, order.person)
    if order.goal is not None:
        return _walk(mind, order, order.goal)
    _act_on_the_spot(mind, command, last_tick=elapsed == order.most_ticks - 1)
    return None


def stand_down(mind: Mind) -> None:
    """End the order and whatever it had them doing. Call it after every order, finished or not."""
    halt(mind)
    mind.agenda.listening, mind.agenda.using, mind.agenda.activity = False, None, ""
    mind.state.order = None


@contextmanager
def stood_down(mind: Mind) -> Iterator[None]:
    """Stand down for the length of the block. Afterwards the order goes on as if nothing had happened."""
    order, agenda = mind.state.order, mind.agenda
    doing = agenda.listening, agenda.using, agenda.activity
    try:
        with keeping_journey(mind):
            stand_down(mind)
            yield
    finally:
        mind.state.order = order
        agenda.listening, agenda.using, agenda.activity = doing


def _act_on_the_spot(mind: Mind, command: commands.Command, last_tick: bool) -> None:
    match command:
        case commands.Move(direction):
            take_step(mind, direction)
        case commands.Face(direction):
            mind.intents.append(Turn(direction))
        case commands.Linger():
            face_partner(mind)
        case commands.Listen():
            mind.agenda.listening = True
        case commands.Use(thing):
            start_using(mind, thing)
            if last_tick:
                mind.intents.append(Read(thing))


def _converse(mind: Mind, order: Order, elapsed: int) -> Result:
    """One tick of talk. The order lasts for as long as the other goes on speaking."""
    talk, person = mind.agenda.talk, order.person
    least = mind.lore.tuning.exchange_ticks if person is None else TICKS_TO_GREET
    if elapsed >= least and (talk is None or talk.last_word < mind.tick):
        return ""
    if elapsed == 0 and person is not None:
        begin_talk(mind, person, TalkKind.CONVERSATION)
        say(mind, person, Act.GREET, "", by_looks=not (mind.recognises(person) and mind.knows_name(person)))
    elif elapsed == 0 and talk and isinstance(order.command, Exchange):
        asking.speak(mind, talk, order.command)
    face_partner(mind)
    return None


def _walk(mind: Mind, order: Order, goal: Position) -> Result:
    progress = walk_to(mind, goal, hurry=True)
    if progress is Progress.STUCK:
        return why_no_way(mind, goal, "stop.blocked")
    if progress is Progress.ARRIVED:
        if order.reach_for is None or mind.can_reach(order.reach_for):
            return words.sentence(mind, "stop.arrived", place=order.name) if order.name else ""
        _push_towards(mind, goal)
    return None


def _push_towards(mind: Mind, goal: Position) -> None:
    """The walk has ended short because somebody is in the way, so change places with them."""
    way = bearing(mind.position, (route_to(mind, goal) or (goal,))[0])
    mind.intents.append(Walk(way, squeeze=True))


def _go_to_person(mind: Mind, order: Order, person: StableId) -> Result:
    spotted = is_spotted(mind, order)
    if spotted:
        if mind.can_talk_to(person):
            return words.sentence(mind, "stop.found", subject=order.name)
        order.goal = mind.view[person].position
    goal = order.goal or mind.position
    progress = walk_to(mind, goal, hurry=True)
    if progress is Progress.STUCK and barred_zones(mind):
        return why_no_way(mind, goal, "stop.blocked")
    if progress is Progress.ARRIVED and spotted and mind.position != goal:
        _push_towards(mind, goal)
    elif progress is not Progress.UNDER_WAY:
        if spotted or not look_round(mind, order.turns):
            note_asked(mind, Question(person, Act.GREET))
            return words.sentence(mind, "stop.blocked") if spotted else _where_next(mind, order)
        order.turns += 1
    return None


def _where_next(mind: Mind, order: Order) -> str:
    """They were not where they were looked for. Say where the same command would lead now, if anywhere."""
    with suppress(RefusedError):
        goal = order_for(mind, order.command).goal
        zones = mind.chart.zones_at(goal) if goal else ()
        if zones and zones != mind.zones:
            return words.sentence(
                mind, "stop.try_next", subject=order.name, place=words.place_in_words(mind, zones)
            )
    return words.sentence(mind, "stop.nobody", subject=order.name)


def _follow(mind: Mind, order: Order, person: StableId, footsteps: list[Position]) -> Result:
    if figure := mind.view.get(person):
        order.trail = Trail(figure)
        tail(mind, figure)
    elif not (order.trail and pick_up_trail(mind, order.trail, footsteps)):
        return words.sentence(mind, "stop.lost", subject=words.label_of(mind, person))
    return None
