"""Who is active, who is in the background and who is away. A mind survives every move whole."""

from collections.abc import Callable

import numpy as np
from attrs import evolve, frozen

from game.core.figure import Figure, Manner
from game.core.geometry import Facing, Position, tiles_apart
from game.core.ids import StableId
from game.core.packing import pack, unpack
from game.knowledge import DecayThresholds, EventQueue, KnowledgeEvent, KnowledgeGraph
from game.knowledge.levels import KNOWS_OF
from game.knowledge.remembering import note_stay
from game.mind.mind import Mind
from game.mind.move.walking import halt
from game.mind.perceive.hearing import receive_notice
from game.mind.perceive.sight import close_eyes
from game.mind.plans.routine import catch_up_with_routine
from game.mind.state import MindState
from game.mind.talk.repertoire import repertoire_of
from game.mind.talk.speech import end_talk
from game.mind.temper import show_feelings
from game.mind.turn import react
from game.sim.casting import Casting
from game.sim.company import Company
from game.sim.starting import starting_state
from game.sim.state import Dormant, SimState
from game.story.grants import facts_in
from game.story.people import Tier
from game.story.plot import Notice
from game.story.station import MAX_MAP_SIDE
from game.world.world import World

_BACKGROUND_SLOWNESS = 2


@frozen
class _Search:
    centre: Position
    reach: int
    found: list[StableId]
    leeway: int
    """How far the centre can move with no change in what is found."""


