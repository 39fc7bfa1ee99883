"""Chats and reports: choosing the rumours, and passing them one at a time."""

from collections.abc import Collection, Mapping

from game.core.clock import NEVER
from game.core.ids import FactId, StableId
from game.knowledge import ClaimGrant, Deed, FactKnowledge, HeldClaim, Loss
from game.knowledge.levels import KNOWS_OF, SUSPECTS
from game.knowledge.past import FACT_IDS
from game.knowledge.sources import teller
from game.knowledge.testimony import Testimony, statement_of
from game.mind.conditions import under_pressure
from game.mind.intents import Act
from game.mind.memos import memoised
from game.mind.mind import Mind
from game.mind.past.reticence import people_in
from game.mind.past_words import claim_in_words
from game.mind.persona import Prompt
from game.mind.state import Talk, TalkKind
from game.mind.talk.discretion import (
    cares_of,
    may_tell,
    tellable_among,
    tellable_claims,
    warnings_for,
)
from game.mind.talk.gates import first_sayable
from game.mind.talk.grants import pass_fact, with_names
from game.mind.talk.lines import say_line
from game.mind.talk.retelling import is_trespass, pass_account, tellable_accounts
from game.mind.talk.speech import begin_talk, say_stock
from game.mind.temper import is_cross, overstrained
from game.mind.words import fact_in_words, label_of, name_of
from game.story.facts import Flag
from game.story.fields import Mood
from game.story.people import Trait

MOST_PER_CHAT = 3
SMALL_TALK = ""


def is_free_to_chat(mind: Mind) -> bool:
    agenda = mind.agenda
    return not (mind.is_played or agenda.walking or agenda.talk or agenda.errands)


def would_chat_with(mind: Mind, partner: StableId) -> bool:
    rested = mind.tick - mind.recall.last_chat.get(partner, NEVER) >= mind.lore.tuning.gossip_cooldown
    return rested and mind.knows_name(partner) and mind.recognises(partner)


def begin_chat(mind: Mind, partner: StableId, *, first: bool, among: Collection[str] | None = None) -> Talk:
    """`among` narrows the rumours that they choose from."""
    talk = begin_talk(mind, partner, TalkKind.CHAT)
    talk.to_pass = _choose_rumours(mind, partner, among) or [SMALL_TALK]
    talk.next_turn = mind.tick + (1 if first else mind.lore.tuning.exchange_ticks + 1)
    mind.recall.chat(partner, mind.tick)
    return talk


def begin_report(mind: Mind, superior: StableId) -> None:
    talk = begin_chat(mind, superior, first=True)
    talk.to_pass = things_to_report(mind, superior) if passes_news_to(mind, superior) else []
    talk.reporting = True


def _choose_rumours(mind: Mind, partner: StableId, among: Collection[str] | None = None) -> list[str]:
    if not passes_news_to(mind, partner):
        return []
    wanted, declared = _talkativeness(mind, partner), mind.lore.facts.declared.keys()
    known = mind.graph.facts if among is None else filter(mind.graph.knows_fact, among)
    facts = {fact for fact in known if _can_be_put_to(mind, fact, partner)}
    testimony = {
        key: held for key, held in _testimony(mind, partner).items() if among is None or key in among
    }
    pool = [*tellable_among(mind, partner, facts & declared), *testimony]
    fresh = _from_player(mind, partner, facts, testimony)
    cares = cares_of(mind, partner)
    first = [*fresh, *(key for key in pool if cares and _bears_on(mind, testimony.get(key, key), cares))]
    chosen = list(dict.fromkeys(first))[:wanted]
    chosen += _draw(mind, [key for key in pool if key not in chosen], wanted - len(chosen))
    warnings = [fact for fact in _untold_warnings(mind, partner) if fact in facts]
    if len(chosen) + len(warnings) < wanted:
        flags = [
            fact
            for fact in tellable_among(mind, partner, facts - declared)
            if fact not in (*chosen, *warnings)
        ]
        chosen += _draw(mind, flags, wanted - len(chosen) - len(warnings))
    return list(dict.fromkeys([*chosen[: MOST_PER_CHAT - len(warnings[:1])], *warnings]))[:MOST_PER_CHAT]


def _is_about(mind: Mind, fact: FactId, listener: StableId) -> bool:
    declared = mind.lore.facts.declared.get(fact)
    return declared is not None and mind.alias_of(listener) in declared.about and mind.recognises(listener)


def _can_be_put_to(mind: Mind, fact: FactId, listener: StableId) -> bool:
    """Nobody is gossiped to about themself, unless there are words for saying it to their face."""
    if not _is_about(mind, fact, listener):
        return True
    declared = mind.lore.facts[fact]
    return declared.about[0] == mind.alias_of(listener) and bool(declared.second_person)


def _untold_warnings(mind: Mind, listener: StableId) -> list[FactId]:
    told = mind.recall.exchanged.get(listener, ())
    return [fact for fact in warnings_for(mind, listener) if fact not in told]


def passes_news_to(mind: Mind, listener: StableId) -> bool:
    return mind.lore.tuning.gossip or mind.lore.player in (mind.id, listener)


def _testimony(mind: Mind, listener: StableId) -> dict[str, Testimony]:
    return {**tellable_claims(mind, listener), **tellable_accounts(mind, listener)}


def _from_player(
    mind: Mind, partner: StableId, facts: set[FactId], testimony: Mapping[str, Testimony]
) -> list[str]:
    """What the player has told them since their last chat."""
    player, since = mind.lore.player, max(mind.recall.last_chat.values(), default=NEVER)
    told = [key for key, tick in mind.recall.exchanged.get(player, {}).items() if tick > since]
    held: dict[str, FactKnowledge | Testimony] = {
        **{fact: mind.graph.facts[fact] for fact in tellable_among(mind, partner, facts.intersection(told))},
        **testimony,
    }
    return [key for key in reversed(told) if key in held and teller(held[key].source) == player]


