"""Seeing where things are, and where they no longer are."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from attrs import define

from game.core.geometry import Position
from game.knowledge import AccountGrant, DirectObservation, Granted, KnowledgeEvent, Loss, Spot, Spotted
from game.knowledge.levels import KNOWS_DETAILS
from game.knowledge.past import ITEM
from game.knowledge.remembering import place_item, set_missed
from game.mind.memos import memoised
from game.mind.mind import Mind
from game.mind.words import sentence
from game.protocol.snapshot import LogKind


@define
class ThingsSeen(KnowledgeEvent):
    """The things in sight. It follows the tick's deeds, so that nobody misses what they just saw moved."""

    found: Mapping[str, Spot]
    """Lying in sight, or bulky and carried by someone in sight."""
    tiles: Collection[Position]
    """The tiles in sight on which they had believed something to be."""


@define
class PocketFoundEmpty(KnowledgeEvent):
    item: str


def believed_spot(mind: Mind, item: str) -> Spot | None:
    known = mind.graph.past.items.get(item)
    return known.spot if known else None


def believed_spots(mind: Mind) -> dict[str, Spot]:
    return {item: known.spot for item, known in sorted(mind.graph.past.items.items()) if known.spot}


@memoised
def where_things_would_show(mind: Mind) -> tuple[Sequence[Position], bool]:
    """The tiles on which they believe something to lie, and whether they believe a bulky thing is carried."""
    mind.memos.reads(*((ITEM, item) for item in mind.lore.items))
    spots = believed_spots(mind)
    borne = any(spot.holder and mind.lore.items[item].bulky for item, spot in spots.items())
    return [spot.tile for spot in spots.values() if spot.tile], borne


def misses(mind: Mind, item: str) -> bool:
    known = mind.graph.past.items.get(item)
    return known is not None and known.missed


def see_things(mind: Mind, seen: ThingsSeen) -> None:
    for item, spot in believed_spots(mind).items():
        if item in seen.found:
            continue
        if spot.tile in seen.tiles:
            _find_gone(mind, item)
        elif spot.holder in mind.view and mind.lore.items[item].bulky:
            find_item(mind, item, None)
    for item, spot in seen.found.items():
        find_item(mind, item, spot)


def miss_from_pocket(mind: Mind, item: str) -> None:
    """They cannot say where it went, so it makes no account of a loss."""
    if mind.carries(item):
        mind.note(LogKind.NOTICE, sentence(mind, "saw.pocket_picked", item=mind.lore.items[item].name))
        set_missed(mind.graph, item, True)
        find_item(mind, item, None)


def look_inside(mind: Mind, thing: str, contents: Mapping[str, Spot]) -> None:
    for item, spot in believed_spots(mind).items():
        if spot.object_id == thing and item not in contents:
            _find_gone(mind, item)
    for item, spot in contents.items():
        find_item(mind, item, spot)
        _note_find(mind, item, thing, gone=False)


def find_traces(mind: Mind, thing: str, items: Iterable[str]) -> None:
    for item in items:
        _note_find(mind, item, thing, gone=True)


def _note_find(mind: Mind, item: str, thing: str, *, gone: bool) -> None:
    """Keep as evidence where a lost thing has turned up."""
    accounts = [held.account for held in mind.graph.past.accounts]
    is_lost = any(isinstance(one, Loss) and one.item == item and one.object_id != thing for one in accounts)
    if is_lost and not any(
        isinstance(one, Spotted) and (one.item, one.object_id) == (item, thing) for one in accounts
    ):
        zones = mind.chart.zones_at(mind.position)
        found = Spotted(item, zones, mind.tick, mind.tick, mind.id, thing, gone=gone)
        mind.emit(
            Granted(mind.id, mind.tick, DirectObservation(mind.tick), (AccountGrant(found, KNOWS_DETAILS),))
        )


def find_item(mind: Mind, item: str, spot: Spot | None) -> None:
    """Note where they see the thing to be. A spot of None means that they cannot tell where it went."""
    before, put_away = believed_spot(mind, item), spot is not None and spot.holder in (None, mind.id)
    if before and before.holder is None and not put_away and mind.lore.items[item].owner == mind.id:
        _miss(mind, item)
    elif put_away and misses(mind, item):
        set_missed(mind.graph, item, False)
    place_item(mind.graph, item, spot, DirectObservation(mind.tick), mind.tick)
    if spot != before:
        mind.stir()


def _find_gone(mind: Mind, item: str) -> None:
    mind.note(LogKind.NOTICE, sentence(mind, "saw.gone", item=mind.lore.items[item].name))
    _miss(mind, item)
    place_item(mind.graph, item, None, DirectObservation(mind.tick), mind.tick)


def _miss(mind: Mind, item: str) -> None:
    known = mind.graph.past.items[item]
    assert known.spot is not None
    loss = Loss(item, known.spot.zones, known.tick, mind.tick, mind.id, known.spot.object_id)
    set_missed(mind.graph, item, True)
    mind.emit(Granted(mind.id, mind.tick, DirectObservation(mind.tick), (AccountGrant(loss, KNOWS_DETAILS),)))
