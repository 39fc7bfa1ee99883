"""What became of the player's lies, secrets and gifts, for the end of the story."""

from collections.abc import Iterator, Mapping
from itertools import islice, product

from game.core.ids import StableId
from game.core.text import capitalised
from game.knowledge import AccountGrant, ClaimGrant, FactGrant, FactKnowledge, Grant, Verb
from game.knowledge.levels import CONTRADICTED
from game.knowledge.sources import teller
from game.knowledge.testimony import Testimony
from game.mind.mind import Mind
from game.mind.past_words import list_in_words, statement_in_words
from game.mind.perceive.things import believed_spot, misses
from game.mind.plans.news import News, refutation
from game.mind.plans.searches import CLEARED, FOUND, verdict_key
from game.mind.recall import Passing
from game.mind.talk.grants import statement_in
from game.mind.words import fact_in_words, label_of, name_of, phrase, plain_sentence
from game.story.people import Trait

_MOST_TOLD, _MOST_THINGS, _MOST_NAMED = 3, 1, 4


def wake_of(player: Mind, others: Mapping[StableId, Mind]) -> Iterator[str]:
    """A paragraph for each of the words that went furthest, lies first, and for the first thing taken."""
    firsts = {_words(player, one.grant): one for one in reversed(player.recall.passed_on)}
    traced = [(one, fact, _holders(one, others)) for fact, one in firsts.items() if fact]
    notable = [(one, fact, held) for one, fact, held in traced if len(held) > 1 or not all(held.values())]
    notable.sort(key=lambda each: (not each[0].lie, -len(each[2])))
    for passing, fact, holders in sorted(notable[:_MOST_TOLD], key=lambda each: each[0].tick):
        told = plain_sentence(
            player, "wake.told", other=label_of(player, passing.listener), fact=capitalised(fact)
        )
        yield " ".join([told, *_fate(player, passing, holders)])
    yield from _searches(player, others)
    yield from islice(_things(player, others), _MOST_THINGS)


def _words(player: Mind, grant: Grant) -> str:
    if isinstance(grant, FactGrant):
        return fact_in_words(player, grant.fact) if player.lore.facts.is_news(grant.fact) else ""
    return (
        statement_in_words(player, statement_in(grant))
        if isinstance(grant, ClaimGrant | AccountGrant)
        else ""
    )


def _belief(mind: Mind, grant: Grant) -> FactKnowledge | Testimony | None:
    if isinstance(grant, FactGrant):
        return mind.graph.facts.get(grant.fact)
    if isinstance(grant, ClaimGrant):
        entry = mind.graph.entities.get(grant.claim.subject)
        return next((held for held in (entry.claims if entry else ()) if held.claim == grant.claim), None)
    assert isinstance(grant, AccountGrant)
    return next((held for held in mind.graph.past.accounts if held.account == grant.account), None)


def _holders(passing: Passing, others: Mapping[StableId, Mind]) -> dict[StableId, bool]:
    """The listener and all who had it through them, in order, each with whether they still believe it."""
    beliefs = {person: held for person, mind in others.items() if (held := _belief(mind, passing.grant))}
    reached = [passing.listener] if passing.listener in beliefs else []
    for source in reached:
        reached += [
            person
            for person, held in beliefs.items()
            if person not in reached and teller(held.source) == source
        ]
    assert isinstance(passing.grant, News)
    refuters = [person for person, mind in others.items() if refutation(passing.grant) in mind.recall.tried]
    believers = {person: beliefs[person].state is not CONTRADICTED for person in reached}
    return believers | dict.fromkeys(refuters, False)


def _fate(player: Mind, passing: Passing, holders: dict[StableId, bool]) -> Iterator[str]:
    if further := [person for person in holders if person != passing.listener]:
        yield plain_sentence(player, "wake.reached", company=_names(player, further))
    if doubters := [person for person, believes in holders.items() if not believes]:
        yield plain_sentence(
            player, "wake.failed" if passing.lie else "wake.doubted", company=_names(player, doubters)
        )


def _names(player: Mind, people: list[StableId]) -> str:
    known = [name_of(player, person) for person in people if player.knows_name(person)][:_MOST_NAMED]
    rest = len(people) - len(known)
    return list_in_words(
        player, [*known, *([phrase(player, "wake.others" if rest > 1 else "wake.other")] if rest else [])]
    )


def _searches(player: Mind, others: Mapping[StableId, Mind]) -> Iterator[str]:
    searchers = [mind for mind in others.values() if Trait.PRYING in mind.person.traits]
    for mind, item, suspect, verdict in product(
        searchers, player.lore.items, (player.id, *others), (FOUND, CLEARED)
    ):
        if verdict_key(verdict, item, suspect) in mind.recall.tried:
            subject = phrase(player, "name.you") if suspect == player.id else _names(player, [suspect])
            values = {"other": _names(player, [mind.id]), "item": player.lore.items[item].name}
            yield plain_sentence(player, f"wake.{verdict}", subject=subject, **values)


def _things(player: Mind, others: Mapping[StableId, Mind]) -> Iterator[str]:
    """Where each thing that they took has ended up."""
    deeds = player.deeds_known()
    for item in dict.fromkeys(
        deed.item for deed in deeds if (deed.verb, deed.doer) == (Verb.TOOK, player.id)
    ):
        owner = player.lore.items[item].owner
        fate = [plain_sentence(player, "wake.still")] if player.carries(item) else []
        if not fate and (spot := believed_spot(player, item)) and spot.object_id:
            fate = [plain_sentence(player, "wake.left", thing=player.lore.objects[spot.object_id].name)]
        if holders := [person for person, mind in others.items() if mind.carries(item)]:
            fate = [plain_sentence(player, "wake.passed", other=_names(player, holders))]
        if owner is not None and owner in others and misses(others[owner], item):
            fate.insert(0, plain_sentence(player, "wake.missed", company=_names(player, [owner])))
        if fate:
            yield " ".join([plain_sentence(player, "wake.took", item=player.lore.items[item].name), *fate])
