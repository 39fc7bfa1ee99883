"""Finding people who are stuck."""

from attrs import frozen

from game.core.geometry import Position, tiles_apart
from game.mind.mind import Mind
from game.sim.simulation import Simulation

LOOK_EVERY = 5
STUCK_AFTER = 60
_ELBOW_ROOM = 2


@frozen
class Jam:
    person: str
    position: Position
    since: int
    in_doorway: bool


class JamWatch:
    """Stuck is six minutes of trying to walk and getting nowhere, or of loitering in a doorway."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._held: dict[str, tuple[Position, Position | None, int]] = {}
        self.jams: dict[str, Jam] = {}

    def look(self) -> None:
        tick, station = self._simulation.tick, self._simulation.story.station
        if tick % LOOK_EVERY:
            return
        held, self._held = self._held, {}
        for mind in filter(self._should_be_moving, self._simulation.minds.values()):
            goal = mind.agenda.journey.goal if mind.agenda.journey else None
            spot, old_goal, since = held.get(mind.alias, (mind.position, goal, tick))
            if goal != old_goal or tiles_apart(spot, mind.position) > _ELBOW_ROOM:
                spot, since = mind.position, tick
            self._held[mind.alias] = (spot, goal, since)
            if tick - since >= STUCK_AFTER:
                jam = Jam(mind.alias, mind.position, since, station.is_door(mind.position))
                self.jams.setdefault(mind.alias, jam)

    def _should_be_moving(self, mind: Mind) -> bool:
        agenda, player = mind.agenda, self._simulation.player
        if agenda.talk and player.id in (mind.id, agenda.talk.partner):
            return False
        if agenda.journey and not agenda.talk:
            return True
        in_doorway = self._simulation.story.station.is_door(mind.position)
        return in_doorway and mind is not player and mind.position != agenda.post
