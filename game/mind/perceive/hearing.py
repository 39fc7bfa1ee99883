"""Taking in speech, face to face or through the insert."""

from attrs import define, evolve

from game.core.geometry import Position
from game.core.ids import INSERT, StableId
from game.knowledge import (
    AttributeGrant,
    KnowledgeEvent,
    RelationshipState,
    Retraction,
    SoundRange,
    Told,
    ToldBy,
)
from game.knowledge.levels import KNOWS_DETAILS, SUSPECTS
from game.knowledge.testimony import is_admission
from game.mind.intents import Act, Utterance
from game.mind.mind import Mind
from game.mind.perceive.catching import be_challenged
from game.mind.perceive.overhearing import as_bystander, overhear
from game.mind.plans.requests import take_delivery
from game.mind.plans.summons import take_summons
from game.mind.state import Remark
from game.mind.talk.calling import is_trace_for_an_escort, take_call
from game.mind.talk.conversation import attend
from game.mind.talk.gossip import passes_news_to
from game.mind.talk.grants import Giver, grants_from, statements_in
from game.mind.talk.remarks import mean_to_say
from game.mind.talk.speech import excuse_for, note_exchange, place_voice
from game.mind.talk.vouching import take_ring
from game.mind.words import face_handle, label_of, name_of, render
from game.protocol.snapshot import LogKind
from game.story.fields import Trust
from game.story.plot import Notice


@define
class SpeechHeard(KnowledgeEvent):
    """It waits in the queue behind the tick's sightings, since who a speaker is depends on seeing them."""

    utterance: Utterance
    range: SoundRange
    origin: Position | None = None


@define
class SpeechTaken(KnowledgeEvent):
    """Follows the grants of something said to this mind."""

    utterance: Utterance


def hear(mind: Mind, utterance: Utterance, heard_at: SoundRange, origin: Position | None = None) -> None:
    addressed = utterance.to == mind.id
    if utterance.line is None and not passes_news_to(mind, utterance.speaker):
        utterance = evolve(utterance, grants=())
    if utterance.speaker == mind.id:
        if utterance.text:
            mind.note(LogKind.SPEECH, utterance.text, utterance.line, mind.alias, mind.person.short_name)
    elif (
        utterance.act is Act.MESSAGE
        and mind.is_played
        and utterance.text
        and _would_break_in(mind, utterance.speaker)
    ):
        mind.agenda.unread.append(utterance)
    elif utterance.act is Act.MESSAGE or heard_at is SoundRange.LONG:
        _receive_on_insert(mind, utterance, origin)
    elif addressed:
        _be_told(mind, utterance)
        place_voice(mind, utterance.speaker, origin)
    elif utterance.text:
        overhear(mind, utterance, heard_at)


def _would_break_in(mind: Mind, speaker: StableId) -> bool:
    return mind.conversation is not None and mind.conversation.partner != speaker


def read_held_messages(mind: Mind) -> None:
    while mind.agenda.unread and mind.conversation is None:
        message = mind.agenda.unread.pop(0)
        _receive_on_insert(mind, message)
        # A stranger's signature must be taken in before any more of theirs can be labelled.
        if not mind.knows_name(message.speaker):
            return


def log_speech(mind: Mind, utterance: Utterance) -> None:
    """Called once its grants are in, so that someone who introduces themselves is logged by name."""
    speaker = utterance.speaker
    handle, label = face_handle(mind, speaker), label_of(mind, speaker)
    if utterance.text:
        mind.note(LogKind.SPEECH, utterance.text, utterance.line, handle, label)


def receive_notice(mind: Mind, notice: Notice) -> None:
    mind.note(LogKind.INSERT, render(mind, notice.text), notice.id)
    mind.meet_line(notice.id)
    grants = grants_from(mind, notice.knowledge_grant, Giver.STORY)
    mind.on_notice(grants)
    if notice.knowledge_grant:
        mind.emit(Told(mind.id, mind.tick, INSERT, grants))


