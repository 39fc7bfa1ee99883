"""Asking a story's conditions of one mind."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any

from attrs import frozen

from game.core.clock import NEVER, TICKS_PER_MINUTE
from game.core.geometry import tiles_apart
from game.core.ids import FactId, StableId
from game.knowledge import Deed, Inferred, ToldBy, Verb
from game.knowledge.levels import ACTIVE, CONTRADICTED
from game.knowledge.past import ITEM, TESTIMONY
from game.knowledge.sources import teller
from game.mind.intents import Span
from game.mind.memos import (
    ACCUSED,
    BEAT,
    CATCHES,
    DECISION,
    FAVOURS,
    FIGURE,
    LINE,
    MOOD,
    OBJECT,
    POSITION,
    TALK,
    TRUST,
    ZONES,
    memoised,
)
from game.mind.mind import Mind
from game.mind.past.pointers import accused_by, held_to_blame
from game.mind.perceive.things import misses
from game.mind.recall import ASKED
from game.story import clauses
from game.story.clauses import Clause, Condition, affirmed, leaves
from game.story.facts import Flag
from game.story.people import Trait

_LATELY = 2 * TICKS_PER_MINUTE


def holds(mind: Mind, condition: Condition) -> bool:
    """Whether the condition holds. The answer is cached until time or something that it reads changes it."""
    # As `@memoised`, but by identity: hashing a condition costs more than asking it.
    return mind.memos.answer(id(condition), mind, _all_hold, (condition,))


def _all_hold(mind: Mind, condition: Condition) -> bool:
    """The answer does not depend on any clause after the first that fails."""
    for clause in condition:
        for part in leaves((clause,)):
            mind.memos.reads(*_CLAUSES[type(part)].reads(mind, part))
            mind.memos.turns_at(_turns_at(mind, part))
        if not clause_holds(mind, clause):
            return False
    return True


def is_single_minded(mind: Mind) -> bool:
    return bool(mind.person.stalks) and holds(mind, mind.person.stalks)


def is_stealthy(mind: Mind) -> bool:
    return Trait.STEALTHY in mind.person.traits or is_single_minded(mind)


def clause_holds(mind: Mind, clause: Clause) -> bool:
    return _CLAUSES[type(clause)].test(mind, clause)


def judgement(mind: Mind) -> str | None:
    """The ending that they would choose, were the story to stop now."""
    if mind.agenda.decision is not None:
        return mind.agenda.decision or None
    return next((ending.id for ending in mind.persona.endings if holds(mind, ending.when)), None)


def decide_ending(mind: Mind) -> None:
    mind.agenda.decision = None
    mind.agenda.decision = judgement(mind) or ""
    mind.changed(DECISION)


def _turns_at(mind: Mind, clause: Clause) -> int:
    """The tick at which time alone changes the answer."""
    match clause:
        case clauses.After(tick) | clauses.Before(tick):
            return tick
        case clauses.MetLine(line, ago, within):
            met = lines_counted(mind, clause).get(line, NEVER)
            return met + (ago if within is None or mind.tick < met + ago else within)
        case clauses.Done(beat, ago):
            return mind.agenda.beats_done.get(beat, NEVER) + ago
        case clauses.Places(at=int(tick)):
            # Someone in sight goes on being seen, and nothing notes that as a change.
            return tick if mind.tick < tick else min(mind.tick + 1, tick + TICKS_PER_MINUTE)
        case clauses.Sees(alone=True):
            return _company_lingers_until(mind, clause)
        case clauses.Sees(lately=True):
            return _remembered_until(mind, clause)
        case clauses.InMood():
            return mind.temper.passing_mood_until
    return NEVER


def inferred_from(mind: Mind, condition: Condition) -> Inferred:
    """The source of whatever is concluded because a condition holds."""
    facts = (clause.knows for clause in affirmed(condition) if isinstance(clause, clauses.Knows))
    return Inferred(tuple(fact for fact in facts if fact in mind.graph.facts))


def pressure(mind: Mind) -> int:
    """The pressure, from 0 to 100, of their worst triangle. Only strains that they know of count."""
    felt = (
        triangle.pressure
        + sum(points for fact, points in triangle.strains.items() if fact in mind.graph.facts)
        for triangle in mind.persona.triangles
    )
    return min(max(max(felt, default=0), 0), 100)


@memoised
def under_pressure(mind: Mind) -> bool:
    mind.memos.reads(*_strains(mind))
    return bool(mind.persona.triangles) and pressure(mind) >= mind.lore.tuning.pressure_threshold


def _strains(mind: Mind) -> list[FactId]:
    return [fact for triangle in mind.persona.triangles for fact in triangle.strains]


def _knows(mind: Mind, clause: clauses.Knows) -> bool:
    if not mind.graph.fact_at_least(clause.knows, clause.level):
        return clause.from_ is None and any(_has_seen(mind, person) for person in _sighted(mind, clause))
    held = mind.graph.facts[clause.knows]
    if clause.active and held.state is not ACTIVE:
        return False
    if (clause.hearsay or clause.from_ is None) and is_unchecked(mind, clause.knows) != clause.hearsay:
        return False
    return clause.from_ is None or any(
        teller(cause.source) == mind.lore.ids[clause.from_] for cause in held.causes
    )


def is_unchecked(mind: Mind, fact: FactId) -> bool:
    """Whether the fact is hearsay on something that they care about, which they check before acting on."""
    if fact not in mind.person.cares or mind.is_played:
        return False
    held = mind.graph.facts[fact]
    # The player tells a thing as so, and stakes their own word on it whoever they had it from.
    told = (cause.source for cause in held.causes if isinstance(cause.source, ToldBy))
    return held.is_hearsay and mind.lore.player not in map(teller, told)


def _sighted(mind: Mind, clause: clauses.Knows) -> list[StableId]:
    """The person, if the fact is where they were last seen. One's own sighting stands for that flag."""
    flag = mind.lore.facts.undeclared(clause.knows)
    return [mind.lore.ids[flag.about[0]]] if flag and flag.flag is Flag.LAST_SEEN_LOCATION else []


