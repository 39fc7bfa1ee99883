"""Catching what is said to somebody else."""

from itertools import groupby
from operator import itemgetter

from game.core.ids import INSERT, StableId
from game.knowledge import (
    AttributeGrant,
    ClaimGrant,
    FactGrant,
    Grant,
    Introduction,
    Overheard,
    SoundRange,
    Told,
)
from game.mind.intents import Act, Utterance
from game.mind.mind import Mind
from game.mind.state import Cue
from game.mind.talk.speech import excuse_for
from game.mind.words import face_handle, label_of, phrase, sentence
from game.protocol.snapshot import LogKind
from game.story.lines import Trigger, Volume

_QUIET_TICKS = 50
"""Idle talk is logged, and a scene interrupts the player, only after this much quiet."""


def overhear(mind: Mind, utterance: Utterance, heard_at: SoundRange) -> None:
    whole = heard_at is SoundRange.CLOSE or mind.agenda.listening
    if utterance.volume is Volume.WHISPER and not whole:
        return
    whole = whole or utterance.volume is Volume.SHOUT
    identified = utterance.speaker in mind.view or mind.recognises(utterance.speaker)
    speaker = utterance.speaker if identified else None
    if whole:
        mind.meet_line(utterance.line)
    if mind.log is not None and _worth_logging(mind, utterance, speaker):
        text = utterance.text if whole else _fragments(mind, utterance)
        handle = None if speaker is None else face_handle(mind, speaker)
        label = phrase(mind, "name.voice") if speaker is None else label_of(mind, speaker)
        mind.note(LogKind.OVERHEARD, text, utterance.line, handle, label)
    grants = as_bystander(mind, utterance.grants)
    if utterance.volume is Volume.SHOUT:
        mind.emit(Told(mind.id, mind.tick, INSERT, grants))
    elif grants or (speaker is not None and speaker not in mind.view):
        mind.emit(Overheard(mind.id, mind.tick, heard_at, speaker, grants, excuse_for(mind, utterance)))


def as_bystander(mind: Mind, grants: tuple[Grant, ...]) -> tuple[Grant, ...]:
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
            mind.interrupt(sentence(mind, "stop.overheard"))
    return True


def _fragments(mind: Mind, utterance: Utterance) -> str:
    """Runs of a few words, with gaps between. What was passed is learned, so its names are caught."""
    space = " " if " " in utterance.text else ""
    words = utterance.text.split() if space else list(utterance.text)
    run = 2 + mind.roll(2, "fragment length")
    first = mind.roll(min(len(words), 2), "fragment start")
    names = _names_passed(mind, utterance.grants)
    caught = [
        (index >= first and (index - first) % (run + 2) < run) or word.startswith(names)
        for index, word in enumerate(words)
    ]
    stretches = groupby(zip(caught, words, strict=True), key=itemgetter(0))
    runs = [space.join(word for _, word in stretch) for heard, stretch in stretches if heard]
    return f"...{' ... '.join(part.strip('.,;:') for part in runs)}..."


def _names_passed(mind: Mind, grants: tuple[Grant, ...]) -> tuple[str, ...]:
    lore = mind.lore
    facts = (lore.facts[grant.fact] for grant in grants if isinstance(grant, FactGrant))
    return tuple(lore.profile(lore.ids[alias]).short_name for fact in facts for alias in fact.about)