def _receive_on_insert(mind: Mind, utterance: Utterance, origin: Position | None = None) -> None:
    speaker = utterance.speaker
    signed = utterance.act is Act.MESSAGE
    if signed and (remark := _what_is_owed(mind, utterance, origin)):
        mean_to_say(mind, remark)
    if signed and utterance.referral == mind.lore.player and not mind.is_played:
        mind.agenda.unread.append(utterance)
        mind.stir()
    known = signed and mind.knows_name(speaker)
    handle, label = (mind.alias_of(speaker), name_of(mind, speaker)) if known else (None, None)
    if signed and not known:
        names = (one for one in utterance.grants if isinstance(one, AttributeGrant) and one.key == "name")
        label = next((one.value for one in names if one.subject == speaker), None)
    grants = utterance.grants if signed else as_bystander(mind, utterance.grants)
    if is_trace_for_an_escort(mind, utterance):
        return
    mind.meet_line(utterance.line)
    if _is_narration(mind, utterance):
        mind.note(LogKind.NOTICE, utterance.text[1:-1], utterance.line)
        mind.on_alarm(utterance.text[1:-1])
    elif utterance.text:
        kind = LogKind.SPEECH if known and _is_face_to_face(mind, speaker) else LogKind.INSERT
        mind.note(kind, utterance.text, utterance.line, handle, label)
        mind.on_message(grants)
    mind.emit(Told(mind.id, mind.tick, speaker if signed else INSERT, grants))


def _what_is_owed(mind: Mind, message: Utterance, origin: Position | None) -> Remark | None:
    """Some messages have no words, and call for something to be done."""
    return (
        take_call(mind, message, origin)
        or take_ring(mind, message)
        or take_summons(mind, message)
        or take_delivery(mind, message)
    )


def _is_narration(mind: Mind, message: Utterance) -> bool:
    """A line that is all in brackets is something done, and not said."""
    text = message.text
    return bool(mind.lore.tuning.follow_up_until) and text.startswith("(") and text.find(")") == len(text) - 1


def _is_face_to_face(mind: Mind, sender: StableId) -> bool:
    """Where people send word of all that they do, nobody sends it to someone who stands in front of them."""
    return bool(mind.lore.tuning.follow_up_until) and mind.recognises(sender) and mind.can_talk_to(sender)


def _be_told(mind: Mind, utterance: Utterance) -> None:
    speaker = utterance.speaker
    if mind.is_played:
        mind.on_addressed(utterance)
    else:
        attend(mind, utterance)
    if utterance.act is Act.OFFER:
        return
    if utterance.act is Act.CHALLENGE:
        be_challenged(mind, utterance)
    mind.meet_line(utterance.line)
    note_exchange(mind, speaker, utterance.grants)
    if utterance.topic and utterance.referral is not None:
        mind.recall.refer(utterance.topic, utterance.referral)
    if mind.recognises(speaker) and mind.graph.relationship_with(speaker) is RelationshipState.UNKNOWN:
        mind.graph.set_relationship(speaker, RelationshipState.KNOWN, ToldBy(speaker, mind.tick))
    if utterance.grants:
        line = mind.lore.lines.get(utterance.line or "")
        admitted = (said.author for said in statements_in(utterance.grants) if is_admission(said))
        owns_up = speaker in admitted or any(isinstance(grant, Retraction) for grant in utterance.grants)
        hearsay = (line is None or line.gossips is not None) and not owns_up
        cap = SUSPECTS if hearsay and mind.trust_in(speaker) is Trust.NONE else KNOWS_DETAILS
        mind.emit(Told(mind.id, mind.tick, speaker, utterance.grants, cap, excuse_for(mind, utterance)))
    if mind.log is not None:
        mind.emit(SpeechTaken(mind.id, mind.tick, utterance))
