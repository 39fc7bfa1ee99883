"""Speaking up at what has just been seen. Nothing can be said until the next tick, so it waits till then."""

from game.core.ids import StableId
from game.mind.intents import Act
from game.mind.mind import Mind
from game.mind.state import Remark
from game.mind.talk.speech import say_stock
from game.mind.words import name_of, place_in_words

_WORTH_SAYING_TICKS = 3


def mean_to_remark(mind: Mind, to: StableId, key: str, item: str = "", zone: str = "") -> None:
    if not mind.is_played:
        mind.agenda.remarks.append(Remark(mind.tick, to, key, item, zone))
        mind.stir()


def make_remarks(mind: Mind) -> None:
    remarks, mind.agenda.remarks = mind.agenda.remarks, []
    for remark in remarks:
        if mind.tick - remark.tick <= _WORTH_SAYING_TICKS:
            item = mind.lore.items.get(remark.item)
            values = {"item": item.name, "owner": name_of(mind, item.owner)} if item else {}
            say_stock(
                mind, remark.to, Act.ANSWER, remark.key, place=place_in_words(mind, (remark.zone,)), **values
            )
