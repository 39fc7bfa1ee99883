"""How far the player has got with a theft, and the question that this leaves them with."""

from game.core.ids import StableId
from game.knowledge import Deed, Loss, Verb
from game.mind import words
from game.mind.mind import Mind
from game.mind.past.blame import loss_of
from game.protocol.snapshot import LeadView


def suspects(mind: Mind) -> list[StableId]:
    """Those whom the player has been set to choose among, for anything that they know to be missing.

    A list that is only for someone else's inquiry is not theirs to know.
    """
    items = (mind.lore.items[item] for item in mind.graph.past.items if loss_of(mind, item))
    return [person for item in items for person in item.suspects if person in mind.lore.accusable]


def has_given_a_story(mind: Mind, person: StableId) -> bool:
    entry = mind.graph.entities.get(person)
    return entry is not None and any(
        held.claim.author == person and held.claim.recalled for held in entry.claims
    )


def is_own_doing(mind: Mind, item: str) -> bool:
    """Whether the player took it when it went missing. Picking it up afterwards does not count."""
    loss = loss_of(mind, item)
    return loss is not None and any(
        (deed.verb, deed.item, deed.doer) == (Verb.TOOK, item, mind.id)
        and deed.start <= loss.end
        and loss.start <= deed.end
        for deed in mind.deeds_known()
    )


def _seen_to_take(mind: Mind, item: str, loss: Loss | None) -> StableId | None:
    """Whom the player watched take it. Watching it change hands after it had gone missing settles nothing."""
    takings = [
        deed
        for held in mind.graph.past.accounts
        if isinstance(deed := held.account, Deed) and (deed.verb, deed.item) == (Verb.TOOK, item)
        if deed.doer is None or deed.doer not in (mind.id, mind.lore.items[item].owner)
        if loss is None or (deed.start <= loss.end and loss.start <= deed.end)
    ]
    first = min((deed.end for deed in takings), default=0)
    seen = (deed for deed in takings if deed.author == mind.id and not deed.guess and deed.start <= first)
    return next((deed.doer for deed in seen if deed.doer is not None), None)


def theft_lead(mind: Mind, item: str) -> LeadView:
    loss, thing = loss_of(mind, item), mind.lore.items[item]
    if (taker := _seen_to_take(mind, item, loss)) is not None:
        subject = words.label_of(mind, taker)
        return LeadView(words.sentence(mind, "lead.seen_taken", subject=subject, item=thing.name))
    for name in mind.recall.objects_known if loss else ():
        log = mind.lore.objects.get(name)
        if loss and log and log.logs in loss.zones and name not in mind.recall.objects_used:
            zone = words.zone_in_words(mind, loss.zones)
            return LeadView(words.sentence(mind, "lead.door", zone=zone, thing=log.name), name)
    listed = suspects(mind)
    heard = listed and all(has_given_a_story(mind, person) for person in listed)
    return LeadView(words.sentence(mind, "lead.stories" if heard else "lead.theft", item=thing.name))
