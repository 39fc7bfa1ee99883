"""The first half of a tick: each mind decides, in order of id, and the world says what comes of it."""

from collections.abc import Mapping

from game.core.figure import Manner
from game.core.geometry import Position, step
from game.core.ids import StableId
from game.mind import turn
from game.mind.intents import EndStory, Handle, Intent, LeaveStation, Read, Show, Turn, Utterance, Walk
from game.mind.lore import Lore
from game.mind.mind import Mind
from game.mind.move.walking import who_stands_at
from game.mind.perceive.documents import Inside, read
from game.mind.talk import disclosure, gossip
from game.sim.deeds import Deeds
from game.world.grid import pairs_within
from game.world.sound import Acoustics
from game.world.world import World

_CHATS_EVERY = 5


class Acting:
    def __init__(
        self,
        lore: Lore,
        world: World,
        minds: Mapping[StableId, Mind],
        acoustics: Acoustics,
        deeds: Deeds,
    ) -> None:
        self._lore, self._world, self._minds = lore, world, minds
        self._acoustics, self._deeds = acoustics, deeds
        # What has been done that takes effect only later in the tick.
        self.utterances: list[Utterance] = []
        self.departing: list[Mind] = []
        self.end_called = False

    def run(self, tick: int) -> None:
        may_disclose = True
        for mind in self._minds.values():
            awake = (mind.agenda.wake_at <= tick or mind.is_played) and turn.decide(mind)
            if may_disclose and mind.recall.to_disclose and disclosure.disclose(mind):
                may_disclose, awake = False, True
            if awake:
                self._carry_out(mind)
        if tick % _CHATS_EVERY == 1:
            self._pair_off()
        self._deeds.advance(tick)

    def _carry_out(self, mind: Mind) -> None:
        world, agenda = self._world, mind.agenda
        figure = world.figures[mind.id]
        was = figure.manner
        partner = agenda.talk.partner if agenda.talk else None
        wary = bool(mind.state.vigil.facings) or mind.state.vigil.last_look == mind.tick
        now = (agenda.walking, agenda.activity, mind.temper.tell, partner, agenda.using, wary)
        if now != (was.walking, was.activity, was.tell, was.partner, was.using, was.wary):
            manner = Manner(
                was.looks, was.zones, agenda.walking, was.passing, *now[1:5], was.features, was.handling, wary
            )
            world.put(mind.id, figure.position, figure.facing, manner)
        if agenda.listening or world.listeners:
            world.set_listening(mind.id, agenda.listening)
        for intent in mind.intents:
            self._resolve(mind, intent)
        mind.intents.clear()
        mind.feel(world.figures[mind.id])

    def _resolve(self, mind: Mind, intent: Intent) -> None:
        match intent:
            case Walk(facing, squeeze):
                if self._deeds.is_held_at_door(mind, facing):
                    return
                squeeze = squeeze and self._sees_who_is_at(mind, step(mind.position, facing))
                if (jostled := self._world.walk(mind.id, facing, squeeze)) is not None:
                    self._minds[jostled].feel(self._world.figures[jostled])
            case Turn(facing):
                self._world.turn(mind.id, facing)
            case Utterance():
                self.utterances.append(intent)
            case Read(thing):
                read(mind, thing, self._inside(thing, mind.tick))
            case Handle():
                self._deeds.handle(mind, intent)
            case Show():
                self._deeds.show(mind, intent)
            case LeaveStation():
                self.departing.append(mind)
            case EndStory():
                self.end_called = True

    def _sees_who_is_at(self, mind: Mind, tile: Position) -> bool:
        """Whether they see who is on the tile now.

        Someone else may have stepped there earlier in the tick.
        """
        return self._world.occupants.get(tile) == who_stands_at(mind, tile)

    def _inside(self, thing: str, tick: int) -> Inside:
        zone, logs = self._lore.objects[thing].logs, self._deeds.door_logs
        visits = logs.visits(zone, tick) if zone and zone not in self._world.station.locks else {}
        things = self._deeds.things
        return Inside(things.inside(thing), visits, logs.unlockings_of(zone), things.traces_in(thing))

    def _pair_off(self) -> None:
        """Start a chat between any two who are free, within talking range and both willing."""
        reach, minds = self._lore.tuning.talk_range, self._minds
        free = {person: mind.position for person, mind in minds.items() if gossip.is_free_to_chat(mind)}
        for one, other in pairs_within(free, reach):
            first, second = minds[one], minds[other]
            if (
                gossip.would_chat_with(first, other)
                and gossip.would_chat_with(second, one)
                and gossip.is_free_to_chat(first)
                and gossip.is_free_to_chat(second)
                and self._acoustics.distance(first.position, second.position, reach) <= reach
            ):
                for mind, partner in ((first, second), (second, first)):
                    gossip.begin_chat(mind, partner.id, first=mind is first)
                    mind.face(partner.position)
                    self._carry_out(mind)
