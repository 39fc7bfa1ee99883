"""What someone is willing to repeat, and to whom."""

from collections.abc import Iterable, Iterator
from itertools import starmap
from operator import itemgetter

from game.core.ids import INSERT, FactId, StableId
from game.knowledge import DirectObservation, HeldClaim, KnowledgeConfidence
from game.knowledge.levels import ACTIVE, KNOWS_DETAILS, KNOWS_OF, SUSPECTS
from game.knowledge.past import FACT_IDS
from game.mind.conditions import under_pressure
from game.mind.memos import memoised
from game.mind.mind import Mind
from game.mind.past.reticence import shields
from game.mind.talk.gates import Gate
from game.mind.talk.speech import claim_key
from game.story.facts import BuiltIn, Category, Flag
from game.story.fields import Trust
from game.story.people import Trait

_THRESHOLDS = {Trait.CAUTIOUS: KNOWS_DETAILS, Trait.GOSSIPY: SUSPECTS}
_SECRET = Category.SECRET
_UNTOLD = "not already told"
_PASSED = itemgetter(1)


def threshold(mind: Mind) -> KnowledgeConfidence:
    """How sure they must be before they repeat something. Pressure lowers it."""
    traits = mind.person.traits
    usual = _THRESHOLDS.get(traits[0], KNOWS_OF) if traits else KNOWS_OF
    return usual.decayed() if under_pressure(mind) else usual


def fact_gates(mind: Mind, fact: FactId, listener: StableId, least: KnowledgeConfidence) -> Iterator[Gate]:
    """The one filter for gossip, reports, answers and unprompted disclosure."""
    return starmap(Gate, _fact_tests(mind, fact, listener, least))


def may_tell(mind: Mind, fact: FactId, listener: StableId, least: KnowledgeConfidence) -> bool:
    return all(map(_PASSED, _fact_tests(mind, fact, listener, least)))


def may_repeat(mind: Mind, fact: FactId, listener: StableId) -> bool:
    """Whether they would tell the fact if asked, however unsure they are and even if they have before."""
    tests = _fact_tests(mind, fact, listener, SUSPECTS)
    return all(passed or name == _UNTOLD for name, passed, _ in tests)


def _fact_tests(
    mind: Mind, fact: FactId, listener: StableId, least: KnowledgeConfidence
) -> Iterable[tuple[str, bool, object]]:
    """Each gate's fields, as a plain tuple: this runs over every fact held, for every chat."""
    held = mind.graph.facts.get(fact)
    if held is None:
        return [("holds the fact", False, fact)]
    declared, trust = mind.lore.facts[fact], mind.trust_in(listener)
    shielded = declared.about and [alias for alias in declared.about if shields(mind, mind.lore.ids[alias])]
    return (
        ("holds the fact", True, fact),
        (_UNTOLD, fact not in mind.recall.exchanged.get(listener, ()), fact),
        ("active", held.state is ACTIVE, held.state),
        ("sure enough", held.confidence >= least, held.confidence),
        ("not blocked", not held.disclosure_blocked, held.disclosure_blocked),
        ("trusted with a secret", declared.category is not _SECRET or trust >= Trust.REAL, trust),
        ("not about someone they are loyal to", not shielded, shielded),
    )


def tellable_facts(mind: Mind, listener: StableId, *, built_in: bool) -> list[FactId]:
    held, declared = set(mind.graph.facts), mind.lore.facts.declared.keys()
    return tellable_among(mind, listener, held - declared if built_in else held & declared)


def tellable_among(mind: Mind, listener: StableId, candidates: Iterable[FactId]) -> list[FactId]:
    """The candidates that they would tell this listener, in order of id."""
    facts, least = mind.lore.facts, threshold(mind)
    return [
        fact
        for fact in sorted(filter(facts.is_news, candidates))
        if may_tell(mind, fact, listener, least)
        and (fact in facts.declared or _can_name(mind, fact, facts.built_in(fact), listener))
    ]


def _can_name(mind: Mind, fact: FactId, built_in: BuiltIn | None, listener: StableId) -> bool:
    """A flag is gossip only about third parties whom the speaker can put a name to."""
    if built_in is None:
        return False
    people = [mind.lore.ids[alias] for alias in built_in.about]
    if built_in.flag is Flag.ASKED_ABOUT and people[1] == listener:
        people.pop()
    seen = isinstance(mind.graph.facts[fact].source, DirectObservation)
    return all(
        person != listener and mind.knows_name(person) and (not seen or mind.recognises(person))
        for person in people
    )


def tellable_claims(mind: Mind, listener: StableId) -> dict[str, HeldClaim]:
    told, least = mind.recall.exchanged.get(listener, ()), threshold(mind)
    oldest = mind.tick - mind.lore.tuning.stale_after
    return {
        key: held
        for subject in mind.graph.subjects_of_claims()
        for held in mind.graph.entities[subject].claims
        if held.state is ACTIVE
        and held.confidence >= least
        and held.tick >= oldest
        and subject != listener
        and not shields(mind, subject)
        and not keeps_back(mind, held)
        and (key := claim_key(held.claim)) not in told
    }


def keeps_back(mind: Mind, held: HeldClaim) -> bool:
    """Whether they withhold the claim because it would give away a blocked fact that came with it."""
    return any(map(mind.withholds, held.claim.facts))


def cares_of(mind: Mind, person: StableId) -> tuple[str, ...]:
    """The facts, things and people that they are known to care about."""
    if person == INSERT:
        return ()
    reports_to_them = mind.person.reports_to == mind.alias_of(person)
    return mind.lore.directory.cares(mind.graph, person, reports_to_them=reports_to_them)


@memoised
def warnings_for(mind: Mind, person: StableId) -> list[FactId]:
    """The facts that say somebody has been asking about the person. Even the close-mouthed pass these on."""
    ending, facts = f".{Flag.ASKED_ABOUT}_{mind.alias_of(person)}", mind.graph.facts
    asked_about = [fact for fact in facts if fact.endswith(ending)]
    mind.memos.reads(FACT_IDS, *asked_about)
    return [
        fact
        for fact in asked_about
        if (flag := mind.lore.facts.undeclared(fact))
        and flag.about[0] not in (mind.alias, flag.about[1])
        and facts[fact].state is ACTIVE
        and not facts[fact].disclosure_blocked
    ]
