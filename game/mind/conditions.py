"""Asking a story's conditions of one mind."""

from collections.abc import Callable
from typing import Any

from game.core.geometry import tiles_apart
from game.knowledge import Inferred
from game.knowledge.levels import ACTIVE, CONTRADICTED
from game.knowledge.sources import teller
from game.mind.mind import Mind
from game.story import clauses
from game.story.clauses import Clause, Condition, affirmed


def holds(mind: Mind, condition: Condition) -> bool:
    for clause in condition:  # noqa: SIM110 (twice as fast as all(), and asked constantly)
        if not _TESTS[type(clause)](mind, clause):
            return False
    return True


def _any_holds(mind: Mind, alternatives: Condition) -> bool:
    for clause in alternatives:  # noqa: SIM110 (as above)
        if _TESTS[type(clause)](mind, clause):
            return True
    return False


def clause_holds(mind: Mind, clause: Clause) -> bool:
    return _TESTS[type(clause)](mind, clause)


def inferred_from(mind: Mind, condition: Condition) -> Inferred:
    """The source of whatever is concluded because a condition holds."""
    facts = (clause.knows for clause in affirmed(condition) if isinstance(clause, clauses.Knows))
    return Inferred(tuple(fact for fact in facts if fact in mind.graph.facts))


def pressure(mind: Mind) -> int:
    """From the worst of their triangles. Each member feels only what they themselves know."""
    felt = (
        triangle.pressure
        + sum(points for fact, points in triangle.strains.items() if fact in mind.graph.facts)
        for triangle in mind.persona.triangles
    )
    return min(max(max(felt, default=0), 0), 100)


def under_pressure(mind: Mind) -> bool:
    return bool(mind.persona.triangles) and pressure(mind) >= mind.lore.tuning.pressure_threshold


def _knows(mind: Mind, clause: clauses.Knows) -> bool:
    if not mind.graph.fact_at_least(clause.knows, clause.level):
        return False
    held = mind.graph.facts[clause.knows]
    if clause.active and held.state is not ACTIVE:
        return False
    return clause.from_ is None or any(
        teller(cause.source) == mind.lore.ids[clause.from_] for cause in held.causes
    )


def _sees(mind: Mind, clause: clauses.Sees) -> bool:
    figure = mind.view.get(mind.lore.ids[clause.sees])
    if figure is None:
        return False
    manner = figure.manner
    if clause.with_ is not None:
        other = mind.lore.ids[clause.with_]
        if manner.partner != other or (other not in mind.view and other != mind.id):
            return False
    return (
        (clause.in_ is None or clause.in_ in manner.zones)
        and (clause.doing is None or clause.doing.lower() in manner.activity.lower())
        and (clause.within is None or tiles_apart(mind.position, figure.position) <= clause.within)
        and (clause.tell is None or clause.tell is manner.tell)
    )


def _places(mind: Mind, clause: clauses.Places) -> bool:
    entry = mind.graph.entities.get(mind.lore.ids[clause.places])
    if entry is None:
        return False
    if clause.from_ is None and entry.recognised and any(clause.in_ in visit.zones for visit in entry.visits):
        return True
    return any(
        held.state is ACTIVE
        and clause.in_ in held.claim.zones
        and (clause.from_ is None or mind.lore.ids[clause.from_] in (held.claim.author, teller(held.source)))
        for held in entry.claims
    )


def _doubts(mind: Mind, clause: clauses.Doubts) -> bool:
    entry = mind.graph.entities.get(mind.lore.ids[clause.contradicted])
    return entry is not None and entry.state is CONTRADICTED


def _long_enough_ago(mind: Mind, tick: int | None, ago: int) -> bool:
    return tick is not None and mind.tick - tick >= ago


def _talking(mind: Mind, clause: clauses.Talking) -> bool:
    return mind.agenda.talk is not None and mind.agenda.talk.partner == mind.lore.ids[clause.talking]


_TESTS: dict[type, Callable[[Mind, Any], bool]] = {
    clauses.Knows: _knows,
    clauses.Sees: _sees,
    clauses.Places: _places,
    clauses.Doubts: _doubts,
    clauses.Talking: _talking,
    clauses.StandsIn: lambda mind, c: c.in_ in mind.zones,
    clauses.After: lambda mind, c: mind.tick >= c.after,
    clauses.Before: lambda mind, c: mind.tick < c.before,
    clauses.MetLine: lambda mind, c: _long_enough_ago(mind, mind.recall.lines_met.get(c.line), c.ago),
    clauses.Done: lambda mind, c: _long_enough_ago(mind, mind.agenda.beats_done.get(c.done), c.ago),
    clauses.Used: lambda mind, c: c.used in mind.recall.things_used,
    clauses.Recognises: lambda mind, c: mind.recognises(mind.lore.ids[c.recognises]),
    clauses.Regards: lambda mind, c: mind.graph.relationship_with(mind.lore.ids[c.regards]) is c.relationship,
    clauses.Trusts: lambda mind, c: mind.trust_in(mind.lore.ids[c.trusts]) >= c.level,
    clauses.InMood: lambda mind, c: mind.mood is c.mood,
    clauses.UnderPressure: lambda mind, c: pressure(mind) >= c.pressure,
    clauses.Playing: lambda mind, c: mind.lore.character == c.playing,
    clauses.AnyOf: lambda mind, c: _any_holds(mind, c.any_),
    clauses.NoneOf: lambda mind, c: not _any_holds(mind, c.not_),
}
