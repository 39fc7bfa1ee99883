"""Taking in speech: as its addressee, as a bystander, or through the insert."""

from attrs import define

from game.core.geometry import Position
from game.core.ids import INSERT, StableId
from game.knowledge import (
    AttributeGrant,
    ClaimGrant,
    Excuse,
    FactGrant,
    Grant,
    Introduction,
    KnowledgeEvent,
    Overheard,
    RelationshipState,
    SoundRange,
    Told,
    ToldBy,
)
from game.knowledge.levels import KNOWS_DETAILS, SUSPECTS
from game.mind import gossip
from game.mind.granting import Giver, grants_from
from game.mind.intents import STATEMENTS, Act, Utterance
from game.mind.mind import Mind
from game.mind.speaking import begin_talk, note_exchange
from game.mind.state import Cue, TalkKind
from game.mind.words import face_handle, label_of, name_of, phrase, render, sentence
from game.protocol.snapshot import LogKind
from game.story.fields import Trust
from game.story.lines import Trigger, Volume
from game.story.plot import Notice

_QUIET_TICKS = 50
"""Idle talk is logged, and a scene interrupts the player, only after this much quiet."""


@define
class SpeechHeard(KnowledgeEvent):
    """It waits in the queue behind the tick's sightings, since who a speaker is depends on seeing them."""

    utterance: Utterance
    range: SoundRange
    origin: Position | None = None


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
        _overhear(mind, utterance, heard_at)


def log_speech(mind: Mind, utterance: Utterance) -> None:
    """Called once its grants are in, so that someone who introduces themselves is logged by name."""
    speaker = utterance.speaker
    mind.note(
        LogKind.SPEECH, utterance.text, utterance.line, face_handle(mind, speaker), label_of(mind, speaker)
    )


def receive_notice(mind: Mind, notice: Notice) -> None:
    mind.note(LogKind.INSERT, render(mind, notice.text), notice.id)
    _met(mind, notice.id)
    _alert(mind, "stop.insert")
    if notice.knowledge_grant:
        mind.emit(Told(mind.id, mind.tick, INSERT, grants_from(mind, notice.knowledge_grant, Giver.STORY)))


def _receive_on_insert(mind: Mind, utterance: Utterance) -> None:
    speaker = utterance.speaker
    signed = utterance.act is Act.MESSAGE
    known = signed and mind.knows_name(speaker)
    handle, label = (mind.alias_of(speaker), name_of(mind, speaker)) if known else (None, None)
    mind.note(LogKind.INSERT, utterance.text, utterance.line, handle, label)
    _met(mind, utterance.line)
    _alert(mind, "stop.insert")
    grants = utterance.grants if signed else _as_bystander(mind, utterance.grants)
    mind.emit(Told(mind.id, mind.tick, speaker if signed else INSERT, grants))


@define
class SpeechTaken(KnowledgeEvent):
    """Follows the grants of something said to this mind."""

    utterance: Utterance


def _be_told(mind: Mind, utterance: Utterance) -> None:
    speaker = utterance.speaker
    if mind.musing is None:
        _attend(mind, utterance)
    else:
        _attend_as_player(mind, utterance)
    if utterance.act is Act.OFFER:
        return
    _met(mind, utterance.line)
    note_exchange(mind, speaker, utterance.grants)
    if mind.recognises(speaker) and mind.graph.relationship_with(speaker) is RelationshipState.UNKNOWN:
        mind.graph.set_relationship(speaker, RelationshipState.KNOWN, ToldBy(speaker, mind.tick))
    if utterance.grants:
        line = mind.lore.lines.get(utterance.line or "")
        hearsay = line is None or line.gossips is not None
        cap = SUSPECTS if hearsay and mind.trust_in(speaker) is Trust.NONE else KNOWS_DETAILS
        mind.emit(Told(mind.id, mind.tick, speaker, utterance.grants, cap, _excuse(mind, utterance)))
    if mind.log is not None:
        mind.emit(SpeechTaken(mind.id, mind.tick, utterance))


def _attend(mind: Mind, utterance: Utterance) -> None:
    speaker, talk = utterance.speaker, mind.agenda.talk
    from_player = speaker == mind.lore.player
    if from_player:
        talk = begin_talk(mind, speaker, TalkKind.CONVERSATION)
    elif talk is None or talk.partner != speaker:
        if talk and talk.style is TalkKind.CONVERSATION:
            return
        is_gossip = utterance.line is None and utterance.act in (Act.REMARK, Act.SMALL_TALK)
        chats = is_gossip and gossip.would_chat_with(mind, speaker)
        talk = (
            gossip.begin_chat(mind, speaker, first=False)
            if chats
            else begin_talk(mind, speaker, TalkKind.SCENE)
        )
    talk.last_word = mind.tick
    if utterance.act is not Act.GREET:
        talk.last_line = utterance.line
    talk.next_turn = mind.tick + (1 if from_player else mind.lore.tuning.exchange_ticks)
    if utterance.act not in STATEMENTS:
        talk.question, talk.news = utterance, _holds_news(mind, utterance)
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
    if not expected and utterance.text:
        _alert(mind, "stop.addressed", subject=label_of(mind, speaker))


