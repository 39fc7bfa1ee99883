"""How far the player has got with a theft, and the question that this leaves them with."""

from game.core.ids import StableId
from game.mind import words
from game.mind.mind import Mind
from game.mind.past.blame import loss_of
from game.protocol.snapshot import LeadView


def suspects(mind: Mind) -> list[StableId]:
    """Those whom the story names for anything that the player knows to be missing."""
    items = (mind.lore.items[item] for item in mind.graph.past.items if loss_of(mind, item))
    return [person for item in items for person in item.suspects]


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
    heard = thing.suspects and all(has_given_a_story(mind, one) for one in thing.suspects if one != mind.id)
    return LeadView(words.sentence(mind, "lead.stories" if heard else "lead.theft", item=thing.name))
