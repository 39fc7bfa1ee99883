"""What someone makes of a piece of news: whom it is about, whether it is worth a walk, and if it is false."""

from game.core.ids import StableId
from game.knowledge import AccountGrant, Claim, ClaimGrant, Deed, FactGrant, Heard, ToldBy
from game.knowledge.testimony import overlap, person_placed
from game.mind.mind import Mind
from game.mind.move.whereabouts import usual_post
from game.mind.past_words import statement_in_words
from game.mind.persona import Prompt
from game.mind.plans import searches
from game.mind.talk.grants import statement_in
from game.mind.talk.speech import statement_key
from game.mind.words import fact_in_words
from game.story.facts import Category

_REFUTED, _TAKEN_UP = "refuted/", "taken_up/"

News = FactGrant | ClaimGrant | AccountGrant


def refutation(news: News) -> str:
    """The key under which someone notes having found it false for themself."""
    return f"{_REFUTED}{news.fact if isinstance(news, FactGrant) else statement_key(statement_in(news))}"


def news_in_words(mind: Mind, news: News, to: StableId) -> str:
    if isinstance(news, FactGrant):
        return fact_in_words(mind, news.fact, to)
    return statement_in_words(mind, statement_in(news), to)


def subject_of(mind: Mind, news: News) -> StableId | None:
    if isinstance(news, FactGrant):
        return next((mind.lore.ids[alias] for alias in mind.lore.facts[news.fact].about), None)
    tip = searches.tip_in(mind, news)
    return searches.suspect_in(mind, tip) if tip else person_placed(statement_in(news))


def is_worth_a_walk(mind: Mind, news: News) -> bool:
    """A fact for which they have a written reply is left to the story, and nobody's routine is news."""
    if subject_of(mind, news) == mind.id and not searches.tip_in(mind, news):
        return False
    if isinstance(news, FactGrant):
        return not (mind.lore.facts[news.fact].flavour or mind.persona.lines_for(Prompt.TOLD, news.fact))
    if isinstance(news, ClaimGrant):
        post = usual_post(mind, news.claim.subject, max(mind.tick - news.claim.start, 0))
        if post and news.claim.zone in post.zones:
            return False
        return news.claim.subject != mind.lore.player or _is_current(mind, news.claim)
    return bool(searches.tip_in(mind, news)) or subject_of(mind, news) not in (None, mind.lore.player)


def is_a_charge(mind: Mind, news: News) -> bool:
    """A secret, a deed, or having been somewhere that is out of bounds."""
    if isinstance(news, FactGrant):
        return mind.lore.facts[news.fact].category in (Category.SECRET, Category.CONTRABAND)
    return not isinstance(news, ClaimGrant) or mind.lore.zones[news.claim.zone].restricted


def has_sat_on(mind: Mind, news: News) -> bool:
    """Whether it is a rumour that they had heard, and have done nothing about."""
    if not isinstance(news, FactGrant) or _TAKEN_UP + news.fact in mind.recall.tried:
        return False
    held = mind.graph.facts.get(news.fact)
    return held is not None and isinstance(held.source, ToldBy | Heard)


def note_taken_up(mind: Mind, news: News) -> None:
    if isinstance(news, FactGrant):
        mind.recall.try_once(_TAKEN_UP + news.fact, mind.tick)


def claim_to_check(mind: Mind, news: News) -> Claim | None:
    """A claim about the present that is theirs to check or is of the player, if they know the way."""
    if not isinstance(news, ClaimGrant):
        return None
    claim = news.claim
    matters = mind.person.reports_to or mind.person.cares or claim.subject == mind.lore.player
    return claim if matters and _is_current(mind, claim) and mind.chart.way_into(claim.zone) else None


def _is_current(mind: Mind, claim: Claim) -> bool:
    return not (claim.recalled or claim.witnessed) and mind.tick <= claim.end


def knows_to_be_false(mind: Mind, news: News) -> bool:
    """Only what they did, and where they remember being, is beyond doubt."""
    said = None if isinstance(news, FactGrant) else statement_in(news)
    past = mind.graph.past
    if isinstance(said, Claim):
        stays = [one for one in past.stays if overlap(one.start, one.until(mind.tick), said.start, said.end)]
        return bool(stays) and all(said.zone not in stay.zones for stay in stays)
    if isinstance(said, Deed):
        own = (
            deed
            for held in past.accounts
            if isinstance(deed := held.account, Deed) and deed.author == mind.id
        )
        return all((deed.verb, deed.item, deed.doer) != (said.verb, said.item, mind.id) for deed in own)
    return False


def has_been_fooled(mind: Mind) -> bool:
    return any(key.startswith(_REFUTED) for key in mind.recall.tried)
