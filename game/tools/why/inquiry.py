"""Following one line through a replay."""

from collections.abc import Iterable

from attrs import evolve

from game.core.ids import StableId
from game.mind.persona import prompts_of
from game.mind.state import Cue
from game.playthrough.milestones import milestones_of
from game.sim.simulation import Simulation
from game.story.lines import Line, Thought
from game.story.plot import Milestone
from game.story.story import Story
from game.tools.why.chances import Remoteness, Stay, place_and_lead, remoteness
from game.tools.why.findings import Attempt, Finding
from game.tools.why.plot import Plotted, has_fired, plot_attempts
from game.tools.why.speech import speaker_attempts, speech_attempts
from game.tools.why.thoughts import thought_attempt

Item = Line | Thought | Plotted

_UNCHOSEN = "It was on offer, and the player did not choose it."


def items_named(story: Story, character: str) -> dict[str, dict[str, Item]]:
    """By id and then by kind, since a lead, say, may share its id with a milestone."""
    implied = (
        []
        if story.milestones
        else [Milestone(one.id, {}, one.title) for one in milestones_of(story, character)]
    )
    kinds: dict[str, Iterable[Item]] = {
        "dialogue": story.dialogue,
        "monologue": story.monologue,
        "notice": story.notices,
        "reading": [reading for thing in story.objects.values() for reading in thing.readings],
        "ending": story.endings,
        "epilogue": story.epilogues,
        "lead": story.leads,
        "beat": story.beats,
        "milestone": [*story.milestones, *implied],
        "noticing rule": story.noticing,
        "inference rule": story.inference,
    }
    named: dict[str, dict[str, Item]] = {}
    for kind, items in kinds.items():
        for item in items:
            named.setdefault(item.id, {})[kind] = item
    return named


class Inquiry:
    def __init__(self, name: str, at: int | None = None, kind: str = "") -> None:
        """With `at`, only that tick can be the closest. By default, the first kind that has the name."""
        self._name, self._at, self._kind = name, at, kind
        self.firings: list[Attempt] = []
        self.closest: dict[str, tuple[Remoteness, Attempt]] = {}
        self.chances: dict[str, dict[tuple[str, str], Stay]] = {}
        """This and `closest` are keyed by `Attempt.way`."""
        self.now: Attempt | None = None
        """The closest of the latest tick."""
        self.first_passed: dict[tuple[str, str], int] = {}
        """By person and test."""
        self._offered: Attempt | None = None
        self._attempts: list[Attempt] = []
        self._cues: list[Cue] = []
        self._said: list[tuple[str, Line]] = []

    def prepare(self, simulation: Simulation) -> None:
        kinds = items_named(simulation.story, simulation.character).get(self._name, {})
        self._simulation, self._item = simulation, kinds.get(self._kind or next(iter(kinds), ""))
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
                if not (isinstance(item, Milestone) and self.firings):
                    self._fired(attempt)
        self._take_stock()

    def _take_stock(self) -> None:
        for attempt in self._attempts:
            for test in attempt.passes():
                self.first_passed.setdefault(test, attempt.tick)
            self._consider(attempt)
        self.now = min(self._attempts, key=lambda one: (one.distance, not one.outcome), default=None)
        if self.now:
            self._offered = self._offered if self.now.distance else self.now
        self._attempts, self._cues, self._said = [], [], []

    def _consider(self, attempt: Attempt) -> None:
        simulation, is_route = self._simulation, isinstance(self._item, Milestone)
        far = remoteness(simulation, attempt, {line.id for _, line in self._said} if is_route else None)
        best = self.closest.get(attempt.way)
        # What someone knows only grows, so of a route's equal moments the last says most.
        if (best is None or far < best[0] or (is_route and far == best[0])) and self._at in (
            None,
            attempt.tick,
        ):
            self.closest[attempt.way] = far, self._placed(attempt)
        if attempt.way and attempt.who == simulation.character and not far.untimely:
            about = place_and_lead(simulation)
            stay = self.chances.setdefault(attempt.way, {}).setdefault(
                about, Stay(*about, attempt.tick, attempt.tick)
            )
            stay.last, stay.ticks = attempt.tick, stay.ticks + 1

    def _placed(self, attempt: Attempt) -> Attempt:
        (place, lead), (x, y) = place_and_lead(self._simulation), self._simulation.player.position
        following = f"this lead: {lead}" if lead else "no lead."
        return evolve(attempt, whereabouts=f"The player was then {place} ({x},{y}), with {following}")

    def _fired(self, attempt: Attempt, outcome: str = "") -> None:
        """Record a firing with every gate open, since the firing itself may already have shut some."""
        passed = [one if one.passed else Finding(one.test, True) for one in attempt.findings]
        fired = Attempt.of(self._simulation.tick, attempt.who, passed, outcome, attempt.way)
        self.firings.append(self._placed(fired))

    def _on_cue(self, cue: Cue, chosen: Thought | None) -> None:
        thought = self._item
        if isinstance(thought, Thought) and cue.trigger is thought.trigger:
            self._cues.append(cue)
            attempt = thought_attempt(self._simulation.player, thought, cue, chosen)
            self._attempts.append(attempt)
            if chosen is thought:
                self._fired(attempt)

    def _unweighed(self, thought: Thought) -> list[Attempt]:
        """The attempts on a tick when the thought had no cue, or a contradiction took its cue."""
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
        """If another line was said in this one's place, note that against the attempt of the tick before."""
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