def _has_seen(mind: Mind, person: StableId) -> bool:
    return mind.recognises(person) and mind.graph.entities[person].last_known_position is not None


def _sees(mind: Mind, clause: clauses.Sees) -> bool:
    figure = mind.view.get(mind.lore.ids[clause.sees])
    if figure is None:
        return clause.lately and _saw_lately(mind, clause)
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
        and not (clause.alone and (len(mind.view) > 1 or mind.tick < _company_lingers_until(mind, clause)))
    )


def _saw_lately(mind: Mind, clause: clauses.Sees) -> bool:
    """Of someone out of sight, only where they stood is borne in mind. A wall between puts them far off."""
    asks_for_more = clause.with_ or clause.doing or clause.tell or clause.alone
    if asks_for_more or mind.tick >= _remembered_until(mind, clause):
        return False
    entry = mind.graph.entities[mind.lore.ids[clause.sees]]
    spot = entry.last_known_position
    return (clause.in_ is None or clause.in_ in entry.seen_zones) and (
        clause.within is None
        or (spot is not None and mind.chart.within_talk(mind.position, spot, clause.within))
    )


def _remembered_until(mind: Mind, clause: clauses.Sees) -> int:
    entry = mind.graph.entities.get(mind.lore.ids[clause.sees])
    last_seen = entry.last_observed_tick if entry else None
    return NEVER if last_seen is None else last_seen + _LATELY


def _company_lingers_until(mind: Mind, clause: clauses.Sees) -> int:
    """Someone who was in sight a minute ago may be just behind."""
    subject = mind.lore.ids[clause.sees]
    others = (entry for person, entry in mind.graph.entities.items() if person != subject)
    return max((entry.last_observed_tick or NEVER for entry in others), default=NEVER) + TICKS_PER_MINUTE