def _holds_news(mind: Mind, utterance: Utterance) -> bool:
    return any(
        isinstance(grant, ClaimGrant) or (isinstance(grant, FactGrant) and grant.fact not in mind.graph.facts)
        for grant in utterance.grants
    )


def _excuse(mind: Mind, utterance: Utterance) -> Excuse:
    talk, speaker = mind.agenda.talk, utterance.speaker
    if talk and talk.partner == speaker:
        return Excuse(talk.began)
    of_self = any(
        isinstance(grant, ClaimGrant) and grant.claim.subject == speaker for grant in utterance.grants
    )
    return Excuse(mind.tick, mind.tick + (mind.lore.tuning.claim_grace if of_self else 0))


def _overhear(mind: Mind, utterance: Utterance, heard_at: SoundRange) -> None:
    whole = heard_at is SoundRange.CLOSE or mind.agenda.listening
    if utterance.volume is Volume.WHISPER and not whole:
        return
    whole = whole or utterance.volume is Volume.SHOUT
    speaker = (
        utterance.speaker if utterance.speaker in mind.view or mind.recognises(utterance.speaker) else None
    )
    if whole:
        _met(mind, utterance.line)
    if mind.log is not None and _worth_logging(mind, utterance, speaker):
        text = utterance.text if whole else _fragments(mind, utterance.text)
        handle = None if speaker is None else face_handle(mind, speaker)
        label = phrase(mind, "name.voice") if speaker is None else label_of(mind, speaker)
        mind.note(LogKind.OVERHEARD, text, utterance.line, handle, label)
    grants = _as_bystander(mind, utterance.grants)
    if utterance.volume is Volume.SHOUT:
        mind.emit(Told(mind.id, mind.tick, INSERT, grants))
    elif grants or (speaker is not None and speaker not in mind.view):
        mind.emit(Overheard(mind.id, mind.tick, heard_at, speaker, grants, _excuse(mind, utterance)))


def _as_bystander(mind: Mind, grants: tuple[Grant, ...]) -> tuple[Grant, ...]:
    """An introduction of someone out of sight gives only the name."""
    return tuple(
        AttributeGrant(grant.subject, "name", grant.name)
        if isinstance(grant, Introduction) and grant.subject not in mind.view
        else grant
        for grant in grants
    )


def _worth_logging(mind: Mind, utterance: Utterance, speaker: StableId | None) -> bool:
    """Idle talk is thinned out, unless the player is listening, so that a busy room does not bury the log."""
    musing = mind.musing
    if musing is None:
        return True
    after_quiet = mind.tick - musing.last_overheard >= _QUIET_TICKS
    facts = tuple(grant.fact for grant in utterance.grants if isinstance(grant, FactGrant))
    news = any(fact in mind.lore.facts.declared and fact not in mind.graph.facts for fact in facts)
    claims = any(isinstance(grant, ClaimGrant) for grant in utterance.grants)
    if not (news or claims or utterance.line or after_quiet or mind.agenda.listening):
        return False
    musing.last_overheard = mind.tick
    mind.cue(Cue(Trigger.OVERHEAR, speaker, mind.zones, facts))
    if utterance.line and utterance.act is not Act.SMALL_TALK:
        musing.last_news = mind.tick
        if after_quiet and not mind.agenda.listening:
            _alert(mind, "stop.overheard")
    return True


def _fragments(mind: Mind, text: str) -> str:
    """Runs of a few words, with gaps between."""
    spaced = " " in text
    words = text.split() if spaced else list(text)
    run = 2 + mind.roll(2, "fragment length")
    first = mind.roll(min(len(words), 2), "fragment start")
    runs = [
        (" " if spaced else "").join(words[start : start + run])
        for start in range(first, len(words), run + 2)
    ]
    return f"...{' ... '.join(part.strip('.,;:') for part in runs)}..."


def _met(mind: Mind, line: str | None) -> None:
    if line is not None:
        mind.recall.lines_met.setdefault(line, mind.tick)
        mind.stir()


def _alert(mind: Mind, key: str, **values: str) -> None:
    if mind.musing is not None:
        mind.alert = mind.alert or sentence(mind, key, **values)
        mind.musing.last_news = mind.tick
