"""What the player can tell someone who might go and look for a thing."""

from game.knowledge import Background, Deed, Spotted, Verb
from game.mind.mind import Mind
from game.mind.plans.searches import Tip


def tips(mind: Mind) -> dict[str, Tip]:
    """By thing: the object that they have found it to be in, or the other person who has it.

    That they put it there themself is left out.
    """
    found: dict[str, Tip] = {}
    for item, known in sorted(mind.graph.past.items.items()):
        spot, tick = known.spot, known.tick
        if spot is None or isinstance(known.source, Background):
            continue
        if spot.object_id:
            found[item] = Spotted(item, spot.zones, tick, tick, mind.id, spot.object_id)
        elif spot.holder not in (None, mind.id) and spot.holder and mind.knows_name(spot.holder):
            found[item] = Deed(Verb.HAD, item, (), tick, tick, spot.holder, author=mind.id)
    return found
