"""The parts of a case that wait for the list of suspects: motives, and the leads that go round them."""

from collections.abc import Iterator, Sequence
from string import Template

from game.cases.casebook import Motive
from game.cases.draft import Draft, Plain
from game.cases.nerves import lean_line
from game.core.geometry import distance_squared

_LAST_CALL = 30
"""Minutes before the end."""


def motive_parts(draft: Draft, alias: str, motive: Motive) -> Plain:
    """What the detective has heard against a suspect, what they say to it, and how the case ends for them."""
    plan, detective = draft.plan, draft.setting.detective

    def filled(text: str) -> str:
        return Template(text).safe_substitute(
            suspect=f"{{{alias}}}", owner=f"{{{plan.owner}}}", thing=plan.thing
        )

    fact = {"category": "behavior", "about": [alias], "text": filled(motive.text), "flavour": True}
    line = {"id": lean_line(alias), "speaker": alias, "character": detective, "once": True}
    line |= {"ask": filled(motive.ask), "text": filled(motive.answer), "confront": f"{alias}.motive"}
    epilogue: Plain = {"id": f"after_{alias}", "character": detective}
    if alias == plan.culprit:
        epilogue |= {"text": draft.say("motive", motive=filled(motive.text), why=filled(motive.why))}
    else:
        epilogue |= {"judge": alias, "when": f"accused {alias}", "text": draft.say("grudge", suspect=alias)}
    return {
        "facts": {f"{alias}.motive": fact},
        "cast": {detective: {"knows": {"facts": {f"{alias}.motive": "knows_details"}}}},
        "dialogue": [line],
        "epilogues": [epilogue],
    }


def leads_through(draft: Draft, suspects: Sequence[str]) -> Iterator[Plain]:
    """The detective's questions, the most pressing first. None of them says whom to suspect.

    They lead the way to the first lie and the first search. After that, where to go is the player's choice.
    """
    plan = draft.plan
    one_is_broken = " or ".join(f"{alias}.observed_lying" for alias in suspects)
    one_is_searched = " or ".join(f"used store_{zone}" for zone in plan.containers)
    if not draft.kind.handed_over:
        text = draft.say("turned_up", thing=plan.thing, room=draft.place_of(draft.zone_of(plan.stash)))
        yield {"id": "turned_up", "when": f"used {draft.store_at(plan.stash)}", "text": text}
    for alias in suspects:
        text = draft.say("confront", suspect=alias)
        yield {"id": f"broken_{alias}", "when": f"contradicted {alias}", "text": text, "go": alias}
    for alias in _round_of(draft, suspects):
        seat = draft.zone_of(plan.seats[alias].at)
        beside = (one for one in draft.aliases if one != alias and draft.zone_of(plan.seats[one].at) == seat)
        if other := min(
            beside, key=lambda one: distance_squared(plan.seats[one].at, plan.seats[alias].at), default=None
        ):
            settled = f"places {alias} in {seat} from {other} or {one_is_broken}"
            text = draft.say("lead", suspect=alias, room=draft.place_of(seat))
            yield {"id": f"ask_{alias}", "text": text, "go": other, "until": settled}
    for witness in (
        plan.parts[name] for name, role in plan.roles.items() if role.stranger_to and role.goes_to
    ):
        owned_up = f"places {witness} in {draft.zone_of(plan.trips[witness].to)} from {witness}"
        yield {"id": f"likeness_{witness}", "when": owned_up, "text": draft.say("likeness")}
    for alias in (alias for alias in suspects if alias in plan.trips):
        haunt, store = draft.zone_of(plan.trips[alias].to), draft.store_at(plan.trips[alias].to)
        if haunt in plan.containers:
            there = f"places {alias} in {haunt}"
            when = [there, f"{there} from {alias} or line {lean_line(alias)}"]
            here = {"id": f"search_here_{alias}", "when": [*when, f"in {haunt}"], "until": f"used {store}"}
            yield here | {"text": draft.say("search_here", store=draft.store_name(haunt)), "go": store}
            lead = {"id": f"search_{alias}", "when": when, "until": one_is_searched}
            yield lead | {"text": draft.say("excuse", suspect=alias, room=draft.place_of(haunt)), "go": store}
    end, last_call = (draft.time_after(draft.setting.minutes - left) for left in (0, _LAST_CALL))
    yield {
        "id": "last_call",
        "danger": True,
        "when": f"after {last_call}",
        "at": end,
        "text": draft.say("last_call"),
    }


def thought_on_leaning(draft: Draft, suspects: Sequence[str]) -> Plain:
    """It tells the player, once, what leaning on someone is for."""
    leaned = " or ".join(f"line {lean_line(alias)}" for alias in suspects)
    return {
        "id": "leaned",
        "trigger": "post_conversation",
        "prerequisite": leaned,
        "text": draft.say("leaned"),
    }


def _round_of(draft: Draft, suspects: Sequence[str]) -> Iterator[str]:
    """The suspects in the order of a walk from the office that goes to the nearest each time."""
    seats, left = draft.plan.seats, list(suspects)
    here = seats[draft.setting.officer].at
    while left:
        _, nearest = min((distance_squared(seats[alias].at, here), alias) for alias in left)
        left.remove(nearest)
        here = seats[nearest].at
        yield nearest
