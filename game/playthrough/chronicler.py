"""Writing a game's chronicle as it is played."""

from attrs import asdict

from game.mind.player.leads import open_leads
from game.playthrough.learning import LearningWatch
from game.playthrough.milestones import fact_in_words, key_facts, milestones_of
from game.protocol.commands import Command, Note
from game.sim.simulation import Simulation
from game.store.chronicle import (
    Ended,
    Event,
    Learned,
    Logged,
    Moved,
    News,
    Noted,
    Place,
    Reached,
    Saw,
    Setting,
    Staged,
    every,
)
from game.story.story import Story


class Chronicler:
    """It rebuilds its own state from the chronicle, so a save and a load change nothing that it writes."""

    def __init__(self, simulation: Simulation, chronicle: list[Event]) -> None:
        self._simulation, self._chronicle = simulation, chronicle
        simulation.narrate_everyone()
        self._learning = LearningWatch(simulation, every(Learned, chronicle))
        self._reached = {event.milestone.id for event in every(Reached, chronicle)}
        milestones = milestones_of(simulation.story, simulation.character)
        self._unmet = {
            milestone: test for milestone, test in milestones.items() if milestone.id not in self._reached
        }
        moves, news = every(Moved, chronicle), every(News, chronicle)
        self._last_move = moves[-1] if moves else None
        self._zones = {zone for move in moves for zone in move.zones}
        self._total = news[-1].total if news else None
        self._staged = simulation.staged
        self._in_sight = set(simulation.player.view) if chronicle else set()
        self._log_read = len(simulation.log) if chronicle else 0
        self._lines = {entry.id for entry in simulation.log if entry.id in simulation.story.lines}

    def set_scene(self) -> None:
        """Write down the setting. Call it at the start, and whenever the story is revised."""
        self._chronicle.append(_setting(self._simulation.story, self._simulation.character))

    def after_tick(self) -> None:
        simulation = self._simulation
        self._follow_player()
        self._take_down_lines()
        self._chronicle += self._learning.look()
        for milestone, test in list(self._unmet.items()):
            if (route := test(simulation)) is not None:
                del self._unmet[milestone]
                self._reached.add(milestone.id)
                self._chronicle.append(Reached(simulation.tick, milestone, route))
        self._watch_for_news()
        if simulation.ending:
            self._chronicle.append(Ended(simulation.ending))

    def after_command(self, command: Command) -> None:
        simulation = self._simulation
        if isinstance(command, Note):
            self._chronicle.append(
                Noted(simulation.tick, command.text, self._place, simulation.player.position)
            )
        if simulation.staged and not self._staged:
            self._staged = True
            self._chronicle.append(Staged(simulation.tick))
        self._take_down_lines()
        self._chronicle += self._learning.look()

    @property
    def _place(self) -> str:
        zones = self._simulation.player.zones
        return self._simulation.story.station.zone_name(zones[0]) if zones else ""

    def _follow_player(self) -> None:
        simulation, player, last = self._simulation, self._simulation.player, self._last_move
        here = player.position, self._place, player.zones
        if last is None or here != (last.position, last.place, last.zones):
            self._last_move = Moved(simulation.tick, *here)
            self._chronicle.append(self._last_move)
            self._zones.update(player.zones)
        for person in sorted(player.view.keys() - self._in_sight):
            alias = simulation.registry.alias_of(person)
            self._chronicle.append(Saw(simulation.tick, alias, player.view[person].position))
        self._in_sight = set(player.view)

    def _take_down_lines(self) -> None:
        """Copy new log lines to the chronicle, which is the only place where other people's logs are kept."""
        simulation = self._simulation
        for entry in simulation.log[self._log_read :]:
            self._chronicle.append(Logged(simulation.character, entry))
            if entry.id in simulation.story.lines:
                self._lines.add(entry.id)
        self._log_read = len(simulation.log)
        for mind in simulation.minds.values():
            if mind.log and mind is not simulation.player:
                self._chronicle += [Logged(mind.alias, entry) for entry in mind.log]
                mind.log.clear()

    def _watch_for_news(self) -> None:
        player = self._simulation.player
        leads = player.train.leads_seen
        total = (
            len(self._reached) + len(self._lines) + len(self._zones) + len(leads) + len(player.graph.facts)
        )
        if total != self._total:
            self._total = total
            on_screen = next((lead.id for lead in open_leads(player)), "")
            self._chronicle.append(News(self._simulation.tick, self._place, on_screen, total))


def _setting(story: Story, character: str) -> Setting:
    station = story.station
    return Setting(
        story=story.story.id,
        title=story.title,
        character=character,
        character_name=story.cast[character].name,
        short_names={alias: person.short_name for alias, person in story.cast.items()},
        clock=story.clock,
        milestones=tuple(milestones_of(story, character)),
        key_facts={fact: fact_in_words(story, fact) for fact in key_facts(story)},
        nudge_after=story.tuning.nudge_after,
        rows=station.rows,
        tiles={glyph: view.tile.value for glyph, view in station.legend.items()},
        places=tuple(Place(station.zone_name(name), zone.areas) for name, zone in station.zones.items()),
        tuning={key: str(value).lower() for key, value in asdict(story.tuning).items()},
    )
