"""A game, one tick at a time."""

from collections.abc import Callable
from typing import cast

from game.core.clock import MAX_TICKS
from game.core.errors import ReachError, RefusedError, unknown_name
from game.core.ids import EntityRegistry, StableId
from game.knowledge import EventQueue, KnowledgeGraph, KnowledgeIndex
from game.knowledge.aliases import accept_aliases
from game.knowledge.testimony import all_testimony
from game.mind import words
from game.mind.mind import Mind
from game.mind.player import obeying, orders, pursuit, reactions, theories, thoughts
from game.mind.player.notebook import build_notebook
from game.mind.player.player import Player
from game.mind.player.snapshot import Senses, build_snapshot
from game.mind.state import Cue, Order
from game.protocol.commands import Command, Note, StagePlace, Staging, Theorising
from game.protocol.notebook import Notebook
from game.protocol.snapshot import Snapshot
from game.sim.acting import Acting
from game.sim.background import BackgroundGossip
from game.sim.belongings import hand_out
from game.sim.briefing import briefing
from game.sim.casting import Casting
from game.sim.deeds import Deeds
from game.sim.endings import choose_ending
from game.sim.intake import Intake
from game.sim.perception import Perception
from game.sim.population import Population
from game.sim.staging import stage
from game.sim.state import SimState
from game.sim.tiers import Tiers
from game.sim.witnessing import Witnessing
from game.story.lines import Trigger
from game.story.story import Story
from game.world.things import Things
from game.world.world import World


