"""Calling round for the player. Anyone says where they said they would be; a friend says no more."""

from game.core.geometry import Position, tiles_apart
from game.core.ids import StableId
from game.knowledge import AttributeGrant, Claim, ClaimGrant, Grant, HeldClaim
from game.mind.intents import Act, Utterance
from game.mind.mind import Mind
from game.mind.move.whereabouts import current_claims, guesses
from game.mind.state import Errand, Remark
from game.mind.talk.grants import introduction_of, last_sighting
from game.mind.talk.speech import say, say_stock
from game.mind.words import name_of, place_in_words
from game.story.fields import Trust
from game.story.people import Trait
from game.story.steps import Frisk

CALLED, ANSWERED, RELAYED = "calling/called", "calling/answered", "calling/relayed"
"""The topics of a call and its two kinds of answer, which have no words."""
TRACED = "calling/traced"
"""The topic of a call to the insert of somebody who is to be searched, which answers for itself."""
_EVERY, _TRACE_EVERY, _ESCORT_TRACES_EVERY = 30, 10, 2
_FALSE_TRAIL, _CALL_REMEMBERED = 50, 120
_LEFT_BEHIND = 10
_GLOATS_EVERY = 120
_SIGNED = "calling/signed"


def call_round(mind: Mind) -> None:
    """Every few minutes of a search for the player, send the player's picture to all whom they know.

    An escort, or someone `prying` or `stealthy`, has the player's own insert say where it is, instead.
    """
    lore = mind.lore
    escorting = _escort_duty(mind) is not None
    if not lore.tuning.follow_up_until or (mind.trust_in(lore.player) >= Trust.REAL and not escorting):
        return
    if escorting or not {Trait.PRYING, Trait.STEALTHY}.isdisjoint(mind.person.traits):
        if mind.tick % (_ESCORT_TRACES_EVERY if escorting else _TRACE_EVERY) == 0:
            say(mind, lore.player, Act.MESSAGE, "", topic=CALLED)
    elif _is_on_a_false_trail(mind):
        return
    elif mind.person.reports_to and (call := f"{CALLED}/{mind.tick // _EVERY}") not in mind.recall.tried:
        mind.recall.try_once(call, mind.tick)
        picture = introduction_of(mind, lore.player) if mind.recognises(lore.player) else ()
        for person in sorted(mind.graph.entities):
            if person != lore.player and mind.recognises(person):
                say(mind, person, Act.MESSAGE, "", picture, topic=CALLED)


def _is_on_a_false_trail(mind: Mind) -> bool:
    """Told where the player said that they would be, a hunter asks nobody else for a while."""
    return any(mind.tick - one.tick < _FALSE_TRAIL for one in _own_word_of_the_player(mind))


def _own_word_of_the_player(mind: Mind) -> list[HeldClaim]:
    """Where the player has said that they would be."""
    player = mind.lore.player
    claims = current_claims(mind, player)
    return [one for one in claims if one.claim.author == player and not one.claim.witnessed]


def trace_suspect(mind: Mind, suspect: StableId) -> None:
    """Someone who is out on the player's tip need not ask the way."""
    if is_to_be_searched(mind, suspect) and mind.tick % _TRACE_EVERY == 0:
        say(mind, suspect, Act.MESSAGE, "", topic=TRACED)


def is_to_be_searched(mind: Mind, person: StableId) -> bool:
    search = Frisk(mind.alias_of(person))
    return any(errand.tiding and search in errand.steps for errand in mind.agenda.errands)


def answer_trace(mind: Mind, caller: StableId) -> None:
    if mind.zones:
        say(mind, caller, Act.MESSAGE, "", (*signature(mind), ClaimGrant(_own_whereabouts(mind))))


def _own_whereabouts(mind: Mind) -> Claim:
    return Claim(mind.id, mind.zones[0], mind.tick, mind.tick, mind.id, witnessed=True)


def _escort_duty(mind: Mind) -> Errand | None:
    return next((one for one in mind.agenda.errands if one.is_an_escort), None)


def is_trace_for_an_escort(mind: Mind, message: Utterance) -> bool:
    """It is only for keeping up, and is no statement of the player's to be passed on."""
    return message.topic == ANSWERED and message.speaker == mind.lore.player and bool(_escort_duty(mind))


