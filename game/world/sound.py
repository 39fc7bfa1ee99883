"""Who hears what. Distance is walked, and a door adds to it."""

from game.core.geometry import Position, tiles_apart
from game.core.ids import StableId
from game.knowledge import SoundRange
from game.story.tuning import Tuning
from game.world.world import World


class Acoustics:
    def __init__(self, world: World, tuning: Tuning) -> None:
        self._world = world
        self._tuning = tuning

    def earshot(self, origin: Position, loud: bool = False) -> list[tuple[StableId, SoundRange]]:
        """Everyone who hears a sound, in order of id. Only a loud one reaches long range."""
        tuning, world = self._tuning, self._world
        radius = tuning.long_range if loud else tuning.medium_range
        heard = []
        for person in world.near(origin, radius):
            distance = self.distance(
                origin, world.figures[person].position, radius, person in world.listeners
            )
            if distance <= tuning.close_range:
                heard.append((person, SoundRange.CLOSE))
            elif distance <= radius:
                heard.append(
                    (person, SoundRange.MEDIUM if distance <= tuning.medium_range else SoundRange.LONG)
                )
        return heard

    def carries(self, origin: Position, target: Position) -> bool:
        """Whether a loud sound gets there."""
        radius = self._tuning.long_range
        return tiles_apart(origin, target) <= radius and self.distance(origin, target, radius) <= radius

    def distance(self, origin: Position, target: Position, radius: int, listening: bool = False) -> int:
        """The target must lie in the square of that radius. Past the radius, the answer is only 'too far'."""
        muffle = 0 if listening else self._tuning.door_muffle
        spread = self._world.station.sound_from(origin, radius, muffle)
        distance: int = spread.item(target[1] - origin[1] + radius, target[0] - origin[0] + radius)
        # Someone standing in a doorway is on both sides of the door.
        return distance - muffle if target != origin and self._world.station.is_door(target) else distance
