"""One belief in words, with where it came from and what it does not square with."""

from game.core.ids import FactId, StableId
from game.core.text import capitalised, listed
from game.knowledge import (
    Conflict,
    HeldAttribute,
    Inferred,
    KnowledgeConfidence,
    KnowledgeSource,
    KnowledgeState,
)
from game.knowledge.levels import ACTIVE
from game.knowledge.sources import Origin, teller, tick_of
from game.knowledge.testimony import Testimony, person_placed, statement_of
from game.knowledge.weighing import rivals_of
from game.mind import words
from game.mind.mind import Mind
from game.mind.past_words import statement_in_words
from game.protocol.notebook import Belief


def how_known(mind: Mind, source: KnowledgeSource, tick: int, origin: Origin = None) -> str:
    when = mind.lore.clock.time_at(tick_of(source, tick))
    how = words.phrase(mind, f"from.{source.kind}", source=words.source_in_words(mind, source), when=when)
    premises = filter(mind.lore.facts.is_news, source.basis) if isinstance(source, Inferred) else ()
    if basis := listed(words.fact_in_words(mind, fact) for fact in premises):
        return words.phrase(mind, "from.basis", how=how, basis=basis)
    if origin == mind.id and teller(source) is not None:
        return words.phrase(mind, "from.own_words", how=how)
    if isinstance(origin, int) and origin not in (mind.id, teller(source)):
        return words.phrase(mind, "from.relayed", how=how, author=words.name_of(mind, origin))
    return how


def _certainty(mind: Mind, confidence: KnowledgeConfidence, state: KnowledgeState) -> str:
    return words.phrase(mind, f"sure.{confidence.name.lower() if state is ACTIVE else state}")


def _conflict(mind: Mind, conflict: Conflict, instead: str) -> str:
    how = how_known(mind, conflict.source, conflict.tick)
    return words.phrase(mind, "conflict.belief", instead=instead, how=how)


def fact_belief(mind: Mind, fact: FactId) -> Belief:
    held = mind.graph.facts[fact]
    conflict = ""
    if held.conflict:
        conflict = _conflict(mind, held.conflict, words.fact_in_words(mind, held.conflict.instead))
    elif held.state is KnowledgeState.CONTRADICTED:
        claims = (claim for entry in mind.graph.entities.values() for claim in entry.claims)
        failed = next((one for one in claims if fact in one.claim.facts and one.conflict), None)
        conflict = testimony_belief(mind, failed).conflict if failed else ""

    # Where a rumour started is not said along with it; only one's own words are known again.
    def own(origin: Origin) -> Origin:
        return origin if origin == mind.id else None

    return Belief(
        capitalised(words.fact_in_words(mind, fact)),
        _certainty(mind, held.confidence, held.state),
        how_known(mind, held.source, held.acquired_tick, own(held.origin)),
        held.acquired_tick,
        tuple(how_known(mind, cause.source, cause.tick, own(cause.origin)) for cause in held.causes),
        conflict,
    )


def testimony_belief(mind: Mind, held: Testimony) -> Belief:
    said = statement_of(held)
    source = how_known(mind, held.source, held.tick, said.author)
    certainty = (
        words.phrase(mind, "sure.admitted")
        if held.admitted
        else _certainty(mind, held.confidence, held.state)
    )
    text = capitalised(statement_in_words(mind, said))
    return Belief(text, certainty, source, held.tick, (source,), _rival_in_words(mind, held))


def _rival_in_words(mind: Mind, held: Testimony) -> str:
    if held.conflict is None:
        return ""
    rival = next((one for one in rivals_of(mind.graph, held) if one.source == held.conflict.source), None)
    person = person_placed(statement_of(held))
    if rival:
        instead = statement_in_words(mind, statement_of(rival))
    elif held.conflict.instead and person is not None:
        place = words.place_in_words(mind, (held.conflict.instead,))
        instead = words.phrase(mind, "conflict.place", subject=words.name_of(mind, person), place=place)
    else:
        instead = words.phrase(mind, "conflict.otherwise")
    return _conflict(mind, held.conflict, instead)


def attribute_belief(mind: Mind, person: StableId, held: HeldAttribute) -> Belief:
    source, conflict = how_known(mind, held.source, held.tick), ""
    if held.conflict:
        instead = words.attribute_in_words(mind, person, held.key, held.conflict.instead)
        conflict = _conflict(mind, held.conflict, instead)
    text = capitalised(words.attribute_in_words(mind, person, held.key, held.value))
    return Belief(text, _certainty(mind, held.confidence, held.state), source, held.tick, (source,), conflict)
