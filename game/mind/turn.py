"""A mind's two turns in a tick: deciding what to do, and reacting to what came of it."""

from game.knowledge import (
    BeliefRestored,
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
from game.mind.mind import REFLECT_EVERY, Mind
from game.mind.move.locks import DoorHeld
from game.mind.perceive import absence, contradictions, hearing, inference, sight
from game.mind.perceive.deeds import DeedSeen, witness_deed
from game.mind.perceive.doors import find_locked
from game.mind.perceive.shapes import ShapesSeen, see_shapes
from game.mind.perceive.things import ThingsSeen, see_things
from game.mind.plans import beats, errands, vigil
from game.mind.plans.concerns import take_up_concerns
from game.mind.plans.routine import keep_routine
from game.mind.talk import disclosure
from game.mind.talk.conversation import keep_talking
from game.mind.talk.remarks import make_remarks
from game.mind.talk.speech import face_partner


def decide(mind: Mind) -> None:
    """Leaves the tick's intents in `mind.intents`. It need not be called again until `agenda.wake_at`."""
    agenda = mind.agenda
    agenda.wake_at = next_reflection = mind.tick + REFLECT_EVERY - mind.tick % REFLECT_EVERY
    if mind.tick % REFLECT_EVERY == 0:
        _reflect(mind)
    if agenda.stirred:
        agenda.stirred = False
        beats.take_up_beats(mind)
        temper.show_feelings(mind)
    if agenda.remarks:
        make_remarks(mind)
    if mind.is_played:
        return
    if agenda.talk:
        keep_talking(mind, agenda.talk)
    if not agenda.talk and not vigil.keep_watch(mind) and not errands.pursue(mind):
        agenda.wake_at = next_reflection
        keep_routine(mind)
    face_partner(mind)
    vigil.plan_next_look(mind)
    agenda.wake_at = 0 if agenda.talk or agenda.stirred else min(agenda.wake_at, next_reflection)


def _reflect(mind: Mind) -> None:
    """Once a minute, think over the things that no one event would bring to mind."""
    mind.reconsider()
    sight.look_again(mind)
    if mind.lore.inference:
        inference.infer_from_all(mind)
    if not mind.is_played:
        absence.check_posts(mind)
        temper.notice_stares(mind)
        disclosure.list_candidates(mind)
        take_up_concerns(mind)
        beats.consider_reporting(mind)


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
        case BeliefRestored():
            contradictions.on_restored(mind, event)
        case _:
            _react_to_things(mind, event)


def _react_to_things(mind: Mind, event: KnowledgeEvent) -> None:
    match event:
        case ThingsSeen():
            see_things(mind, event)
        case DeedSeen():
            witness_deed(mind, event.deed, event.spot)
        case ShapesSeen():
            see_shapes(mind, event.shapes)
        case vigil.FootstepsHeard():
            vigil.hear_footsteps(mind, event.position)
        case DoorHeld():
            find_locked(mind, event.zone)
