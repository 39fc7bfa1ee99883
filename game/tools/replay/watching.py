"""Where a viewer has got to, and through whose eyes."""

from attrs import define

from game.core.geometry import Position
from game.playthrough.timeline import Timeline
from game.protocol.snapshot import Snapshot
from game.sim.truth import truth
from game.tools.replay.moments import Kind, Moment
from game.ui.text import shortened

TRUTH = ""
"""Stands in place of an alias for the view that shows what is really going on."""


@define
class Watching:
    timeline: Timeline
    moments: list[Moment]
    chosen_mind: str
    speed: int
    """Ticks a second."""
    playing: bool = True
    message: str = ""
    cursor: Position | None = None

    @property
    def mind(self) -> str:
        """Whose view is shown. It is the truth if the chosen person is not yet in the story."""
        return self.chosen_mind if self.chosen_mind in self.timeline.simulation.story.cast else TRUTH

    @property
    def title(self) -> str:
        cast = self.timeline.simulation.story.cast
        return "The truth" if self.mind == TRUTH else f"{shortened(cast[self.mind].name, 19)}'s view"

    def snapshot(self) -> Snapshot:
        return truth(self.timeline.simulation) if self.mind == TRUTH else self.timeline.view_of(self.mind)

    def concerns(self, moment: Moment) -> bool:
        return self.mind == TRUTH or moment.kind is Kind.NOTE or self.mind in moment.people
