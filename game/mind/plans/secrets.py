"""What someone has to hide."""

from game.core.ids import StableId
from game.knowledge import Deed, Verb
from game.mind.mind import Mind
from game.story import steps

_HANDLING = (Verb.TOOK, Verb.PUT, Verb.GAVE)


def is_anothers(mind: Mind, item: str, person: StableId | None) -> bool:
    """Whether it belongs to someone other than that person."""
    return item in mind.lore.items and mind.lore.items[item].owner not in (None, person)


def is_misdeed(mind: Mind, deed: Deed) -> bool:
    """Whether the deed is taking, stowing or passing on somebody else's thing. Giving it back is not."""
    if deed.verb not in _HANDLING or not is_anothers(mind, deed.item, deed.doer):
        return False
    if deed.doer == mind.id and deed.item in mind.agenda.inquiries:
        return False
    return deed.to is None or is_anothers(mind, deed.item, deed.to)


def own_misdeeds(mind: Mind) -> list[Deed]:
    deeds = (held.account for held in mind.graph.past.accounts)
    return [
        deed
        for deed in deeds
        if isinstance(deed, Deed) and deed.doer == deed.author == mind.id and is_misdeed(mind, deed)
    ]


def loot(mind: Mind) -> list[str]:
    """What they carry that they took, and that is not theirs."""
    carried = mind.carried()
    taken = {deed.item for deed in own_misdeeds(mind)} if carried else set()
    return [item for item in carried if item in taken]


def is_hiding(mind: Mind) -> bool:
    """Whether they are in or bound for a place that they keep secret, or are stealing something."""
    hides, journey = mind.person.hides, mind.agenda.journey
    if hides and not set(hides).isdisjoint(
        (*mind.zones, *(mind.chart.zones_at(journey.goal) if journey else ()))
    ):
        return True
    if mind.graph.past.accounts and loot(mind):
        return True
    for errand in mind.agenda.errands if mind.lore.items else ():
        for item in [step.take for step in errand.steps if isinstance(step, steps.Take)]:
            if is_anothers(mind, item, mind.id) and item not in mind.agenda.inquiries:
                return True
    return False
