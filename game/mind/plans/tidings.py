"""Acting on what the player says or gives: taking it to whom it concerns, or going to look.

Each person on its way lets the player know, so that a scheme can be followed to its end.
"""

from game.core.ids import StableId
from game.knowledge import AccountGrant, Claim, ClaimGrant, Deed, FactGrant, Verb
from game.knowledge.levels import KNOWS_OF, SUSPECTS
from game.knowledge.testimony import overlap, person_placed
from game.mind.conditions import is_unchecked
from game.mind.intents import Act, Question, Utterance
from game.mind.mind import Mind
from game.mind.move.whereabouts import usual_post
from game.mind.past_words import statement_in_words
from game.mind.persona import Prompt
from game.mind.plans import searches
from game.mind.plans.confidants import (
    if_approachable,
    someone_to_consult,
    someone_who_cares,
    superior_of,
    superior_to_tell,
)
from game.mind.state import Errand, TalkKind, Tiding
from game.mind.talk.calling import send_word
from game.mind.talk.gates import first_sayable
from game.mind.talk.grants import name_grant, statement_in, with_names
from game.mind.talk.lines import say_line
from game.mind.talk.questions import has_asked
from game.mind.talk.speech import begin_talk, reply_to, say, statement_key
from game.mind.temper import is_cold_to, lose_faith, shift_contentment
from game.mind.words import fact_in_words, label_of, name_of, place_in_words, sentence
from game.story import clauses, steps
from game.story.facts import Flag
from game.story.fields import Trust
from game.story.people import Trait

_LONGEST_SEARCH = 200
_OFFENCE = -25
_MOST_EASILY_LEFT = 2
"""The highest priority of a wait from which news can draw someone off."""
_REFUTED = "refuted/"
_HEAD_START = steps.Stand(40)

News = FactGrant | ClaimGrant | AccountGrant


def follows_up(mind: Mind) -> bool:
    tuning = mind.lore.tuning
    return tuning.gossip and mind.tick < tuning.follow_up_until


def take_up(mind: Mind, told: Utterance) -> bool:
    """Act on news that began with the player, and say how. Returns False if there is nothing to do."""
    first_hand = told.speaker == mind.lore.player
    news = next((grant for grant in told.grants if isinstance(grant, News)), None)
    if news is None or not (first_hand or told.referral == mind.lore.player):
        return False
    if _subject(mind, news) == mind.id and not first_hand:
        _answer_for(mind, told, news)
        return True
    is_news = mind.agenda.talk is not None and mind.agenda.talk.news
    if not (is_news and follows_up(mind)):
        return False
    if not _is_worth_a_walk(mind, news):
        if not first_hand:
            _answer_the_player(mind, told, news)
        return False
    if first_hand and mind.temper.lies_caught.get(told.speaker):
        reply_to(mind, told, "tidings.liar")
        return True
    if any(act(mind, told, news) for act in (_go_and_search, _go_and_look, _go_and_tell, _go_and_consult)):
        return True
    if not first_hand:
        fact = _in_words(mind, news, mind.lore.player)
        send_word(mind, "tidings.reached", other=name_of(mind, told.speaker), fact=fact)
    return False


def _answer_the_player(mind: Mind, told: Utterance, news: News) -> None:
    """They have been brought a fact for which they have a written reply, and say what they make of it."""
    if not isinstance(news, FactGrant):
        return
    player = mind.lore.player
    words = {"other": name_of(mind, told.speaker), "fact": _in_words(mind, news, player)}
    if is_unchecked(mind, news.fact):
        send_word(mind, "tidings.hearsay", **words)
    elif line := first_sayable(mind, mind.persona.lines_for(Prompt.TOLD, news.fact), player):
        send_word(mind, "tidings.heard", **words)
        say_line(mind, line, player, Act.MESSAGE)


