"""Letting the player know who has been asking about them, and what was said."""

from collections.abc import Iterable

from game.core.ids import StableId
from game.knowledge import Claim, Deed, Grant
from game.mind.intents import Span, Utterance
from game.mind.mind import Mind
from game.mind.past.witness import sightings_of
from game.mind.recall import Favour
from game.mind.talk.calling import send_word
from game.mind.talk.grants import statements_in
from game.mind.temper import is_cold_to
from game.mind.words import label_of, place_in_words
from game.story.fields import Trust
from game.story.people import Trait

_AT_MOST_EVERY = 200


def tip_off(mind: Mind, asker: StableId) -> None:
    """Someone has just come asking where the player is."""
    if _would_tell_of(mind, asker):
        _send(mind, asker, "tidings.asked_for", place=place_in_words(mind, mind.zones))


def recount_questioning(mind: Mind, question: Utterance, answer: Iterable[Grant], about: Span | None) -> None:
    """The player hears of an answer about the past that gave them away, or covered for them."""
    player, asker = mind.lore.player, question.speaker
    if not _would_tell_of(mind, asker):
        return
    said = statements_in(answer)
    deeds = [one for one in said if isinstance(one, Deed) and one.doer == player]
    promises = [one for one in mind.recall.favours if one.person == player]
    claims = (one for one in said if isinstance(one, Claim) and one.subject == player)
    sightings = [one for one in claims if not any(made.span.meets(one.start, one.end) for made in promises)]
    if deeds:
        _send(mind, asker, "tidings.told_of_deed", item=mind.lore.items[deeds[0].item].name)
    elif sightings:
        _send(mind, asker, "tidings.told_of_sighting", place=place_in_words(mind, sightings[0].zones))
    elif about and any(_is_put_to_the_test(mind, promise, question.topic, about) for promise in promises):
        _send(mind, asker, "tidings.covered")


def _is_put_to_the_test(mind: Mind, promise: Favour, topic: str | None, about: Span) -> bool:
    """Whether the question was about the player, or a place where they were or are said to have been."""
    seen_in = (seen.zone for seen in sightings_of(mind, promise.person, promise.span))
    topics = (mind.lore.character, promise.zone, *seen_in)
    return about.meets(promise.span.start, promise.span.end) and topic in topics


def _would_tell_of(mind: Mind, asker: StableId) -> bool:
    """Whoever pries or informs says nothing, unless they are the player's friend."""
    player, person = mind.lore.player, mind.person
    if asker == player or not mind.lore.tuning.follow_up_until:
        return False
    official = person.reports_to or not {Trait.PRYING, Trait.STEALTHY}.isdisjoint(person.traits)
    takes_sides = mind.trust_in(player) >= Trust.REAL or not (official or mind.trust_in(asker) >= Trust.REAL)
    return takes_sides and mind.recognises(player) and not is_cold_to(mind, player)


def _send(mind: Mind, asker: StableId, wording: str, **values: str) -> None:
    key = f"{wording}/{asker}/{mind.tick // _AT_MOST_EVERY}"
    if key not in mind.recall.tried:
        mind.recall.try_once(key, mind.tick)
        send_word(mind, wording, other=label_of(mind, asker), **values)
