"""Calling round for the player. Anyone says where they said they would be; a friend says no more."""

from itertools import product

from game.core.geometry import Position, tiles_apart
from game.core.ids import StableId
from game.knowledge import AttributeGrant, Claim, ClaimGrant, Grant, HeldClaim, ToldBy
from game.knowledge.sources import teller
from game.mind.conditions import is_single_minded, is_stealthy
from game.mind.intents import Act, Utterance
from game.mind.mind import Mind
from game.mind.state import Errand, Remark
from game.mind.talk.grants import introduction_of, last_sighting
from game.mind.talk.homing import feel_the_trace
from game.mind.talk.speech import say, say_stock
from game.mind.words import name_of, place_in_words
from game.story.fields import Trust
from game.story.people import Trait
from game.story.steps import Frisk, Seek, quarry_in

CALLED, ANSWERED, RELAYED = "calling/called", "calling/answered", "calling/relayed"
"""The topics of a call and its two kinds of answer, which have no words."""
SOUNDED_OUT = "calling/sounded_out"
"""The topic of a discreet call, which asks only where the player means to be."""
TRACED = "calling/traced"
"""The topic of a call that finds somebody for a search or a parcel. Their insert answers for itself."""
HOMING = "calling/homing"
"""The topic of a trace so close that it gives the very spot, to both ends."""
_EVERY, _TRACE_EVERY, _HOMES_EVERY, _ESCORT_TRACES_EVERY = 30, 10, 4, 2
_CALL_REMEMBERED = 120
_LEFT_BEHIND = 10
_GLOATS_EVERY = 50
_SIGNED = "calling/signed"


def call_round(mind: Mind) -> None:
    """Every few minutes of a search for the player, send the player's picture to all whom they know.

    An escort, or someone `prying` or `stealthy`, has the player's own insert say where it is, instead.
    """
    lore = mind.lore
    escorting = _escort_duty(mind) is not None
    if not lore.tuning.follow_up_until or (mind.trust_in(lore.player) >= Trust.REAL and not escorting):
        return
    if escorting or Trait.PRYING in mind.person.traits or is_stealthy(mind):
        topic, every = (HOMING, _HOMES_EVERY) if is_single_minded(mind) else (CALLED, _TRACE_EVERY)
        if _claim_turn(mind, TRACED, _ESCORT_TRACES_EVERY if escorting else every):
            say(mind, lore.player, Act.MESSAGE, "", topic=topic)
    elif mind.person.reports_to and _claim_turn(mind, CALLED, _EVERY):
        _ring_everybody(
            mind, CALLED, introduction_of(mind, lore.player) if mind.recognises(lore.player) else ()
        )


def sound_out(mind: Mind) -> None:
    """Someone `stealthy` who is after the player asks round for where they will be next."""
    if mind.lore.tuning.follow_up_until and is_stalking(mind) and _claim_turn(mind, SOUNDED_OUT, _EVERY):
        _ring_everybody(mind, SOUNDED_OUT, signature(mind))


def _claim_turn(mind: Mind, topic: str, every: int) -> bool:
    """Returns whether another such call is due, and if so counts it as made.

    It goes by the last call and not by the clock, since a stroller decides only on every other tick.
    """
    is_due = mind.recall.ticks_since(topic, mind.tick) >= every
    if is_due:
        mind.recall.note_latest(topic, mind.tick)
    return is_due


def _ring_everybody(mind: Mind, topic: str, grants: tuple[Grant, ...]) -> None:
    for person in sorted(mind.graph.entities):
        if person != mind.lore.player and mind.recognises(person):
            say(mind, person, Act.MESSAGE, "", grants, topic=topic)


def has_called_round(mind: Mind) -> bool:
    return CALLED in mind.recall.tried or SOUNDED_OUT in mind.recall.tried


def hunts(mind: Mind) -> list[Errand]:
    """Their own errands that are to find or follow the player."""
    return [
        errand
        for errand in mind.agenda.errands
        if not errand.is_for_the_player and mind.lore.character in map(quarry_in, errand.steps)
    ]


def is_stalking(mind: Mind) -> bool:
    return is_stealthy(mind) and bool(hunts(mind))


def plans_heard_of(mind: Mind, within: int) -> list[HeldClaim]:
    """Where the player has lately said that they would be, believed or not; the latest first."""
    player = mind.lore.player
    entry = mind.graph.entities.get(player)
    return [
        held
        for held in reversed(entry.claims if entry else ())
        if held.claim.author == player and not (held.claim.witnessed or held.claim.recalled)
        if mind.tick - held.tick < within and mind.tick <= held.claim.end
    ]


def trace_quarry(mind: Mind, quarry: StableId) -> None:
    """Someone who is out on the player's tip, or with the player's parcel, need not ask the way."""
    if is_sought_for_the_player(mind, quarry) and _claim_turn(mind, TRACED, _TRACE_EVERY):
        say(mind, quarry, Act.MESSAGE, "", topic=TRACED)