def _go_and_search(mind: Mind, told: Utterance, news: News) -> bool:
    tip = searches.tip_in(mind, news)
    if tip is None or not (route := searches.search_for(mind, tip)):
        return False
    reply_to(mind, told, "search.will", place=searches.to_be_searched(mind, tip))
    if told.speaker != mind.lore.player:
        send_word(
            mind, "search.heard", other=name_of(mind, told.speaker), place=searches.to_be_searched(mind, tip)
        )
    _set_out(mind, Tiding(news, mind.tick, None), *route)
    return True


def _go_and_look(mind: Mind, told: Utterance, news: News) -> bool:
    claim = _claim_to_check(mind, news)
    fooled_before = any(key.startswith(_REFUTED) for key in mind.recall.tried)
    if claim is None or mind.person.tells or fooled_before:
        return False
    is_a_call = claim.subject == mind.lore.player
    key = "tidings.will_call" if is_a_call else "tidings.will_look"
    if any(errand.priority > _MOST_EASILY_LEFT for errand in mind.agenda.errands):
        key = "tidings.will_look_later"
    reply_to(mind, told, key, place=place_in_words(mind, claim.zones))
    pause = [_HEAD_START] if is_a_call else []
    _set_out(
        mind, Tiding(news, mind.tick, None), *pause, steps.GoTo(claim.zone, hurry=True), *steps.LOOK_ROUND
    )
    return True


def _go_and_tell(mind: Mind, told: Utterance, news: News) -> bool:
    subject = _subject(mind, news)
    to = superior_to_tell(mind, news, told.speaker) or someone_who_cares(mind, news, told.speaker)
    to = to or if_approachable(mind, subject)
    if to is None or to == told.speaker:
        return False
    how = "will_ask" if to == subject else "will_tell_here" if mind.can_talk_to(to) else "will_tell"
    _carry(mind, told, news, to, f"tidings.{how}")
    return True


def _go_and_consult(mind: Mind, told: Utterance, news: News) -> bool:
    """Only the first to hear it does, or it would go round for ever."""
    to = someone_to_consult(mind, news, _subject(mind, news)) if told.speaker == mind.lore.player else None
    if to is not None:
        _carry(mind, told, news, to, "tidings.will_consult")
    return to is not None


def _carry(mind: Mind, told: Utterance, news: News, to: StableId, reply: str) -> None:
    reply_to(mind, told, reply, other=name_of(mind, to))
    tiding = Tiding(news, mind.tick, to, first_hand=told.speaker == mind.lore.player)
    _set_out(mind, tiding, steps.Seek(mind.alias_of(to), _LONGEST_SEARCH, hurry=True))


def _set_out(mind: Mind, tiding: Tiding, *route: steps.Step) -> None:
    """It goes ahead of any errand of the same priority, and of merely standing somewhere."""
    errands = mind.agenda.errands
    idling = (one.priority for one in errands if one.steps and isinstance(one.steps[0], steps.Stand))
    priority = max((one for one in idling if 0 < one <= _MOST_EASILY_LEFT), default=0)
    errands.insert(0, Errand(None, list(route), priority, tiding=tiding))


def follow_up_things(mind: Mind) -> bool:
    """Act on something that the player has given or shown them. Returns whether they have set out."""
    player = mind.lore.player
    for held in mind.graph.past.accounts if follows_up(mind) else ():
        deed = held.account
        if isinstance(deed, Deed) and (deed.doer, deed.author) == (player, mind.id):
            given = deed.verb is Verb.GAVE and deed.to == mind.id and mind.carries(deed.item)
            shown = deed.verb is Verb.HAD and not mind.carries(deed.item)
            if (given or shown) and _follow_up_thing(mind, deed):
                return True
    return False


def dealt_with(verb: Verb, item: str) -> str:
    """The key under which someone notes having settled what to do about a thing."""
    return f"{verb}/{item}"


