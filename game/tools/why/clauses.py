"""A condition clause by clause: as a writer would write it, with what the mind really holds."""

from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from typing import Any

from game.core.clock import Clock
from game.core.geometry import Position, tiles_apart
from game.core.text import counted, listed
from game.knowledge import Background, Deed
from game.knowledge.levels import ACTIVE
from game.mind.conditions import clause_holds, judgement, lines_counted, pressure
from game.mind.mind import Mind
from game.mind.past.blame import cases, established
from game.mind.past.pointers import held_to_blame
from game.mind.past_words import account_in_words
from game.mind.perceive.things import believed_spot
from game.script.spots import spot_in_words
from game.story import clauses
from game.story.clauses import Clause, Condition
from game.story.fields import Time
from game.story.shapes import slots_of
from game.tools.columns import tick_and_time
from game.tools.inspection import how_learned
from game.tools.why.findings import Distance, Finding


def condition_findings(mind: Mind, key: str, condition: Condition) -> Iterator[Finding]:
    return (_finding(mind, clause, f"{key}, of {mind.alias}: ") for clause in condition)


def named(value: object) -> str:
    return value.name.lower() if isinstance(value, Enum) else str(value)


def belief_in(mind: Mind, fact: str) -> str:
    held = mind.graph.facts.get(fact)
    if held is None:
        return "not known"
    state = "" if held.state is ACTIVE else f", {named(held.state)}"
    from_the_start = isinstance(held.source, Background) and not held.acquired_tick
    how = "from the start" if from_the_start else how_learned(held.source, mind.alias_of)
    return f"{named(held.confidence)}{state} ({how})"


def at_tick(mind: Mind, tick: int) -> str:
    return tick_and_time(mind.lore.clock, tick)


def _finding(mind: Mind, clause: Clause, prefix: str = "") -> Finding:
    passed, test = clause_holds(mind, clause), prefix + _as_written(clause, mind.lore.clock)
    if (inner := clauses.parts_of(clause)) is not None:
        parts = tuple(_finding(mind, part) for part in inner)
        if len(parts) == 1 and not parts[0].parts:
            return Finding(test, passed, parts[0].found, clause=clause)
        return Finding(test, passed, parts=parts, clause=clause)
    partly = isinstance(clause, clauses.Knows) and clause.knows in mind.graph.facts
    return Finding(
        test, passed, _found(mind, clause), Distance.NEAR if partly else Distance.USUAL, clause=clause
    )


@lru_cache(maxsize=256)
def _as_written(clause: Clause, clock: Clock) -> str:
    match clause:
        case clauses.AnyOf():
            return "any of these"
        case clauses.SomeOf(count):
            return f"at least {count} of these"
        case clauses.NoneOf((only,)) if clauses.parts_of(only) is None:
            return f"not {_as_written(only, clock)}"
        case clauses.NoneOf():
            return "none of these"
    words = []
    record: Any = type(clause)
    for index, slot in enumerate(slots_of(record).values()):
        key, value = slot.key, getattr(clause, slot.field)
        if slot.kind in (Time, Time | None) and value is not None:
            words.append(f"{key} {clock.time_at(value)}")
        elif value is True:
            words.append(key)
        elif value or not index:
            words.append(named(value) if index and isinstance(value, Enum) else f"{key} {named(value)}")
    return " ".join(words)


def _found(mind: Mind, clause: Clause) -> str:
    match clause:
        case clauses.Knows(fact):
            return belief_in(mind, fact)
        case clauses.StandsIn():
            return f"in {listed(mind.zones) or 'no zone'}"
        case clauses.After() | clauses.Before():
            return f"it is {mind.lore.clock.time_at(mind.tick)}"
        case clauses.MetLine(line):
            return _since(mind, "said" if clause.said else "met", lines_counted(mind, clause).get(line))
        case clauses.Done(beat):
            return _since(mind, "done", mind.agenda.beats_done.get(beat))
        case clauses.Used(thing):
            return _since(mind, "used", mind.recall.objects_used.get(thing))
        case clauses.InMood():
            return named(mind.mood)
        case clauses.UnderPressure():
            return str(pressure(mind))
        case clauses.Playing():
            return f"playing {mind.lore.character}"
        case clauses.Obliging():
            return "on an errand" if clause_holds(mind, clause) else "on no errand"
        case clauses.Talking():
            return partner_of(mind)
    return _found_of_belief(mind, clause)


