"""Ringing round about a loss. Only somebody who has promised to back the player's story answers."""

from game.core.ids import StableId
from game.knowledge import Claim, ClaimGrant, Loss
from game.mind.intents import Act, Span, Utterance
from game.mind.mind import Mind
from game.mind.past.reticence import backings
from game.mind.state import Remark
from game.mind.talk.calling import send_word, signature
from game.mind.talk.grants import with_names
from game.mind.talk.speech import say
from game.mind.words import name_of, place_in_words

RUNG = "vouching/rung"
"""The topic of the call, which has no words."""
_EVERY = 50


def ring_round(mind: Mind, loss: Loss) -> None:
    key = f"{RUNG}/{loss.item}/{mind.tick // _EVERY}"
    if key in mind.recall.tried:
        return
    mind.recall.try_once(key, mind.tick)
    for person in sorted(mind.graph.entities):
        if person != mind.lore.player and mind.recognises(person):
            say(mind, person, Act.MESSAGE, "", signature(mind), topic=RUNG, span=Span(loss.start, loss.end))


def take_ring(mind: Mind, message: Utterance) -> Remark | None:
    alibis = _untold(mind, message.speaker, message.span) if message.topic == RUNG and message.span else []
    return Remark(mind.tick, message.speaker, RUNG, zone=alibis[0].zone) if alibis else None


def vouch(mind: Mind, caller: StableId, zone: str) -> None:
    alibis = [one for one in _untold(mind, caller, Span(0, mind.tick)) if one.zone == zone]
    if not alibis:
        return
    for alibi in alibis:
        mind.recall.try_once(_key(caller, alibi), mind.tick)
    say(mind, caller, Act.MESSAGE, "", tuple(with_names(mind, [ClaimGrant(one) for one in alibis])))
    send_word(mind, "tidings.vouched", other=name_of(mind, caller), place=place_in_words(mind, (zone,)))


def _untold(mind: Mind, caller: StableId, span: Span) -> list[Claim]:
    alibis = (claim for claim in backings(mind, span) if claim.subject == mind.lore.player)
    return [alibi for alibi in alibis if _key(caller, alibi) not in mind.recall.tried]


def _key(caller: StableId, alibi: Claim) -> str:
    return f"{RUNG}/{caller}/{alibi.zone}/{alibi.start}"
