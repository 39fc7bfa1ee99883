"""What people know of a thing when it first comes into the game."""

from game.knowledge import Background, Spot
from game.knowledge.remembering import hear_of_item, place_item
from game.mind.conditions import holds
from game.mind.lore import Lore
from game.sim.population import Population
from game.story.story import Story
from game.world.things import Things, spot_in


def hand_out(things: Things, story: Story, population: Population, lore: Lore, tick: int) -> None:
    """Tell each new thing's owner and holder where it is, and whoever cares about it that it exists."""
    for item in things.newcomers:
        written = story.items[item]
        witnesses = _catch_up(things, item, story, population, lore, tick) if tick else ()
        spot = things.spots[item]
        for alias, profile in story.cast.items():
            knows_where = (
                alias in (written.owner, *(witnesses or [written.held_by])) or item in profile.knows.items
            )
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


def _catch_up(
    things: Things, item: str, story: Story, population: Population, lore: Lore, tick: int
) -> tuple[str | None, ...]:
    """For a thing that joins a game under way, make the latest `moved` entry whose condition holds.

    Returns the aliases of those who know where it now is.
    """
    for move in reversed(story.items[item].moved):
        person = lore.ids[move.who]
        if holds(population.active.get(person) or population.catch_up(person, tick), move.when):
            holder = lore.ids[move.held_by or move.who]
            things.move(item, spot_in(story, move.in_) if move.in_ else Spot(holder=holder))
            return move.who, move.held_by
    return ()