def _found_of_belief(mind: Mind, clause: Clause) -> str:
    match clause:
        case clauses.Carries(item) | clauses.Misses(item):
            return f"believed to be {spot_in_words(believed_spot(mind, item), mind.lore.registry)}"
        case clauses.Judges():
            return f"would choose {judgement(mind) or 'no ending'}"
    return _found_of_person(mind, clause)


def _found_of_person(mind: Mind, clause: Clause) -> str:
    alias = getattr(clause, clause.kind)
    person = mind.lore.ids[alias]
    entry = mind.graph.entities.get(person)
    match clause:
        case clauses.Sees():
            return sight_of(mind, alias)
        case clauses.Caught() | clauses.CaughtBy():
            catches = (one for one in mind.recall.catches if person in (one.catcher, one.culprit))
            return (
                listed(f"{mind.alias_of(one.culprit)} caught {one.offence}" for one in catches)
                or "neither has caught the other"
            )
        case clauses.Believes() | clauses.Blames() | clauses.Accused():
            return _found_of_deeds(mind, clause)
        case clauses.Trusts():
            return named(mind.trust_in(person))
        case clauses.Regards():
            return named(mind.graph.relationship_with(person))
        case clauses.Recognises() if entry:
            name = "a name only" if mind.knows_name(person) else "a face only"
            return "knows name and face" if entry.recognised else name
        case clauses.Doubts() if entry:
            return f"what is believed of {alias} is {named(entry.state)}"
        case clauses.Places() if entry:
            seen = dict.fromkeys(zone for visit in entry.visits for zone in visit.zones if entry.recognised)
            said = dict.fromkeys(held.claim.zone for held in entry.claims if held.state is ACTIVE)
            return f"seen in {listed(seen) or 'no zone'}; said to be in {listed(said) or 'no zone'}"
    return "" if entry else f"knows nothing of {alias}"


def _found_of_deeds(mind: Mind, clause: clauses.Believes | clauses.Blames | clauses.Accused) -> str:
    if isinstance(clause, clauses.Accused):
        return f"the player has accused {listed(map(mind.alias_of, mind.recall.accusations)) or 'nobody'}"
    if isinstance(clause, clauses.Blames):
        culprit, sound = held_to_blame(mind, clause.for_), cases(mind, clause.for_, established(mind))
        grounds = listed(f"{mind.alias_of(case.person)} ({named(case.ground)})" for case in sound)
        name = "nobody" if culprit is None else mind.alias_of(culprit)
        return f"blames {name}; has a case against {grounds or 'nobody'}"
    items = (clause.took, clause.gave, clause.put, clause.had)
    deeds = (
        held
        for held in mind.graph.past.accounts
        if isinstance(held.account, Deed) and held.account.item in items
    )
    return (
        "; ".join(f"{account_in_words(mind, held.account)} ({held.state})" for held in deeds)
        or "knows of no such deed"
    )


def tiles_off(one: Position, other: Position) -> str:
    return f"{counted(tiles_apart(one, other), 'tile')} off"


def partner_of(mind: Mind) -> str:
    talk = mind.agenda.talk
    return f"talking to {mind.alias_of(talk.partner)}" if talk else "talking to nobody"


def _since(mind: Mind, verb: str, tick: int | None) -> str:
    return f"not {verb}" if tick is None else f"{verb} at {at_tick(mind, tick)}, {mind.tick - tick} ticks ago"


def sight_of(mind: Mind, alias: str) -> str:
    figure = mind.view.get(mind.lore.ids[alias])
    if figure is None:
        return "not in sight"
    manner = figure.manner
    details = (
        f"in {listed(manner.zones) or 'no zone'}",
        tiles_off(mind.position, figure.position),
        "" if manner.partner is None else f"with {mind.alias_of(manner.partner)}",
        manner.activity,
        named(manner.tell),
    )
    return ", ".join(filter(None, details))