def _bears_on(mind: Mind, rumour: FactId | Testimony, concerns: Collection[str]) -> bool:
    if isinstance(rumour, str):
        fact = mind.lore.facts[rumour]
        return not {rumour, fact.category, *fact.about}.isdisjoint(concerns)
    said = statement_of(rumour)
    return getattr(said, "item", "") in concerns or any(
        mind.alias_of(one) in concerns for one in people_in(said)
    )


def _talkativeness(mind: Mind, partner: StableId) -> int:
    if is_cross(mind, partner) or overstrained(mind):
        return 0
    looser = (Trait.GOSSIPY in mind.person.traits) + (mind.mood is Mood.CHEERFUL) + under_pressure(mind)
    count = 1 + mind.roll(MOST_PER_CHAT, "talkativeness") + looser - (mind.mood is Mood.ANXIOUS)
    return min(max(count, 1), MOST_PER_CHAT)


def _draw(mind: Mind, keys: list[str], count: int) -> list[str]:
    return [keys.pop(mind.roll(len(keys), f"rumour {turn}")) for turn in range(min(count, len(keys)))]


def things_to_report(mind: Mind, superior: StableId) -> list[str]:
    """What the superior cares about comes first. A theft, a loss or a trespass is always worth reporting."""
    cares, declared = cares_of(mind, superior), mind.lore.facts.declared
    concerns, relevant = {*mind.person.reports, *cares}, _facts_of_interest_to(mind, superior)
    facts = sorted(tellable_among(mind, superior, relevant), key=lambda fact: fact not in declared)
    testimony = _testimony(mind, superior) if concerns or mind.graph.past.accounts else {}
    reported = [
        key
        for key, held in testimony.items()
        if isinstance(said := statement_of(held), Deed | Loss)
        or is_trespass(mind, said)
        or _bears_on(mind, held, concerns)
    ]
    return sorted([*facts, *reported], key=lambda key: not _bears_on(mind, testimony.get(key) or key, cares))


@memoised
def _facts_of_interest_to(mind: Mind, superior: StableId) -> list[FactId]:
    mind.memos.reads(FACT_IDS)
    listed, declared = mind.person.reports, mind.lore.facts.declared
    concerns = {*listed, *cares_of(mind, superior)}
    return [
        fact
        for fact in mind.graph.facts
        if (not listed and fact in declared) or (concerns and _bears_on(mind, fact, concerns))
    ]


def pass_next_rumour(mind: Mind, talk: Talk) -> bool:
    """Returns False if there was none left that is still fit to tell."""
    while talk.to_pass:
        key, listener = talk.to_pass.pop(0), talk.partner
        if key == SMALL_TALK:
            _make_small_talk(mind, listener)
        elif key in mind.graph.facts:
            if not (may_tell(mind, key, listener, SUSPECTS) or key in _untold_warnings(mind, listener)):
                _think_of_another(mind, talk)
                continue
            _pass_fact(mind, key, listener, talk.reporting)
        elif held := tellable_claims(mind, listener).get(key):
            pass_claim(mind, held, listener, Act.REMARK)
        elif account := tellable_accounts(mind, listener).get(key):
            pass_account(mind, account, listener, Act.REMARK)
        else:
            _think_of_another(mind, talk)
            continue
        return True
    return False


def _think_of_another(mind: Mind, talk: Talk) -> None:
    """Pick a new rumour in place of one that is no longer worth telling, as when the other said it first."""
    if not talk.reporting:
        talk.to_pass += [key for key in _choose_rumours(mind, talk.partner) if key not in talk.to_pass][:1]


def _make_small_talk(mind: Mind, listener: StableId) -> None:
    if line := first_sayable(mind, mind.persona.lines_for(Prompt.CHATTER), listener):
        say_line(mind, line, listener, Act.SMALL_TALK)
    else:
        say_stock(mind, listener, Act.SMALL_TALK, "gossip.small_talk")


def _pass_fact(mind: Mind, fact: FactId, listener: StableId, reporting: bool) -> None:
    # A written line speaks of its subject as someone who is not there.
    written = () if _is_about(mind, fact, listener) else mind.persona.lines_for(Prompt.GOSSIPS, fact)
    if line := first_sayable(mind, written, listener):
        say_line(mind, line, listener, Act.REMARK)
        return
    grants = with_names(mind, [pass_fact(mind, fact)])
    built_in = mind.lore.facts.undeclared(fact)
    if built_in and built_in.flag is Flag.ASKED_ABOUT and built_in.about[1] == mind.alias_of(listener):
        person = mind.lore.ids[built_in.about[0]]
        asker = label_of(mind, person) if mind.knows_only_face(person) else name_of(mind, person)
        say_stock(mind, listener, Act.REMARK, "gossip.about_you", grants, subject=asker)
    else:
        key = "gossip.report" if reporting else "gossip.fact"
        act = Act.SMALL_TALK if built_in else Act.REMARK
        say_stock(mind, listener, act, key, grants, fact=fact_in_words(mind, fact, listener))


def pass_claim(mind: Mind, held: HeldClaim, listener: StableId, act: Act) -> None:
    grants = with_names(mind, [ClaimGrant(held.claim, min(held.confidence, KNOWS_OF))])
    key = "gossip.own_account" if held.claim.author == held.claim.subject else "gossip.claim"
    key = "gossip.fact" if held.claim.author in (None, mind.id, listener) else key
    author, fact = name_of(mind, held.claim.author), claim_in_words(mind, held.claim, listener)
    say_stock(mind, listener, act, key, grants, author=author, fact=fact)
