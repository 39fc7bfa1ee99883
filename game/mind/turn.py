"""A mind's two turns in a tick: deciding what to do, and reacting to what came of it.

A decision that came to nothing would come to nothing again. So it begins a lull, in which the mind sleeps
until something changes or a time that it looked at arrives. A lull is never saved: sleeping through one
leaves just the state that deciding would.
"""

from collections.abc import Callable
from typing import Any

from game.core.clock import MAX_TICKS, NEVER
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
from game.mind.perceive.things import PocketFoundEmpty, ThingsSeen, miss_from_pocket, see_things
from game.mind.plans import beats, errands, tidings, vigil
from game.mind.plans.concerns import take_up_concerns
from game.mind.plans.routine import keep_routine
from game.mind.talk import disclosure
from game.mind.talk.conversation import keep_talking, next_due
from game.mind.talk.remarks import make_remarks
from game.mind.talk.speech import face_partner


def decide(mind: Mind) -> bool:
    """Leaves the tick's intents in `mind.intents`. It need not be called again until `agenda.wake_at`.

    Returns False if they slept through it.
    """
    agenda, memos, tick = mind.agenda, mind.memos, mind.tick
    reflects, in_lull = tick % REFLECT_EVERY == 0, tick < memos.lull_ends
    if in_lull and not reflects:
        return False
    agenda.wake_at = next_reflection = tick + REFLECT_EVERY - tick % REFLECT_EVERY
    if in_lull:
        _take_on_duties(mind)
        if tick < memos.lull_ends and not agenda.errands:
            return False
    elif reflects:
        memos.lull_ends = MAX_TICKS
        _reflect(mind)
    else:
        memos.lull_ends = next_reflection
    if reflects or agenda.stirred:
        agenda.stirred = False
        beats.take_up_beats(mind)
        temper.show_feelings(mind)
    if agenda.remarks:
        make_remarks(mind)
    if mind.is_played:
        hearing.read_held_messages(mind)
    else:
        tidings.take_up_messages(mind)
        _act(mind, next_reflection)
    if mind.is_played or _is_busy(mind):
        memos.lull_ends = NEVER
    elif agenda.talk:
        mind.look_again_at(min(next_due(mind, agenda.talk), next_reflection))
    return True


def _reflect(mind: Mind) -> None:
    """Once a minute, think over the things that no one event would bring to mind."""
    sight.look_again(mind)
    if mind.lore.inference:
        inference.infer_from_all(mind)
    if not mind.is_played:
        absence.check_posts(mind)
        temper.notice_stares(mind)
        disclosure.list_candidates(mind)
        if mind.can_talk_to(mind.lore.player):
            mind.look_again_at(mind.tick + REFLECT_EVERY)
        _take_on_duties(mind)


def _take_on_duties(mind: Mind) -> None:
    """These are weighed even in a lull, since time alone can bring one up."""
    take_up_concerns(mind)
    beats.consider_reporting(mind)


def _act(mind: Mind, next_reflection: int) -> None:
    agenda = mind.agenda
    if agenda.talk:
        keep_talking(mind, agenda.talk)
    if not (agenda.talk or vigil.keep_watch(mind) or (agenda.errands and errands.pursue(mind))):
        agenda.wake_at = next_reflection
        keep_routine(mind)
    if agenda.talk:
        face_partner(mind)
    vigil.plan_next_look(mind)
    agenda.wake_at = 0 if agenda.talk or agenda.stirred else min(agenda.wake_at, next_reflection)


def _is_busy(mind: Mind) -> bool:
    """Whether they are doing something that goes on by the clock. A talk puts off a walk or an errand."""
    agenda = mind.agenda
    if mind.intents or agenda.stirred or mind.state.vigil.wary:
        return True
    return not agenda.talk and (agenda.walking or (bool(agenda.errands) and not errands.is_waiting(mind)))


def react(mind: Mind, event: KnowledgeEvent) -> None:
    """The event has already been written to the graph."""
    mind.memos.lull_ends = NEVER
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
    PocketFoundEmpty: lambda mind, event: miss_from_pocket(mind, event.item),
    DeedSeen: lambda mind, event: witness_deed(mind, event.deed, event.spot),
    ShapesSeen: lambda mind, event: see_shapes(mind, event.shapes),
    vigil.FootstepsHeard: lambda mind, event: vigil.hear_footsteps(mind, event.position),
    DoorHeld: lambda mind, event: find_locked(mind, event.zone),
}
