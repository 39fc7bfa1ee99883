"""What someone is willing to repeat, and to whom."""

from collections.abc import Collection, Iterable, Iterator
from itertools import starmap
from operator import itemgetter

from game.core.ids import FactId, StableId
from game.knowledge import ClaimGrant, DirectObservation, HeldClaim, KnowledgeConfidence
from game.knowledge.levels import ACTIVE, KNOWS_DETAILS, KNOWS_OF, SUSPECTS
from game.mind.conditions import under_pressure
from game.mind.gates import Gate, first_sayable
from game.mind.granting import pass_fact, with_names
from game.mind.intents import Act
from game.mind.mind import Mind
from game.mind.reciting import say_line
from game.mind.speaking import begin_talk, claim_key, say_stock
from game.mind.state import NEVER, Talk, TalkKind
from game.mind.temper import is_cross, overstrained
from game.mind.words import claim_in_words, fact_in_words, name_of
from game.story.facts import BuiltIn, Category, Flag
from game.story.fields import Mood, Trust
from game.story.people import Trait

MOST_PER_CHAT = 3
SMALL_TALK = ""

_THRESHOLDS = {Trait.CAUTIOUS: KNOWS_DETAILS, Trait.GOSSIPY: SUSPECTS}
_SECRET = Category.SECRET
_PASSED = itemgetter(1)


def threshold(mind: Mind) -> KnowledgeConfidence:
    """How sure they must be before they repeat something. Pressure lowers it."""
    traits = mind.person.traits
    usual = _THRESHOLDS.get(traits[0], KNOWS_OF) if traits else KNOWS_OF
    return usual.decayed() if under_pressure(mind) else usual


def shields(mind: Mind, person: StableId) -> bool:
    return Trait.LOYAL in mind.person.traits and mind.trust_in(person) >= Trust.REAL


def is_news(mind: Mind, fact: FactId) -> bool:
    """False for bookkeeping, for names and roles, and for the second of a pair seen meeting."""
    return mind.lore.facts.is_news(fact)


def fact_gates(mind: Mind, fact: FactId, listener: StableId, least: KnowledgeConfidence) -> Iterator[Gate]:
    """The one filter for gossip, reports, answers and unprompted disclosure."""
    return starmap(Gate, _fact_tests(mind, fact, listener, least))


