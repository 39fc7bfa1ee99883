"""Taking turns: attending to a speaker, answering, going on, and giving up."""

from game.core.ids import StableId
from game.knowledge import AccountGrant, ClaimGrant, FactGrant, Grant
from game.mind.intents import STATEMENTS, Act, Utterance
from game.mind.mind import Mind
from game.mind.persona import Prompt
from game.mind.state import Talk, TalkKind
from game.mind.talk import gossip
from game.mind.talk.answers import answer
from game.mind.talk.gates import first_sayable, offers
from game.mind.talk.lines import say_line
from game.mind.talk.speech import begin_talk, end_talk, has_placed_with, say

_WAIT_FOR_AN_ANSWER = 20
_TICKS_TO_TAKE_NOTICE = 3
"""Before this, a partner has not had time to turn and show that they are listening."""


def attend(mind: Mind, utterance: Utterance) -> None:
    """An NPC turns to whoever speaks to them, and gets ready to reply."""
    speaker, talk = utterance.speaker, mind.agenda.talk
    from_player = speaker == mind.lore.player
    if from_player:
        talk = begin_talk(mind, speaker, TalkKind.CONVERSATION)
    elif talk is None or talk.partner != speaker:
        if talk and talk.partner == mind.lore.player:
            return
        is_gossip = utterance.line is None and utterance.act in (Act.REMARK, Act.SMALL_TALK)
        if is_gossip and gossip.would_chat_with(mind, speaker):
            talk = gossip.begin_chat(mind, speaker, first=False)
        else:
            talk = begin_talk(mind, speaker, TalkKind.SCENE)
    talk.last_word = mind.tick
    if utterance.act is not Act.GREET:
        talk.last_line = utterance.line
    talk.next_turn = mind.tick + (1 if from_player else mind.lore.tuning.exchange_ticks)
    if utterance.act not in STATEMENTS:
        talk.question = utterance
        talk.news = any(_is_news(mind, speaker, grant) for grant in utterance.grants)
    mind.stir()


def take_up_offers(mind: Mind, utterance: Utterance) -> None:
    """The player learns from each thing said whether the conversation is open, and what may be asked."""
    talk = mind.agenda.talk
    if utterance.act is Act.OPEN or utterance.act not in STATEMENTS:
        talk = begin_talk(mind, utterance.speaker, TalkKind.CONVERSATION)
        talk.question = None if utterance.act is Act.OPEN else utterance
    if talk and talk.partner == utterance.speaker:
        talk.last_word = mind.tick if utterance.text else talk.last_word
        talk.offers = utterance.offers or ()
        talk.style = TalkKind.SCENE if utterance.offers is None else TalkKind.CONVERSATION


def drop_question(talk: Talk) -> None:
    """The player has said something, whether or not it was an answer."""
    talk.question = None


def _is_news(mind: Mind, speaker: StableId, grant: Grant) -> bool:
    if isinstance(grant, ClaimGrant):
        return not has_placed_with(mind, speaker, grant.claim)
    if isinstance(grant, AccountGrant):
        return all(held.account != grant.account for held in mind.graph.past.accounts)
    return isinstance(grant, FactGrant) and grant.fact not in mind.graph.facts


def keep_talking(mind: Mind, talk: Talk) -> None:
    if talk.question is None and _has_lapsed(mind, talk):
        end_talk(mind)
    elif mind.tick >= talk.next_turn:
        _take_turn(mind, talk)


def _take_turn(mind: Mind, talk: Talk) -> None:
    question, talk.question = talk.question, None
    sequels = mind.persona.lines_for(Prompt.AFTER, talk.last_line or "")
    sequel = first_sayable(mind, sequels, talk.partner)
    # Being hailed in the middle of a speech does not lose the rest of it.
    if question and not (sequel and question.act is Act.GREET):
        answer(mind, talk, question)
    elif sequel:
        say_line(mind, sequel, talk.partner, Act.REMARK)
    elif talk.opening:
        talk.opening, talk.style = False, TalkKind.CONVERSATION
        say(mind, talk.partner, Act.OPEN, "")
    elif talk.style is TalkKind.CONVERSATION:
        if offers(mind, talk.partner) != talk.offers:
            say(mind, talk.partner, Act.OFFER, "")
    elif not gossip.pass_next_rumour(mind, talk) and talk.partner == mind.lore.player:
        end_talk(mind)


def _has_lapsed(mind: Mind, talk: Talk) -> bool:
    silence, tuning = mind.tick - talk.last_word, mind.lore.tuning
    if talk.style is TalkKind.CONVERSATION:
        patience = min(tuning.patience, _WAIT_FOR_AN_ANSWER) if talk.questioning else tuning.patience
        return silence > patience or (silence >= _TICKS_TO_TAKE_NOTICE and not _is_attending(mind, talk))
    if talk.partner not in mind.view and mind.tick - talk.began >= _TICKS_TO_TAKE_NOTICE:
        return True
    return silence > _longest_pause(mind, talk)


def _longest_pause(mind: Mind, talk: Talk) -> int:
    exchange = mind.lore.tuning.exchange_ticks
    return 2 * exchange if talk.style is TalkKind.CHAT else exchange + 1


def next_due(mind: Mind, talk: Talk) -> int:
    """If they said nothing in this tick, the first at which time alone could make them speak or stop."""
    may_go_on = mind.tick >= talk.next_turn and (talk.last_line or talk.to_pass or talk.opening)
    if may_go_on or talk.style is TalkKind.CONVERSATION or talk.partner not in mind.view:
        return mind.tick + 1
    ticks = talk.next_turn, talk.last_word + _longest_pause(mind, talk) + 1
    return min([tick for tick in ticks if tick > mind.tick], default=mind.tick + 1)


def _is_attending(mind: Mind, talk: Talk) -> bool:
    figure = mind.view.get(talk.partner)
    return figure is not None and figure.manner.partner == mind.id


def watch_partner(mind: Mind) -> None:
    """The player's conversation is over once the other is no longer seen to be in it."""
    talk = mind.agenda.talk
    if talk is None or mind.tick <= talk.last_word or mind.tick - talk.began < _TICKS_TO_TAKE_NOTICE - 1:
        return
    if not _is_attending(mind, talk):
        end_talk(mind)