class Simulation:
    def __init__(self, story: Story, state: SimState) -> None:
        """Carry on from a state, which is taken over. Anyone whom the story has gained since joins it."""
        self.story, self.registry = story, state.registry
        self.character, self.seed = state.character, state.seed
        self.tick, self.ending, self.staged = state.tick, state.ending, state.staged
        for alias in sorted(story.cast):
            self.registry.register(alias)
        self.casting = Casting(story, self.registry, state.character, state.seed)
        self.lore = self.casting.lore
        self.queue = EventQueue()
        self.world = World(story.station, max(story.tuning.sight_radius, story.tuning.medium_range))
        self.world.listeners.update(state.listeners)
        self.door_logs = state.door_logs
        for thing in story.objects.values():
            if thing.logs and thing.logs not in story.station.locks:
                self.door_logs.watch(thing.logs)
        self.population = Population(self.casting, self.world, self.queue, state)
        self.minds = self.population.active
        self.lore.had_sleepers = self.population.company.had_sleepers
        self.things = Things(story, self.registry, state.items, state.traces)
        hand_out(self.things, story, self.population, self.lore, self.tick)
        self.player = cast(Player, self.minds[self.lore.player])
        self.log = self.player.log = state.log
        self.perception = Perception(self.world, story.tuning, self.minds, self.queue)
        self.deeds = Deeds(story, self.world, self.minds, self.things, self.door_logs, state.deeds)
        self._acting = Acting(self.lore, self.world, self.minds, self.perception.acoustics, self.deeds)
        witnessing = Witnessing(
            story, self.world, self.population, self.perception.sight, self.deeds, self.queue
        )
        self._intake = Intake(
            self.world, self.population, self.player, self.perception, witnessing, self.queue, story.notices
        )
        self._tiers = Tiers(self.casting, self.world, self.population)
        self._background = BackgroundGossip(self.casting, self.population)

        self.result = ""
        """What to tell the player of how their last order ended."""
        self.cues: list[Cue] = []
        """The last tick's occasions for a thought. It is complete only while `on_cue` is set."""
        self.on_cue: thoughts.Onlooker | None = None
        """Tells a tool of each occasion, and of the thought chosen for it, before that thought is had."""
        self.after_tick: Callable[[], None] | None = None
        """A tool's chance to look at each tick once it is over."""

    @classmethod
    def begin(
        cls,
        story: Story,
        character: str | None = None,
        seed: int = 0,
        prepare: Callable[["Simulation"], None] = lambda simulation: None,
    ) -> "Simulation":
        """`prepare` is a tool's chance to set its hooks before the player's first tick is perceived."""
        character = character or story.playable[0]
        if character not in story.playable:
            raise ReachError(unknown_name("playable character", character, story.playable))
        simulation = cls(story, SimState(character, seed, EntityRegistry()))
        if arrival := story.arrival_of(character):
            simulation._run_prologue(arrival)
        prepare(simulation)
        simulation._tiers.set_scene(simulation.tick)
        simulation.player.cue(Cue(Trigger.START, None, simulation.player.zones))
        simulation._perceive_and_think()
        return simulation

    def _run_prologue(self, arrival: int) -> None:
        self.population.keep_off_stage(self.player)
        self._take_in()
        while self.tick < arrival - 1:
            self._act()
            self._take_in()
            self._see_off()
        self._act()
        self.population.bring_on(self.player, self.tick)
        assert self.story.prologue is not None
        for told in briefing(self.story.prologue, self.player, self.mind_of, self.tick):
            self.queue.push(told)

    def state(self) -> SimState:
        """The state to save. It shares its parts with the running game, so pack it before the next tick."""
        return SimState(
            self.character,
            self.seed,
            self.registry,
            self.tick,
            dict(sorted(self.world.figures.items())),
            {person: mind.state for person, mind in self.minds.items()},
            dict(sorted(self.population.dormant.items())),
            self.world.listeners,
            self.door_logs,
            self.log,
            self.ending,
            self.staged,
            self.world.changed,
            self.things.spots,
            dict(sorted(self.deeds.under_way.items())),
            self.population.company.stints,
            self.things.traces,
        )

    def mind_of(self, alias: str) -> Mind:
        """Anyone's mind, for tools and tests. A dormant person's is a copy."""
        if alias not in self.story.cast:
            raise ReachError(unknown_name("person", alias, self.story.cast))
        person = self.registry.id_of(alias)
        mind = self.minds.get(person) or self.population.catch_up(person, self.tick)
        accept_aliases(mind.graph, self.registry.ids)
        return mind

    def graphs(self) -> dict[StableId, KnowledgeGraph]:
        return {self.registry.id_of(alias): self.mind_of(alias).graph for alias in sorted(self.story.cast)}

    def index(self) -> KnowledgeIndex:
        graphs = {person: mind.graph for person, mind in self.minds.items()}
        for person in self.population.dormant:
            graphs[person] = self.population.visit(person, self.tick).graph
            # Catching up on a crowded room is slow, and teaches no fact unless it breaks someone's story.
            if any(all_testimony(graphs[person])):
                graphs[person] = self.population.catch_up(person, self.tick).graph
        return KnowledgeIndex(graphs)

    def narrate_everyone(self) -> None:
        """From now on every active mind keeps a log, for a tool to show. Nothing else changes."""
        self.population.narrated = True
        for mind in self.minds.values():
            mind.log = [] if mind.log is None else mind.log

    def snapshot(self, alias: str | None = None) -> Snapshot:
        """The player's view, or anyone else's."""
        mind = self.player if alias is None else self.mind_of(alias)
        if mind.id in self.minds:
            senses = self.perception.senses(mind)
        else:
            senses = Senses.none(self.story.tuning.sight_radius)
        return build_snapshot(mind, senses, self.ending if mind is self.player else None)

    def notebook(self, alias: str | None = None) -> Notebook:
        return build_notebook(self.player if alias is None else self.mind_of(alias))

    @property
    def order(self) -> Order | None:
        """The player's command that is under way."""
        return self.player.state.order

    def give(self, command: Command) -> None:
        """Set the player's order, for `advance` to carry out. A note, a theory or a staging takes no time.

        Raises RefusedError, having changed nothing, if the command cannot be carried out.
        """
        assert self.order is None, "call the last order off first"
        self.result = ""
        if isinstance(command, Note):
            return
        if self._is_over:
            raise RefusedError(words.sentence(self.player, "no.over" if self.ending else "no.limit"))
        if isinstance(command, Staging):
            self._stage(command)
        elif isinstance(command, Theorising):
            theories.suppose(self.player, command)
        else:
            orders.give(self.player, command)

    def advance(self) -> bool:
        """One tick of the player's order. Returns False, with no time gone, if it is done: see `result`."""
        if self.order is None:
            return False
        sounds = self.perception.senses(self.player).sounds if self.order.trail else ()
        result = "" if self._is_over else obeying.obey(self.player, self.order, sounds)
        if result is None:
            self.step()
        else:
            self.result = result
            self.call_off()
        return result is None

    def call_off(self) -> None:
        """End the player's order where it is."""
        if self.order is not None:
            obeying.stand_down(self.player)

    @property
    def _is_over(self) -> bool:
        return self.ending is not None or self.tick >= MAX_TICKS

    def _stage(self, command: Staging) -> None:
        stage(command, self.story, self.world, self.population, self.lore, self.tick)
        self.staged = True
        if isinstance(command, StagePlace) and command.person == self.character:
            self._tiers.set_scene(self.tick)
        self._intake.drain()

    def step(self) -> None:
        """One tick of the station. The player does only what `advance` has set them to."""
        self.player.alert = ""
        self._act()
        self._perceive_and_think()
        if self.after_tick:
            self.after_tick()

    def _act(self) -> None:
        self.tick += 1
        for mind in self.minds.values():
            mind.tick = self.tick
        self._tiers.shift(self.tick)
        self._background.run(self.tick)
        self._acting.run(self.tick)

    def _take_in(self) -> None:
        self.door_logs.record(self.world, self.tick)
        self._intake.run(self.tick, self._acting.utterances)
        self._acting.utterances.clear()

    def _perceive_and_think(self) -> None:
        self._take_in()
        player = self.player
        reactions.look_about(player)
        if self.queue:
            self._intake.drain()
        if pursuit.pursuers(player):
            pursuit.heed_pursuit(player, self.perception.senses(player).sounds)
        self.cues = thoughts.think(player, self.on_cue)
        self._see_off()
        last_tick = self.story.story.end
        if self._acting.end_called or (last_tick is not None and self.tick >= last_tick):
            self.ending = choose_ending(self.story, player, self.mind_of)

    def _see_off(self) -> None:
        while self._acting.departing:
            mind = self._acting.departing.pop(0)
            stop = mind.person.stop_at(self.tick)
            self.population.put_away(mind, aboard=False, for_good=not (stop and stop.away))
