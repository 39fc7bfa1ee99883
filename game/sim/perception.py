"""Reading the world on everyone's behalf. It changes no mind: it only emits events."""

from game.core.geometry import Position
from game.core.ids import StableId
from game.knowledge import EventQueue, LeftSight, Seen, SoundRange, StillSeen
from game.mind.intents import Act, Utterance
from game.mind.mind import Mind
from game.mind.perceive.hearing import SpeechHeard
from game.mind.plans.vigil import FootstepsHeard
from game.mind.player.snapshot import Senses
from game.protocol.snapshot import SoundMark, VesselView
from game.sim.witnessing import shapes_by_observer
from game.story.lines import Volume
from game.story.tuning import Tuning
from game.world.sight import Sight
from game.world.sound import Acoustics
from game.world.world import World

_SOUND_GRID = 3


class Perception:
    def __init__(self, world: World, tuning: Tuning, minds: dict[StableId, Mind], queue: EventQueue) -> None:
        self._world, self._tuning, self._minds, self._queue = world, tuning, minds, queue
        self.sight = Sight(
            world, tuning, ((mind.id, other) for mind in minds.values() for other in mind.view)
        )
        self.acoustics = Acoustics(world, tuning)

    def look(self, tick: int) -> None:
        changes, figure_of, push = self.sight.look(), self._world.figures.__getitem__, self._queue.push
        lost, seen = changes.lost, changes.seen
        for observer in sorted(lost):
            push(LeftSight(observer, tick, sorted(lost[observer]), self._tuning.glance_ticks))
        for observer in sorted(seen):
            push(Seen(observer, tick, list(map(figure_of, sorted(seen[observer])))))
        others = [
            person for person, mind in self._minds.items() if mind.graph.in_sight and person not in seen
        ]
        push(StillSeen(None, tick, others))

    def listen_for_footsteps(self, tick: int) -> None:
        """Tell wary people of footsteps close by and out of sight. Nobody else would turn round."""
        world, reach = self._world, self._tuning.close_range
        for mind in [mind for mind in self._minds.values() if mind.state.vigil.wary]:
            for other in world.near(mind.position, reach):
                figure = world.figures[other]
                if (
                    other != mind.id
                    and figure.manner.walking
                    and self.acoustics.distance(figure.position, mind.position, reach) <= reach
                    and not self.sight.sees(mind.id, other)
                ):
                    self._queue.push(FootstepsHeard(mind.id, tick, figure.position))

    def carry(self, utterance: Utterance, origin: Position, tick: int) -> None:
        if utterance.act is Act.MESSAGE:
            hearers = [(utterance.to, SoundRange.LONG)] if utterance.to in self._minds else []
        else:
            hearers = list(self.acoustics.earshot(origin, loud=utterance.volume is Volume.SHOUT))
        for hearer, heard_at in hearers:
            self._queue.push(SpeechHeard(hearer, tick, utterance, heard_at, origin))

    def senses(self, mind: Mind) -> Senses:
        world, reach = self._world, self._tuning.medium_range
        listening = mind.id in world.listeners
        marks: dict[Position, bool] = {}
        for other in world.near(mind.position, reach):
            figure = world.figures[other]
            voices = figure.manner.partner is not None
            if other == mind.id or other in mind.view or not (voices or figure.manner.walking):
                continue
            if self.acoustics.distance(mind.position, figure.position, reach, listening) <= reach:
                x, y = (axis - axis % _SOUND_GRID + _SOUND_GRID // 2 for axis in figure.position)
                rough = min(x, world.station.width - 1), min(y, world.station.height - 1)
                marks[rough] = marks.get(rough, False) or voices
        sounds = tuple(SoundMark(position, voices) for position, voices in sorted(marks.items()))
        shapes = shapes_by_observer(self.sight, world).get(mind.id, ())
        vessels = tuple(
            VesselView(vessel.art, vessel.position_at(mind.tick))
            for vessel in world.station.vessels
            if not set(mind.zones).isdisjoint(vessel.seen_from)
        )
        return Senses(self.sight.field(mind.id), sounds, listening, tuple(shapes), vessels)
