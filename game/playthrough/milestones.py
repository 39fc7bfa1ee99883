"""The moments by which a playthrough is measured: the story's own, or else some that any story has."""

from collections.abc import Callable
from functools import partial

from game.core.ids import INSERT, StableId
from game.knowledge import Background, DirectObservation, Evidence, Heard, KnowledgeSource, ToldBy
from game.knowledge.beliefs import unsorted
from game.knowledge.index import first_cause
from game.knowledge.levels import CONTRADICTED
from game.mind.conditions import holds
from game.sim.simulation import Simulation
from game.store.chronicle import Milestone
from game.story import plot
from game.story.fields import ANYONE
from game.story.story import Story
from game.story.wording import with_real_names

_MOST_UNMARKED_FACTS = 8

Test = Callable[[Simulation], str | None]
"""The route by which the player has met a milestone, if they have."""


def milestones_of(story: Story, character: str) -> dict[Milestone, Test]:
    if story.milestones:
        return {
            Milestone(one.id, one.title or one.id, one.reveal): partial(_route_taken, one)
            for one in story.milestones
            if one.character in (ANYONE, character)
        }
    milestones: dict[Milestone, Test] = {
        Milestone("contradiction", "First contradiction", reveal=True): _contradiction
    }
    for fact in key_facts(story):
        if fact not in story.cast[character].knows.facts:
            milestones[Milestone(fact, f"Learned that {fact_in_words(story, fact)}")] = partial(
                _how_learned, fact
            )
    return milestones


def key_facts(story: Story) -> list[str]:
    listed = [name for name, fact in story.facts.items() if not fact.unlisted]
    return [name for name, fact in story.facts.items() if fact.key] or listed[:_MOST_UNMARKED_FACTS]


def fact_in_words(story: Story, fact: str) -> str:
    return with_real_names(story.facts[fact].text, story.cast)


def name_of(simulation: Simulation, person: StableId) -> str:
    alias, cast = simulation.registry.alias_of(person), simulation.story.cast
    return cast[alias].short_name if alias in cast else alias


def source_in_words(simulation: Simulation, source: KnowledgeSource) -> str:
    match source:
        case ToldBy(speaker):
            return "by message" if speaker == INSERT else f"told by {name_of(simulation, speaker)}"
        case Evidence(thing):
            things = simulation.story.objects
            return f"read {things[thing].name if thing in things else thing}"
        case DirectObservation():
            return "first hand"
        case Heard():
            return "overheard"
        case Background():
            return "knew already"
    return "worked it out"


def _route_taken(milestone: plot.Milestone, simulation: Simulation) -> str | None:
    return next((name for name, when in milestone.routes.items() if holds(simulation.player, when)), None)


def _how_learned(fact: str, simulation: Simulation) -> str | None:
    held = simulation.player.graph.facts.get(fact)
    return source_in_words(simulation, first_cause(held).source) if held else None


def _contradiction(simulation: Simulation) -> str | None:
    graph = simulation.player.graph
    if doubted := [person for person, entry in unsorted(graph.entities) if entry.state is CONTRADICTED]:
        return f"about {name_of(simulation, min(doubted))}"
    return "between two facts" if CONTRADICTED in [held.state for _, held in unsorted(graph.facts)] else None