def _follow_up_thing(mind: Mind, deed: Deed) -> bool:
    item, key = mind.lore.items[deed.item], dealt_with(deed.verb, deed.item)
    if item.owner in (mind.id, deed.doer) or key in mind.recall.tried:
        return False
    mind.recall.try_once(key, mind.tick)
    to, given = superior_of(mind) or if_approachable(mind, item.owner), deed.verb is Verb.GAVE
    has_reply = mind.persona.lines_for(Prompt.GIVEN if given else Prompt.SHOWN, deed.item)
    if has_reply or mind.trust_in(mind.lore.player) >= Trust.REAL:
        return False
    if _has_a_use_for(mind, deed.item):
        if not (given or has_asked(mind, Question(mind.lore.player, Act.ASK_TO_SHOW))):
            send_word(mind, "tidings.wanted", item=item.name)
        return False
    if to is None:
        return False
    alias = mind.alias_of(to)
    step = steps.Give(deed.item, alias) if given else steps.Seek(alias, _LONGEST_SEARCH, hurry=True)
    _set_out(mind, Tiding(AccountGrant(deed), mind.tick, to), step)
    if given:
        send_word(mind, "tidings.will_give", item=item.name, other=name_of(mind, to))
    return True


def conclude(mind: Mind, tiding: Tiding, *, finished: bool) -> None:
    """Their errand is over, whether or not it got them there."""
    news, to = tiding.grant, tiding.to
    assert isinstance(news, News)
    if to is None and (tip := searches.tip_in(mind, news)):
        searches.give_verdict(mind, tip, tiding.began, finished=finished)
    elif to is None:
        assert isinstance(news, ClaimGrant)
        _tell_what_was_found(mind, news.claim, tiding.began)
    elif not mind.can_talk_to(to) or mind.agenda.talk:
        send_word(mind, "tidings.not_found", other=name_of(mind, to))
    else:
        player, fact = mind.lore.player, _in_words(mind, news, to)
        begin_talk(mind, to, TalkKind.SCENE)
        text = sentence(mind, "tidings.brought", source=label_of(mind, player), fact=fact)
        say(mind, to, Act.TELL, text, (*name_grant(mind, player), *with_names(mind, [news])), referral=player)
        if isinstance(news, AccountGrant) and getattr(news.account, "to", None) == mind.id:
            send_word(mind, "tidings.handed_in", other=name_of(mind, to))
        elif isinstance(news, AccountGrant) and news.account.author == mind.id:
            send_word(mind, "tidings.reported", other=name_of(mind, to), fact=_in_words(mind, news, player))
        elif to != _subject(mind, news):
            key = "tidings.delivered" if tiding.first_hand else "tidings.passed_up"
            send_word(mind, key, other=name_of(mind, to), fact=_in_words(mind, news, player))


def tip_off(mind: Mind, asker: StableId) -> None:
    """Let the player know who has just come asking for them. Whoever pries or informs says nothing."""
    key = f"tip/{asker}/{mind.tick // _LONGEST_SEARCH}"
    willing = mind.recognises(mind.lore.player) and not is_cold_to(mind, mind.lore.player)
    official = mind.person.reports_to or not {Trait.PRYING, Trait.STEALTHY}.isdisjoint(mind.person.traits)
    willing = willing and not official and mind.trust_in(asker) < Trust.REAL
    if willing and mind.lore.tuning.follow_up_until and key not in mind.recall.tried:
        mind.recall.try_once(key, mind.tick)
        send_word(
            mind, "tidings.asked_for", other=label_of(mind, asker), place=place_in_words(mind, mind.zones)
        )


def refutation(news: News) -> str:
    """The key under which someone notes having found it false for themself."""
    return f"{_REFUTED}{news.fact if isinstance(news, FactGrant) else statement_key(statement_in(news))}"


def _in_words(mind: Mind, news: News, to: StableId) -> str:
    if isinstance(news, FactGrant):
        return fact_in_words(mind, news.fact, to)
    return statement_in_words(mind, statement_in(news), to)


def _subject(mind: Mind, news: News) -> StableId | None:
    if isinstance(news, FactGrant):
        return next((mind.lore.ids[alias] for alias in mind.lore.facts[news.fact].about), None)
    tip = searches.tip_in(mind, news)
    return searches.suspect_in(mind, tip) if tip else person_placed(statement_in(news))


