"""When people wake, and when they are packed away. Neither happens where the player could see it."""

from collections import defaultdict

from attrs import evolve

from game.core.geometry import Position, tiles_apart
from game.core.ids import StableId
from game.core.optics import shadowcast, tiles_of
from game.mind.mind import Mind
from game.mind.plans.routine import take_post
from game.mind.talk import gossip
from game.sim.casting import Casting
from game.sim.population import Population
from game.story.people import Stop
from game.world.world import World

_TIDY_EVERY = 10
_WAKINGS_PER_TICK = 4
_SLEEP_MARGIN = 8
"""How far beyond the wake range people are packed, so that nobody on its edge flickers in and out."""
_CALLS_EVERY = 5
"""An active person looks for a dormant friend beside them once in this many tidyings."""


class Tiers:
    def __init__(self, casting: Casting, world: World, population: Population) -> None:
        story, lore, self._casting = casting.story, casting.lore, casting
        self._lore, self._world, self._population = lore, world, population
        self._out_of_sight = lore.tuning.sight_radius + 2
        self._reach = max(lore.tuning.wake_range, self._out_of_sight)
        self._stops: dict[int, list[StableId]] = defaultdict(list)
        for person in sorted(lore.ids[alias] for alias in story.cast):
            for tick in sorted({stop.from_ for stop in casting.profile(person).routine}):
                self._stops[tick].append(person)
        self._regulars = {lore.ids[alias] for alias in story.cast} - population.background - {lore.player}
        self._exposed: tuple[Position, frozenset[Position]] | None = None

    def set_scene(self, tick: int) -> None:
        """Wake the people near a player who has just appeared. This once, they may appear in plain view."""
        for person in self._population.sleepers_near(self._here, self._reach)[: self._room()]:
            self._wake(person, tick, frozenset())

    def shift(self, tick: int) -> None:
        dormant = self._population.dormant
        if tick % _TIDY_EVERY == 0:
            self._pack_the_far_off(tick)
        if not dormant:
            return
        for person in self._stops.get(tick, ()):
            stop = self._casting.profile(person).stop_at(tick)
            if stop and person in dormant and not dormant[person].for_good:
                self._keep_stop(person, stop, tick)
        self._wake_the_near(tick)
        if tick % _TIDY_EVERY == 0:
            self._make_calls(tick)

    @property
    def _here(self) -> Position:
        """Where the player is, or will arrive."""
        figure = self._world.figures.get(self._lore.player)
        return figure.position if figure else self._casting.profile(self._lore.player).at

    def _room(self) -> int:
        """How many more background people may be active."""
        population = self._population
        return max(
            self._lore.tuning.most_awake - len(population.background.intersection(population.active)), 0
        )

    def _in_view(self) -> frozenset[Position]:
        """Every tile that the player would see by turning round."""
        here, station = self._here, self._world.station
        if self._exposed is None or self._exposed[0] != here:
            lines = shadowcast(station.transparent, here, self._out_of_sight - 1, station.seams)
            # From a doorway, some people are seen only because they can see the doorway.
            self._exposed = here, frozenset(tiles_of(lines | station.is_door(here), here))
        return self._exposed[1]

    def _keep_stop(self, person: StableId, stop: Stop, tick: int) -> None:
        """Move a dormant person to their next stop. They walk if the player would see them arrive."""
        population, sleeper = self._population, self._population.dormant[person]
        post = self._casting.post(person, stop) or sleeper.position
        will_be_seen = tiles_apart(post, self._here) <= self._reach and (sleeper.aboard or not stop.away)
        walks = (will_be_seen and self._room()) if person in population.background else not stop.away
        if walks:
            position = self._world.free_tile_near(sleeper.position, self._in_view())
            # With nowhere hidden to come in by, someone returning has to appear where they left.
            if (position or not sleeper.aboard) and population.wake(person, tick, position):
                return
        population.lodge(person, evolve(sleeper, position=post, aboard=not stop.away))

    def _wake_the_near(self, tick: int) -> None:
        near = self._population.sleepers_near(self._here, self._reach)
        if not near:
            return
        near = near[: self._room()]
        # In rotation, so that a few with nowhere to stand do not hold up the rest.
        first = tick * _WAKINGS_PER_TICK % max(len(near), 1)
        for person in (near[first:] + near[:first])[:_WAKINGS_PER_TICK]:
            self._wake(person, tick, self._in_view())

    def _wake(self, person: StableId, tick: int, in_view: frozenset[Position]) -> None:
        """Wake someone out of the player's view, and have them walk to their place.

        If their place is taken, they settle for the nearest free tile in the same zone.
        """
        place, zones_at = self._population.dormant[person].position, self._world.station.zones_at
        position, taken = self._world.free_tile_near(place, in_view), place in self._world.occupants
        if position is None:
            return
        settles = taken and zones_at(position) == zones_at(place) and place not in in_view
        if taken and not settles and place not in in_view:
            return
        mind = self._population.wake(person, tick, position)
        if mind:
            take_post(mind, position if settles else place, mind.agenda.post_facing)

    def _make_calls(self, tick: int) -> None:
        """Wake any of the active tier who found no room, and the friends who stand beside anyone awake."""
        population, turn = self._population, tick // _TIDY_EVERY % _CALLS_EVERY
        due = [person for person in self._regulars.union(population.active) if person % _CALLS_EVERY == turn]
        for person in sorted(due):
            mind = population.active.get(person)
            if mind is None and population.dormant[person].aboard:
                self._wake(person, tick, self._in_view())
            elif mind and population.background and gossip.is_free_to_chat(mind):
                self._wake_a_friend(mind, tick)

    def _wake_a_friend(self, mind: Mind, tick: int) -> None:
        dormant = self._population.dormant
        for other in sorted(self._population.background.intersection(mind.graph.entities)):
            sleeper = dormant.get(other)
            if (
                sleeper
                and sleeper.aboard
                and tiles_apart(sleeper.position, mind.position) <= self._lore.tuning.talk_range
                and mind.id in sleeper.repertoire.acquaintances
                and gossip.would_chat_with(mind, other)
                and self._room()
            ):
                self._wake(other, tick, self._in_view())
                return

    def _pack_the_far_off(self, tick: int) -> None:
        population, here = self._population, self._here
        limit = self._reach + _SLEEP_MARGIN
        if not self._room() and (waiting := population.sleepers_near(here, self._reach)):
            nearest = tiles_apart(population.dormant[waiting[0]].position, here)
            limit = max(nearest + _SLEEP_MARGIN, self._out_of_sight)
        for person in sorted(population.background.intersection(population.active)):
            mind = population.active[person]
            agenda, stop = mind.agenda, mind.person.stop_at(tick)
            busy = agenda.talk or agenda.errands or (stop and (stop.away or stop.from_ != agenda.stop_began))
            if not busy and min(tiles_apart(mind.position, here), tiles_apart(agenda.post, here)) > limit:
                population.put_away(mind, aboard=True, at=agenda.post)
