"""Doing what the player asks: going somewhere, coming along, carrying a thing, or handing one over."""

from game.knowledge import AccountGrant, DirectObservation, Verb
from game.knowledge.levels import KNOWS_DETAILS
from game.mind.conditions import holds
from game.mind.intents import Act, Span, Utterance
from game.mind.memos import FAVOURS
from game.mind.mind import Mind
from game.mind.move.locks import barred_zones
from game.mind.move.walking import route_to
from game.mind.persona import Prompt
from game.mind.plans.confidants import superior_of
from game.mind.plans.exhibits import dealt_with, follow_up_parcel, has_a_use_for
from game.mind.plans.lookout import is_beside_player, take_post
from game.mind.state import TIED_UP, Errand, Remark
from game.mind.talk.calling import is_stalking, send_word, signature
from game.mind.talk.gates import first_sayable
from game.mind.talk.grants import with_names
from game.mind.talk.lines import say_line
from game.mind.talk.speech import form_of_address, reply_to, say, say_stock
from game.mind.words import name_of, place_in_words, sentence
from game.story import steps
from game.story.facts import Flag
from game.story.fields import Trust
from game.story.people import Trait

WILL_CARRY = "request.will_carry"
"""The topic of an answer that takes the thing from the player."""
WILL_GO, WILL_FOLLOW = "request/will_go", "request/will_follow"
"""The topics of an answer that agrees. Its span says for how long."""
DELIVERED = "request/delivered"
"""The topic of a courier's wordless note of where to send any reply."""
_STAY, _ESCORT, _GRUDGED, _LONGEST_SEARCH = 150, 200, 70, 200
_LEAST_PRIORITY = 2
_ONE_FAVOUR, _SUSPICIOUS = "request/favour", "request/suspicious"
_WARNED = "request/warned"


def consider(mind: Mind, request: Utterance) -> None:
    """A new request takes the place of the last, unless that was to carry something."""
    if request.item and not request.topic:
        _hand_over(mind, request)
        return
    errands = mind.agenda.errands
    busiest = mind.agenda.busiest
    if refusal := _unwilling(mind, request, busiest) or _unable(mind, request):
        if request.topic and not request.item and (suspicion := _suspicion(mind, refusal, busiest)):
            refusal = suspicion
        if refusal == "request.at_a_price":
            mind.recall.try_once(_WARNED, mind.tick)
        reply_to(mind, request, refusal, other=name_of(mind, superior_of(mind)))
        return
    if _WARNED in mind.recall.tried and not _is_obliged(mind):
        mind.witness(_leaning(mind), KNOWS_DETAILS)
    mind.recall.try_once(_ONE_FAVOUR, mind.tick)
    errands[:] = [one for one in errands if not (one.lookout or (one.request and not one.request.item))]
    errands.insert(0, Errand(None, _steps_for(mind, request), max(busiest, _LEAST_PRIORITY), request=request))
    mind.changed(FAVOURS)
    if request.item:
        mind.recall.try_once(dealt_with(Verb.GAVE, request.item), mind.tick)
        text = sentence(mind, WILL_CARRY, **_words_for(mind, request))
        say(mind, request.speaker, Act.ANSWER, text, topic=WILL_CARRY, item=request.item)
    else:
        key = f"request.{'grudging' if _is_grudging(mind) else 'will'}_{'go' if request.topic else 'follow'}"
        text = sentence(
            mind, key, listener=form_of_address(mind, request.speaker), **_words_for(mind, request)
        )
        span = Span(mind.tick, mind.tick + _ticks_taken(mind, request))
        say(
            mind,
            request.speaker,
            Act.ANSWER,
            text,
            topic=WILL_GO if request.topic else WILL_FOLLOW,
            span=span,
        )


def _suspicion(mind: Mind, refusal: str, busiest: int) -> str:
    """Sent off again, by a known liar, or at a bad time, they keep the player in sight instead, once."""
    pries = Trait.PRYING in mind.person.traits and busiest < TIED_UP
    reason = {
        "tidings.liar": "request.suspects_a_liar",
        "request.not_again": "request.suspicious" if _is_grudging(mind) else "",
        "request.busy": "request.suspects_a_ruse" if pries else "",
    }.get(refusal)
    if not reason or _SUSPICIOUS in mind.recall.tried:
        return ""
    mind.recall.try_once(_SUSPICIOUS, mind.tick)
    shadowing = steps.Shadow(mind.lore.character, _GRUDGED, close=True)
    mind.agenda.errands.insert(0, Errand(None, [shadowing], max(busiest, _LEAST_PRIORITY)))
    return reason


def _ticks_taken(mind: Mind, request: Utterance) -> int:
    if request.topic is None:
        return _GRUDGED if _is_grudging(mind) else _ESCORT
    way = route_to(mind, mind.chart.way_into(request.topic) or mind.position)
    return 2 * len(way or ()) + _stay_for(mind)


def _hand_over(mind: Mind, request: Utterance) -> None:
    """It takes no time, so it is no favour, and being busy is no excuse."""
    item = mind.lore.items[request.item]
    reasons = {
        "request.have_not": not mind.carries(request.item),
        "request.mine": item.owner == mind.id or not _came_by(mind, request.item),
        "request.keeping": _is_grudging(mind) or has_a_use_for(mind, request.item),
    }
    refusal = next((key for key, applies in reasons.items() if applies), "")
    reply_to(mind, request, refusal or "request.handed", item=item.name)
    if refusal:
        return
    agenda, player = mind.agenda, mind.lore.character
    agenda.errands[:] = [
        one for one in agenda.errands if not (one.request and one.request.item == request.item)
    ]
    mind.changed(FAVOURS)
    if mind.can_talk_to(mind.lore.player):
        mind.hand_over(request.item, mind.lore.player)
    else:
        agenda.errands.insert(0, Errand(None, [steps.Give(request.item, player)], TIED_UP))
        mind.stir()


