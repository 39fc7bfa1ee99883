"""Passing on a claim or an account, with whose word it is."""

from collections.abc import Callable, Iterable, Iterator

from attrs import evolve

from game.core.ids import StableId
from game.knowledge import Claim, Deed, Description, Glimpse, Grant, HeldAccount, Loss, Verb
from game.knowledge.levels import ACTIVE, KNOWS_OF
from game.knowledge.testimony import Statement, Testimony, is_doorway, statement_of
from game.mind.intents import Act
from game.mind.mind import Mind
from game.mind.past.reticence import fit_to_tell, people_in
from game.mind.past.witness import can_name, without_strangers
from game.mind.past_words import span_in_words, statement_in_words
from game.mind.plans.secrets import is_anothers
from game.mind.talk.discretion import threshold
from game.mind.talk.grants import grant_of, with_names
from game.mind.talk.speech import say, statement_key
from game.mind.words import place_in_words, plain_sentence, sentence, who, zone_in_words
from game.story.people import Trait


def retold(mind: Mind, held: Testimony) -> Statement:
    """A gossip who hears a description that fits just one person they know takes it to be that person."""
    said = without_strangers(mind, statement_of(held))
    if (
        Trait.GOSSIPY not in mind.person.traits
        or said.author == mind.id
        or not isinstance(said, Deed | Glimpse)
    ):
        return said
    person = _only_one_like(mind, said.seen_as, said.author)
    if person is None or not said.zones:
        return said
    if isinstance(said, Deed):
        return evolve(said, doer=person, seen_as=None, author=mind.id, guess=True)
    zone, *also = said.zones
    seen = Claim(
        person, zone, said.start, said.end, mind.id, witnessed=True, also=tuple(also), passing=said.passing
    )
    return evolve(seen, recalled=True, guess=True)


def _only_one_like(mind: Mind, seen_as: Description | None, witness: StableId | None) -> StableId | None:
    if seen_as is None or seen_as == Description():
        return None
    alike = [
        person
        for person, entry in mind.graph.entities.items()
        if person != witness
        and can_name(mind, person)
        and seen_as.fits(entry.features, entry.known_attributes.get("looks", ""))
        and (seen_as.features or entry.known_attributes.get("looks"))
    ]
    return alike[0] if len(alike) == 1 else None


def tellable_accounts(mind: Mind, listener: StableId) -> dict[str, HeldAccount]:
    """The accounts worth telling this listener: a loss, a hand on another's thing, or word of a stranger."""
    if not mind.graph.past.accounts:
        return {}
    told, least = mind.recall.exchanged.get(listener, {}), threshold(mind)
    oldest = mind.tick - mind.lore.tuning.stale_after
    return {
        key: held
        for held in mind.graph.past.accounts
        if held.state is ACTIVE
        and held.confidence >= least
        and held.tick >= oldest
        and _is_news(mind, held.account)
        and listener not in (held.account.author, *people_in(retold(mind, held)))
        and told.get(key := statement_key(held.account)) is None
        and fit_to_tell(mind, [held.account]) == [held.account]
    }


def _is_news(mind: Mind, said: Statement) -> bool:
    if isinstance(said, Deed) and said.to is not None and not is_anothers(mind, said.item, said.to):
        return False
    if isinstance(said, Deed):
        return said.doer != mind.id and said.author is not None and is_anothers(mind, said.item, said.doer)
    heard_of_stranger = isinstance(said, Glimpse) and said.author != mind.id
    return isinstance(said, Loss) or heard_of_stranger or is_trespass(mind, said)


def is_trespass(mind: Mind, said: Statement) -> bool:
    """Whether it is a glimpse of a stranger in a zone that they know to be locked."""
    return isinstance(said, Glimpse) and any(zone in mind.recall.locks_known for zone in said.zones)


def pass_account(mind: Mind, held: HeldAccount, listener: StableId, act: Act) -> None:
    said = retold(mind, held)
    mind.recall.exchange(listener, statement_key(held.account), mind.tick)
    grants: tuple[Grant, ...] = with_names(mind, [grant_of(said, min(held.confidence, KNOWS_OF))])
    say(mind, listener, act, attributed(mind, said, listener), grants)


def attributed(mind: Mind, said: Statement, to: StableId) -> str:
    """A sentence that also says how the speaker knows."""
    if seen := _as_own_sighting(mind, said):
        return _own_sighting(mind, seen, to)
    fact = statement_in_words(mind, said, to)
    if isinstance(said, Claim | Deed) and said.guess:
        return sentence(
            mind,
            "retell.guess" if said.author == mind.id else "retell.others_guess",
            fact=fact,
            author=who(mind, said.author, to),
        )
    if (
        isinstance(said, Claim)
        and said.recalled
        and said.author == said.subject
        and said.author not in (mind.id, to)
    ):
        values = {
            "place": place_in_words(mind, said.zones),
            "when": span_in_words(mind, said.start, said.end, to),
        }
        return sentence(
            mind,
            "retell.admitted" if said.admission else "retell.alibi",
            author=who(mind, said.author, to),
            **values,
        )
    if isinstance(said, Deed) and said.author == said.doer and said.author not in (None, mind.id, to):
        return sentence(mind, "retell.confessed", fact=fact, author=who(mind, said.author, to))
    if said.author != mind.id:
        key = (
            "retell.record"
            if said.author is None
            else "retell.yours"
            if said.author == to
            else "gossip.claim"
        )
        return sentence(mind, key, fact=fact, author=who(mind, said.author, to))
    witnessed = isinstance(said, Deed) and mind.id not in (said.doer, said.to) and said.verb is not Verb.HAD
    return sentence(mind, "retell.witnessed" if witnessed else "retell.plain", fact=fact)


def each_attributed(mind: Mind, statements: Iterable[Statement], to: StableId) -> Iterator[str]:
    """Only the first sighting is put in the speaker's own voice, since a catchphrase bears no repeating."""
    voiced = False
    for said in statements:
        if seen := _as_own_sighting(mind, said):
            yield _own_sighting(mind, seen, to, plain_sentence if voiced else sentence)
            voiced = True
        else:
            yield attributed(mind, said, to)


def _as_own_sighting(mind: Mind, said: Statement) -> Claim | None:
    """The statement, if it is of where the speaker remembers seeing someone else."""
    if (
        isinstance(said, Claim)
        and said.author == mind.id != said.subject
        and said.recalled
        and not said.guess
    ):
        return said
    return None


def _own_sighting(mind: Mind, seen: Claim, to: StableId, words: Callable[..., str] = sentence) -> str:
    return words(
        mind,
        f"retell.saw{manner_of(mind, seen)}",
        subject=who(mind, seen.subject, to, as_object=True),
        place=place_in_words(mind, seen.zones),
        zone=zone_in_words(mind, seen.zones),
        when=span_in_words(mind, seen.start, seen.end, to),
    )


def manner_of(mind: Mind, seen: Claim | Glimpse) -> str:
    """How the person was seen, as the suffix of a stock phrase's key: at a door, in passing, or neither."""
    return (
        "_at_door" if is_doorway(seen.zones, mind.lore.conflict_rules) else "_passing" if seen.passing else ""
    )
