"""Whom someone takes the player's news to."""

from game.core.ids import StableId
from game.knowledge import FactGrant, Grant
from game.mind.mind import Mind
from game.mind.plans.searches import Tip, suspect_in
from game.mind.talk.discretion import cares_of, may_repeat
from game.mind.temper import is_cold_to
from game.story.fields import Trust
from game.story.people import Trait


def superior_of(mind: Mind) -> StableId | None:
    alias = mind.person.tells or mind.person.reports_to
    return mind.lore.ids[alias] if alias and mind.graph.knows_entity(mind.lore.ids[alias]) else None


def superior_to_tell(mind: Mind, news: Grant, teller: StableId) -> StableId | None:
    superior = superior_of(mind)
    return superior if superior not in (None, teller) and _may_hear(mind, news, superior) else None


def someone_who_cares(mind: Mind, news: Grant, teller: StableId) -> StableId | None:
    """A gossip takes even a secret to whoever is known to want it, unless it is theirs or a friend's."""
    if (
        Trait.GOSSIPY not in mind.person.traits
        or not isinstance(news, FactGrant)
        or mind.withholds(news.fact)
    ):
        return None
    about = [mind.lore.ids[alias] for alias in mind.lore.facts[news.fact].about]
    if any(person == mind.id or mind.trust_in(person) >= Trust.REAL for person in about):
        return None
    known = (person for person in sorted(mind.graph.entities) if person != teller)
    return next(
        (one for one in known if if_approachable(mind, one) and news.fact in cares_of(mind, one)), None
    )


def someone_to_search(mind: Mind, tip: Tip | None) -> StableId | None:
    """A tip goes to the owner, or someone who is known to want the thing, unless it is against a friend."""
    suspect = suspect_in(mind, tip) if tip else None
    if tip is None or (suspect is not None and mind.trust_in(suspect) >= Trust.REAL):
        return None
    searchers = (
        person
        for person in sorted(mind.graph.entities)
        if person not in (suspect, mind.lore.player) and mind.recognises(person)
        if person == mind.lore.items[tip.item].owner or tip.item in cares_of(mind, person)
        if not is_cold_to(mind, person)
    )
    return max(searchers, key=mind.trust_in, default=None)


def if_approachable(mind: Mind, person: StableId | None) -> StableId | None:
    discreet = Trait.LOYAL in mind.person.traits
    if person is None or person in (mind.id, mind.lore.player) or discreet:
        return None
    return person if mind.recognises(person) and not is_cold_to(mind, person) else None


def someone_to_consult(mind: Mind, news: Grant, subject: StableId | None) -> StableId | None:
    """The friend whom they trust most, or else an acquaintance in sight; never the one whom it is about."""
    people = (
        person
        for person in sorted(mind.graph.entities)
        if person not in (mind.lore.player, subject)
        and mind.recognises(person)
        and _may_hear(mind, news, person)
        if mind.trust_in(person) >= Trust.REAL or (person in mind.view and if_approachable(mind, person))
    )
    return max(people, key=mind.trust_in, default=None)


def _may_hear(mind: Mind, news: Grant, person: StableId | None) -> bool:
    return person is not None and (not isinstance(news, FactGrant) or may_repeat(mind, news.fact, person))
