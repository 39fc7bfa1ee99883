"""Putting claims, deeds and times into words.

`to` is the listener. With none, the words are for the mind's own notebook, and times are written in figures.
"""

from functools import partial

from game.core.clock import MINUTES_PER_DAY, TICKS_PER_MINUTE
from game.core.ids import StableId
from game.knowledge import Account, Claim, Deed, Description, Glimpse, Headcount, Loss, Spotted
from game.knowledge.testimony import is_doorway
from game.mind.mind import Mind
from game.mind.words import agreeing, label_of, phrase, place_in_words, who, zone_in_words
from game.story.times import spoken

_A_MOMENT = 2 * TICKS_PER_MINUTE


def time_in_words(mind: Mind, tick: int, to: StableId | None) -> str:
    clock = mind.lore.clock
    if to is None:
        return clock.time_at(tick)
    minute = (clock.start_minute + tick // TICKS_PER_MINUTE) % MINUTES_PER_DAY
    return spoken(minute, lambda key: mind.lore.wording[key][0], "oclock")


def span_in_words(mind: Mind, start: int, end: int, to: StableId | None) -> str:
    """`at` a time, or `from` one `until` another. Spoken or written, it is what the clock showed."""
    if end - start < _A_MOMENT:
        return phrase(mind, "time.at", when=time_in_words(mind, (start + end) // 2, to))
    if to is not None and end >= mind.tick - 1:
        return phrase(mind, "time.since", start=time_in_words(mind, start, to))
    return phrase(mind, "time.span", start=time_in_words(mind, start, to), end=time_in_words(mind, end, to))


def between_in_words(mind: Mind, start: int, end: int, to: StableId | None) -> str:
    """For something that happened once, at a time that may be only roughly known."""
    if end - start < _A_MOMENT:
        return span_in_words(mind, start, end, to)
    return phrase(
        mind, "time.between", start=time_in_words(mind, start, to), end=time_in_words(mind, end, to)
    )


def list_in_words(mind: Mind, parts: list[str]) -> str:
    if len(parts) < 2:
        return "".join(parts)
    return phrase(mind, "list.and", first=", ".join(parts[:-1]), last=parts[-1])


def description_in_words(mind: Mind, seen_as: Description | None) -> str:
    """A feature is an adjective, or else a noun with its article: `tall`, `a grey coat`."""
    if seen_as is None or not seen_as.features:
        return (seen_as and seen_as.looks) or phrase(mind, "name.someone")
    worn = [feature for feature in seen_as.features if " " in feature]
    built = [feature for feature in seen_as.features if feature not in worn]
    key = "looks.both" if worn and built else "looks.worn" if worn else "looks.built"
    return phrase(mind, key, built=list_in_words(mind, built), worn=list_in_words(mind, worn))


def claim_in_words(mind: Mind, claim: Claim, to: StableId | None = None) -> str:
    clock = mind.lore.clock
    values = {**agreeing(mind, claim.subject, to), "place": place_in_words(mind, claim.zones)}
    if claim.recalled:
        when = span_in_words(mind, claim.start, claim.end, to)
        key = "belief.passing" if claim.passing else "belief.stay"
        key = "belief.doorway" if is_doorway(claim.zones, mind.lore.conflict_rules) else key
        return phrase(mind, key, when=when, zone=zone_in_words(mind, claim.zones), **values)
    key = (
        "belief.sighting"
        if claim.witnessed
        else "belief.claim"
        if claim.end >= mind.tick
        else "belief.lapsed"
    )
    return phrase(mind, key, until=clock.time_at(claim.end), when=clock.time_at(claim.start), **values)


def account_in_words(mind: Mind, account: Account, to: StableId | None = None) -> str:
    """As a clause, with no capital or full stop."""
    if isinstance(account, Headcount):
        return _headcount_in_words(mind, account, to)
    place, start, end = place_in_words(mind, account.zones), account.start, account.end
    if isinstance(account, Glimpse):
        someone, when = description_in_words(mind, account.seen_as), span_in_words(mind, start, end, to)
        key = (
            "belief.glimpse_at_door"
            if is_doorway(account.zones, mind.lore.conflict_rules)
            else "belief.glimpse"
        )
        return phrase(
            mind, key, subject=someone, place=place, zone=zone_in_words(mind, account.zones), when=when
        )
    values = {
        "item": mind.lore.items[account.item].name if account.item else "",
        "thing": mind.lore.objects[account.object_id].name if account.object_id else "",
        "place": place,
        "zone": zone_in_words(mind, account.zones),
        "when": between_in_words(mind, start, end, to),
    }
    if isinstance(account, Deed):
        return _deed_in_words(mind, account, to, values)
    if isinstance(account, Spotted) and account.gone:
        return phrase(mind, "belief.traced", **values)
    key = "belief.loss" if isinstance(account, Loss) else "belief.spotted"
    return phrase(mind, f"{key}_in" if account.object_id else key, **values)


def statement_in_words(mind: Mind, said: Claim | Account, to: StableId | None = None) -> str:
    return claim_in_words(mind, said, to) if isinstance(said, Claim) else account_in_words(mind, said, to)


def _deed_in_words(mind: Mind, deed: Deed, to: StableId | None, values: dict[str, str]) -> str:
    def call(person: StableId | None, *, as_object: bool = False) -> str:
        """One's own sight of a stranger is of a face, whatever name one may have heard."""
        if deed.author == mind.id and person != to and person is not None and mind.knows_only_face(person):
            return label_of(mind, person)
        return who(mind, person, to, as_object=as_object)

    key = f"deed.{deed.verb}"
    if deed.verb == "took" and (deed.object_id or not deed.zones):
        key = "deed.took_from" if deed.object_id else "deed.took_somewhere"
    elif deed.verb == "unlocked" and not deed.item:
        key = "deed.unlocked_by_code"
    doer = description_in_words(mind, deed.seen_as) if deed.doer is None else call(deed.doer)
    return phrase(mind, key, subject=doer, other=call(deed.to, as_object=True), **values)


def _headcount_in_words(mind: Mind, count: Headcount, to: StableId | None) -> str:
    zones = (count.zone,)
    words = partial(
        phrase,
        mind,
        place=place_in_words(mind, zones),
        zone=zone_in_words(mind, zones),
        when=span_in_words(mind, count.start, count.end, to),
    )
    if count.left is not None:
        when = span_in_words(mind, count.end, count.end, to)
        return words("belief.left", subject=who(mind, count.left, to), when=when)
    company = [who(mind, person, to, as_object=True) for person in count.present]
    company += [description_in_words(mind, other) for other in count.others]
    if count.whole:
        return words("belief.only" if company else "belief.empty", company=list_in_words(mind, company))
    noticed = list_in_words(mind, company)
    return words(
        "belief.noticed" if company else "belief.unnoticed",
        subject=who(mind, count.author, to),
        company=noticed,
    )
