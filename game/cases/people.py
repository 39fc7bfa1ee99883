"""The cast of a case: where each sits, whom they know, and what they hide."""

from collections.abc import Iterator

from game.cases.draft import CODE, DOOR_LOG, ITEM, Draft, Plain, given
from game.cases.luck import Luck
from game.story.people import Trait
from game.story.wording import placeholders_in


def cast_entry(draft: Draft, alias: str, luck: Luck, excuses: Iterator[str]) -> Plain:
    """The person's entry in the story's cast. Everyone knows every face, and no trait depends on guilt."""
    plan, setting, person, seat = (
        draft.plan,
        draft.setting,
        draft.book.station.cast[alias],
        draft.plan.seats[alias],
    )
    role = next((plan.roles[name] for name, one in plan.parts.items() if one == alias), None)
    in_charge = alias in (setting.detective, setting.thief, setting.officer)
    known = ["name", "role", "routine"]
    has_code = draft.kind.locked and (
        in_charge or alias in (plan.owner, plan.culprit) or (role and role.has_code)
    )
    friends = [one for one, friend in draft.friends.items() if friend == alias]
    backers = [
        plan.parts[name]
        for name, one in plan.roles.items()
        if one.squares and plan.parts[one.squares] == alias
    ]
    voice = {
        key: list(texts)
        for key, texts in person.voice.items()
        if all(_can_say(draft, text) for text in texts)
    }
    trip = plan.trips.get(alias)
    sought = (setting.officer if alias == plan.owner else None, draft.friends.get(alias), *backers)
    # Only one of the two who can be played is aboard, and nobody is to go looking for the other.
    never_met = {
        setting.detective: [setting.thief],
        setting.thief: [setting.detective],
        setting.officer: [setting.detective],
    }.get(alias, [])
    return given(
        name=person.name,
        short=person.short,
        role=person.role,
        looks=person.looks,
        features=list(person.features),
        at=list(seat.at),
        facing=seat.facing.value,
        activity=luck.pick(setting.activities, "activity"),
        traits=[trait.value for trait in (Trait.GOSSIPY,) if trait in person.traits]
        + ["composed"] * luck.roll(2),
        mood="anxious" if not in_charge and luck.roll(5) == 0 else "",
        tolerance=70,
        trust=dict.fromkeys([*friends, *backers], "real"),
        hides=[draft.zone_of(trip.to)] if trip else [],
        routine=_routine(draft, alias),
        knows={
            "people": {
                other: {"attributes": known} if in_charge or other in sought else "knows_of"
                for other in draft.aliases
                if other not in (alias, *never_met)
            },
            "facts": {CODE: {"disclosure_blocked": True}} if has_code else {},
            "items": [ITEM] if alias in (plan.culprit, setting.thief) else [],
            "objects": [*(f"store_{zone}" for zone in plan.containers), *[DOOR_LOG] * draft.kind.locked]
            if in_charge
            else [],
        },
        voice=voice | ({"admit.trip": [next(excuses)]} if trip else {}),
    )


def _can_say(draft: Draft, text: str) -> bool:
    """Whether the text names only people who are in this case."""
    return all(name in draft.aliases or name not in draft.book.station.cast for name in placeholders_in(text))


def _routine(draft: Draft, alias: str) -> list[Plain]:
    plan, seat = draft.plan, draft.plan.seats[alias]
    if alias in (draft.setting.detective, draft.setting.thief):
        return [{"from": draft.time(0), "away": True}]
    if alias != plan.owner:
        return []
    leaves, returns = map(draft.time, plan.owner_away)
    back = {"from": returns, "at": list(seat.at), "facing": seat.facing.value, "hurry": True}
    return [{"from": leaves, "at": list(plan.refuge), "hurry": True}, back]