def take_call(mind: Mind, message: Utterance, origin: Position | None) -> Remark | None:
    """What is owed to a message that is a call, or the answer to one. Only an escort learns the spot."""
    if message.topic not in (CALLED, ANSWERED, RELAYED, TRACED):
        return None
    if origin and message.speaker == mind.lore.player and (duty := _escort_duty(mind)):
        duty.search.spot = origin
        if tiles_apart(mind.position, origin) <= _LEFT_BEHIND:
            return None
    zones = (grant.claim.zone for grant in message.grants if isinstance(grant, ClaimGrant))
    return Remark(mind.tick, message.speaker, message.topic or "", zone=next(zones, ""))


def answer_call(mind: Mind, caller: StableId) -> None:
    player = mind.lore.player
    mind.recall.try_once(_called_by(caller, mind.tick), mind.tick)
    willing = mind.trust_in(player) < Trust.REAL and mind.trust_in(caller) > Trust.NONE
    seen = last_sighting(mind, player) if willing else None
    if mind.is_played and mind.zones:
        seen = _own_whereabouts(mind)
    if not mind.is_played and (bound_for := _said_to_be_bound_for(mind, caller)):
        say(mind, caller, Act.MESSAGE, "", (ClaimGrant(bound_for),), topic=RELAYED)
    elif seen and mind.tick - seen.end < _EVERY:
        say(mind, caller, Act.MESSAGE, "", (ClaimGrant(seen),), topic=ANSWERED)


def ring_back(mind: Mind) -> None:
    """Told where the player will be, they pass it straight on to whoever has lately been calling round."""
    for caller in sorted(mind.graph.entities):
        calls = (_called_by(caller, mind.tick - ago) for ago in range(0, _CALL_REMEMBERED, _EVERY))
        if any(call in mind.recall.tried for call in calls) and (said := _said_to_be_bound_for(mind, caller)):
            say(mind, caller, Act.MESSAGE, "", (ClaimGrant(said),), topic=RELAYED)


def _called_by(caller: StableId, tick: int) -> str:
    return f"{CALLED}/by/{caller}/{tick // _EVERY}"


def _said_to_be_bound_for(mind: Mind, caller: StableId) -> Claim | None:
    """Each caller is told once."""
    for held in _own_word_of_the_player(mind):
        key = f"{RELAYED}/{caller}/{held.tick}"
        if key not in mind.recall.tried:
            mind.recall.try_once(key, mind.tick)
            return held.claim
    return None


def let_the_player_know(mind: Mind, answer: Remark) -> None:
    """They say who gave the player away, so that the player can move, and mind who is looking."""
    is_friend = mind.trust_in(mind.lore.player) >= Trust.REAL
    if Trait.STEALTHY in mind.person.traits or (is_friend and not _escort_duty(mind)):
        return
    traced = answer.to == mind.lore.player
    key = ANSWERED if traced else f"{answer.key}/{answer.zone}/{mind.tick // _GLOATS_EVERY}"
    if answer.zone and key not in mind.recall.tried and mind.lore.player not in mind.view:
        mind.recall.try_once(key, mind.tick)
        values = {"source": name_of(mind, answer.to), "place": place_in_words(mind, (answer.zone,))}
        how = "calling.traced" if traced else answer.key.replace("/", ".")
        if answer.key == RELAYED and (seen := _better_word(mind, answer.zone)):
            how, values["seen"] = "calling.not_fooled", place_in_words(mind, seen)
        send_word(mind, "request.left_behind" if _escort_duty(mind) else how, **values)


def _better_word(mind: Mind, zone: str) -> tuple[str, ...]:
    """Where they now take the player to be, if it is not there."""
    best = next(iter(guesses(mind, mind.lore.player)), None)
    return best.zones if best and zone not in best.zones else ()


def send_word(mind: Mind, key: str, grants: tuple[Grant, ...] = (), /, **values: str) -> None:
    """Send the player a stock phrase, signed."""
    say_stock(mind, mind.lore.player, Act.MESSAGE, key, (*signature(mind), *grants), **values)


def first_signature(mind: Mind, to: StableId) -> tuple[Grant, ...]:
    """Where people follow up the player's word, the first messages from each bear their name and picture."""
    if to != mind.lore.player or not mind.lore.tuning.follow_up_until:
        return ()
    mind.recall.try_once(_SIGNED, mind.tick)
    return signature(mind) if mind.recall.tried[_SIGNED] == mind.tick else ()


def signature(mind: Mind) -> tuple[Grant, ...]:
    return (AttributeGrant(mind.id, "name", mind.person.name), *introduction_of(mind, mind.id))
