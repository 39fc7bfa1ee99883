"""The end of an errand that began with the player's word: news is delivered, or a find is reported."""

from game.core.ids import StableId
from game.knowledge import AccountGrant, Claim, ClaimGrant
from game.knowledge.levels import SUSPECTS
from game.mind.intents import Act
from game.mind.mind import Mind
from game.mind.plans import searches, summons
from game.mind.plans.news import (
    News,
    is_a_charge,
    news_in_words,
    refutation,
    subject_of,
)
from game.mind.plans.tidings import LONGEST_SEARCH
from game.mind.state import TalkKind, Tiding
from game.mind.talk.calling import send_word
from game.mind.talk.grants import name_grant, with_names
from game.mind.talk.speech import begin_talk, say
from game.mind.words import label_of, name_of, place_in_words, sentence
from game.story.facts import Flag


def conclude(mind: Mind, tiding: Tiding, *, finished: bool) -> None:
    """Their errand is over, whether or not it got them there."""
    news, to = tiding.grant, tiding.to
    assert isinstance(news, News)
    if to is None and (tip := searches.tip_in(mind, news)):
        searches.give_verdict(mind, tip, tiding.began, finished=finished)
    elif to is None:
        assert isinstance(news, ClaimGrant)
        if not (is_overdue(mind, tiding) or _has_run_the_player_down(mind, tiding)):
            _tell_what_was_found(mind, news.claim, tiding.began)
    elif mind.can_talk_to(to) and not mind.agenda.talk:
        begin_talk(mind, to, TalkKind.SCENE)
        _deliver(mind, news, to, Act.TELL, first_hand=tiding.first_hand)
    else:
        _deliver(mind, news, to, Act.MESSAGE, first_hand=tiding.first_hand)


def is_overdue(mind: Mind, tiding: Tiding) -> bool:
    """They have been kept for so long that a message must do, or that there is nothing left to look at."""
    if tiding.to is not None:
        return mind.tick - tiding.began > LONGEST_SEARCH
    return isinstance(tiding.grant, ClaimGrant) and mind.tick > tiding.grant.claim.end


def has_found_it(mind: Mind, tiding: Tiding) -> bool:
    """Whether they are searching on a tip, or are on the player's trail, and need look no further."""
    if _has_run_the_player_down(mind, tiding):
        return True
    tip = searches.tip_in(mind, tiding.grant) if tiding.to is None else None
    return tip is not None and searches.find(mind, tip, tiding.began) is not None


def _has_run_the_player_down(mind: Mind, tiding: Tiding) -> bool:
    news, player = tiding.grant, mind.lore.player
    is_a_trail = tiding.to is None and isinstance(news, ClaimGrant) and news.claim.subject == player
    return is_a_trail and not tiding.first_hand and player in mind.view


def _deliver(mind: Mind, news: News, to: StableId, act: Act, *, first_hand: bool) -> None:
    player, other = mind.lore.player, name_of(mind, to)
    text = sentence(
        mind, "tidings.brought", source=label_of(mind, player), fact=news_in_words(mind, news, to)
    )
    say(mind, to, act, text, (*name_grant(mind, player), *with_names(mind, [news])), referral=player)
    if isinstance(news, AccountGrant) and getattr(news.account, "to", None) == mind.id:
        send_word(mind, "tidings.handed_in", other=other)
    elif isinstance(news, AccountGrant) and news.account.author == mind.id:
        send_word(mind, "tidings.reported", other=other, fact=news_in_words(mind, news, player))
    elif to != subject_of(mind, news):
        key = "tidings.delivered" if first_hand else "tidings.passed_up"
        send_word(mind, key, other=other, fact=news_in_words(mind, news, player))
    elif is_a_charge(mind, news):
        summons.summon(mind, to)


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
