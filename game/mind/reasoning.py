"""What follows from learning something, or from finding that it cannot be so."""

from game.core.ids import INSERT, FactId
from game.knowledge import (
    AttributeGrant,
    Background,
    ContradictionDetected,
    DirectObservation,
    FactGrant,
    FactLearned,
    Grant,
    Granted,
    HeldAttribute,
    HeldClaim,
    Inferred,
    Introduction,
    KnowledgeSource,
    RelationshipState,
)
from game.knowledge.levels import ACTIVE, KNOWS_DETAILS, KNOWS_OF, SUSPECTS
from game.knowledge.sources import teller, tick_of
from game.mind import words
from game.mind.conditions import inferred_from
from game.mind.granting import Giver, grants_from
from game.mind.mind import Mind
from game.mind.noticing import applies, look_again
from game.mind.state import Cue
from game.mind.temper import lose_faith
from game.story.clauses import Knows
from game.story.facts import IDENTITY_FLAGS, BuiltIn, Flag
from game.story.lines import Trigger

_IDENTITY_KEYS = {flag: key for key, flag in IDENTITY_FLAGS.items()}


def on_granted(mind: Mind, grants: tuple[Grant, ...]) -> None:
    """An identity flag goes with each name, role or faction learned."""
    for grant in grants:
        if isinstance(grant, AttributeGrant | Introduction) and grant.subject != mind.id:
            key = grant.key if isinstance(grant, AttributeGrant) else "name"
            history = mind.graph.entities[grant.subject].attribute_history
            learned = [held for held in history if held.key == key]
            if key in IDENTITY_FLAGS and learned:
                surest = max(learned, key=lambda held: held.confidence)
                flag = IDENTITY_FLAGS[key].of(mind.alias_of(grant.subject))
                if not mind.graph.fact_at_least(flag, surest.confidence):
                    mind.graph.learn_fact(flag, surest.confidence, surest.source, mind.tick, permanent=True)
    if any(isinstance(grant, Introduction) for grant in grants):
        look_again(mind)
    mind.stir()


def on_learned(mind: Mind, learned: FactLearned) -> None:
    fact, lore = learned.fact, mind.lore
    if fact in mind.person.keeps:
        mind.graph.facts[fact].disclosure_blocked = True
        mind.graph.touched.add(fact)
    if built_in := lore.facts.built_in(fact):
        _on_flag(mind, built_in, learned)
    if fact in lore.facts.declared:
        _on_story_fact(mind, fact, learned.source)
    if mind.musing is not None:
        about = lore.facts[fact].about
        mind.cue(Cue(Trigger.LEARN, lore.ids[about[0]] if about else None, mind.zones, (fact,)))
    infer(mind, fact)
    if mind.persona.beats or mind.person.worries or mind.persona.triangles:
        mind.stir()


def infer(mind: Mind, fact: FactId) -> None:
    """Each conclusion comes back through the queue, so this runs on to a fixed point."""
    facts = mind.graph.facts
    for rule in mind.lore.inference.get(fact, ()):
        premises = [clause.knows for clause in rule.when if isinstance(clause, Knows)]
        sound = all(premise in facts and facts[premise].state is ACTIVE for premise in [fact, *premises])
        if sound and applies(mind, rule):
            grants = grants_from(mind, rule.knowledge_grant, Giver.STORY)
            mind.emit(Granted(mind.id, mind.tick, inferred_from(mind, rule.when), grants, SUSPECTS))


def _on_flag(mind: Mind, built_in: BuiltIn, learned: FactLearned) -> None:
    person = mind.lore.ids[built_in.about[0]]
    if built_in.flag is Flag.ASKED_ABOUT and built_in.about[1] == mind.alias:
        mind.temper.asked_after_at = mind.tick
        mind.stir()
    elif built_in.flag is Flag.KNOWS_ROUTINE_LOCATION:
        mind.take_stock()
    elif (key := _IDENTITY_KEYS.get(built_in.flag)) and person != mind.id:
        held, entry = mind.graph.facts[learned.fact], mind.graph.entities.get(person)
        held.permanent = True
        mind.graph.touched.add(learned.fact)
        value = mind.lore.profile(person).attribute(key)
        if value and (entry is None or key not in entry.known_attributes):
            mind.graph.learn_attribute(person, key, value, held.confidence, learned.source, mind.tick)