def is_sought_for_the_player(mind: Mind, person: StableId) -> bool:
    alias = mind.alias_of(person)
    return any(
        (errand.tiding and Frisk(alias) in errand.steps) or (errand.request and errand.request.topic == alias)
        for errand in mind.agenda.errands
    )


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
    """What is owed to a message that is a call, or the answer to one. Few learn the very spot."""
    if message.topic not in (CALLED, SOUNDED_OUT, ANSWERED, TRACED, HOMING):
        return None
    if origin and message.topic == HOMING:
        feel_the_trace(mind, message.speaker, origin)
    if message.speaker == mind.lore.player and is_single_minded(mind):
        for hunt in hunts(mind):
            if isinstance(hunt.steps[0], Seek):
                hunt.search.spot = origin
    if origin and message.speaker == mind.lore.player and (duty := _escort_duty(mind)):
        duty.search.spot = origin
        if tiles_apart(mind.position, origin) <= _LEFT_BEHIND:
            return None
    zones = (grant.claim.zone for grant in message.grants if isinstance(grant, ClaimGrant))
    topic = CALLED if message.topic == HOMING else message.topic or ""
    return Remark(mind.tick, message.speaker, topic, zone=next(zones, ""))


def answer_call(mind: Mind, call: Remark) -> None:
    player, caller = mind.lore.player, call.to
    if mind.is_played:
        seen = _own_whereabouts(mind) if mind.zones else None
    else:
        mind.recall.note_latest(_heard_from(caller, call.key), mind.tick)
        if _relay(mind, caller, call.key) or call.key == SOUNDED_OUT:
            return
        is_on_side = mind.trust_in(player) >= Trust.REAL or _escort_duty(mind)
        willing = not is_on_side and mind.trust_in(caller) > Trust.NONE
        seen = last_sighting(mind, player) if willing else None
    if seen and mind.tick - seen.end < _EVERY:
        say(mind, caller, Act.MESSAGE, "", (ClaimGrant(seen),), topic=ANSWERED)


def ring_back(mind: Mind) -> None:
    """Told where the player will be, they pass it straight on to whoever has lately been calling round."""
    for caller, topic in product(sorted(mind.graph.entities), (CALLED, SOUNDED_OUT)):
        if mind.recall.ticks_since(_heard_from(caller, topic), mind.tick) < _CALL_REMEMBERED:
            _relay(mind, caller, topic)


def _heard_from(caller: StableId, topic: str) -> str:
    return f"{topic}/by/{caller}"


def _relay(mind: Mind, caller: StableId, topic: str) -> bool:
    """Returns False if there is nothing to pass on. A discreet call is odd enough to mention."""
    said = _said_to_be_bound_for(mind, caller)
    if said is None or (topic == SOUNDED_OUT and hunts(mind)):
        return False
    claims = [said, _own_whereabouts(mind)] if mind.zones else [said]
    say(mind, caller, Act.MESSAGE, "", tuple(map(ClaimGrant, claims)), topic=RELAYED)
    if topic == SOUNDED_OUT:
        place = place_in_words(mind, said.zones)
        send_word(mind, "calling.sounded_out", other=name_of(mind, caller), place=place)
    return True


def _said_to_be_bound_for(mind: Mind, caller: StableId) -> Claim | None:
    """What the player has said to their face. Each caller is told once."""
    for held in plans_heard_of(mind, _CALL_REMEMBERED):
        key = f"{RELAYED}/{caller}/{held.tick}"
        is_first_hand = isinstance(held.source, ToldBy) and teller(held.source) == mind.lore.player
        if is_first_hand and key not in mind.recall.tried:
            mind.recall.try_once(key, mind.tick)
            return held.claim
    return None


def let_the_player_know(mind: Mind, answer: Remark) -> None:
    """They say who gave the player away, so that the player can move, and mind who is looking."""
    is_friend = mind.trust_in(mind.lore.player) >= Trust.REAL
    if is_stealthy(mind) or (is_friend and not _escort_duty(mind)):
        return
    traced = answer.to == mind.lore.player
    is_moot = not hunts(mind) if traced else plans_heard_of(mind, _EVERY)
    if is_moot and not _escort_duty(mind):
        return
    key = ANSWERED if traced else f"{answer.key}/{mind.tick // _GLOATS_EVERY}"
    if answer.zone and key not in mind.recall.tried and mind.lore.player not in mind.view:
        mind.recall.try_once(key, mind.tick)
        values = {"source": name_of(mind, answer.to), "place": place_in_words(mind, (answer.zone,))}
        how = "calling.traced" if traced else "calling.answered"
        send_word(mind, "request.left_behind" if _escort_duty(mind) else how, **values)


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
