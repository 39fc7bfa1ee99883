"""What people know of a thing when it first comes into the game."""

from game.knowledge import Background
from game.knowledge.remembering import hear_of_item, place_item
from game.mind.lore import Lore
from game.sim.population import Population
from game.story.story import Story
from game.world.things import Things


def hand_out(things: Things, story: Story, population: Population, lore: Lore, tick: int) -> None:
    """Its owner and its holder know where it is, and whoever cares about it knows of it."""
    for item in things.newcomers:
        written, spot = story.items[item], things.spots[item]
        for alias, profile in story.cast.items():
            knows_where = alias in (written.owner, written.held_by) or item in profile.knows.items
            if not knows_where and item not in profile.cares:
                continue
            person = lore.ids[alias]
            mind = population.active.get(person) or population.visit(person, tick)
            hear_of_item(mind.graph, item)
            if knows_where:
                place_item(mind.graph, item, spot, Background(), tick)
                if spot.object_id:
                    mind.recall.find_object(spot.object_id, tick)
            if person in population.dormant:
                population.store(mind)
