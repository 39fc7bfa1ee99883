"""What the player can tell someone who might go and look for a thing."""

from game.knowledge import Background, Deed, DirectObservation, Spotted, Verb
from game.knowledge.sources import teller
from game.mind.mind import Mind
from game.mind.past.witness import can_name
from game.mind.plans.searches import Tip


def tips(mind: Mind) -> dict[str, Tip]:
    """By thing: the object that they have found it to be in, or the other person who has it.

    It never says who put it there. Hearsay is given on its teller's word.
    """
    found: dict[str, Tip] = {}
    for item, known in sorted(mind.graph.past.items.items()):
        spot, tick = known.spot, known.tick
        if spot is None or isinstance(known.source, Background):
            continue
        is_seen = isinstance(known.source, DirectObservation)
        author, holder = teller(known.source) or mind.id, spot.holder
        if spot.object_id:
            found[item] = Spotted(item, spot.zones, tick, tick, author, spot.object_id)
        elif (
            holder and holder != mind.id and (can_name(mind, holder) if is_seen else mind.knows_name(holder))
        ):
            found[item] = Deed(Verb.HAD, item, (), tick, tick, holder, author=author)
    return found
