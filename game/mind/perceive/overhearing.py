"""Catching what is said to somebody else."""

from itertools import groupby
from operator import itemgetter

from game.core.ids import INSERT, StableId
from game.knowledge import (
    AttributeGrant,
    FactGrant,
    Grant,
    Introduction,
    Overheard,
    SoundRange,
    Told,
)
from game.mind.intents import Utterance
from game.mind.mind import Mind
from game.mind.talk.speech import excuse_for
from game.mind.words import face_handle, label_of, phrase
from game.protocol.snapshot import LogKind
from game.story.lines import Volume


def overhear(mind: Mind, utterance: Utterance, heard_at: SoundRange) -> None:
    whole = heard_at is SoundRange.CLOSE or (mind.agenda.listening and utterance.volume is not Volume.MURMUR)
    if utterance.volume in (Volume.MURMUR, Volume.WHISPER) and not whole:
        return
    whole = whole or utterance.volume is Volume.SHOUT
    identified = utterance.speaker in mind.view or mind.recognises(utterance.speaker)
    speaker = utterance.speaker if identified else None
    if whole:
        mind.meet_line(utterance.line)
    if mind.log is not None and mind.heeds(utterance, speaker):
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


def _fragments(mind: Mind, utterance: Utterance) -> str:
    """Runs of a few words, with gaps between. What was passed is learned, so its names are caught."""
    space = " " if " " in utterance.text else ""
    words = utterance.text.split() if space else list(utterance.text)
    run = 2 + mind.roll(2, "fragment length")
    first = mind.roll(min(len(words), 2), "fragment start")
    people, is_name_of = _people_in(mind, utterance.grants), mind.lore.directory.is_name_of
    caught = [
        (index >= first and (index - first) % (run + 2) < run)
        or any(is_name_of(person, word) for person in people)
        for index, word in enumerate(words)
    ]
    stretches = groupby(zip(caught, words, strict=True), key=itemgetter(0))
    runs = [space.join(word for _, word in stretch) for heard, stretch in stretches if heard]
    return f"...{' ... '.join(part.strip('.,;:') for part in runs)}..."


def _people_in(mind: Mind, grants: tuple[Grant, ...]) -> list[StableId]:
    lore = mind.lore
    facts = (lore.facts[grant.fact] for grant in grants if isinstance(grant, FactGrant))
    return [lore.ids[alias] for fact in facts for alias in fact.about]