def _places(mind: Mind, clause: clauses.Places) -> bool:
    person, minute = (
        mind.lore.ids[clause.places],
        None if clause.at is None else Span(clause.at, clause.at + TICKS_PER_MINUTE - 1),
    )

    def fits(zones: tuple[str, ...], start: int, end: int | None) -> bool:
        return (clause.in_ is None or clause.in_ in zones) and (
            minute is None or minute.meets(start, mind.tick if end is None else end)
        )

    if person == mind.id and clause.from_ is None and minute:
        return any(fits(stay.zones, stay.start, stay.end) for stay in mind.graph.past.stays)
    entry = mind.graph.entities.get(person)
    if entry is None:
        return False
    visits = entry.visits if clause.from_ is None and entry.recognised else ()
    return any(fits(visit.zones, visit.start, visit.end) for visit in visits) or any(
        held.state is ACTIVE
        and fits(held.claim.zones, held.claim.start, held.claim.end)
        and (clause.from_ is None or mind.lore.ids[clause.from_] in (held.claim.author, teller(held.source)))
        for held in entry.claims
    )


def _believes(mind: Mind, clause: clauses.Believes) -> bool:
    person = mind.lore.ids[clause.believes]
    wanted = {Verb.TOOK: clause.took, Verb.GAVE: clause.gave, Verb.PUT: clause.put, Verb.HAD: clause.had}
    deeds = [
        (deed.verb, deed.item)
        for held in mind.graph.past.accounts
        if isinstance(deed := held.account, Deed)
        and held.state is ACTIVE
        and deed.doer == person
        and clause.in_ in (None, deed.object_id)
        and (deed.author != mind.id or deed.guess or person == mind.id or mind.recognises(person))
    ]
    return all(deed in deeds for deed in wanted.items() if deed[1])


def _doubts(mind: Mind, clause: clauses.Doubts) -> bool:
    entry = mind.graph.entities.get(mind.lore.ids[clause.contradicted])
    return entry is not None and entry.state is CONTRADICTED


def _long_enough_ago(mind: Mind, tick: int | None, ago: int) -> bool:
    return tick is not None and mind.tick - tick >= ago


def lines_counted(mind: Mind, clause: clauses.MetLine) -> dict[str, int]:
    """The lines that count for it, each with its first tick."""
    return mind.recall.lines_said if clause.said else mind.recall.lines_met


def _met_line(mind: Mind, clause: clauses.MetLine) -> bool:
    met = lines_counted(mind, clause).get(clause.line)
    is_stale = clause.within is not None and _long_enough_ago(mind, met, clause.within)
    return _long_enough_ago(mind, met, clause.ago) and not is_stale


def _talking(mind: Mind, clause: clauses.Talking) -> bool:
    return mind.agenda.talk is not None and mind.agenda.talk.partner == mind.lore.ids[clause.talking]


def _obliging(mind: Mind, clause: clauses.Obliging) -> bool:
    is_the_player = mind.lore.ids[clause.obliging] == mind.lore.player
    return is_the_player and any(
        errand.is_an_escort if clause.close else errand.is_for_the_player for errand in mind.agenda.errands
    )


def _figures_read(mind: Mind, clause: clauses.Sees) -> Iterator[Hashable]:
    aliases = mind.lore.ids if clause.alone else (clause.sees, clause.with_)
    yield from ((FIGURE, mind.lore.ids[alias]) for alias in aliases if alias)
    if clause.within is not None:
        yield POSITION


@frozen
class _Meaning:
    test: Callable[[Mind, Any], bool]
    reads: Callable[[Mind, Any], Iterable[Hashable]] = lambda mind, clause: ()


