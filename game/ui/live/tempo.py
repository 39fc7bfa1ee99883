"""How the player wants time to pass. It lasts from one game to the next, and is no part of a save."""

from attrs import define

SLOWEST, USUAL_PACE, FASTEST = 1, 5, 30


@define
class Tempo:
    live: bool = False
    pace: int = USUAL_PACE
    """Ticks a second, while play is live."""

    def change_pace(self, by: int) -> None:
        self.pace = min(max(self.pace + by, SLOWEST), FASTEST)