class Population:
    """How people are packed and unpacked. `Tiers` decides when."""

    def __init__(self, casting: Casting, world: World, queue: EventQueue, state: SimState) -> None:
        story, lore, self._casting = casting.story, casting.lore, casting
        self._story, self._lore, self._world, self._queue = story, lore, world, queue
        self.active: dict[StableId, Mind] = {}
        """In order of id."""
        self.graphs: dict[StableId, KnowledgeGraph] = {}
        """Those of the active."""
        self.dormant = state.dormant
        self.background = frozenset(
            lore.ids[alias]
            for alias, person in story.cast.items()
            if person.tier is Tier.BACKGROUND and alias != lore.character
        )
        """Everyone in the background tier, whether they are active or dormant just now."""
        self.moved: set[StableId] = set()
        """Whose dormant record has changed, or gone, since a reader last cleared this."""
        self.company = Company(casting, world, self.dormant, state.stints)
        self._unrecorded = set(state.minds)
        """Who may have moved without `company` knowing, besides those in `world.changed`."""
        self._recorded_until = state.tick
        self.narrated = False
        self._slow = story.tuning.thresholds.slowed(_BACKGROUND_SLOWNESS)
        self._dormant_queue = EventQueue()
        self._aboard = np.zeros(len(lore.ids) + 1, dtype=np.bool_)
        self._xs, self._ys = np.zeros((2, len(lore.ids) + 1), dtype=np.int16)
        self._last_search: _Search | None = None
        for person, sleeper in self.dormant.items():
            self.lodge(person, sleeper)
        for person, mind_state in state.minds.items():
            figure = state.figures[person]
            world.put(person, figure.position, figure.facing, figure.manner)
            self.active[person] = self._mind(mind_state, world.figures[person], state.tick, queue)
            self.graphs[person] = mind_state.graph
        # Being put back is no change: otherwise everyone would look up at everyone after a load.
        world.changed = set(state.unperceived)
        for alias in sorted(story.cast):
            if lore.ids[alias] not in self.active and lore.ids[alias] not in self.dormant:
                self._add_newcomer(alias, state.tick)

    def thresholds(self, person: StableId) -> DecayThresholds:
        """How fast the person forgets.

        The background tier forgets slowly even while active: decay goes by elapsed time, so a change of speed
        would apply to the past as well.
        """
        return self._slow if person in self.background else self._story.tuning.thresholds

    def sleepers_near(self, centre: Position, reach: int) -> list[StableId]:
        """The dormant who are aboard, in the square around a tile; nearest first."""
        last = self._last_search
        if last is None or last.reach != reach or tiles_apart(last.centre, centre) > last.leeway:
            apart = np.maximum(np.abs(self._xs - centre[0]), np.abs(self._ys - centre[1]))
            near = np.flatnonzero(self._aboard & (apart <= reach))
            found = near[np.argsort(apart[near], kind="stable")].tolist()
            nearest = int(apart.min(where=self._aboard, initial=MAX_MAP_SIDE))
            last = self._last_search = _Search(centre, reach, found, max(nearest - reach - 1, 0))
        return last.found

    def visit(self, person: StableId, tick: int) -> Mind:
        """A dormant mind, unpacked and up to date. Changes to it are lost unless it is given to `store`."""
        sleeper = self.dormant[person]
        manner = Manner(zones=self._story.station.zones_at(sleeper.position))
        body = Figure(person, sleeper.position, Facing.S, manner)
        mind = self._mind(unpack(MindState, sleeper.mind), body, tick, self._dormant_queue)
        for notice in map(self._story.lines.get, sleeper.unread):
            if isinstance(notice, Notice):
                mind.tick = min(max(notice.time, 0), tick)
                receive_notice(mind, notice)
                self.settle(mind)
        mind.tick = tick
        mind.graph.decay(tick, self.thresholds(person))
        return mind

    def catch_up(self, person: StableId, tick: int) -> Mind:
        """Like `visit`, but the mind also learns whom it has been with, which is too slow to do always."""
        mind = self.visit(person, tick)
        for event in self.company.missed_by(person, self._recorded_until):
            mind.emit(event)
        self.settle(mind)
        mind.graph.decay(tick, self.thresholds(person))
        return mind

    def record_company(self, tick: int) -> None:
        if self.background:
            self.company.record(self._unrecorded | self._world.changed, tick)
        self._unrecorded.clear()
        self._recorded_until = tick

    def let_witness(self, person: StableId, event: KnowledgeEvent) -> None:
        """Deliver an event to a dormant person."""
        mind = self.catch_up(person, event.tick)
        mind.emit(event)
        self.settle(mind)
        self.store(mind)
        self.dormant[person].since = event.tick + 1

    def settle(self, *visited: Mind) -> None:
        """Let visited minds take in whatever has been emitted to them."""
        minds = {mind.id: mind for mind in visited}
        for event in self._dormant_queue.drain(lambda person: minds[person].graph):
            if event.observer is not None:
                react(minds[event.observer], event)

    def store(self, mind: Mind) -> None:
        old = self.dormant[mind.id]
        self.dormant[mind.id] = _packed(mind, old.position, old.aboard, old.for_good, old.since)
        self.moved.add(mind.id)

    def lodge(self, person: StableId, sleeper: Dormant) -> None:
        self.dormant[person] = sleeper
        self._aboard[person] = sleeper.aboard
        self._xs[person], self._ys[person] = sleeper.position
        self._last_search = None
        self.moved.add(person)
        self._unrecorded.add(person)

    def post_notice(self, notice: Notice, reaches: Callable[[Position], bool]) -> None:
        """Leave the notice on each dormant person's insert, to be read when their mind is next unpacked."""
        news = dict.fromkeys(facts_in(notice.knowledge_grant), KNOWS_OF)
        for person, sleeper in self.dormant.items():
            if sleeper.aboard and reaches(sleeper.position):
                known = sleeper.repertoire
                sleeper.repertoire = evolve(known, holds=news | known.holds, tells=known.tells | news)
                sleeper.unread += (notice.id,)
                self.moved.add(person)

    def wake(self, person: StableId, tick: int, position: Position | None = None) -> Mind | None:
        """Make a dormant person active, by default on the nearest free tile.

        Returns None if there is none.
        """
        position = position or self._world.free_tile_near(self.dormant[person].position)
        if position is None:
            return None
        mind = self.catch_up(person, tick)
        mind.emit = self._queue.push
        del self.dormant[person]
        self._aboard[person], self._last_search = False, None
        self.moved.add(person)
        catch_up_with_routine(mind)
        self._embody(mind, position, mind.agenda.post_facing or mind.person.facing)
        mind.stir()
        return mind

    def put_away(
        self, mind: Mind, *, aboard: bool, for_good: bool = False, at: Position | None = None
    ) -> None:
        end_talk(mind)
        halt(mind)
        mind.agenda.using = None
        close_eyes(mind)
        if not aboard:
            note_stay(mind.graph, None, mind.tick + 1, stopped=False)
        mind.recall.mean_to_disclose([])
        self._world.remove(mind.id)
        del self.active[mind.id], self.graphs[mind.id]
        self.lodge(mind.id, _packed(mind, at or mind.position, aboard, for_good, self._recorded_until + 1))

    def keep_off_stage(self, mind: Mind) -> None:
        """Take someone out of the world until `bring_on`. Call it before the first tick is perceived."""
        self._world.remove(mind.id)
        del self.active[mind.id], self.graphs[mind.id]

    def bring_on(self, mind: Mind, tick: int) -> None:
        mind.tick = tick
        self._embody(mind, self._world.free_tile_near(mind.position) or mind.position, mind.body.facing)

    def _add_newcomer(self, alias: str, tick: int) -> None:
        person, profile = self._lore.ids[alias], self._story.cast[alias]
        state = starting_state(alias, self._story, self._lore)
        mind = self._mind(state, Figure(person, profile.at), tick, self._queue)
        stop = None if person == self._lore.player else profile.stop_at(tick)
        # Someone who sets out for the exit as the game begins has yet to get there.
        away = bool(stop and stop.away and (stop.from_ < tick or not (stop.at or stop.zone)))
        position = None if away or person in self.background else self._world.free_tile_near(profile.at)
        if position is None:
            post = self._casting.post(person, stop) or profile.at
            self.lodge(person, _packed(mind, post, aboard=not (stop and stop.away)))
        else:
            self._embody(mind, position, profile.facing)

    def _embody(self, mind: Mind, position: Position, facing: Facing) -> None:
        show_feelings(mind)
        manner = Manner(
            mind.person.looks,
            activity=mind.agenda.activity,
            tell=mind.temper.tell,
            features=mind.person.features,
        )
        self._world.put(mind.id, position, facing, manner)
        mind.feel(self._world.figures[mind.id])
        out_of_order = bool(self.active) and next(reversed(self.active)) > mind.id
        self.active[mind.id], self.graphs[mind.id] = mind, mind.graph
        if out_of_order:
            ordered = sorted(self.active.items())
            self.active.clear()
            self.active.update(ordered)

    def _mind(self, state: MindState, body: Figure, tick: int, queue: EventQueue) -> Mind:
        mind = self._casting.mind(state, body, queue.push)
        mind.tick = tick
        if self.narrated:
            mind.log = []
        return mind


def _packed(mind: Mind, position: Position, aboard: bool, for_good: bool = False, since: int = 0) -> Dormant:
    return Dormant(pack(mind.state), position, aboard, for_good, repertoire_of(mind), since=since)
