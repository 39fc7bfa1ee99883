"""Who is active, who is in the background and who is away. A mind survives every move whole."""

from collections import defaultdict

import numpy as np

from game.core.figure import Figure, Manner
from game.core.geometry import Facing, Position, tiles_apart
from game.core.ids import StableId
from game.core.packing import pack, unpack
from game.knowledge import DecayThresholds, EventQueue
from game.mind.lore import Lore
from game.mind.mind import Mind
from game.mind.persona import Persona, persona_of, starting_state
from game.mind.speaking import end_talk
from game.mind.state import MindState
from game.mind.temper import show_feelings
from game.mind.walking import halt
from game.sim.state import Dormant, SimState
from game.story.people import Stop, Tier
from game.story.story import Story
from game.world.world import World

_BACKGROUND_SLOWNESS = 2
_SLEEP_MARGIN = 8
"""Further than the wake range, so that nobody on its edge is packed and unpacked at each step."""


class Population:
    def __init__(self, story: Story, lore: Lore, world: World, queue: EventQueue, state: SimState) -> None:
        self._story, self._lore, self._world, self._queue = story, lore, world, queue
        self.active: dict[StableId, Mind] = {}
        """In order of id."""
        self.dormant = state.dormant
        self.moved: set[StableId] = set()
        """Whose dormant record has changed, or gone, since a reader last cleared this."""
        self.narrated = False
        self._personas: dict[StableId, Persona] = {}
        self._slow = story.tuning.thresholds.slowed(_BACKGROUND_SLOWNESS)
        self._aboard = np.zeros(len(world.xs), dtype=np.bool_)
        self._positions = np.zeros((len(world.xs), 2), dtype=np.intp)
        self._stops: dict[int, list[tuple[StableId, Stop]]] = defaultdict(list)
        for alias, person in sorted(lore.ids.items(), key=lambda item: item[1]):
            for stop in story.cast[alias].routine if alias in story.cast else ():
                self._stops[stop.from_].append((person, stop))
        for person, sleeper in self.dormant.items():
            self._track(person, sleeper)
        for person, mind_state in state.minds.items():
            figure = state.figures[person]
            world.put(person, figure.position, figure.facing, figure.manner)
            self.active[person] = self._mind(person, mind_state, world.figures[person], state.tick)
        # Being put back is no change: otherwise everyone would look up at everyone after a load.
        world.changed = set(state.unperceived)
        for alias in sorted(story.cast):
            if lore.ids[alias] not in self.active and lore.ids[alias] not in self.dormant:
                self._add_newcomer(alias, state.tick)

    def in_background(self, person: StableId) -> bool:
        return person != self._lore.player and self._lore.profile(person).tier is Tier.BACKGROUND

    def thresholds(self, person: StableId) -> DecayThresholds:
        """Slow even while active: decay is reckoned from elapsed time, so a change of speed would reach back."""
        return self._slow if self.in_background(person) else self._story.tuning.thresholds

    def visit(self, person: StableId, tick: int) -> Mind:
        """A dormant mind, unpacked and up to date. Changes to it are lost unless it is given to `store`."""
        sleeper = self.dormant[person]
        state = unpack(MindState, sleeper.mind)
        state.graph.decay(tick, self.thresholds(person))
        body = Figure(
            person, sleeper.position, Facing.S, Manner(zones=self._story.station.zones_at(sleeper.position))
        )
        return self._mind(person, state, body, tick)

    def store(self, mind: Mind) -> None:
        self.dormant[mind.id].mind = pack(mind.state)
        self.moved.add(mind.id)

    def wake(self, person: StableId, tick: int) -> Mind | None:
        """None if there is nowhere for them to stand."""
        position = self._world.free_tile_near(self.dormant[person].position)
        if position is None:
            return None
        mind = self.visit(person, tick)
        del self.dormant[person]
        self._aboard[person] = False
        self.moved.add(person)
        self._embody(mind, position, mind.agenda.post_facing or mind.person.facing)
        mind.stir()
        return mind

    def put_away(self, mind: Mind, *, aboard: bool, for_good: bool = False) -> None:
        end_talk(mind)
        halt(mind)
        for other in sorted(mind.view):
            mind.graph.observe_entity_leaving_los(other, mind.tick + 1, self._story.tuning.glance_ticks)
        mind.view.clear()
        mind.recall.to_disclose.clear()
        self._world.remove(mind.id)
        del self.active[mind.id]
        self._track(mind.id, Dormant(pack(mind.state), mind.position, aboard, for_good))

    def shift_tiers(self, tick: int, tidy: bool) -> None:
        """Move the dormant along their routines and wake those near the player; if `tidy`, pack the far-off."""
        here, reach = self._world.figures[self._lore.player].position, self._story.tuning.wake_range
        for person, stop in self._stops.get(tick, ()):
            if person in self.dormant and not self.dormant[person].for_good:
                self._keep_stop(person, stop, tick, here)
        if self.dormant:
            near = self._aboard & (np.abs(self._positions - here).max(axis=1) <= reach)
            for sleeper in np.flatnonzero(near).tolist():
                self.wake(StableId(sleeper), tick)
        for mind in list(self.active.values()) if tidy else ():
            idle = not (mind.agenda.walking or mind.agenda.talk or mind.agenda.errands)
            if (
                idle
                and self.in_background(mind.id)
                and tiles_apart(mind.position, here) > reach + _SLEEP_MARGIN
            ):
                self.put_away(mind, aboard=True)

    def _keep_stop(self, person: StableId, stop: Stop, tick: int, player_at: Position) -> None:
        sleeper = self.dormant[person]
        post = self._lore.post(person, stop) or sleeper.position
        would_be_seen = tiles_apart(post, player_at) <= self._story.tuning.wake_range
        if not stop.away and (would_be_seen or not self.in_background(person)):
            self.wake(person, tick)
        else:
            self._track(person, Dormant(sleeper.mind, post, not stop.away))

    def _track(self, person: StableId, sleeper: Dormant) -> None:
        self.dormant[person] = sleeper
        self._aboard[person], self._positions[person] = sleeper.aboard, sleeper.position
        self.moved.add(person)

    def _add_newcomer(self, alias: str, tick: int) -> None:
        person, profile = self._lore.ids[alias], self._story.cast[alias]
        state = starting_state(alias, self._story, self._lore)
        position = None if self.in_background(person) else self._world.free_tile_near(profile.at)
        if position is None:
            stop = profile.stop_at(tick)
            post = self._lore.post(person, stop) or profile.at
            self._track(person, Dormant(pack(state), post, not (stop and stop.away)))
        else:
            self._embody(self._mind(person, state, Figure(person, position), tick), position, profile.facing)

    def _embody(self, mind: Mind, position: Position, facing: Facing) -> None:
        show_feelings(mind)
        manner = Manner(mind.person.looks, activity=mind.agenda.activity, tell=mind.temper.tell)
        self._world.put(mind.id, position, facing, manner)
        mind.body = self._world.figures[mind.id]
        out_of_order = bool(self.active) and next(reversed(self.active)) > mind.id
        self.active[mind.id] = mind
        if out_of_order:
            ordered = sorted(self.active.items())
            self.active.clear()
            self.active.update(ordered)

    def _mind(self, person: StableId, state: MindState, body: Figure, tick: int) -> Mind:
        if person not in self._personas:
            self._personas[person] = persona_of(self._lore.registry.alias_of(person), self._story, self._lore)
        mind = Mind(self._lore, self._personas[person], state, body, self._queue.push)
        mind.tick = tick
        if self.narrated:
            mind.log = []
        return mind
