"""A game and its recording. Live play, scripts and bots all come through here."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from attrs import evolve

from game.core.dice import parse_seed
from game.core.errors import NOWHERE, Location, ReachError, RefusedError
from game.core.packing import pack
from game.core.paths import shipped_story
from game.mind.player.advice import advise
from game.mind.player.board import build_board
from game.mind.player.obeying import stood_down
from game.mind.player.orders import order_for
from game.playthrough.rebuilding import rebuild_history
from game.playthrough.recorder import Recorder, begin
from game.playthrough.restoring import StoryChangedError, restore, under_revised_story
from game.protocol.board import Advice, Board
from game.protocol.commands import Command, Lasting
from game.protocol.game import Outcome
from game.protocol.notebook import Debrief, Notebook
from game.protocol.snapshot import Snapshot
from game.sim.debrief import build_debrief
from game.sim.digest import Digest
from game.sim.rules import RULES
from game.sim.simulation import Simulation
from game.store.chronicle import Strayed
from game.store.home import find_story, portable, read_story
from game.store.overwriting import check_output
from game.store.recording import Entry, Recording, Revision, UnknownKey, as_recorded
from game.store.saves import Save, Summary, read_save, write_save
from game.story.loader import StoryError, story_from
from game.story.overrides import Settings, with_settings
from game.story.source import STORY_FORMAT, StorySource
from game.story.story import Story


class Playthrough:
    """One game. `simulation` is the truth, for tools; a front end reads only snapshots."""

    def __init__(self, simulation: Simulation, recording: Recording) -> None:
        self.simulation, self.recording = simulation, recording
        self._digest = Digest(simulation)
        self.under_way: Command | None = None
        """The command that has been given, and is not yet recorded."""

    @classmethod
    def start(
        cls,
        story: Path | str | None = None,
        character: str | None = None,
        seed: int = 0,
        tuning: Settings | None = None,
    ) -> "Playthrough":
        """Begin a game, by default of the shipped story and as its first playable character."""
        source, home = read_story(Path(story) if story else shipped_story())
        return cls.from_source(with_settings(source, tuning or {}), character, seed, home)

    @classmethod
    def of_case(
        cls, number: int, character: str | None = None, seed: int = 0, tuning: Settings | None = None
    ) -> "Playthrough":
        """A generated case; by default as its detective."""
        from game.cases import make_case  # Only when wanted, so that other games start sooner.

        return cls.from_source(with_settings(make_case(number).source, tuning or {}), character, seed)

    @classmethod
    def from_source(
        cls, source: StorySource, character: str | None = None, seed: int = 0, home: str = ""
    ) -> "Playthrough":
        try:
            seed = parse_seed(str(seed))
        except ValueError as error:
            raise ReachError(str(error)) from None
        story = story_from(source)
        recording = Recording(character or story.playable[0], seed, home, [Revision(0, portable(source))])
        return cls(cls._begin(story, recording), recording)

    @staticmethod
    def _begin(story: Story, recording: Recording) -> Simulation:
        return begin(story, recording)

    @classmethod
    def load(cls, path: Path | str, story: Path | str | None = None) -> "Playthrough":
        """Carry on from a save, under `story` or else today's text of the story that it was played under."""
        game = cls.as_saved(path)
        try:
            game.take_up_story(story, Location(str(path)))
        except (StoryChangedError, StoryError) as error:
            advice = "to go on under the story as it was, give this save as --story"
            raise StoryChangedError(f"{error.problem.message}; {advice}", error.problem.where) from None
        return game

    @classmethod
    def as_saved(cls, path: Path | str) -> "Playthrough":
        """Carry on from a save, under the story that is inside it."""
        return cls.from_save(read_save(Path(path)))

    @classmethod
    def from_save(cls, save: Save) -> "Playthrough":
        game = cls(restore(save), save.recording)
        game.recording.unknown_keys += [each for each in save.journal if isinstance(each, UnknownKey)]
        game._play_journal([each for each in save.journal if isinstance(each, Entry)])
        return game

    def _play_journal(self, entries: list[Entry]) -> None:
        """A format 1 journal holds no state, so its commands have to be carried out again."""
        began, faithful = self.simulation.tick, 0
        for entry in entries:
            with suppress(RefusedError):
                self.carry_out(entry.command)
                self.entries[-1] = evolve(entry, tick=self.simulation.tick)
                faithful += self.simulation.tick == entry.tick and entry.rules == RULES
        if faithful < len(entries):
            self.recording.chronicle.append(Strayed(began, self.simulation.tick + 1))

    def chronicled(self) -> Recording:
        """The recording, with its chronicle and checkpoints. For a format 1 save that takes a replay."""
        if not self.recording.chronicle:
            rebuild_history(self.recording, self.simulation, self._digest.read())
        return self.recording

    @cached_property
    def _recorder(self) -> Recorder:
        return Recorder(self.simulation, self.chronicled())

    def take_up_story(self, story: Path | str | None = None, where: Location = NOWHERE) -> None:
        """Go on under the story's present text, if it can be found. Raises ReachError and changes nothing."""
        path = Path(story) if story else find_story(self.recording)
        if path is None:
            return
        source, home = read_story(path)
        if source.texts != self.source.texts:
            source = evolve(source, settings=self.source.settings)
            if not story and story_from(source).story.id != self.simulation.story.story.id:
                return
            self._revise(source, where)
        self.recording.home = home

    def retune(self, tuning: Settings) -> None:
        """Go on with these tuning values."""
        if (source := with_settings(self.source, tuning)) != self.source:
            self._revise(source, NOWHERE)

    def _revise(self, source: StorySource, where: Location) -> None:
        simulation = under_revised_story(self.simulation, story_from(source), where)
        self.chronicled().revisions.append(Revision(len(self.entries), portable(source)))
        self.simulation, self._digest = simulation, Digest(simulation)
        self._recorder = Recorder(simulation, self.recording)
        self._recorder.set_scene()

    def save(self, path: Path | str) -> None:
        """Write the game to a file. Whatever goes wrong, a file that was there before is left as it was."""
        path = Path(path)
        check_output(path, "save")
        write_save(path, self.to_save())

    def to_save(self, *, name: str = "", automatic: bool = False) -> Save:
        """The game as a `Save`, which shares its recording with the running game."""
        summary = evolve(self.summary(), name=name, automatic=automatic)
        return Save(summary, self.chronicled(), pack(self.simulation.state()))

    def summary(self) -> Summary:
        simulation, story = self.simulation, self.simulation.story
        return Summary(
            story.story.id,
            self.recording.home,
            simulation.player.person.name,
            story.clock.start_minute,
            simulation.tick,
            simulation.ending is not None,
            self.recording.began_ms,
            rules=RULES,
            story_format=STORY_FORMAT,
        )

    @property
    def entries(self) -> list[Entry]:
        return self.recording.entries

    @property
    def source(self) -> StorySource:
        return self.recording.revisions[-1].source

    def snapshot(self) -> Snapshot:
        return self.simulation.snapshot()

    def notebook(self) -> Notebook:
        return self.simulation.notebook()

    def board(self) -> Board:
        return build_board(self.simulation.player)

    def advice(self) -> Advice | None:
        return advise(self.simulation.player)

    def debrief(self) -> Debrief:
        return build_debrief(self.simulation)

    def digest(self) -> str:
        return self._digest.read().hex()

    def submit(
        self, command: Command, *, interruptible: bool = False, stop: Callable[[], bool] | None = None
    ) -> Outcome:
        try:
            interrupted, message = self.carry_out(command, interruptible=interruptible, stop=stop)
        except RefusedError as refusal:
            return Outcome(self.snapshot(), refused=True, message=str(refusal))
        return Outcome(self.snapshot(), interrupted=interrupted, message=message)

    def carry_out(
        self, command: Command, *, interruptible: bool = False, stop: Callable[[], bool] | None = None
    ) -> tuple[bool, str]:
        """`submit` without the snapshot: whether something that matters happened, and what to say of it.

        Raises RefusedError, and records nothing, if the command cannot be carried out.
        """
        simulation, alert = self.simulation, ""
        self.give(command)
        try:
            while self.advance():
                alert = alert or simulation.player.alert
                if isinstance(command, Lasting) and ((interruptible and alert) or (stop and stop())):
                    self.call_off()
                    return bool(alert), alert
        finally:
            simulation.call_off()
            self.under_way = None
        return bool(alert), simulation.result

    def check(self, command: Command) -> None:
        """Raises RefusedError if the character could not set about this. What is under way is left alone."""
        order_for(self.simulation.player, command)

    def give(self, command: Command) -> None:
        """Begin a command, for `advance` to carry out. Raises RefusedError, and records nothing."""
        self.call_off()
        command = as_recorded(command)
        self._before_command()
        self.simulation.give(command)
        self.under_way = command

    def advance(self) -> bool:
        """One tick of the command. Returns False, with no time gone, once it is done and recorded."""
        if ticked := self.simulation.advance():
            self._after_tick()
        elif self.under_way:
            self._record(self.under_way)
        return ticked

    def call_off(self) -> None:
        """End a lasting command where it is. Any other is played out, as half of one cannot be recorded."""
        if command := self._cut_here():
            self.simulation.call_off()
            self._record(command)
        while self.under_way:
            self.advance()

    @contextmanager
    def as_if_called_off(self) -> Iterator[None]:
        """Within the block, the lasting command looks as if it had ended here, so that it can be saved."""
        command = self._cut_here()
        assert command is not None
        with stood_down(self.simulation.player):
            self.entries.append(self._entry(command))
            try:
                yield
            finally:
                self.entries.pop()

    def _cut_here(self) -> Lasting | None:
        command, order = self.under_way, self.simulation.order
        if order and isinstance(command, Lasting):
            return evolve(command, ticks=self.simulation.tick - order.began)
        return None

    def _before_command(self) -> None:
        # The recorder is made on first use, and must meet the game before the command changes it.
        _ = self._recorder

    def _after_tick(self) -> None:
        self._recorder.after_tick()

    def _record(self, command: Command) -> None:
        self.under_way = None
        self._recorder.after_command(command)
        self.entries.append(self._entry(command))

    def _entry(self, command: Command) -> Entry:
        return Entry(command, self.simulation.tick, self._digest.read(), rules=RULES)
