"""Giving each mind its share of the story, and no more."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from game.core.dice import Dice
from game.core.figure import Figure
from game.core.geometry import Position
from game.core.ids import EntityRegistry, StableId
from game.knowledge import (
    KnowledgeEvent,
)
from game.mind.lore import Lore
from game.mind.mind import Mind
from game.mind.move.chart import Chart
from game.mind.move.routes import Router
from game.mind.persona import Persona, prompts_of
from game.mind.player.player import Player
from game.mind.state import MindState
from game.sim.common import lore_of
from game.sim.posts import Posts
from game.story.clauses import Sees, affirmed
from game.story.fields import ANYONE
from game.story.people import Person, Stop
from game.story.story import Story


class Casting:
    def __init__(self, story: Story, registry: EntityRegistry, character: str, seed: int) -> None:
        dice = Dice(seed, story.arrival_of(character))
        self.story, self._posts = story, Posts(story, dice)
        self.lore = lore_of(story, registry, character, dice, self._posts)
        self.router = Router(story.station, story.station.walkable)
        self._personas: dict[StableId, Persona] = {}

    def profile(self, person: StableId) -> Person:
        return self.story.cast[self.lore.registry.alias_of(person)]

    def post(self, person: StableId, stop: Stop | None) -> Position | None:
        return self._posts.of_stop(person, self.profile(person), stop)

    def mind(self, state: MindState, body: Figure, emit: Callable[[KnowledgeEvent], None]) -> Mind:
        person = body.id
        if person not in self._personas:
            alias = self.lore.registry.alias_of(person)
            self._personas[person] = _persona(alias, self.story, self.lore, partial(self.post, person))
        kind = Player if person == self.lore.player else Mind
        chart = Chart(self.story.station, self.router, state.recall)
        return kind(self.lore, self._personas[person], state, chart, body, emit)


def _persona(
    alias: str, story: Story, lore: Lore, post_for: Callable[[Stop | None], Position | None]
) -> Persona:
    lines = defaultdict(list)
    for line in story.dialogue:
        if (alias in line.speaker or ANYONE in line.speaker) and lore.in_this_game(line.character):
            for occasion in prompts_of(line):
                lines[occasion].append(line)
    played = alias == lore.character
    beats = {
        beat.id: beat
        for beat in story.beats
        if alias in beat.who and (beat.character == alias if played else lore.in_this_game(beat.character))
    }
    clauses = [clause for beat in beats.values() for clause in affirmed(beat.when)]
    thoughts = defaultdict(list)
    for thought in story.monologue if played else ():
        if lore.in_this_game(thought.character):
            thoughts[thought.trigger].append(thought)
    return Persona(
        alias,
        story.cast[alias],
        post_for,
        {occasion: tuple(found) for occasion, found in lines.items()},
        beats,
        frozenset(clause.sees for clause in clauses if isinstance(clause, Sees)),
        tuple(triangle for triangle in story.triangles if alias in triangle.members),
        {trigger: tuple(found) for trigger, found in thoughts.items()},
        tuple(lead for lead in story.leads if played and lore.in_this_game(lead.character)),
        tuple(one for one in story.questions if played and lore.in_this_game(one.character)),
        tuple(
            one for one in story.endings if one.judge in (alias, None) and lore.in_this_game(one.character)
        ),
    )
