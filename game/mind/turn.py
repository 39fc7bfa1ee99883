"""A mind's two turns in a tick: deciding what to do, and reacting to what came of it."""

from collections.abc import Callable
from typing import Any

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
        hearing.read_held_messages(mind)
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
    if reaction := _REACTIONS.get(type(event)):
        reaction(mind, event)


_REACTIONS: dict[type[KnowledgeEvent], Callable[[Mind, Any], None]] = {
    Seen: lambda mind, event: sight.see(mind, event.figures),
    LeftSight: lambda mind, event: sight.lose_sight(mind, event.subjects),
    hearing.SpeechHeard: lambda mind, event: hearing.hear(mind, event.utterance, event.range, event.origin),
    hearing.SpeechTaken: lambda mind, event: hearing.log_speech(mind, event.utterance),
    Told: lambda mind, event: inference.on_granted(mind, event.grants),
    Overheard: lambda mind, event: inference.on_granted(mind, event.grants),
    Granted: lambda mind, event: inference.on_granted(mind, event.grants),
    FactLearned: inference.on_learned,
    ContradictionDetected: contradictions.on_contradiction,
    BeliefRestored: contradictions.on_restored,
    ThingsSeen: see_things,
    DeedSeen: lambda mind, event: witness_deed(mind, event.deed, event.spot),
    ShapesSeen: lambda mind, event: see_shapes(mind, event.shapes),
    vigil.FootstepsHeard: lambda mind, event: vigil.hear_footsteps(mind, event.position),
    DoorHeld: lambda mind, event: find_locked(mind, event.zone),
}
