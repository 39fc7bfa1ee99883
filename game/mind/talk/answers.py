"""Responding to whatever is put to someone, if they are willing to."""

from collections.abc import Callable

from game.knowledge import (
    AccountGrant,
    ClaimGrant,
    FactGrant,
    Grant,
)
from game.knowledge.levels import CONTRADICTED, KNOWS_OF
from game.mind.intents import Act, Utterance
from game.mind.mind import Mind
from game.mind.persona import Prompt
from game.mind.plans import requests, tidings
from game.mind.plans.errands import hand_over_what_is_owed, take_word_for
from game.mind.state import Talk, TalkKind
from game.mind.talk import past_answers
from game.mind.talk.gates import all_open, first_sayable, speaker_gates
from game.mind.talk.grants import introduction_of
from game.mind.talk.lines import say_line
from game.mind.talk.speech import reply_to, say
from game.mind.talk.stock_answers import (
    answer_about,
    answer_source,
    answer_where,
    answer_who,
    can_place,
    gives_name,
)
from game.mind.talk.suppositions import answer_theory
from game.mind.talk.tipping_off import tip_off
from game.mind.temper import (
    bear_prying,
    feel_asked_after,
    is_cold_to,
    is_wary_of,
    shift_contentment,
    show_feelings,
)
from game.mind.words import label_of, render
from game.story.facts import Category, Flag
from game.story.people import Trait

_ALWAYS_ANSWERED = (Act.GREET, Act.ASK_LINE, Act.TELL, Act.CONFRONT, Act.ACCUSE, Act.COMPLAIN)
_NEEDLING = (Act.PROBE, Act.CONFRONT, Act.SUPPOSE)


def answer(mind: Mind, talk: Talk, question: Utterance) -> None:
    asker = question.speaker
    _notice_being_asked(mind, question)
    if question.act not in _ALWAYS_ANSWERED and is_cold_to(mind, asker):
        reply_to(mind, question, "refuse")
    elif question.act is Act.CONFRONT and question.span and past_answers.face_challenge(mind, question):
        return
    elif question.act in _NEEDLING and not bear_prying(mind):
        show_feelings(mind)
        talk.style = TalkKind.SCENE
        reply_to(mind, question, "pestered")
    else:
        _ANSWERS[question.act](mind, question)


def _notice_being_asked(mind: Mind, question: Utterance) -> None:
    lore, topic = mind.lore, question.topic or ""
    about: tuple[str, ...] = ()
    if question.act in (Act.ASK_ABOUT, Act.ASK_WHERE, Act.ASK_WHO, Act.ACCUSE) and topic in lore.ids:
        about = (topic,) if can_place(mind, question) or not question.by_looks else ()
    elif question.act in (Act.ASK_LINE, Act.PROBE) and topic in lore.lines:
        required = lore.lines[topic].requires
        about = lore.facts[required].about if required else ()
    asker = mind.alias_of(question.speaker)
    for alias in about:
        if alias not in (asker, mind.alias):
            mind.witness(Flag.ASKED_ABOUT.of(asker, alias), KNOWS_OF)


def _greet(mind: Mind, question: Utterance) -> None:
    asker = question.speaker
    hailed_as_stranger = question.by_looks
    introduce = hailed_as_stranger and gives_name(mind, asker) and Trait.RESERVED not in mind.person.traits
    grants = introduction_of(mind, mind.id) if introduce else ()
    hand_over_what_is_owed(mind, asker)
    greetings = mind.persona.lines_for(Prompt.GREETING)
    if line := take_word_for(mind, asker) or first_sayable(mind, greetings, asker):
        say_line(mind, line, asker, Act.ANSWER, grants)
    elif is_wary_of(mind, asker) and (key := f"why/{asker}") not in mind.recall.tried:
        mind.recall.try_once(key, mind.tick)
        reply_to(mind, question, "greet.why", grants)
    elif introduce:
        reply_to(mind, question, "greet.introduce", grants, name=mind.person.name)
    else:
        reply_to(mind, question, "greet.cold" if is_cold_to(mind, asker) else "greet")


def _give_line(mind: Mind, question: Utterance) -> None:
    line = mind.lore.lines.get(question.topic or "")
    if line is None:
        reply_to(mind, question, "refuse")
        return
    # It was offered; what the asker has just said may have closed a gate since, but the answer stands.
    say_line(mind, line, question.speaker, Act.ANSWER)


def _deflect_probe(mind: Mind, question: Utterance) -> None:
    line = mind.lore.lines.get(question.topic or "")
    if line and line.probe:
        text = render(mind, line.probe.text, listener=label_of(mind, question.speaker))
        say(mind, question.speaker, Act.ANSWER, text)
    else:
        reply_to(mind, question, "probe.deflect")


