"""The tests on an authored line, of its speaker and of whoever asks for it."""

from collections.abc import Iterable, Iterator
from operator import attrgetter

from attrs import define

from game.core.ids import StableId
from game.knowledge import HeldClaim
from game.knowledge.levels import CONTRADICTED, KNOWS_DETAILS
from game.mind.conditions import holds
from game.mind.mind import Mind
from game.mind.persona import Prompt
from game.mind.talk.grants import missing_for
from game.story.lines import Line

TOPIC_GATE = "knows the topic"
_IS_OPEN = attrgetter("open")


@define
class Gate:
    """One test on the way to a line, kept so that a tool can say why the line was or was not said."""

    name: str
    open: bool
    found: object = None


def all_open(gates: Iterable[Gate]) -> bool:
    return all(map(_IS_OPEN, gates))


def speaker_gates(mind: Mind, line: Line, listener: StableId | None) -> Iterator[Gate]:
    said = line.id in mind.recall.lines_said
    again = line.repeat or (not line.once and not (line.greeting or line.chatter or line.after))
    yield Gate("not said already", again or not said, said)
    yield Gate("character", mind.lore.in_this_game(line.character), mind.lore.character)
    yield Gate("when", holds(mind, line.when), line.when)
    if not line.ask:
        yield Gate("prerequisite", holds(mind, line.condition), line.condition)
    if listener is not None:
        yield Gate("trust", mind.trust_in(listener) >= line.trust_needed, mind.trust_in(listener))
    missing = None if line.lie else missing_for(mind, line.grants, drawn_out=bool(line.confront))
    yield Gate("holds what it grants, unblocked", missing is None, missing)


def sayable(mind: Mind, line_id: str | None, listener: StableId | None) -> Line | None:
    """The line, if the story still has it and its gates are open."""
    line = mind.lore.lines.get(line_id or "")
    return line if line and all_open(speaker_gates(mind, line, listener)) else None


def first_sayable(mind: Mind, lines: Iterable[Line], listener: StableId | None) -> Line | None:
    """The first sayable line that has not been said before, or else one that may be said again."""
    allowed = [line for line in lines if all_open(speaker_gates(mind, line, listener))]
    fresh = next((line for line in allowed if line.id not in mind.recall.lines_said), None)
    if fresh is None and allowed and allowed[0].repeat:
        repeatable = [line for line in allowed if line.repeat]
        return repeatable[mind.roll(len(repeatable), "repeat")]
    return fresh or next(iter(allowed), None)


def offers(mind: Mind, asker: StableId) -> tuple[str, ...]:
    return tuple(
        line.id for line in mind.persona.lines_for(Prompt.ASK) if all_open(speaker_gates(mind, line, asker))
    )


def asker_gates(mind: Mind, line: Line) -> Iterator[Gate]:
    yield Gate("prerequisite", holds(mind, line.condition), line.condition)
    if line.choice:
        lines = mind.lore.lines
        made = [
            said for said in mind.recall.lines_said if said in lines and lines[said].choice == line.choice
        ]
        yield Gate("choice still open", not made, made)
    if line.tells and not line.bluff:
        missing = missing_for(mind, line.tells, drawn_out=True)
        yield Gate("holds what it tells", missing is None, missing)
    if line.confront:
        proven = any(is_evidence(mind, topic) for topic in line.confront)
        yield Gate("has the evidence", proven, line.confront)
    if line.requires and (needed := line.knowledge_needed):
        held = mind.graph.facts.get(line.requires)
        yield Gate(TOPIC_GATE, mind.graph.fact_at_least(line.requires, needed), held and held.confidence)


def can_ask(mind: Mind, line: Line) -> bool:
    return all_open(asker_gates(mind, line))


def is_evidence(mind: Mind, topic: str) -> bool:
    if topic in mind.lore.ids:
        return broken_claim(mind, mind.lore.ids[topic]) is not None
    return mind.graph.fact_at_least(topic, KNOWS_DETAILS)


def broken_claim(mind: Mind, person: StableId) -> HeldClaim | None:
    """The latest contradicted claim about the person."""
    entry = mind.graph.entities.get(person)
    claims = entry.claims if entry else ()
    return next((held for held in reversed(claims) if held.state is CONTRADICTED), None)
