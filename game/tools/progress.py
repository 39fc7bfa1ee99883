"""Watching a game, tick by tick, for the milestones that it meets and the stretches with nothing new."""

from itertools import pairwise

from attrs import frozen

from game.mind.player.leads import open_leads
from game.sim.simulation import Simulation
from game.tools.milestones import Goal, goals_of


@frozen
class Reached:
    goal: Goal
    tick: int
    route: str


@frozen
class Lull:
    """A stretch in which the player met no new line, fact, lead, place or milestone."""

    start: int
    end: int
    place: str
    """Where they were when it began."""
    lead: str
    """The one on screen then."""

    @property
    def ticks(self) -> int:
        return self.end - self.start


def place_of(simulation: Simulation) -> str:
    zones = simulation.player.zones
    return simulation.story.station.zone_name(zones[0]) if zones else ""


class Progress:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._unmet = goals_of(simulation.story, simulation.character)
        self._entries_read = 0
        self._zones: set[str] = set()
        self._known = 0
        self._news: list[tuple[int, str, str]] = []
        self.reached: list[Reached] = []
        self.lines: set[str] = set()

    def look(self, simulation: Simulation) -> None:
        """Call it at tick 0 and after every tick. The story may have been revised since the last."""
        if simulation.story is not self._simulation.story:
            goals, met = goals_of(simulation.story, simulation.character), {r.goal.id for r in self.reached}
            self._unmet = {goal: test for goal, test in goals.items() if goal.id not in met}
        self._simulation, player = simulation, simulation.player
        for goal, test in list(self._unmet.items()):
            if (route := test(simulation)) is not None:
                del self._unmet[goal]
                self.reached.append(Reached(goal, simulation.tick, route))
        fresh, self._entries_read = simulation.log[self._entries_read :], len(simulation.log)
        self.lines.update(entry.id for entry in fresh if entry.id in simulation.story.lines and entry.id)
        self._zones.update(player.zones)
        leads = player.musing.leads_seen if player.musing else {}
        known = sum(map(len, (self.reached, self.lines, self._zones, leads, player.graph.facts)))
        if known != self._known or not self._news:
            self._known = known
            on_screen = next((lead.id for lead in open_leads(player)), "")
            self._news.append((simulation.tick, place_of(simulation), on_screen))

    def lulls(self) -> list[Lull]:
        """In order. There is always one, though it may have no length."""
        marks = [*self._news, (self._simulation.tick, "", "")]
        return [Lull(start, end, place, lead) for (start, place, lead), (end, _, _) in pairwise(marks)]
