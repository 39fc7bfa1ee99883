"""Following one line through a replay."""

from attrs import evolve

from game.core.ids import StableId
from game.mind.persona import prompts_of
from game.mind.state import Cue
from game.sim.simulation import Simulation
from game.story.lines import Line, Thought
from game.story.story import Story
from game.tools.why.findings import Attempt, Finding
from game.tools.why.plot import Plotted, has_fired, plot_attempts
from game.tools.why.speech import speaker_attempts, speech_attempts
from game.tools.why.thoughts import thought_attempt

Item = Line | Thought | Plotted

_UNCHOSEN = "It was on offer, and the player did not choose it."


def items_of(story: Story) -> dict[str, Item]:
    """Where a beat or an ending shares its id with a line, the line is meant."""
    others: list[Plotted] = [*story.beats, *story.leads, *story.epilogues, *story.endings]
    return {**{item.id: item for item in others}, **story.lines}


class Inquiry:
    def __init__(self, name: str, at: int | None = None) -> None:
        """With `at`, only that tick can be the closest."""
        self._name, self._at = name, at
        self.firings: list[Attempt] = []
        self.closest: Attempt | None = None
        self.now: Attempt | None = None
        """The closest of the latest tick."""
        self.first_passed: dict[tuple[str, str], int] = {}
        """By person and test."""
        self._offered: Attempt | None = None
        self._attempts: list[Attempt] = []
        self._cues: list[Cue] = []
        self._said: list[tuple[str, Line]] = []

    def prepare(self, simulation: Simulation) -> None:
        self._simulation, self._item = simulation, items_of(simulation.story).get(self._name)
        simulation.on_cue, simulation.lore.on_line = self._on_cue, self._on_line

    def on_tick(self, simulation: Simulation) -> None:
        item = self._item
        if isinstance(item, Thought):
            self._attempts += self._unweighed(item)
        elif isinstance(item, Line):
            self._name_the_winner(item)
            self._attempts += (_with_choice(item, one) for one in speech_attempts(simulation, item))
        elif item is not None:
            self._attempts += plot_attempts(simulation, item)
            for attempt in (one for one in self._attempts if has_fired(simulation, item, one)):
                self._fired(attempt)
        self._take_stock()

    def _take_stock(self) -> None:
        for attempt in self._attempts:
            for test in attempt.passes():
                self.first_passed.setdefault(test, attempt.tick)
        self.now = min(self._attempts, key=_remoteness, default=None)
        if self.now:
            self._consider(self.now)
            self._offered = self._offered if self.now.distance else self.now
        self._attempts, self._cues, self._said = [], [], []

    def _consider(self, attempt: Attempt) -> None:
        closer = self.closest is None or _remoteness(attempt) < _remoteness(self.closest)
        if closer and self._at in (None, attempt.tick):
            self.closest = attempt

    def _fired(self, attempt: Attempt, outcome: str = "") -> None:
        """Every gate was open, though the act of firing may already have shut some."""
        passed = [one if one.passed else Finding(one.test, True) for one in attempt.findings]
        self.firings.append(Attempt.of(self._simulation.tick, attempt.who, passed, outcome))

    def _on_cue(self, cue: Cue, chosen: Thought | None) -> None:
        thought = self._item
        if isinstance(thought, Thought) and cue.trigger is thought.trigger:
            self._cues.append(cue)
            attempt = thought_attempt(self._simulation.player, thought, cue, chosen)
            self._attempts.append(attempt)
            if chosen is thought:
                self._fired(attempt)

    def _unweighed(self, thought: Thought) -> list[Attempt]:
        """For the occasions that a contradiction took over, or for there having been none."""
        player, cues = self._simulation.player, self._simulation.cues
        taken = Finding("no contradiction about them has this tick's thought", False)
        skipped = [
            thought_attempt(player, thought, cue)
            for cue in cues
            if cue.trigger is thought.trigger and cue not in self._cues
        ]
        attempts = [evolve(one, findings=(*one.findings, taken)) for one in skipped]
        return attempts if attempts or self._cues else [thought_attempt(player, thought, None)]

    def _on_line(self, speaker: StableId, line: Line, listener: StableId | None) -> None:
        simulation = self._simulation
        who = simulation.registry.alias_of(speaker)
        self._said.append((who, line))
        if line is self._item:
            # Choosing a line uses up its occasion, so the last tick often shows the gates better.
            attempts = [*speaker_attempts(simulation, simulation.mind_of(who), line)]
            earlier = (self._offered, self.now) if line.ask else (self.now,)
            attempts += (one for one in earlier if one and one.who == who)
            to = "" if listener is None else f" to {simulation.registry.alias_of(listener)}"
            self._fired(min(attempts, key=lambda one: one.distance), f"{who} said it{to}.")

    def _name_the_winner(self, line: Line) -> None:
        """A speaker acts on how things stood at the end of the tick before."""
        before = self.now
        if before is None or line.ask:
            return
        rivals = (
            other
            for who, other in self._said
            if other is not line
            and (
                (not before.distance and (who == before.who or (other.discloses and line.discloses)))
                or (who == before.who and set(prompts_of(other)) & set(prompts_of(line)))
            )
        )
        if winner := next(rivals, None):
            rule = "" if before.distance else "; a line under way goes first, then the first not yet said"
            rule = "; one thing is volunteered at a time" if rule and line.discloses else rule
            outcome = f"'{winner.id}' ({winner.where}) won instead{rule}."
            self._consider(evolve(before, tick=self._simulation.tick, outcome=outcome))


def _with_choice(line: Line, attempt: Attempt) -> Attempt:
    return evolve(attempt, outcome=_UNCHOSEN) if line.ask and not attempt.distance else attempt


def _remoteness(attempt: Attempt) -> tuple[int, bool]:
    return attempt.distance, not attempt.outcome
