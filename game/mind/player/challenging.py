"""Challenging a story. The player chooses what to set against it, and may choose wrongly."""

from collections.abc import Callable, Iterator
from functools import partial

from game.core.clock import TICKS_PER_MINUTE
from game.core.ids import StableId
from game.knowledge import Claim, Deed, Headcount
from game.knowledge.levels import ACTIVE, CONTRADICTED, KNOWS_OF
from game.knowledge.testimony import Statement, all_testimony, clash, overlap, placing, statement_of
from game.mind import words
from game.mind.intents import Act, Span
from game.mind.mind import Mind
from game.mind.past.challenges import Challenge, Flaw, challenges_to
from game.mind.past.exhibits import Exhibit
from game.mind.past.witness import can_name, sightings_of, without_strangers
from game.mind.past_words import statement_in_words
from game.mind.player.evidence import distinct, labelled
from game.mind.player.refusals import refusal
from game.mind.talk.grants import grant_of, with_names
from game.mind.talk.questions import challenge_in_words, confrontation, has_asked, note_asked
from game.mind.talk.speech import say
from game.protocol import commands
from game.protocol.snapshot import Option, Tone


def challenge_options(mind: Mind, partner: StableId) -> Iterator[Option]:
    """One for each story. Their own can be challenged even if nothing is known to be wrong with it."""
    flaws = challenges_to(mind, partner)
    for story in _stories(mind, partner, flaws):
        if exhibits := _exhibits(mind, partner, story, flaws):
            open_flaws = [one for one in flaws if one.claim == story]
            asked = bool(open_flaws) and all(
                has_asked(mind, confrontation(mind, partner, one)) for one in open_flaws
            )
            key = "menu.challenge_own" if story.subject == partner else "menu.challenge"
            yield Option(
                words.sentence(
                    mind,
                    key,
                    fact=statement_in_words(mind, story),
                    place=words.place_in_words(mind, story.zones),
                ),
                commands.Confront(mind.alias_of(story.subject), None if open_flaws else exhibits[0].handle),
                tone=Tone.CONFRONT,
                asked=asked,
                evidence=labelled(mind, exhibits, story.subject),
            )


def fresh_challenges(mind: Mind, partner: StableId) -> Iterator[Option]:
    """The challenges to stories that are already marked as broken, which deserve a key of their own."""
    broken = any(
        held.state is CONTRADICTED and not held.admitted for held in mind.graph.entities[partner].claims
    )
    for option in challenge_options(mind, partner) if broken else ():
        if option.command == commands.Confront(mind.alias_of(partner)) and not option.asked:
            yield option


def challenge_with(mind: Mind, partner: StableId, person: str, shown: str) -> Callable[[], None]:
    """Raises RefusedError unless there is such a story, and such evidence."""
    flaws = challenges_to(mind, partner)
    for story in _stories(mind, partner, flaws):
        exhibits = _exhibits(mind, partner, story, flaws) if mind.alias_of(story.subject) == person else []
        fitting = [one.statement for one in exhibits if shown in (one.handle, one.source)]
        if sound := next(filter(None, (_flaw_shown(mind, story, said, flaws) for said in fitting)), None):
            return partial(_put, mind, partner, sound, sound=True)
        if fitting:
            return partial(_put, mind, partner, Challenge(Flaw.BROKEN, story, fitting[0]), sound=False)
    raise refusal(mind, "no.evidence", name=shown[:60])


def _stories(mind: Mind, partner: StableId, flaws: list[Challenge]) -> list[Claim]:
    """For each person, a story of theirs with a flaw, a fresh one first; or else their own alibi."""
    flawed = sorted(flaws, key=lambda one: has_asked(mind, confrontation(mind, partner, one)))
    alibis = (
        held.claim
        for held in reversed(mind.graph.entities[partner].claims)
        if held.claim.author == partner and held.claim.recalled and held.state is ACTIVE
        if not (held.claim.passing or held.claim.admission)
    )
    stories: dict[StableId, Claim] = {}
    for story in (*(one.claim for one in flawed), *alibis):
        if can_name(mind, partner) if story.subject == partner else mind.knows_name(story.subject):
            stories.setdefault(story.subject, story)
    return list(stories.values())


def _exhibits(mind: Mind, partner: StableId, story: Claim, flaws: list[Challenge]) -> list[Exhibit]:
    """All that others have seen of that person, or of that place, in the time that the story covers."""
    # A witness whom somebody disputes is still on the board, and can still be quoted.
    told = (
        statement_of(held)
        for held in all_testimony(mind.graph)
        if held.state is ACTIVE or (not held.admitted and clash(mind.graph, statement_of(held), story))
    )
    seen = sightings_of(mind, story.subject, Span(story.start, story.end))
    telling = [one.evidence for one in flaws if one.claim == story]
    others = [
        without_strangers(mind, said)
        for said in (*told, *seen)
        if said.author != partner and (clash(mind.graph, said, story) or _touches(said, story))
    ]
    others.sort(key=lambda said: (not clash(mind.graph, said, story), said.start - said.end))
    # Handles go by time, so that they do not tell which is the one.
    kept = sorted(distinct([*telling, *others]), key=lambda said: (said.start, said.end))
    return [
        Exhibit(f"shown/{at}", said, KNOWS_OF, "" if said.author is None else mind.alias_of(said.author))
        for at, said in enumerate(kept)
    ]


def _touches(said: Statement, story: Claim) -> bool:
    if not overlap(said.start, said.end, story.start, story.end):
        return False
    if isinstance(said, Headcount):
        lasting = said.whole and said.end - said.start >= TICKS_PER_MINUTE
        return said.zone == story.zone and (lasting or said.left is not None)
    at = placing(said)
    if at is None:
        return isinstance(said, Deed) and said.author is None
    return not at.passing and (at.subject == story.subject or at.zone == story.zone)


def _flaw_shown(mind: Mind, story: Claim, said: Statement, flaws: list[Challenge]) -> Challenge | None:
    found = next((one for one in flaws if (one.claim, one.evidence) == (story, said)), None)
    return found or (Challenge(Flaw.BROKEN, story, said) if clash(mind.graph, said, story) else None)


def _put(mind: Mind, partner: StableId, challenge: Challenge, *, sound: bool) -> None:
    """Evidence that shows nothing gives them nothing to answer, and tries their patience."""
    question, text = confrontation(mind, partner, challenge), challenge_in_words(mind, challenge, partner)
    if sound:
        note_asked(mind, question, text)
    grants = with_names(mind, [grant_of(challenge.evidence)] if sound else [])
    say(mind, partner, Act.CONFRONT, text, grants, topic=question.topic, span=question.span)