def _told(mind: Mind, question: Utterance) -> None:
    asker, talk = question.speaker, mind.agenda.talk
    if line := first_sayable(mind, mind.persona.lines_for(Prompt.TOLD, question.topic or ""), asker):
        say_line(mind, line, asker, Act.ANSWER)
    elif any(_is_own_secret(mind, grant) for grant in question.grants):
        feel_asked_after(mind)
        show_feelings(mind)
        reply_to(mind, question, "told.exposed")
    elif any(_is_doubted(mind, grant) for grant in question.grants):
        reply_to(mind, question, "told.doubted")
        tidings.disbelieve(mind, question)
    elif tidings.take_up(mind, question):
        return
    elif talk and talk.news:
        shift_contentment(mind, 2)
        reply_to(mind, question, "told.grave" if _takes_gravely(mind, question) else "told.new")
    else:
        reply_to(mind, question, "told.known")


def _takes_gravely(mind: Mind, told: Utterance) -> bool:
    """A secret is grave, except to someone whose own voice has one answer for all news."""
    voice, facts = mind.person.voice, (one.fact for one in told.grants if isinstance(one, FactGrant))
    is_secret = any(mind.lore.facts[fact].category is Category.SECRET for fact in facts)
    return is_secret and ("told.grave" in voice or "told.new" not in voice)


def _is_own_secret(mind: Mind, grant: Grant) -> bool:
    if not isinstance(grant, FactGrant) or mind.alias not in mind.lore.facts[grant.fact].about:
        return False
    return mind.withholds(grant.fact) or grant.fact in mind.person.keeps


def _is_doubted(mind: Mind, grant: Grant) -> bool:
    if isinstance(grant, FactGrant):
        # A liar who hears their own lie again does not come to hold it, and plays along.
        held = mind.graph.facts.get(grant.fact)
        return held is not None and held.state is CONTRADICTED
    if isinstance(grant, AccountGrant):
        accounts = mind.graph.past.accounts
        return any(held.account == grant.account and held.state is CONTRADICTED for held in accounts)
    if not isinstance(grant, ClaimGrant) or not mind.lore.tuning.contradictions:
        return False
    claim = grant.claim
    entry = mind.graph.entities.get(claim.subject)
    if entry is None:
        return False
    # Somebody else in plain view is doubted at once, though the contradiction waits for the talk to end.
    in_view = entry.recognised and claim.subject in mind.view and claim.subject != claim.author
    if (
        in_view
        and not claim.recalled
        and mind.tick <= claim.end
        and claim.is_broken_by(entry.seen_zones, entry.seen_passing)
    ):
        return True
    return any(held.claim == claim and held.state is CONTRADICTED for held in entry.claims)


def _confronted(mind: Mind, question: Utterance) -> None:
    lines = (line for line in mind.persona.lines_for(Prompt.ASK) if question.topic in line.confront)
    shift_contentment(mind, -5)
    feel_asked_after(mind)
    show_feelings(mind)
    unmoved = any(all_open(speaker_gates(mind, line, question.speaker)) for line in lines)
    deflection = "confront.stand_by" if question.span else "confront.deflect"
    reply_to(mind, question, "probe.deflect" if unmoved else deflection)


def _about(mind: Mind, question: Utterance) -> None:
    (answer_about if question.topic in mind.lore.ids else past_answers.answer_about_thing)(mind, question)


def _where(mind: Mind, question: Utterance) -> None:
    if question.span:
        past_answers.answer_where_then(mind, question, question.span)
        return
    answer_where(mind, question)
    if question.topic == mind.lore.character and question.speaker != mind.lore.player:
        tip_off(mind, question.speaker)


_ANSWERS: dict[Act, Callable[[Mind, Utterance], None]] = {
    Act.SUPPOSE: answer_theory,
    Act.GREET: _greet,
    Act.ASK_LINE: _give_line,
    Act.PROBE: _deflect_probe,
    Act.ASK_ABOUT: _about,
    Act.ASK_WHERE: _where,
    Act.ASK_WHO: answer_who,
    Act.ASK_SOURCE: answer_source,
    Act.TELL: _told,
    Act.CONFRONT: _confronted,
    Act.ASK_SEEN: past_answers.answer_seen,
    Act.ASK_WHETHER: past_answers.answer_whether,
    Act.ASK_TO_SHOW: past_answers.turn_out_pockets,
    Act.ASK_FAVOUR: past_answers.consider_favour,
    Act.REQUEST: requests.consider,
    Act.ACCUSE: past_answers.weigh_accusation,
    Act.COMPLAIN: past_answers.take_complaint,
}