def _on_story_fact(mind: Mind, fact: FactId, source: KnowledgeSource) -> None:
    declared, confidence = mind.lore.facts[fact], mind.graph.facts[fact].confidence
    if declared.reveals:
        mind.chart.learn_zones(declared.reveals)
    if declared.avoids:
        mind.take_stock()
        mind.agenda.journey = None
    if mind.musing is not None and not declared.unlisted:
        mind.musing.last_news = mind.tick
    applies_here = not declared.marks_for or mind.alias in declared.marks_for
    if declared.marks and declared.about and applies_here and confidence >= KNOWS_OF:
        person, mark = mind.lore.ids[declared.about[0]], declared.marks
        if mark is RelationshipState.HOSTILE and confidence < KNOWS_DETAILS:
            mark = RelationshipState.PERSON_OF_INTEREST
        if person != mind.id and mind.graph.relationship_with(person) is not RelationshipState.HOSTILE:
            mind.graph.entry(person, source, mind.tick)
            mind.graph.set_relationship(person, mark, Inferred((fact,)))
    look_again(mind)


def on_contradiction(mind: Mind, found: ContradictionDetected) -> None:
    author = found.author
    if author is not None and author not in (mind.id, INSERT) and found.belief.confidence >= KNOWS_OF:
        suspicion = FactGrant(Flag.OBSERVED_LYING.of(mind.alias_of(author)), SUSPECTS)
        mind.emit(Granted(mind.id, mind.tick, Inferred(found.facts), (suspicion,)))
        lose_faith(mind, author)
    if mind.musing is not None:
        _cue_thought(mind, found)
    mind.stir()


def _cue_thought(mind: Mind, found: ContradictionDetected) -> None:
    belief, conflict = found.belief, found.belief.conflict
    assert mind.musing is not None
    assert conflict is not None
    # Two testimonies that fall together are one discovery.
    pair = sorted(map(repr, (belief.source, conflict.source)))
    occasion = f"{found.subject}/{pair}"
    earlier = next((cue for cue in mind.musing.cues if cue.words.get("occasion") == occasion), None)
    speakers = tuple(person for person in (found.author, teller(belief.source)) if person is not None)
    values = {
        "source": words.source_in_words(mind, belief.source),
        "rival": words.source_in_words(mind, conflict.source),
        "subject": words.name_of(mind, found.subject),
    }
    zones: tuple[str, ...] = ()
    if isinstance(belief, HeldClaim):
        zones = (conflict.instead,)
        values["claimed"] = words.zone_in_words(mind, belief.claim.zones)
        stock = _on_failed_claim(mind, belief, values)
    else:
        values["claimed"], stock = _on_failed_belief(mind, found, values)
    if earlier:
        mind.musing.cues.remove(earlier)
        zones, speakers = (*earlier.zones, *zones), (*earlier.sources, *speakers)
        values, stock = earlier.words, earlier.stock_thought
    facts = (*(earlier.facts if earlier else ()), *found.facts)
    mind.cue(
        Cue(
            Trigger.CONTRADICTION,
            found.subject,
            zones,
            facts,
            speakers,
            values | {"occasion": occasion},
            stock,
        )
    )


def _on_failed_claim(mind: Mind, held: HeldClaim, values: dict[str, str]) -> str:
    claim, conflict = held.claim, held.conflict
    assert conflict is not None
    if not isinstance(conflict.source, DirectObservation):
        key = "thought.claim_rival"
    elif claim.author == claim.subject == teller(held.source):
        key = "thought.claim_self"
    elif claim.author is not None and claim.author != teller(held.source):
        key = "thought.claim_relayed"
    else:
        key = (
            "thought.claim"
            if conflict.source.tick == mind.tick and not claim.witnessed
            else "thought.claim_late"
        )
    places = {
        "claimed": words.place_in_words(mind, claim.zones),
        "place": words.place_in_words(mind, (conflict.instead,)),
        "author": words.name_of(mind, claim.author),
        "when": mind.lore.clock.time_at(tick_of(conflict.source, mind.tick)),
    }
    return words.sentence(mind, key, **(values | places))


def _on_failed_belief(mind: Mind, found: ContradictionDetected, values: dict[str, str]) -> tuple[str, str]:
    """What was believed, and the stock thought about it."""
    belief, conflict = found.belief, found.belief.conflict
    assert conflict is not None
    if isinstance(belief, HeldAttribute) and found.subject is not None:
        fact, instead = (
            words.attribute_in_words(mind, found.subject, belief.key, value)
            for value in (belief.value, conflict.instead)
        )
    else:
        fact, instead = words.fact_in_words(mind, found.facts[0]), words.fact_in_words(mind, conflict.instead)
    own = isinstance(conflict.source, DirectObservation | Background)
    return fact, words.sentence(
        mind, "thought.belief_own" if own else "thought.belief", fact=fact, instead=instead, **values
    )