def _is_worth_a_walk(mind: Mind, news: News) -> bool:
    """A fact for which they have a written reply is left to the story, and nobody's routine is news."""
    if _subject(mind, news) == mind.id and not searches.tip_in(mind, news):
        return False
    if isinstance(news, FactGrant):
        return not (mind.lore.facts[news.fact].flavour or mind.persona.lines_for(Prompt.TOLD, news.fact))
    if isinstance(news, ClaimGrant):
        post = usual_post(mind, news.claim.subject, max(mind.tick - news.claim.start, 0))
        if post and news.claim.zone in post.zones:
            return False
        return news.claim.subject != mind.lore.player or _is_current(mind, news.claim)
    return bool(searches.tip_in(mind, news)) or _subject(mind, news) not in (None, mind.lore.player)


def _claim_to_check(mind: Mind, news: News) -> Claim | None:
    """A claim about the present that is theirs to check or is of the player, if they know the way."""
    if not isinstance(news, ClaimGrant):
        return None
    claim = news.claim
    matters = mind.person.reports_to or mind.person.cares or claim.subject == mind.lore.player
    return claim if matters and _is_current(mind, claim) and mind.chart.way_into(claim.zone) else None


def _is_current(mind: Mind, claim: Claim) -> bool:
    return not (claim.recalled or claim.witnessed) and mind.tick <= claim.end


def _has_a_use_for(mind: Mind, item: str) -> bool:
    waited_for = (clause for beat in mind.persona.beats.values() for clause in clauses.affirmed(beat.when))
    return clauses.Carries(item) in waited_for


def _tell_what_was_found(mind: Mind, claim: Claim, since: int) -> None:
    entry = mind.graph.entities[claim.subject]
    found = claim.zone in entry.seen_zones and (entry.last_observed_tick or 0) >= since
    if not found and claim.zone not in mind.zones:
        send_word(mind, "tidings.no_way", place=place_in_words(mind, claim.zones))
        return
    if not found:
        mind.recall.try_once(refutation(ClaimGrant(claim)), mind.tick)
        mind.witness(Flag.OBSERVED_LYING.of(mind.lore.character), SUSPECTS)
    if claim.subject == mind.lore.player:
        key = "tidings.met" if found else "tidings.stood_up"
    else:
        key = "tidings.there" if found else "tidings.not_there"
    send_word(mind, key, subject=name_of(mind, claim.subject), place=place_in_words(mind, claim.zones))


def _answer_for(mind: Mind, told: Utterance, news: News) -> None:
    """They have been brought what the player says of them, and take it up with the player."""
    player, false = mind.lore.player, _knows_to_be_false(mind, news)
    reply_to(mind, told, "tidings.denied" if false else "tidings.stung")
    shift_contentment(mind, _OFFENCE)
    if false:
        mind.recall.try_once(refutation(news), mind.tick)
        lose_faith(mind, player)
        mind.witness(Flag.OBSERVED_LYING.of(mind.lore.character), KNOWS_OF)
    key = "tidings.slandered" if false else "tidings.talked_of"
    send_word(mind, key, other=label_of(mind, told.speaker), fact=_in_words(mind, news, player))


def _knows_to_be_false(mind: Mind, news: News) -> bool:
    """Only what they did, and where they remember being, is beyond doubt."""
    said = None if isinstance(news, FactGrant) else statement_in(news)
    past = mind.graph.past
    if isinstance(said, Claim):
        stays = [one for one in past.stays if overlap(one.start, one.until(mind.tick), said.start, said.end)]
        return bool(stays) and all(said.zone not in stay.zones for stay in stays)
    if isinstance(said, Deed):
        own = (
            deed
            for held in past.accounts
            if isinstance(deed := held.account, Deed) and deed.author == mind.id
        )
        return all((deed.verb, deed.item, deed.doer) != (said.verb, said.item, mind.id) for deed in own)
    return False
