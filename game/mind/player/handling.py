"""The player's commands that move a thing, or show it."""

from collections.abc import Iterator

from attrs import evolve

from game.core.geometry import Position
from game.core.text import capitalised
from game.knowledge import Verb
from game.knowledge.accounts import DEED_TICKS
from game.mind import words
from game.mind.intents import Act, Handle, Show
from game.mind.mind import Mind
from game.mind.move.walking import halt, walk_to
from game.mind.perceive.things import believed_spot
from game.mind.plans.handling import handle, tile_of, where_to_look
from game.mind.player.refusals import refusal
from game.mind.state import Order
from game.mind.talk.speech import face_partner, say_stock
from game.protocol import commands
from game.protocol.snapshot import Option

_TICKS_TO_REPLY = 1
_MOST_STEPS = 12


def where_to_find(mind: Mind, item: str) -> Position:
    """Raises RefusedError unless it is believed to lie somewhere."""
    name, spot = _name(mind, item), believed_spot(mind, item)
    tile = where_to_look(mind, spot)
    if mind.carries(item):
        raise refusal(mind, "no.have_it", item=name)
    if tile is None:
        key = "no.held" if spot and spot.holder else "no.whereabouts"
        raise refusal(mind, key, subject=name)
    return tile


def order_to_handle(mind: Mind, order: Order, command: commands.Handling | commands.Show) -> Order:
    """Raises RefusedError if the command cannot be carried out."""
    name, order = _name(mind, command.item), evolve(order, most_ticks=DEED_TICKS)
    if isinstance(command, commands.Take):
        _check_reach(mind, where_to_find(mind, command.item), name)
        if tile_of(mind, believed_spot(mind, command.item)) is None:
            raise refusal(mind, "no.sight", subject=name)
    elif not mind.carries(command.item):
        raise refusal(mind, "no.carrying", item=name)
    elif isinstance(command, commands.Put):
        if command.thing not in mind.recall.objects_known:
            raise refusal(mind, "no.place")
        thing = mind.lore.objects[command.thing]
        _check_reach(mind, thing.at, thing.name)
    elif isinstance(command, commands.Give | commands.Show):
        talk = mind.conversation
        if talk is None:
            raise refusal(mind, "no.conversation")
        order.most_ticks += _TICKS_TO_REPLY
    return order


def step_closer(mind: Mind, order: Order) -> bool:
    """Someone can be talked to from too far off to be handed anything. Returns whether a step was needed."""
    talk = mind.agenda.talk
    begun = mind.tick - order.began > order.turns
    if talk is None or begun or order.turns >= _MOST_STEPS or mind.can_talk_to(talk.partner):
        halt(mind)
        return False
    if figure := mind.view.get(talk.partner):
        walk_to(mind, figure.position, hurry=True)
    else:
        face_partner(mind)
    order.turns, order.most_ticks = order.turns + 1, order.most_ticks + 1
    return True


def keep_handling(mind: Mind, command: commands.Handling | commands.Show, elapsed: int) -> bool:
    """One tick of it. Returns False if it can go no further."""
    item = command.item
    match command:
        case commands.Take():
            spot = believed_spot(mind, item)
            if spot is None or (tile := tile_of(mind, spot)) is None:
                return False
            handle(mind, tile, Handle(Verb.TOOK, item, spot.object_id))
        case commands.Drop():
            handle(mind, mind.position, Handle(Verb.DROPPED, item))
        case commands.Put(_, thing):
            handle(mind, mind.lore.objects[thing].at, Handle(Verb.PUT, item, thing))
        case _:
            return _hold_out(mind, command, elapsed)
    return True


def offerings(mind: Mind) -> Iterator[Option]:
    """The headings that a conversation's menu gains from what is carried."""
    names = {item: capitalised(mind.lore.items[item].name) for item in mind.carried()}
    for key, build in (("menu.show", commands.Show), ("menu.give", commands.Give)):
        options = tuple(Option(name, build(item)) for item, name in names.items())
        yield Option(words.sentence(mind, key), None, options)


def _hold_out(mind: Mind, command: commands.Give | commands.Show, elapsed: int) -> bool:
    talk, item = mind.agenda.talk, command.item
    if talk is None:
        return False
    face_partner(mind)
    if elapsed == 0:
        say_stock(mind, talk.partner, Act.REMARK, f"player.{command.kind}", item=mind.lore.items[item].name)
    if isinstance(command, commands.Give) and elapsed < DEED_TICKS:
        mind.intents.append(Handle(Verb.GAVE, item, to=talk.partner))
    elif isinstance(command, commands.Show) and elapsed == 1:
        mind.intents.append(Show(talk.partner, (item,)))
    return True


def _name(mind: Mind, item: str) -> str:
    if item not in mind.graph.past.items:
        raise refusal(mind, "no.item")
    return mind.lore.items[item].name


def _check_reach(mind: Mind, tile: Position, name: str) -> None:
    if not mind.can_reach(tile):
        raise refusal(mind, "no.thing", thing=name)
