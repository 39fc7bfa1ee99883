"""Acting on what the player says or gives: taking it to whom it concerns, or going to look.

Each person on its way lets the player know, so that a scheme can be followed to its end.
"""

from game.core.ids import StableId
from game.knowledge import AccountGrant, ClaimGrant, Deed, FactGrant, Verb
from game.knowledge.levels import KNOWS_OF
from game.mind.conditions import is_single_minded, is_unchecked
from game.mind.intents import Act, Utterance
from game.mind.memos import FAVOURS
from game.mind.mind import Mind
from game.mind.move.whereabouts import crossed_off
from game.mind.persona import Prompt
from game.mind.plans import false_trails, searches
from game.mind.plans.confidants import (
    if_approachable,
    someone_to_consult,
    someone_to_search,
    someone_who_cares,
    superior_to_tell,
)
from game.mind.plans.news import (
    News,
    claim_to_check,
    has_been_fooled,
    has_sat_on,
    is_worth_a_walk,
    knows_to_be_false,
    news_in_words,
    note_taken_up,
    refutation,
    subject_of,
)
from game.mind.state import TIED_UP, Errand, Tiding
from game.mind.talk.calling import is_stalking, ring_back, send_word
from game.mind.talk.gates import first_sayable
from game.mind.talk.lines import say_line
from game.mind.talk.speech import reply_to
from game.mind.temper import lose_faith, shift_contentment
from game.mind.words import label_of, name_of, place_in_words
from game.story import steps
from game.story.facts import Flag
from game.story.fields import Trust
from game.story.people import Trait

LONGEST_SEARCH = 100
_OFFENCE = -25
_MOST_EASILY_LEFT = 2
"""The highest priority of a wait from which news can draw someone off."""
_HEAD_START = steps.Stand(40)


def follows_up(mind: Mind) -> bool:
    tuning = mind.lore.tuning
    return tuning.gossip and mind.tick < tuning.follow_up_until and not is_single_minded(mind)


def _news_in(told: Utterance) -> News | None:
    return next((grant for grant in told.grants if isinstance(grant, News)), None)


def take_up(mind: Mind, told: Utterance) -> bool:
    """Act on news that began with the player, and say how. Returns False if there is nothing to do."""
    first_hand = told.speaker == mind.lore.player
    news = _news_in(told)
    if news is None or not (first_hand or told.referral == mind.lore.player):
        return False
    if subject_of(mind, news) == mind.id and not (first_hand or _would_search(mind, news)):
        _answer_for(mind, told, news)
        return True
    is_news = told.act is Act.MESSAGE or (mind.agenda.talk is not None and mind.agenda.talk.news)
    if not (follows_up(mind) and (is_news or (first_hand and has_sat_on(mind, news)))):
        return False
    note_taken_up(mind, news)
    if not is_worth_a_walk(mind, news):
        if not first_hand:
            _answer_the_player(mind, told, news)
        return False
    # A search needs no trust in whoever suggested it.
    if _go_and_search(mind, told, news):
        return True
    if first_hand and (_hear_of_an_appointment(mind, told, news) or _hear_out_a_liar(mind, told, news)):
        return True
    if any(act(mind, told, news) for act in (_go_and_look, _go_and_tell, _go_and_consult)):
        return True
    if not first_hand:
        fact = news_in_words(mind, news, mind.lore.player)
        send_word(mind, "tidings.reached", other=name_of(mind, told.speaker), fact=fact)
    return False


def take_up_messages(mind: Mind) -> None:
    """News that has been sent on is acted on like news that has been brought."""
    while mind.agenda.unread:
        take_up(mind, mind.agenda.unread.pop(0))


def take_as_a_tip(mind: Mind, accusation: Utterance, accused: StableId) -> None:
    """The player's accusation has not convinced them, but it is still worth a search, or passing on."""
    player, item, now = mind.lore.player, accusation.item, mind.tick
    if accusation.speaker != player or accused == player or not follows_up(mind):
        return
    news = AccountGrant(Deed(Verb.TOOK, item, (), now, now, accused, author=player))
    if not (_go_and_search(mind, accusation, news) or mind.temper.lies_caught.get(player)):
        _go_and_tell(mind, accusation, news)


