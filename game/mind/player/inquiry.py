"""How far the player has got with a theft, and the question that this leaves them with."""

from game.core.ids import StableId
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


def theft_lead(mind: Mind, item: str) -> LeadView:
    loss, thing = loss_of(mind, item), mind.lore.items[item]
    for name in mind.recall.objects_known if loss else ():
        log = mind.lore.objects.get(name)
        if loss and log and log.logs in loss.zones and name not in mind.recall.objects_used:
            zone = words.zone_in_words(mind, loss.zones)
            return LeadView(words.sentence(mind, "lead.door", zone=zone, thing=log.name), name)
    listed = suspects(mind)
    heard = listed and all(has_given_a_story(mind, person) for person in listed)
    return LeadView(words.sentence(mind, "lead.stories" if heard else "lead.theft", item=thing.name))
