"""The second half of a tick: everyone perceives what was done, and their minds take it in."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial

from game.knowledge import EventQueue
from game.mind import turn
from game.mind.intents import Utterance
from game.mind.mind import REFLECT_EVERY, Mind
from game.mind.perceive.hearing import receive_notice
from game.mind.perceive.stays import note_own_place
from game.mind.player import reactions
from game.mind.player.belongings import stop_for_things
from game.mind.player.player import Player
from game.sim.perception import Perception
from game.sim.population import Population
from game.sim.witnessing import Witnessing
from game.story.plot import Notice
from game.world.world import World


class Intake:
    def __init__(
        self,
        world: World,
        population: Population,
        player: Player,
        perception: Perception,
        witnessing: Witnessing,
        queue: EventQueue,
        notices: Iterable[Notice],
    ) -> None:
        self._world, self._population, self._minds = world, population, population.active
        self._player, self._perception, self._witnessing, self._queue = player, perception, witnessing, queue
        self._notices: dict[int, list[Notice]] = defaultdict(list)
        for notice in notices:
            if player.lore.in_this_game(notice.character):
                self._notices[max(notice.time, 0)].append(notice)
        self._just_loaded = True

    def run(self, tick: int, utterances: Iterable[Utterance]) -> None:
        self._population.record_company(tick)
        self._look(tick)
        for utterance in utterances:
            self._perception.carry(utterance, self._world.figures[utterance.speaker].position, tick)
        for notice in self._notices.get(tick, ()):
            self._announce(notice)
        self.drain()
        if tick % REFLECT_EVERY == 0:
            for person, mind in self._minds.items():
                mind.graph.decay(tick, self._population.thresholds(person))

    def drain(self) -> None:
        """Write each waiting event to its observer's graph, and let them react to it."""
        minds, player = self._minds, self._player
        for event in self._queue.drain(self._population.graphs.__getitem__):
            if event.observer is not None:
                turn.react(minds[event.observer], event)
                if event.observer == player.id:
                    reactions.react(player, event)
                    stop_for_things(player, event)

    def _look(self, tick: int) -> None:
        world = self._world
        self._perception.look(tick)
        self._perception.listen_for_footsteps(tick)
        self._witnessing.look(tick)
        for person in world.changed:
            if mind := self._minds.get(person):
                self._take_in_surroundings(mind)
        if self._just_loaded:
            # A format 1 save holds no stays, so after a load everyone notes their place. Twice does no harm.
            for mind in self._minds.values():
                note_own_place(mind, mind.id in world.listeners)
            self._just_loaded = False
        world.changed.clear()

    def _take_in_surroundings(self, mind: Mind) -> None:
        """For someone whose body has changed."""
        sight = self._perception.sight
        if not mind.chart.complete:
            mind.chart.see(sight.field(mind.id), mind.position)
        if mind is self._player:
            reactions.find_objects(self._player, partial(sight.has_in_field, mind.id))
        note_own_place(mind, mind.id in self._world.listeners)

    def _announce(self, notice: Notice) -> None:
        origin, acoustics = notice.at, self._perception.acoustics
        hearers = dict(acoustics.earshot(origin, loud=True)) if origin else self._minds
        for person in hearers:
            receive_notice(self._minds[person], notice)
        self._population.post_notice(notice, lambda place: origin is None or acoustics.carries(origin, place))
