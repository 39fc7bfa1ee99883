"""Ringing round about a loss. Only somebody who has promised to cover for the player answers."""

from game.core.ids import StableId
from game.knowledge import ClaimGrant, FactGrant, Loss
from game.knowledge.levels import KNOWS_OF
from game.mind.intents import Act, Span, Utterance
from game.mind.mind import Mind
from game.mind.past.reticence import backing
from game.mind.recall import Favour
from game.mind.state import Remark
from game.mind.talk.calling import send_word, signature
from game.mind.talk.grants import with_names
from game.mind.talk.speech import say
from game.mind.words import name_of, place_in_words
from game.story.facts import Flag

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
    promises = _unkept(mind, message.speaker, message.span) if message.topic == RUNG and message.span else []
    return Remark(mind.tick, message.speaker, RUNG, zone=promises[0].zone) if promises else None


def vouch(mind: Mind, caller: StableId, zone: str) -> None:
    """With no zone, the promise was only to have seen nothing."""
    promises = [one for one in _unkept(mind, caller, Span(0, mind.tick)) if one.zone == zone]
    for promise in promises:
        mind.recall.try_once(_key(caller, promise), mind.tick)
    if promises and zone:
        alibis = with_names(mind, [ClaimGrant(backing(mind, one)) for one in promises])
        vouched = FactGrant(Flag.VOUCHED_FOR.of(mind.lore.character), KNOWS_OF)
        say(mind, caller, Act.MESSAGE, "", (*alibis, vouched))
        send_word(mind, "tidings.vouched", other=name_of(mind, caller), place=place_in_words(mind, (zone,)))
    elif promises:
        send_word(mind, "tidings.forgot", other=name_of(mind, caller))


def _unkept(mind: Mind, caller: StableId, span: Span) -> list[Favour]:
    return [
        promise
        for promise in mind.recall.favours
        if promise.person == mind.lore.player and span.meets(promise.span.start, promise.span.end)
        if _key(caller, promise) not in mind.recall.tried
    ]


def _key(caller: StableId, promise: Favour) -> str:
    return f"{RUNG}/{caller}/{promise.zone}/{promise.span.start}"
