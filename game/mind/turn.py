"""A mind's two turns in a tick: deciding what to do, and reacting to what came of it."""

from game.knowledge import (
    ContradictionDetected,
    FactLearned,
    Granted,
    KnowledgeEvent,
    LeftSight,
    Overheard,
    Seen,
    Told,
)
from game.mind import temper
from game.mind.intents import Act, LeaveStation, Turn
from game.mind.mind import REFLECT_EVERY, Mind
from game.mind.move.walking import Progress, walk_to
from game.mind.perceive import contradictions, hearing, inference, sight
from game.mind.persona import Prompt
from game.mind.plans import beats, errands
from game.mind.state import Talk, TalkKind
from game.mind.talk import disclosure, gossip
from game.mind.talk.answers import answer
from game.mind.talk.gates import first_sayable, offers
from game.mind.talk.lines import say_line
from game.mind.talk.speech import end_talk, face_partner, say

_TICKS_TO_TAKE_NOTICE = 3
"""Before this, a partner has not had time to turn and show that they are listening."""


def decide(mind: Mind) -> None:
    """Leaves the tick's intents in `mind.intents`. It need not be called again until `agenda.wake_at`."""
    agenda = mind.agenda
    agenda.wake_at = next_muse = mind.tick + REFLECT_EVERY - mind.tick % REFLECT_EVERY
    if mind.tick % REFLECT_EVERY == 0:
        _muse(mind)
    if agenda.stirred:
        agenda.stirred = False
        beats.take_up_beats(mind)
        temper.show_feelings(mind)
    if mind.musing is not None:
        return
    if agenda.talk:
        _keep_talking(mind, agenda.talk)
    if not agenda.talk and not errands.pursue(mind):
        agenda.wake_at = next_muse
        _keep_routine(mind)
    face_partner(mind)
    agenda.wake_at = 0 if agenda.talk or agenda.stirred else min(agenda.wake_at, next_muse)


def _muse(mind: Mind) -> None:
    mind.agenda.stirred = True
    sight.look_again(mind)
    if mind.lore.inference:
        for fact in sorted(filter(mind.graph.knows_fact, mind.lore.inference)):
            inference.infer(mind, fact)
    if mind.musing is None:
        sight.check_posts(mind)
        temper.notice_stares(mind)
        disclosure.list_candidates(mind)
        beats.consider_reporting(mind)


def _keep_routine(mind: Mind) -> None:
    agenda = mind.agenda
    stop = mind.person.stop_at(mind.tick)
    if stop and stop.from_ != agenda.stop_began:
        agenda.stop_began, agenda.post_facing = stop.from_, stop.facing
        agenda.post = mind.lore.post(mind.id, stop) or mind.position
    if walk_to(mind, agenda.post, hurry=bool(stop and stop.hurry)) is Progress.UNDER_WAY:
        return
    agenda.activity = stop.activity if stop else mind.person.activity
    if stop and stop.away:
        mind.intents.append(LeaveStation())
    elif agenda.post_facing and agenda.post_facing is not mind.body.facing:
        mind.intents.append(Turn(agenda.post_facing))


def _keep_talking(mind: Mind, talk: Talk) -> None:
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
        return silence > tuning.patience or (
            silence >= _TICKS_TO_TAKE_NOTICE and not _is_attending(mind, talk)
        )
    if talk.partner not in mind.view and mind.tick - talk.began >= _TICKS_TO_TAKE_NOTICE:
        return True
    return silence > (2 * tuning.exchange_ticks if talk.style is TalkKind.CHAT else tuning.exchange_ticks + 1)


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


def react(mind: Mind, event: KnowledgeEvent) -> None:
    """The event has already been written to the graph."""
    match event:
        case Seen():
            if event.figures:
                sight.see(mind, event.figures)
        case LeftSight():
            sight.lose_sight(mind, event.subjects)
        case hearing.SpeechHeard():
            hearing.hear(mind, event.utterance, event.range, event.origin)
        case hearing.SpeechTaken():
            hearing.log_speech(mind, event.utterance)
        case Told() | Overheard() | Granted():
            inference.on_granted(mind, event.grants)
        case FactLearned():
            inference.on_learned(mind, event)
        case ContradictionDetected():
            contradictions.on_contradiction(mind, event)