def _may_tell(mind: Mind, fact: FactId, listener: StableId, least: KnowledgeConfidence) -> bool:
    return all(map(_PASSED, _fact_tests(mind, fact, listener, least)))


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
        ("not already told", fact not in mind.recall.exchanged.get(listener, ()), fact),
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
    """In order of id."""
    facts, least = mind.lore.facts, threshold(mind)
    return [
        fact
        for fact in sorted(filter(facts.is_news, candidates))
        if _may_tell(mind, fact, listener, least)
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
    """A claim that came with a fact now blocked would give that fact away."""
    return any(map(mind.withholds, held.claim.facts))


def is_free_to_chat(mind: Mind) -> bool:
    agenda = mind.agenda
    return mind.musing is None and not (agenda.walking or agenda.talk or agenda.errands)


def would_chat_with(mind: Mind, partner: StableId) -> bool:
    rested = mind.tick - mind.recall.last_chat.get(partner, NEVER) >= mind.lore.tuning.gossip_cooldown
    return rested and mind.knows_name(partner) and mind.recognises(partner)


def begin_chat(mind: Mind, partner: StableId, *, first: bool, among: Collection[str] | None = None) -> Talk:
    """`among` narrows the rumours that they choose from."""
    talk = begin_talk(mind, partner, TalkKind.CHAT)
    talk.to_pass = _choose_rumours(mind, partner, among) or [SMALL_TALK]
    talk.next_turn = mind.tick + (1 if first else mind.lore.tuning.exchange_ticks + 1)
    mind.recall.last_chat[partner] = mind.tick
    return talk


def _choose_rumours(mind: Mind, partner: StableId, among: Collection[str] | None = None) -> list[str]:
    wanted, declared = _talkativeness(mind, partner), mind.lore.facts.declared.keys()
    facts = set(mind.graph.facts if among is None else filter(mind.graph.knows_fact, among))
    claims = [key for key in tellable_claims(mind, partner) if among is None or key in among]
    chosen = _draw(mind, [*tellable_among(mind, partner, facts & declared), *claims], wanted)
    if len(chosen) < wanted:
        flags = tellable_among(mind, partner, facts - declared)
        about_them = f".{Flag.ASKED_ABOUT}_{mind.alias_of(partner)}"
        chosen += [fact for fact in flags if fact.endswith(about_them)]
        chosen += _draw(mind, [fact for fact in flags if fact not in chosen], wanted - len(chosen))
    return chosen[:wanted]


def _talkativeness(mind: Mind, partner: StableId) -> int:
    if is_cross(mind, partner) or overstrained(mind):
        return 0
    looser = (Trait.GOSSIPY in mind.person.traits) + (mind.mood is Mood.CHEERFUL) + under_pressure(mind)
    count = 1 + mind.roll(MOST_PER_CHAT, "talkativeness") + looser - (mind.mood is Mood.ANXIOUS)
    return min(max(count, 1), MOST_PER_CHAT)


def _draw(mind: Mind, keys: list[str], count: int) -> list[str]:
    return [keys.pop(mind.roll(len(keys), f"rumour {turn}")) for turn in range(min(count, len(keys)))]


def things_to_report(mind: Mind, superior: StableId) -> list[str]:
    concerns = set(mind.person.reports)
    facts = tellable_facts(mind, superior, built_in=False)
    if not concerns:
        return facts
    lore = mind.lore
    facts += tellable_facts(mind, superior, built_in=True)
    claims = tellable_claims(mind, superior)
    return [
        *(fact for fact in facts if concerns & {fact, lore.facts[fact].category, *lore.facts[fact].about}),
        *(key for key, held in claims.items() if mind.alias_of(held.claim.subject) in concerns),
    ]


def pass_next_rumour(mind: Mind, talk: Talk) -> bool:
    """Returns False if there was none left that is still fit to tell."""
    while talk.to_pass:
        key, listener = talk.to_pass.pop(0), talk.partner
        if key == SMALL_TALK:
            _make_small_talk(mind, listener)
        elif key in mind.graph.facts:
            if not _may_tell(mind, key, listener, SUSPECTS):
                _think_of_another(mind, talk)
                continue
            _pass_fact(mind, key, listener, talk.reporting)
        elif held := tellable_claims(mind, listener).get(key):
            pass_claim(mind, held, listener, Act.REMARK)
        else:
            _think_of_another(mind, talk)
            continue
        return True
    return False


def _think_of_another(mind: Mind, talk: Talk) -> None:
    """The other may have got in first with what they meant to say."""
    if not talk.reporting:
        talk.to_pass += [key for key in _choose_rumours(mind, talk.partner) if key not in talk.to_pass][:1]


def _make_small_talk(mind: Mind, listener: StableId) -> None:
    if line := first_sayable(mind, mind.persona.lines_for("chatter"), listener):
        say_line(mind, line, listener, Act.SMALL_TALK)
    else:
        say_stock(mind, listener, Act.SMALL_TALK, "gossip.small_talk")


def _pass_fact(mind: Mind, fact: FactId, listener: StableId, reporting: bool) -> None:
    if line := first_sayable(mind, mind.persona.lines_for("gossips", fact), listener):
        say_line(mind, line, listener, Act.REMARK)
        return
    grants = with_names(mind, [pass_fact(mind, fact)])
    built_in = None if fact in mind.lore.facts.declared else mind.lore.facts.built_in(fact)
    if built_in and built_in.flag is Flag.ASKED_ABOUT and built_in.about[1] == mind.alias_of(listener):
        asker = name_of(mind, mind.lore.ids[built_in.about[0]])
        say_stock(mind, listener, Act.REMARK, "gossip.about_you", grants, subject=asker)
    else:
        key = "gossip.report" if reporting else "gossip.fact"
        act = Act.SMALL_TALK if built_in else Act.REMARK
        say_stock(mind, listener, act, key, grants, fact=fact_in_words(mind, fact))


def pass_claim(mind: Mind, held: HeldClaim, listener: StableId, act: Act) -> None:
    grants = with_names(mind, [ClaimGrant(held.claim, min(held.confidence, KNOWS_OF))])
    key = "gossip.fact" if held.claim.author in (None, mind.id, listener) else "gossip.claim"
    author, fact = name_of(mind, held.claim.author), claim_in_words(mind, held.claim)
    say_stock(mind, listener, act, key, grants, author=author, fact=fact)
