"""What follows from learning something."""

from game.core.ids import FactId, StableId
from game.knowledge import (
    AttributeGrant,
    ClaimGrant,
    FactLearned,
    Grant,
    Granted,
    Inferred,
    Introduction,
    KnowledgeSource,
    RelationshipState,
)
from game.knowledge.levels import ACTIVE, KNOWS_DETAILS, KNOWS_OF, SUSPECTS
from game.mind.conditions import inferred_from
from game.mind.memos import memoised
from game.mind.mind import Mind
from game.mind.move.walking import rethink_route
from game.mind.past.challenges import check_against_memory
from game.mind.perceive.sight import applies, look_again
from game.mind.talk.grants import Giver, grants_from
from game.mind.temper import feel_asked_after
from game.story.clauses import Knows
from game.story.facts import IDENTITY_FLAGS, BuiltIn, Flag
from game.story.plot import Rule

_IDENTITY_KEYS = {flag: key for key, flag in IDENTITY_FLAGS.items()}


def on_granted(mind: Mind, grants: tuple[Grant, ...]) -> None:
    for grant in grants:
        if isinstance(grant, Introduction):
            _flag_identity(mind, grant.subject, "name")
        elif isinstance(grant, AttributeGrant) and grant.key in IDENTITY_FLAGS:
            _flag_identity(mind, grant.subject, grant.key)
        elif isinstance(grant, ClaimGrant):
            check_against_memory(mind, grant.claim)
    if any(isinstance(grant, Introduction) for grant in grants):
        look_again(mind)
    mind.stir()


def _flag_identity(mind: Mind, person: StableId, key: str) -> None:
    """A flag goes with each name, role or faction learned."""
    if person == mind.id:
        return
    learned = [held for held in mind.graph.entities[person].attribute_history if held.key == key]
    surest = max(learned, key=lambda held: held.confidence, default=None)
    flag = IDENTITY_FLAGS[key].of(mind.alias_of(person))
    if surest and not mind.graph.fact_at_least(flag, surest.confidence):
        mind.graph.learn_fact(flag, surest.confidence, surest.source, mind.tick, permanent=True)


def on_learned(mind: Mind, learned: FactLearned) -> None:
    fact, lore = learned.fact, mind.lore
    if fact in mind.person.keeps:
        mind.graph.block(fact)
    if fact in mind.person.cares:
        mind.graph.make_permanent(fact)
    if built_in := lore.facts.built_in(fact):
        _on_flag(mind, built_in, learned)
    if fact in lore.facts.declared:
        _on_story_fact(mind, fact, learned.source)
    infer(mind, fact)
    if mind.persona.beats or mind.person.worries or mind.persona.triangles:
        mind.stir()


def infer(mind: Mind, fact: FactId) -> None:
    """Each conclusion comes back through the queue, so this runs on to a fixed point."""
    for rule in _rules_met(mind, fact) if fact in mind.lore.inference else ():
        mind.recall.apply_rule(rule.id, mind.tick)
        grants = grants_from(mind, rule.knowledge_grant, Giver.STORY)
        mind.emit(Granted(mind.id, mind.tick, inferred_from(mind, rule.when), grants, SUSPECTS))


def infer_from_all(mind: Mind) -> None:
    """A rule may have been waiting on something other than a fact."""
    for fact in _fruitful_facts(mind):
        infer(mind, fact)


@memoised
def _fruitful_facts(mind: Mind) -> list[FactId]:
    mind.memos.reads(*mind.lore.inference)
    return [
        fact for fact in sorted(filter(mind.graph.knows_fact, mind.lore.inference)) if _rules_met(mind, fact)
    ]


@memoised
def _rules_met(mind: Mind, fact: FactId) -> list[Rule]:
    facts, met = mind.graph.facts, []
    for rule in mind.lore.inference[fact]:
        premises = [fact, *(clause.knows for clause in rule.when if isinstance(clause, Knows))]
        mind.memos.reads(*premises)
        if all(one in facts and facts[one].state is ACTIVE for one in premises) and applies(mind, rule):
            met.append(rule)
    return met


def _on_flag(mind: Mind, built_in: BuiltIn, learned: FactLearned) -> None:
    person = mind.lore.ids[built_in.about[0]]
    if built_in.flag is Flag.ASKED_ABOUT and built_in.about[1] == mind.alias:
        feel_asked_after(mind)
        mind.stir()
    elif built_in.flag is Flag.KNOWS_ROUTINE_LOCATION:
        mind.take_stock()
    elif (key := _IDENTITY_KEYS.get(built_in.flag)) and person != mind.id:
        held, entry = mind.graph.facts[learned.fact], mind.graph.entities.get(person)
        mind.graph.make_permanent(learned.fact)
        value = mind.lore.directory.identity(mind.graph, person, key)
        if value and (entry is None or key not in entry.known_attributes):
            mind.graph.learn_attribute(person, key, value, held.confidence, learned.source, mind.tick)


def _on_story_fact(mind: Mind, fact: FactId, source: KnowledgeSource) -> None:
    declared, confidence = mind.lore.facts[fact], mind.graph.facts[fact].confidence
    if declared.reveals:
        mind.chart.learn_zones(declared.reveals)
    if declared.avoids:
        mind.take_stock()
        rethink_route(mind)
    applies_here = not declared.marks_for or mind.alias in declared.marks_for
    if declared.marks and declared.about and applies_here and confidence >= KNOWS_OF:
        person, mark = mind.lore.ids[declared.about[0]], declared.marks
        if mark is RelationshipState.HOSTILE and confidence < KNOWS_DETAILS:
            mark = RelationshipState.PERSON_OF_INTEREST
        if person != mind.id and mind.graph.relationship_with(person) is not RelationshipState.HOSTILE:
            mind.graph.entry(person, source, mind.tick)
            mind.graph.set_relationship(person, mark, Inferred((fact,)))
    look_again(mind)
