"""Things and locks as a snapshot shows them, and what about them is worth stopping for."""

from game.core.geometry import distance_squared
from game.core.ids import StableId
from game.knowledge import AccountGrant, DirectObservation, Granted, KnowledgeEvent, Loss, Verb
from game.mind import words
from game.mind.mind import Mind
from game.mind.move.locks import can_open
from game.mind.perceive.deeds import DeedSeen
from game.mind.perceive.things import PocketFoundEmpty, believed_spots, misses
from game.mind.plans.handling import tile_of
from game.mind.player.player import Player
from game.protocol.snapshot import ItemView, LockView


def items_lying(mind: Mind) -> tuple[ItemView, ...]:
    views = (_view(mind, item) for item, spot in believed_spots(mind).items() if spot.tile)
    return tuple(sorted(views, key=lambda view: distance_squared(view.position, mind.position)))


def items_carried(mind: Mind) -> tuple[ItemView, ...]:
    return tuple(_view(mind, item) for item in mind.carried())


def items_inside(mind: Mind, thing: str) -> tuple[ItemView, ...]:
    return tuple(_view(mind, item) for item, spot in believed_spots(mind).items() if spot.object_id == thing)


def burdens_of(mind: Mind, person: StableId) -> tuple[str, ...]:
    """The names of the bulky things that someone in sight is carrying."""
    held = (mind.lore.items[item] for item, spot in believed_spots(mind).items() if spot.holder == person)
    return tuple(item.name for item in held if item.bulky)


def locks_known(mind: Mind) -> tuple[LockView, ...]:
    return tuple(
        LockView(door, mind.lore.zones[zone].name, can_open(mind, zone))
        for zone in mind.recall.locks_known
        for door in mind.chart.doors_of(zone)
    )


def _view(mind: Mind, item: str) -> ItemView:
    named, known = mind.lore.items[item], mind.graph.past.items[item]
    tile = tile_of(mind, known.spot)
    lying = known.spot is not None and known.spot.tile is not None
    return ItemView(
        item,
        named.name,
        named.glyph,
        tile or mind.position,
        visible=lying and known.source == DirectObservation(mind.tick),
        can_take=tile is not None and mind.can_reach(tile),
        owner="" if named.owner is None else words.name_of(mind, named.owner),
    )


def stop_for_things(player: Player, event: KnowledgeEvent) -> None:
    match event:
        case DeedSeen(deed=deed) if player.id not in (deed.doer, deed.to) and deed.verb is not Verb.UNLOCKED:
            player.interrupt("stop.deed", item=player.lore.items[deed.item].name)
            player.note_news()
        case PocketFoundEmpty(item=item) if misses(player, item):
            player.interrupt("saw.gone", item=player.lore.items[item].name)
            player.note_news()
        case Granted(source=DirectObservation(), grants=(AccountGrant(Loss(item)),)):
            player.interrupt("saw.gone", item=player.lore.items[item].name)
            player.note_news()