def _came_by(mind: Mind, item: str) -> bool:
    return any(deed.item == item and deed.verb in (Verb.GAVE, Verb.TOOK) for deed in mind.deeds_known())


def _is_obliged(mind: Mind) -> bool:
    obliges = mind.person.obliges
    return mind.trust_in(mind.lore.player) >= Trust.REAL or bool(obliges and holds(mind, obliges))


def _is_grudging(mind: Mind) -> bool:
    """Whoever pries, stalks or answers to someone goes only to see what the player is up to."""
    has_motive = superior_of(mind) is not None or Trait.PRYING in mind.person.traits or is_stalking(mind)
    return has_motive and not _is_obliged(mind)


def _stay_for(mind: Mind) -> int:
    return _GRUDGED if _is_grudging(mind) else _STAY


def _unwilling(mind: Mind, request: Utterance, busiest: int) -> str:
    """Friends and the obliged do anything. Anyone else does one thing, and a second if pressed."""
    person, superior, tried = mind.person, superior_of(mind), mind.recall.tried
    if busiest >= TIED_UP:
        return "request.busy"
    if _is_obliged(mind):
        return ""
    reasons = {
        "tidings.liar": mind.temper.lies_caught.get(mind.lore.player),
        "request.answers_to": request.item and superior not in (None, mind.lore.ids.get(request.topic or "")),
        "request.will_not": Trait.RESERVED in person.traits
        or (request.item and Trait.PRYING in person.traits),
        "request.not_again": _ONE_FAVOUR in tried and (_is_grudging(mind) or _has_been_leaned_on(mind)),
        "request.busy": person.busy and holds(mind, person.busy),
        "request.at_a_price": _ONE_FAVOUR in tried and _WARNED not in tried,
    }
    return next((key for key, applies in reasons.items() if applies), "")


def _leaning(mind: Mind) -> str:
    return Flag.LEANS_ON_PEOPLE.of(mind.lore.character)


def _has_been_leaned_on(mind: Mind) -> bool:
    held = mind.graph.facts.get(_leaning(mind))
    return held is not None and isinstance(held.source, DirectObservation)


def _unable(mind: Mind, request: Utterance) -> str:
    where = request.topic
    if where is None or where in mind.lore.ids:
        return ""
    zones = mind.chart.zones_at(mind.lore.objects[where].at) if request.item else (where,)
    shut = any(zone in barred_zones(mind) or mind.chart.way_into(zone) is None for zone in zones)
    return "request.no_way" if shut else ""


def _steps_for(mind: Mind, request: Utterance) -> list[steps.Step]:
    item, where = request.item, request.topic
    if where is None:
        return [steps.Shadow(mind.lore.character, _ticks_taken(mind, request), close=True)]
    if not item:
        return [steps.GoTo(where, hurry=True), *steps.LOOK_ROUND]
    if where in mind.lore.ids:
        return [steps.Seek(where, _LONGEST_SEARCH, hurry=True), steps.Give(item, where)]
    return [steps.GoTo(where, hurry=True), steps.Put(item, where)]


def _words_for(mind: Mind, request: Utterance) -> dict[str, str]:
    lore, where = mind.lore, request.topic
    if where is None:
        return {}
    if not request.item:
        return {"place": place_in_words(mind, (where,))}
    other = name_of(mind, lore.ids[where]) if where in lore.ids else lore.objects[where].name
    return {"item": lore.items[request.item].name, "other": other}


def report_back(mind: Mind, errand: Errand, request: Utterance) -> None:
    """The errand is over, whether or not it was done."""
    words = _words_for(mind, request)
    if request.topic is None and any(one.priority >= TIED_UP for one in mind.agenda.errands):
        return
    if request.topic is None and is_beside_player(mind):
        say_stock(mind, mind.lore.player, Act.REMARK, "request.followed")
    elif request.topic is None:
        send_word(mind, "request.followed")
    elif request.item and errand.steps:
        send_word(mind, "request.not_carried", **words)
        bring_back = steps.Give(request.item, mind.lore.character)
        mind.agenda.errands.append(Errand(None, [bring_back], errand.priority))
    elif request.item:
        done = [deed for deed in mind.deeds_known() if (deed.item, deed.doer) == (request.item, mind.id)]
        taker = mind.lore.ids.get(request.topic or "")
        key = "request.carried" if taker else "request.put"
        send_word(mind, key, tuple(with_names(mind, map(AccountGrant, done[-1:]))), **words)
        if taker:
            say(mind, taker, Act.MESSAGE, "", topic=DELIVERED, item=request.item)
    elif errand.steps:
        send_word(mind, "tidings.no_way", **words)
    else:
        take_post(mind, request.topic, _stay_for(mind), errand.priority)


def take_delivery(mind: Mind, note: Utterance) -> Remark | None:
    return Remark(mind.tick, mind.lore.player, DELIVERED, note.item) if note.topic == DELIVERED else None


def acknowledge(mind: Mind, item: str) -> None:
    """They send the sender what they would have said on being handed it."""
    player = mind.lore.player
    if line := first_sayable(mind, mind.persona.lines_for(Prompt.GIVEN, item), player):
        say_line(mind, line, player, Act.MESSAGE, signature(mind))
    else:
        follow_up_parcel(mind, item)