_CLAUSES: dict[type, _Meaning] = {
    clauses.Knows: _Meaning(_knows, lambda mind, c: [c.knows, *_sighted(mind, c)]),
    clauses.Sees: _Meaning(_sees, _figures_read),
    clauses.Places: _Meaning(_places, lambda mind, c: [mind.lore.ids[c.places]]),
    clauses.Believes: _Meaning(_believes, lambda mind, c: [TESTIMONY]),
    clauses.Blames: _Meaning(
        lambda mind, c: held_to_blame(mind, c.for_) == mind.lore.ids[c.blames],
        lambda mind, c: [TESTIMONY, ASKED, *accused_by(mind, c.for_)],
    ),
    clauses.Accused: _Meaning(
        lambda mind, c: mind.lore.ids[c.accused] in mind.recall.accusations,
        lambda mind, c: [(ACCUSED, mind.lore.ids[c.accused])],
    ),
    clauses.Judges: _Meaning(lambda mind, c: judgement(mind) == c.judges, lambda mind, c: [DECISION]),
    clauses.Doubts: _Meaning(_doubts, lambda mind, c: [mind.lore.ids[c.contradicted]]),
    clauses.Talking: _Meaning(_talking, lambda mind, c: [TALK]),
    clauses.Obliging: _Meaning(_obliging, lambda mind, c: [FAVOURS]),
    clauses.StandsIn: _Meaning(lambda mind, c: c.in_ in mind.zones, lambda mind, c: [ZONES]),
    clauses.After: _Meaning(lambda mind, c: mind.tick >= c.after),
    clauses.Before: _Meaning(lambda mind, c: mind.tick < c.before),
    clauses.MetLine: _Meaning(_met_line, lambda mind, c: [(LINE, c.line)]),
    clauses.Done: _Meaning(
        lambda mind, c: _long_enough_ago(mind, mind.agenda.beats_done.get(c.done), c.ago),
        lambda mind, c: [(BEAT, c.done)],
    ),
    clauses.Used: _Meaning(
        lambda mind, c: c.used in mind.recall.objects_used, lambda mind, c: [(OBJECT, c.used)]
    ),
    clauses.Carries: _Meaning(lambda mind, c: mind.carries(c.carries), lambda mind, c: [(ITEM, c.carries)]),
    clauses.Misses: _Meaning(lambda mind, c: misses(mind, c.misses), lambda mind, c: [(ITEM, c.misses)]),
    clauses.Caught: _Meaning(
        lambda mind, c: mind.recall.last_catch(mind.id, mind.lore.ids[c.caught], c.offence) > NEVER,
        lambda mind, c: [CATCHES],
    ),
    clauses.CaughtBy: _Meaning(
        lambda mind, c: mind.recall.last_catch(mind.lore.ids[c.caught_by], mind.id, c.offence) > NEVER,
        lambda mind, c: [CATCHES],
    ),
    clauses.Recognises: _Meaning(
        lambda mind, c: mind.recognises(mind.lore.ids[c.recognises]),
        lambda mind, c: [mind.lore.ids[c.recognises]],
    ),
    clauses.Regards: _Meaning(
        lambda mind, c: mind.graph.relationship_with(mind.lore.ids[c.regards]) is c.relationship,
        lambda mind, c: [mind.lore.ids[c.regards]],
    ),
    clauses.Trusts: _Meaning(
        lambda mind, c: mind.trust_in(mind.lore.ids[c.trusts]) >= c.level,
        lambda mind, c: [(TRUST, mind.lore.ids[c.trusts])],
    ),
    clauses.InMood: _Meaning(lambda mind, c: mind.mood is c.mood, lambda mind, c: [MOOD]),
    clauses.UnderPressure: _Meaning(
        lambda mind, c: pressure(mind) >= c.pressure,
        lambda mind, c: _strains(mind),
    ),
    clauses.Playing: _Meaning(lambda mind, c: mind.lore.character == c.playing),
    clauses.AnyOf: _Meaning(lambda mind, c: any(clause_holds(mind, one) for one in c.any_)),
    clauses.SomeOf: _Meaning(lambda mind, c: sum(clause_holds(mind, one) for one in c.of) >= c.count),
    clauses.NoneOf: _Meaning(lambda mind, c: not any(clause_holds(mind, one) for one in c.not_)),
}
