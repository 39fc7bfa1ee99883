"""The cast of a case: where each sits, whom they know, and what they hide."""

from collections.abc import Mapping

from game.cases.casebook import Excuse
from game.cases.draft import CODE, DOOR_LOG, ITEM, Draft, Plain, given
from game.cases.luck import Luck
from game.story.people import Trait
from game.story.wording import placeholders_in


def cast_of(draft: Draft, excuses: Mapping[str, Excuse], luck: Luck) -> Plain:
    """Nobody's traits, clothes or turns of phrase depend on their guilt."""
    clothes, voices = _clothes(draft, luck), _voices(draft, luck)
    for alias, excuse in excuses.items():
        voices[alias]["admit.trip"] = [excuse.says]
    return {
        alias: _entry(draft, alias, luck) | given(features=[clothes[alias]], voice=voices[alias])
        for alias in draft.aliases
    }


def _clothes(draft: Draft, luck: Luck) -> dict[str, str]:
    """Two people wear each thing, so that a description never names anybody."""
    parts = draft.plan.parts
    alike = [
        parts[one]
        for name, role in draft.plan.roles.items()
        if role.looks_like
        for one in (name, role.looks_like)
    ]
    in_pairs = dict.fromkeys([*alike, *luck.shuffled(draft.aliases)])
    twice_each = (garment for garment in luck.deck(draft.setting.clothes) for _ in range(2))
    return dict(zip(in_pairs, twice_each, strict=False))


def _voices(draft: Draft, luck: Luck) -> dict[str, dict[str, list[str]]]:
    """Each person's own phrases, and for the rest a wording that others are unlikely to share."""
    station = draft.book.station
    decks = {key: luck.deck(draft.book.wordings_of(key)) for key in draft.setting.dealt}
    voices: dict[str, dict[str, list[str]]] = {}
    for alias in dict.fromkeys([*draft.plan.parts.values(), *draft.aliases]):
        own = station.cast[alias].voice.items()
        voices[alias] = {
            key: list(texts) for key, texts in own if all(_can_say(draft, text) for text in texts)
        }
        if alias not in draft.setting.regulars:
            voices[alias] |= {key: list(texts) for key, texts in draft.book.life_of(alias).voice.items()}
        if alias not in (draft.setting.detective, draft.setting.thief):
            voices[alias] |= {key: [next(deck)] for key, deck in decks.items() if key not in voices[alias]}
    return voices


def _entry(draft: Draft, alias: str, luck: Luck) -> Plain:
    person, seat, trip = draft.book.station.cast[alias], draft.plan.seats[alias], draft.plan.trips.get(alias)
    activity = luck.pick(draft.setting.activities, "activity")
    traits = {Trait.GOSSIPY: Trait.GOSSIPY in person.traits, Trait.BRAZEN: True, Trait.COMPOSED: luck.roll(2)}
    friends = (one for one, friend in draft.friends.items() if friend == alias)
    stops = (trip.to, draft.plan.call if alias == draft.plan.culprit else trip.dawdle) if trip else ()
    return given(
        name=person.name,
        short=person.short,
        role=person.role,
        looks=person.looks,
        at=list(seat.at),
        facing=seat.facing.value,
        activity=activity,
        traits=[trait.value for trait, has in traits.items() if has],
        mood="anxious" if not _is_in_charge(draft, alias) and luck.roll(5) == 0 else "",
        tolerance=70,
        trust=dict.fromkeys([*friends, *_backed_by(draft, alias)], "real"),
        hides=list(dict.fromkeys(draft.zone_of(tile) for tile in stops if tile)),
        routine=_routine(draft, alias),
        knows=_knowledge(draft, alias),
    )


def _is_in_charge(draft: Draft, alias: str) -> bool:
    """The officer and the two who can be played know their way about, and everyone's habits."""
    return alias in (draft.setting.detective, draft.setting.thief, draft.setting.officer)


def _backed_by(draft: Draft, alias: str) -> list[str]:
    """Those who will ask this person to back their story."""
    parts, roles = draft.plan.parts, draft.plan.roles
    return [parts[name] for name, role in roles.items() if role.squares and parts[role.squares] == alias]


def _knowledge(draft: Draft, alias: str) -> Plain:
    plan, setting, role = draft.plan, draft.setting, draft.role_of(alias)
    in_charge, locked = _is_in_charge(draft, alias), draft.kind.locked
    has_code = locked and (in_charge or alias in (plan.owner, plan.culprit) or (role and role.has_code))
    sought = (
        *((setting.officer, setting.thief) if alias == plan.owner else ()),
        draft.friends.get(alias),
        *_backed_by(draft, alias),
    )
    # Only one of the two who can be played is aboard, and nobody is to go looking for the other.
    never_met = {
        setting.detective: [setting.thief],
        setting.thief: [setting.detective],
        setting.officer: [setting.detective],
    }.get(alias, [plan.parts[name] for name in (role.stranger_to if role else ())])
    well = {"attributes": ["name", "role", "routine"]}
    objects = [*(f"store_{zone}" for zone in plan.containers), *([DOOR_LOG] if locked else [])]
    return {
        "people": {
            other: well if in_charge or other in sought else "knows_of"
            for other in draft.aliases
            if other not in (alias, *never_met)
        },
        "facts": {CODE: {"disclosure_blocked": True}} if has_code else {},
        "items": [ITEM] if alias in (plan.culprit, setting.thief) else [],
        "objects": objects if in_charge else [],
    }


def _can_say(draft: Draft, text: str) -> bool:
    """Whether the text names only people who are in this case."""
    return all(name in draft.aliases or name not in draft.book.station.cast for name in placeholders_in(text))


def _routine(draft: Draft, alias: str) -> list[Plain]:
    plan, seat = draft.plan, draft.plan.seats[alias]
    if alias == draft.setting.detective:
        return [{"from": draft.time(0), "away": True}]
    if alias == draft.setting.thief:
        # The officer goes by this when he comes looking.
        return [{"from": draft.time(0), "at": list(seat.at)}]
    if alias != plan.owner:
        return []
    leaves, returns = map(draft.time, plan.owner_away)
    back = {"from": returns, "at": list(seat.at), "facing": seat.facing.value, "hurry": True}
    return [{"from": leaves, "at": list(plan.refuge), "hurry": True}, back]
