"""Who sees a deed, a thing or a shape, and how much of it. Like all perception, it only emits events."""

from collections import defaultdict
from functools import partial

from attrs import evolve

from game.core.clock import TICKS_PER_MINUTE
from game.core.figure import Figure, Shape
from game.core.geometry import tiles_apart
from game.core.ids import StableId
from game.knowledge import Deed, Description, EventQueue, Spot, Verb
from game.mind.perceive.deeds import DeedSeen
from game.mind.perceive.shapes import ShapesSeen
from game.mind.perceive.things import PocketFoundEmpty, ThingsSeen, where_things_would_show
from game.sim.deeds import Deeds
from game.sim.population import Population
from game.sim.state import DeedUnderWay
from game.story.story import Story
from game.world.sight import Sight
from game.world.world import World


def shapes_by_observer(sight: Sight, world: World) -> dict[StableId, list[Shape]]:
    """The shapes that each observer sees.

    They go by position, as an order by id would hint at who they are.
    """
    shapes = defaultdict(list)
    for observer, subject in sight.shapes:
        if figure := world.figures.get(subject):
            shapes[observer].append(shape_of(figure))
    return {observer: sorted(seen) for observer, seen in shapes.items()}


def shape_of(figure: Figure) -> Shape:
    return Shape(figure.position, figure.manner.zones, figure.manner.passing, figure.manner.features[:1])


def as_witnessed(
    deed: Deed, spot: Spot | None, witness: StableId, shape: Shape | None, sees_taker: bool
) -> DeedSeen:
    """The deed as one witness saw it. `shape` is given if they could not make out the doer."""
    seen = evolve(deed, author=witness, to=deed.to if sees_taker else None)
    if shape:
        seen = evolve(seen, doer=None, seen_as=Description(shape.features))
    if spot and spot.holder not in (None, seen.doer, seen.to):
        spot = None
    return DeedSeen(witness, deed.end, seen, spot)


def _unfelt(done: DeedUnderWay) -> DeedUnderWay:
    """Anybody may see a pocket picked, except its owner."""
    if done.deed.verb is not Verb.TOOK or done.deed.to is None:
        return done
    witnesses = {one: plainly for one, plainly in done.witnesses.items() if one != done.deed.to}
    return evolve(done, deed=evolve(done.deed, to=None), witnesses=witnesses)


class Witnessing:
    def __init__(
        self,
        story: Story,
        world: World,
        population: Population,
        sight: Sight,
        deeds: Deeds,
        queue: EventQueue,
    ) -> None:
        self._story, self._world, self._population = story, world, population
        self._minds = population.active
        self._sight, self._deeds, self._queue = sight, deeds, queue

    def look(self, tick: int) -> None:
        """Emit this tick's shapes, deeds and things. Call it after people's sightings of each other."""
        for observer, shapes in shapes_by_observer(self._sight, self._world).items():
            self._queue.push(ShapesSeen(observer, tick, shapes))
        for current in (*self._deeds.under_way.values(), *self._deeds.done):
            self._note_witnesses(current)
        for done in self._deeds.done:
            self._report(_unfelt(done))
        if self._story.items:
            self._look_at_things(tick)
        if tick % TICKS_PER_MINUTE == 0:
            self._feel_pockets(tick)

    def _note_witnesses(self, current: DeedUnderWay) -> None:
        doer = current.deed.doer
        assert doer is not None
        for observer, subject in self._sight.shapes:
            if subject == doer:
                current.witnesses.setdefault(observer, False)
        current.witnesses |= dict.fromkeys(self._sight.watchers_of(doer), True)

    def _report(self, done: DeedUnderWay) -> None:
        deed = done.deed
        assert deed.doer is not None
        spot, shape = self._deeds.things.spots.get(deed.item), shape_of(self._world.figures[deed.doer])
        parties = [deed.doer] if deed.to is None else [deed.doer, deed.to]
        onlookers = self._sight.watchers_of(deed.to) if deed.verb is Verb.GAVE and deed.to else []
        for witness, plainly in sorted((done.witnesses | dict.fromkeys(parties, True)).items()):
            if witness in self._minds:
                sees_taker = witness in parties or witness in onlookers
                self._queue.push(as_witnessed(deed, spot, witness, None if plainly else shape, sees_taker))
        self._report_to_sleepers(done, spot, shape)

    def _report_to_sleepers(self, done: DeedUnderWay, spot: Spot | None, shape: Shape) -> None:
        """Dormant people see whatever is done in their zone, as far as the light allows."""
        station, population = self._world.station, self._population
        zones = station.zones_at(done.position)
        for witness in population.company.stints.sleepers_in(zones[0] if zones else ""):
            is_hidden = partial(station.is_too_dim, population.dormant[witness].position)
            taker = None if done.deed.to is None else self._world.figures[done.deed.to]
            sees_taker = taker is not None and not is_hidden(taker.position)
            seen = as_witnessed(
                done.deed, spot, witness, shape if is_hidden(done.position) else None, sees_taker
            )
            population.let_witness(witness, seen)

    def _look_at_things(self, tick: int) -> None:
        sight = self._sight
        found: dict[StableId, dict[str, Spot]] = defaultdict(dict)
        for item, spot in self._deeds.things.spots.items():
            for observer in self._who_sees(item, spot) if spot.tile or spot.holder else ():
                found[observer][item] = spot
        for person, mind in self._minds.items():
            tiles, borne = where_things_would_show(mind) if mind.graph.past.items else ((), False)
            tiles = tiles and [tile for tile in tiles if sight.makes_out(person, tile)]
            if person in found or tiles or borne:
                self._queue.push(ThingsSeen(person, tick, found[person], tiles))

    def _feel_pockets(self, tick: int) -> None:
        """Nobody misses what was lifted from them until the thief has got clear."""
        reach, figures = self._story.tuning.medium_range, self._world.figures
        for person, mind in self._minds.items():
            for item in mind.carried():
                holder = self._deeds.things.spots[item].holder
                thief = None if holder is None else figures.get(holder)
                if thief is None or tiles_apart(thief.position, mind.position) > reach:
                    self._queue.push(PocketFoundEmpty(person, tick, item))

    def _who_sees(self, item: str, spot: Spot) -> list[StableId]:
        if tile := spot.tile:
            return [one for one in self._world.grid.around(tile) if self._sight.makes_out(one, tile)]
        return self._sight.watchers_of(spot.holder) if spot.holder and self._story.items[item].bulky else []
