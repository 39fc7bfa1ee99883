"""Witnessing a deed, one's own included."""

from attrs import define

from game.knowledge import AccountGrant, Deed, DirectObservation, Granted, KnowledgeEvent, Spot, Verb
from game.knowledge.levels import KNOWS_DETAILS
from game.mind.mind import Mind
from game.mind.perceive.catching import notice_theft
from game.mind.perceive.shapes import shape_in_words
from game.mind.perceive.things import find_item
from game.mind.state import Remark
from game.mind.talk.remarks import mean_to_say
from game.mind.temper import shift_contentment
from game.mind.words import label_of, phrase, sentence, zone_in_words
from game.protocol.snapshot import LogKind

_GLADNESS = 20


@define
class DeedSeen(KnowledgeEvent):
    deed: Deed
    """The deed, with no more in it than this witness could see."""
    spot: Spot | None
    """Where it left the thing, if they could tell."""


def witness_deed(mind: Mind, deed: Deed, spot: Spot | None) -> None:
    if mind.log is not None and not (deed.verb is Verb.HAD and deed.doer == mind.id):
        mind.note(LogKind.NOTICE, _as_it_happens(mind, deed))
    if deed.verb is Verb.UNLOCKED:
        mind.recall.find_lock(deed.zones[0], mind.tick)
    if deed.item:
        find_item(mind, deed.item, spot)
    if deed.object_id:
        mind.recall.find_object(deed.object_id, mind.tick)
    mind.emit(Granted(mind.id, mind.tick, DirectObservation(mind.tick), (AccountGrant(deed, KNOWS_DETAILS),)))
    _acknowledge(mind, deed)
    notice_theft(mind, deed)


def _acknowledge(mind: Mind, deed: Deed) -> None:
    """Reply to being handed something, or shown it."""
    if deed.doer is None or deed.doer == mind.id or deed.verb not in (Verb.GAVE, Verb.HAD):
        return
    if any(errand.request and errand.request.item == deed.item for errand in mind.agenda.errands):
        return
    theirs = mind.lore.items[deed.item].owner == mind.id
    if deed.verb is Verb.GAVE and deed.to == mind.id:
        shift_contentment(mind, _GLADNESS if theirs else 0)
        mean_to_say(mind, Remark(mind.tick, deed.doer, "handed.own" if theirs else "handed.other", deed.item))
    elif deed.verb is Verb.HAD and mind.conversation:
        mean_to_say(mind, Remark(mind.tick, deed.doer, "shown.own" if theirs else "shown.other", deed.item))


def _as_it_happens(mind: Mind, deed: Deed) -> str:
    lore = mind.lore
    values = {
        "item": lore.items[deed.item].name if deed.item else phrase(mind, "name.code"),
        "thing": lore.objects[deed.object_id].name if deed.object_id else "",
        "place": zone_in_words(mind, deed.zones),
        "other": phrase(mind, "name.someone") if deed.to is None else label_of(mind, deed.to),
    }
    if deed.to == mind.id:
        values["other"] = phrase(mind, "name.you")
    key = f"{deed.verb}_from" if deed.verb is Verb.TOOK and deed.object_id else deed.verb
    if deed.doer == mind.id:
        return sentence(mind, f"did.{key}", **values)
    features = deed.seen_as.features if deed.seen_as else ()
    doer = shape_in_words(mind, features) if deed.doer is None else label_of(mind, deed.doer)
    return sentence(mind, f"saw.{key}", subject=doer, **values)
