"""How far each line got in one game."""

from enum import IntEnum

from attrs import frozen

from game.core.ids import StableId
from game.mind.conditions import holds
from game.mind.mind import Mind
from game.mind.persona import Prompt, PromptAbout
from game.mind.player.menus import offered_lines
from game.mind.player.thought_gates import thought_gates
from game.mind.state import Cue
from game.mind.talk import disclosure
from game.mind.talk.discretion import may_tell, threshold
from game.mind.talk.gates import all_open, can_ask, speaker_gates
from game.playthrough.replay import Replay
from game.sim.simulation import Simulation
from game.store.recording import Recording
from game.story.lines import Line, Thought
from game.tools.why.occasions import live_occasions
from game.tools.why.plot import plot_attempts
from game.tools.why.thoughts import GAP_GATE, SHARPER_GATE, last_ambient_thought, sharper_thought


class Reach(IntEnum):
    NEVER_ELIGIBLE = 0
    OUTRANKED = 1
    """It could have been shown, and something else was."""
    SHOWN = 2


@frozen
class Fate:
    reach: Reach
    reason: str = ""
    by: str | None = None
    """The line that won instead."""


def fates_in(recording: Recording) -> tuple[dict[str, Fate], set[tuple[str, str]], bool]:
    """The fate of each line that was ever eligible, the plot reached, and whether the replay matched."""
    tally = _Tally()
    replay = Replay(recording, prepare=tally.prepare, on_tick=tally.on_tick)
    shown = {entry.id: Fate(Reach.SHOWN) for entry in replay.run().log if entry.id}
    return tally.fates | shown, tally.plot, replay.divergence is None


class _Tally:
    def __init__(self) -> None:
        self.fates: dict[str, Fate] = {}
        self.plot: set[tuple[str, str]] = set()
        """Each beat begun, ending and epilogue, by its section and id."""
        self._ready: list[tuple[StableId, Line]] = []
        """Each speaker's eligible lines at the end of the last tick."""

    def prepare(self, simulation: Simulation) -> None:
        self._simulation = simulation
        simulation.on_cue, simulation.lore.on_line = self._on_cue, self._on_line

    def _lost(self, line: str, reason: str, by: str | None = None) -> None:
        self.fates[line] = Fate(Reach.OUTRANKED, reason, by)

    def _on_cue(self, cue: Cue, chosen: Thought | None) -> None:
        player = self._simulation.player
        for thought in player.persona.thoughts.get(cue.trigger, ()):
            if thought.id in self.fates or not holds(player, thought.condition):
                continue
            shut = {gate.name for gate in thought_gates(player, thought, cue) if not gate.open}
            if not shut and chosen:
                self._lost(thought.id, "a more specific thought fitted", chosen.id)
            elif shut == {GAP_GATE}:
                self._lost(thought.id, "too soon after another ambient thought", last_ambient_thought(player))
            elif SHARPER_GATE in shut and shut <= {SHARPER_GATE, GAP_GATE}:
                self._lost(thought.id, "something sharper came first", sharper_thought(player, thought))

    def _on_line(self, speaker: StableId, said: Line, listener: StableId | None) -> None:
        for who, line in self._ready:
            if line is not said and (who == speaker or (line.discloses and said.discloses)):
                self._lost(line.id, "another line was said", said.id)
        self._lost(said.id, "said out of the player's hearing")

    def on_tick(self, simulation: Simulation) -> None:
        player = simulation.player
        self._note_plot(simulation)
        for line in offered_lines(player, player.agenda.talk) if player.agenda.talk else ():
            if line.id not in self.fates and can_ask(player, line):
                self._lost(line.id, "on offer, but not chosen")
        for notice in simulation.story.notices:
            if max(notice.time, 0) == simulation.tick and player.lore.in_this_game(notice.character):
                self._lost(notice.id, "sounded out of the player's range")
        self._ready = [
            (mind.id, line)
            for mind in simulation.minds.values()
            if mind is not player and (mind.agenda.talk or mind.recall.to_disclose)
            for line in self._eligible(mind)
        ]
        for _, line in self._ready:
            self._lost(line.id, "the moment passed")

    def _note_plot(self, simulation: Simulation) -> None:
        self.plot.update(
            ("beats", beat) for mind in simulation.minds.values() for beat in mind.agenda.beats_begun
        )
        if simulation.ending:
            self.plot.add(("endings", simulation.ending.id))
            for epilogue in simulation.story.epilogues:
                if not next(plot_attempts(simulation, epilogue)).distance:
                    self.plot.add(("epilogues", epilogue.id))

    def _eligible(self, mind: Mind) -> list[Line]:
        if talk := mind.agenda.talk:
            listener = talk.partner
            occasions = [
                (prompt, topic) for prompt, topic in live_occasions(mind) if prompt is not Prompt.ASK
            ]
        elif all_open(disclosure.disclosure_gates(mind)):
            listener = mind.lore.player
            occasions = [(Prompt.DISCLOSES, fact) for fact in mind.recall.to_disclose]
        else:
            return []
        return [
            line
            for occasion in occasions
            for line in mind.persona.lines_for(*occasion)
            if line.id not in self.fates and _could_say(mind, line, occasion, listener)
        ]


def _could_say(mind: Mind, line: Line, occasion: PromptAbout, listener: StableId) -> bool:
    prompt, topic = occasion
    if prompt is Prompt.DISCLOSES and not disclosure.suits_zone(mind, line):
        return False
    if prompt is Prompt.GOSSIPS and not may_tell(mind, topic, listener, threshold(mind)):
        return False
    return all_open(speaker_gates(mind, line, listener))