def _hear_of_an_appointment(mind: Mind, told: Utterance, news: News) -> bool:
    """Told where the player will be. Returns False if there is nothing against looking in on them."""
    if not isinstance(news, ClaimGrant) or news.claim.subject != told.speaker:
        return False
    ring_back(mind)
    if is_stalking(mind):
        reply_to(mind, told, "tidings.will_bear_in_mind", place=place_in_words(mind, news.claim.zones))
        false_trails.lie_in_wait(mind, news.claim.zone)
    elif mind.temper.lies_caught.get(told.speaker) or has_been_fooled(mind):
        reply_to(mind, told, "tidings.will_say")
    else:
        return False
    return True


def _hear_out_a_liar(mind: Mind, told: Utterance, news: News) -> bool:
    """They cross off a place that is named, and warn whoever else is spoken of."""
    if not mind.temper.lies_caught.get(told.speaker):
        return False
    spoken_of = if_approachable(mind, subject_of(mind, news))
    if claim := claim_to_check(mind, news):
        mind.recall.note_latest(crossed_off(claim.subject, claim.zone), mind.tick)
        words = {"subject": name_of(mind, claim.subject), "place": place_in_words(mind, claim.zones)}
        reply_to(mind, told, "tidings.crossed_off", **words)
    elif spoken_of and Trait.PRYING not in mind.person.traits:
        _carry(mind, told, news, spoken_of, "tidings.liar_will_warn")
    else:
        reply_to(mind, told, "tidings.liar")
    return True


def disbelieve(mind: Mind, told: Utterance) -> None:
    """They know better. News that was brought goes no further; whoever the player slanders is warned."""
    news, player = _news_in(told), mind.lore.player
    if news is None or not follows_up(mind):
        return
    if told.referral == player:
        fact = news_in_words(mind, news, player)
        send_word(mind, "tidings.disbelieved", other=name_of(mind, told.speaker), fact=fact)
        return
    slandered = if_approachable(mind, subject_of(mind, news))
    if slandered and told.speaker == player and Trait.PRYING not in mind.person.traits:
        _carry(mind, told, news, slandered, "tidings.will_warn")


def _answer_the_player(mind: Mind, told: Utterance, news: News) -> None:
    """They have been brought a fact for which they have a written reply, and say what they make of it."""
    if not isinstance(news, FactGrant):
        return
    player = mind.lore.player
    words = {"other": name_of(mind, told.speaker), "fact": news_in_words(mind, news, player)}
    if is_unchecked(mind, news.fact):
        send_word(mind, "tidings.hearsay", **words)
    elif line := first_sayable(mind, mind.persona.lines_for(Prompt.TOLD, news.fact), player):
        send_word(mind, "tidings.heard", **words)
        say_line(mind, line, player, Act.MESSAGE)


def _would_search(mind: Mind, news: News) -> bool:
    """A tip about their own furniture is no slander to someone who can go and look."""
    return (tip := searches.tip_in(mind, news)) is not None and bool(searches.search_for(mind, tip))


def _go_and_search(mind: Mind, told: Utterance, news: News) -> bool:
    tip = searches.tip_in(mind, news)
    if tip is not None and Trait.PRYING in mind.person.traits and mind.carries(tip.item):
        reply_to(mind, told, "search.found_already", item=mind.lore.items[tip.item].name)
        return True
    if tip is None or not (route := searches.search_for(mind, tip)):
        return False
    if any(errand.priority >= TIED_UP for errand in mind.agenda.errands):
        send_word(mind, "search.tied_up", place=searches.to_be_searched(mind, tip))
        return True
    reply_to(mind, told, "search.will", place=searches.to_be_searched(mind, tip))
    if told.speaker != mind.lore.player:
        send_word(
            mind, "search.heard", other=name_of(mind, told.speaker), place=searches.to_be_searched(mind, tip)
        )
    busiest = mind.agenda.busiest
    urgency = max(busiest, _MOST_EASILY_LEFT)
    _begin(mind, Tiding(news, mind.tick, None), route, urgency)
    return True


