"""Taking in speech, face to face or through the insert."""

from attrs import define

from game.core.geometry import Position
from game.core.ids import INSERT, StableId
from game.knowledge import (
    ClaimGrant,
    FactGrant,
    Grant,
    KnowledgeEvent,
    RelationshipState,
    SoundRange,
    Told,
    ToldBy,
)
from game.knowledge.levels import KNOWS_DETAILS, SUSPECTS
from game.mind.intents import STATEMENTS, Act, Utterance
from game.mind.mind import Mind
from game.mind.perceive.overhearing import as_bystander, overhear
from game.mind.state import TalkKind
from game.mind.talk import gossip
from game.mind.talk.grants import Giver, grants_from
from game.mind.talk.speech import begin_talk, excuse_for, has_placed_with, note_exchange
from game.mind.words import face_handle, label_of, name_of, render, sentence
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
    if utterance.speaker == mind.id:
        if utterance.text:
            mind.note(LogKind.SPEECH, utterance.text, utterance.line, mind.alias, mind.person.short_name)
    elif utterance.act is Act.MESSAGE or heard_at is SoundRange.LONG:
        _receive_on_insert(mind, utterance)
    elif addressed:
        _be_told(mind, utterance)
        if (talk := mind.agenda.talk) and talk.partner == utterance.speaker:
            talk.voice_at = origin
    elif utterance.text:
        overhear(mind, utterance, heard_at)


def log_speech(mind: Mind, utterance: Utterance) -> None:
    """Called once its grants are in, so that someone who introduces themselves is logged by name."""
    speaker = utterance.speaker
    handle, label = face_handle(mind, speaker), label_of(mind, speaker)
    if utterance.text:
        mind.note(LogKind.SPEECH, utterance.text, utterance.line, handle, label)


def receive_notice(mind: Mind, notice: Notice) -> None:
    mind.note(LogKind.INSERT, render(mind, notice.text), notice.id)
    mind.meet_line(notice.id)
    _alert(mind, "stop.insert")
    if notice.knowledge_grant:
        mind.emit(Told(mind.id, mind.tick, INSERT, grants_from(mind, notice.knowledge_grant, Giver.STORY)))


def _receive_on_insert(mind: Mind, utterance: Utterance) -> None:
    speaker = utterance.speaker
    signed = utterance.act is Act.MESSAGE
    known = signed and mind.knows_name(speaker)
    handle, label = (mind.alias_of(speaker), name_of(mind, speaker)) if known else (None, None)
    mind.note(LogKind.INSERT, utterance.text, utterance.line, handle, label)
    mind.meet_line(utterance.line)
    _alert(mind, "stop.insert")
    grants = utterance.grants if signed else as_bystander(mind, utterance.grants)
    mind.emit(Told(mind.id, mind.tick, speaker if signed else INSERT, grants))


def _be_told(mind: Mind, utterance: Utterance) -> None:
    speaker = utterance.speaker
    if mind.musing is None:
        _attend(mind, utterance)
    else:
        _attend_as_player(mind, utterance)
    if utterance.act is Act.OFFER:
        return
    mind.meet_line(utterance.line)
    note_exchange(mind, speaker, utterance.grants)
    if mind.recognises(speaker) and mind.graph.relationship_with(speaker) is RelationshipState.UNKNOWN:
        mind.graph.set_relationship(speaker, RelationshipState.KNOWN, ToldBy(speaker, mind.tick))
    if utterance.grants:
        line = mind.lore.lines.get(utterance.line or "")
        hearsay = line is None or line.gossips is not None
        cap = SUSPECTS if hearsay and mind.trust_in(speaker) is Trust.NONE else KNOWS_DETAILS
        mind.emit(Told(mind.id, mind.tick, speaker, utterance.grants, cap, excuse_for(mind, utterance)))
    if mind.log is not None:
        mind.emit(SpeechTaken(mind.id, mind.tick, utterance))


def _attend(mind: Mind, utterance: Utterance) -> None:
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


def _attend_as_player(mind: Mind, utterance: Utterance) -> None:
    speaker, talk = utterance.speaker, mind.agenda.talk
    expected = talk is not None and talk.partner == speaker
    if utterance.act is Act.OPEN:
        talk = begin_talk(mind, speaker, TalkKind.CONVERSATION)
    if talk and talk.partner == speaker:
        talk.last_word = mind.tick if utterance.text else talk.last_word
        talk.offers = utterance.offers or ()
        talk.style = TalkKind.SCENE if utterance.offers is None else TalkKind.CONVERSATION
    if not expected and (utterance.text or utterance.act is Act.OPEN):
        _alert(mind, "stop.addressed", subject=label_of(mind, speaker))


def _is_news(mind: Mind, speaker: StableId, grant: Grant) -> bool:
    if isinstance(grant, ClaimGrant):
        return not has_placed_with(mind, speaker, grant.claim)
    return isinstance(grant, FactGrant) and grant.fact not in mind.graph.facts


def _alert(mind: Mind, key: str, **values: str) -> None:
    if mind.musing is not None:
        mind.interrupt(sentence(mind, key, **values))
        mind.musing.last_news = mind.tick
