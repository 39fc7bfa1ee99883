"""A person's page on the board: what they said, what was said of them, and what they were asked."""

from collections import defaultdict
from collections.abc import Iterable

from attrs import evolve

from game.core.ids import StableId
from game.knowledge.sources import Background, DirectObservation, Evidence, Inferred, teller
from game.knowledge.testimony import all_testimony
from game.mind import words
from game.mind.mind import Mind
from game.mind.player.beliefs import fact_belief, testimony_belief
from game.protocol.board import Basis, Figure, Mark, Section
from game.protocol.notebook import Belief
from game.protocol.snapshot import LogEntry, LogKind

_THEY_SAID, _OF_THEM, _YOU_SAW, _KNOWN = (
    "board.they_said",
    "board.said_of_them",
    "board.you_saw",
    "board.known",
)
_YOU_ASKED, _RUMOUR = "board.you_asked", "board.rumour"
_ORDER = (_THEY_SAID, _OF_THEM, _YOU_SAW, _KNOWN, _YOU_ASKED, _RUMOUR)
_SECTIONS = {Basis.SEEN: _YOU_SAW, Basis.RECORDED: _OF_THEM, Basis.WITNESSED: _OF_THEM, Basis.RUMOUR: _RUMOUR}
_LONGEST_PAUSE = 3
"""Ticks between one line of an answer and the next."""

Exchanges = dict[str, list[Belief]]
"""The player's questions and their answers, by the handle that the other person had at the time."""


def page_of(
    mind: Mind, person: StableId, handle: str, marks: Iterable[Mark], asked: Exchanges
) -> tuple[Section, ...]:
    """`handle` says whether it is the page of their name, of their face, or of both."""
    of_name, of_face = handle == mind.alias_of(person), handle == words.face_handle(mind, person)
    sections: dict[str, list[Belief]] = defaultdict(list)
    for mark in marks:
        if mark.basis in _SECTIONS and not (mark.figure is Figure.PASSING and mark.basis is Basis.SEEN):
            # The heading says how one's own sightings are known.
            belief = evolve(mark.belief, certainty="", source="") if mark.basis is Basis.SEEN else mark.belief
            sections[_SECTIONS[mark.basis]].append(belief)
    if of_face:
        spoken = (held for held in all_testimony(mind.graph) if teller(held.source) == person)
        sections[_THEY_SAID] += (testimony_belief(mind, held) for held in spoken)
        handles = dict.fromkeys((words.stranger_handle(person), handle))
        sections[_YOU_ASKED] += (belief for one in handles for belief in asked.get(one, ()))
    for fact in _news(mind):
        held, about = mind.graph.facts[fact], mind.alias_of(person) in mind.lore.facts[fact].about
        if of_face and teller(held.source) == person:
            sections[_THEY_SAID].append(fact_belief(mind, fact))
        elif about and (of_face if words.is_of_a_face(mind, fact) else of_name):
            sections[_section_for_fact(mind, fact)].append(fact_belief(mind, fact))
    return tuple(Section(words.phrase(mind, key), tuple(sections[key])) for key in _ORDER if sections[key])


def _news(mind: Mind) -> list[str]:
    """The facts to list, less any that came with a claim and would only say the same thing again."""
    claimed = {
        fact for entry in mind.graph.entities.values() for held in entry.claims for fact in held.claim.facts
    }
    return [fact for fact in mind.graph.facts if mind.lore.facts.is_news(fact) and fact not in claimed]


def _section_for_fact(mind: Mind, fact: str) -> str:
    held = mind.graph.facts[fact]
    if isinstance(held.source, DirectObservation):
        return _YOU_SAW
    if isinstance(held.source, Background | Inferred):
        return _KNOWN
    at_first_hand = isinstance(held.source, Evidence) or held.origin in (None, teller(held.source))
    return _OF_THEM if at_first_hand and not mind.lore.facts[fact].flavour else _RUMOUR


def exchanges(mind: Mind) -> Exchanges:
    """Each thing that the player said, with the answer word for word."""
    turns: list[list[LogEntry]] = []
    for entry in (entry for entry in mind.log or () if entry.kind is LogKind.SPEECH):
        if entry.speaker == mind.alias:
            turns.append([entry])
        elif turns and entry.tick - turns[-1][-1].tick <= _LONGEST_PAUSE and entry.speaker:
            turns[-1].append(entry)
    found: Exchanges = defaultdict(list)
    for question, *answers in turns:
        if answers:
            partner = answers[0].speaker or ""
            answer = " ".join(entry.text for entry in answers if entry.speaker == partner)
            found[partner].append(
                Belief(
                    question.text, mind.lore.clock.time_at(question.tick), answer, question.tick, (answer,)
                )
            )
    return found