def _go_and_look(mind: Mind, told: Utterance, news: News) -> bool:
    claim = claim_to_check(mind, news)
    if claim is None or mind.person.tells or has_been_fooled(mind):
        return False
    is_a_call = claim.subject == mind.lore.player
    key = "tidings.will_call" if is_a_call else "tidings.will_look"
    busiest = mind.agenda.busiest
    urgency = min(busiest, TIED_UP - 1 if Trait.PRYING in mind.person.traits else _MOST_EASILY_LEFT)
    if urgency < busiest:
        key = "tidings.will_look_later"
    reply_to(mind, told, key, place=place_in_words(mind, claim.zones))
    pause = [_HEAD_START] if is_a_call else []
    route: list[steps.Step] = [*pause, steps.GoTo(claim.zone, hurry=True), *steps.LOOK_ROUND]
    _begin(mind, Tiding(news, mind.tick, None), route, urgency)
    return True


def _go_and_tell(mind: Mind, told: Utterance, news: News) -> bool:
    subject = subject_of(mind, news)
    to = superior_to_tell(mind, news, told.speaker) or someone_who_cares(mind, news, told.speaker)
    is_friend = mind.trust_in(mind.lore.player) >= Trust.REAL
    owner = None if is_friend else someone_to_search(mind, searches.tip_in(mind, news))
    to = to or owner or if_approachable(mind, subject)
    if to is None or to == told.speaker:
        return False
    how = "will_ask" if to == subject else "will_tell_here" if mind.can_talk_to(to) else "will_tell"
    _carry(mind, told, news, to, f"tidings.{how}")
    return True


def _go_and_consult(mind: Mind, told: Utterance, news: News) -> bool:
    """Only the first to hear it does, or it would go round for ever."""
    to = someone_to_consult(mind, news, subject_of(mind, news)) if told.speaker == mind.lore.player else None
    if to is not None:
        _carry(mind, told, news, to, "tidings.will_consult")
    return to is not None


def _carry(mind: Mind, told: Utterance, news: News, to: StableId, reply: str) -> None:
    reply_to(mind, told, reply, other=name_of(mind, to))
    tiding = Tiding(news, mind.tick, to, first_hand=told.speaker == mind.lore.player)
    set_out(mind, tiding, steps.Seek(mind.alias_of(to), LONGEST_SEARCH, hurry=True))


def set_out(mind: Mind, tiding: Tiding, *route: steps.Step) -> None:
    """It goes ahead of any errand of the same priority, and of merely standing somewhere."""
    errands = mind.agenda.errands
    idling = (one.priority for one in errands if one.steps and isinstance(one.steps[0], steps.Stand))
    priority = max((one for one in idling if 0 < one <= _MOST_EASILY_LEFT), default=0)
    _begin(mind, tiding, list(route), priority)


def _begin(mind: Mind, tiding: Tiding, route: list[steps.Step], priority: int) -> None:
    mind.agenda.errands.insert(0, Errand(None, route, priority, tiding=tiding))
    mind.changed(FAVOURS)


def _answer_for(mind: Mind, told: Utterance, news: News) -> None:
    """They have been brought what the player says of them, and take it up with the player."""
    player, false = mind.lore.player, knows_to_be_false(mind, news)
    reply_to(mind, told, "tidings.denied" if false else "tidings.stung")
    shift_contentment(mind, _OFFENCE)
    if false:
        mind.recall.try_once(refutation(news), mind.tick)
        lose_faith(mind, player)
        mind.witness(Flag.OBSERVED_LYING.of(mind.lore.character), KNOWS_OF)
    key = "tidings.slandered" if false else "tidings.talked_of"
    send_word(mind, key, other=label_of(mind, told.speaker), fact=news_in_words(mind, news, player))
