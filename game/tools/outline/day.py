"""What happens if the player stands still. It is played, since beats move people as much as routines do."""

from attrs import Factory, define

from game.core.clock import TICKS_PER_MINUTE
from game.core.ids import StableId
from game.protocol.commands import Wait
from game.sim.simulation import Simulation
from game.story.lines import Line
from game.story.people import Tier
from game.story.story import Story
from game.tools.soak.plan import Run, last_tick

_MOST_PEOPLE = 60
_ONE_MEETING = 15 * TICKS_PER_MINUTE
"""Two people who talk again this soon, in the same place, are counted as one meeting."""


@define
class Stay:
    zone: str
    start: int
    end: int


@define
class Meeting(Stay):
    people: tuple[str, ...]
    lines: list[str] = Factory(list)


@define
class Day:
    character: str
    stays: dict[str, list[Stay]]
    meetings: list[Meeting] = Factory(list)
    ticks: int = 0


def idle_day(story: Story, character: str) -> Day:
    cast = sorted(story.cast, key=lambda alias: story.cast[alias].tier is Tier.BACKGROUND)
    day = Day(character, {alias: [] for alias in cast[:_MOST_PEOPLE]})
    simulation = Simulation.begin(story, character)
    watch = _Watch(simulation, day)
    simulation.lore.on_line = watch.on_line
    watch.look()
    simulation.give(Wait(last_tick(story, Run(character, "idle", 0))))
    while simulation.advance():
        watch.look()
    day.ticks = max(simulation.tick, 1)
    return day


class _Watch:
    def __init__(self, simulation: Simulation, day: Day) -> None:
        self._simulation, self._day = simulation, day
        self._latest: dict[tuple[str, ...], Meeting] = {}

    def look(self) -> None:
        simulation, tick = self._simulation, self._simulation.tick
        for alias, stays in self._day.stays.items():
            person = simulation.lore.ids[alias]
            if (zone := self._zone_of(person)) is None:
                continue
            if stays and (stays[-1].zone, stays[-1].end) == (zone, tick):
                stays[-1].end += 1
            else:
                stays.append(Stay(zone, tick, tick + 1))
            self._meeting_of(person)

    def on_line(self, speaker: StableId, line: Line, listener: StableId | None) -> None:
        meeting = self._meeting_of(speaker)
        if meeting and line.id not in meeting.lines:
            meeting.lines.append(line.id)

    def _zone_of(self, person: StableId) -> str | None:
        """None for someone who is off the station."""
        simulation = self._simulation
        sleeper = simulation.population.dormant.get(person)
        if sleeper and not sleeper.aboard:
            return None
        position = (sleeper or simulation.world.figures[person]).position
        return next(iter(simulation.story.station.zones_at(position)), "")

    def _meeting_of(self, person: StableId) -> Meeting | None:
        simulation, tick = self._simulation, self._simulation.tick
        talk = simulation.minds[person].agenda.talk if person in simulation.minds else None
        if talk is None:
            return None
        pair = sorted((person, talk.partner))
        people, zone = tuple(map(simulation.registry.alias_of, pair)), self._zone_of(pair[0]) or ""
        meeting = self._latest.get(people)
        if meeting is None or meeting.zone != zone or tick > meeting.end + _ONE_MEETING:
            meeting = self._latest[people] = Meeting(zone, tick, tick, people)
            self._day.meetings.append(meeting)
        meeting.end = tick + 1
        return meeting
