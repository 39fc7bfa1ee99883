"""One run under observation: what it met, what went wrong, and the files that reproduce it."""

import shlex
import traceback
from pathlib import Path

from attrs import evolve, frozen

from game.cases import make_case
from game.core.files import write_atomically
from game.playthrough import Playthrough
from game.protocol.board import Advice
from game.protocol.commands import Command
from game.protocol.game import Outcome
from game.protocol.notebook import Notebook
from game.protocol.snapshot import Snapshot
from game.script.printer import command_in_words
from game.store.chronicle import Reached, every
from game.story.source import StorySource
from game.tools import bots
from game.tools.progress import Lull, lulls_in
from game.tools.soak.jams import Jam, JamWatch
from game.tools.soak.plan import Run, is_meant_to_end, last_tick


@frozen
class Keeping:
    folder: Path
    every_run: bool = False
    """Save every run, and not only those that fail."""
    home: str = ""
    """Where the story is, so that a save takes up a mended one."""


@frozen
class Result:
    run: Run
    tick: int = 0
    ending: str | None = None
    reached: tuple[Reached, ...] = ()
    lines: frozenset[str] = frozenset()
    longest_lull: Lull | None = None
    jams: tuple[Jam, ...] = ()
    crash: str = ""
    overran: bool = False
    """The story should have ended by now, and has not."""
    reproduce: str = ""
    """A shell command, for a run that failed."""

    @property
    def failed(self) -> bool:
        return bool(self.crash or self.jams or self.overran)


class _Recorder:
    """Passes a bot's commands on, and knows which was under way should the game crash."""

    def __init__(self, game: Playthrough) -> None:
        self._game = game
        self.last: Command | None = None
        self.entries_before = 0

    def snapshot(self) -> Snapshot:
        return self._game.snapshot()

    def notebook(self) -> Notebook:
        return self._game.notebook()

    def advice(self) -> Advice | None:
        return self._game.advice()

    def submit(self, command: Command, *, interruptible: bool = False) -> Outcome:
        self.last, self.entries_before = command, len(self._game.entries)
        return self._game.submit(command, interruptible=interruptible)


def try_run(source: StorySource, run: Run, keeping: Keeping) -> Result:
    try:
        if run.case is not None:
            source = evolve(make_case(run.case).source, settings=source.settings)
        game = Playthrough.from_source(source, run.character, run.seed, keeping.home)
    except Exception as error:
        return Result(run, crash=_crash_in_words(error))
    simulation, story = game.simulation, game.simulation.story
    recorder, watch, crash = _Recorder(game), JamWatch(simulation), ""
    simulation.after_tick = watch.look
    try:
        watch.look()
        bots.play(run.bot, recorder, run.seed, last_tick(story, run))
    except Exception as error:
        crash = _crash_in_words(error)
    ending = simulation.ending.id if simulation.ending else None
    overran = not (ending or crash) and run.ticks is None and is_meant_to_end(story)
    path, reproduce = keeping.folder / f"{run.name}.reach", ""
    if crash:
        reproduce = _keep_crash(game, recorder, run, path)
    elif watch.jams or overran:
        game.save(path)
        reproduce = shlex.join(["reach", "replay", str(path)])
    elif keeping.every_run:
        game.save(path)
    return Result(
        run,
        simulation.tick,
        ending,
        tuple(every(Reached, game.recording.chronicle)),
        frozenset(entry.id for entry in simulation.log if entry.id and entry.id in story.lines),
        max(lulls_in(game.recording.chronicle, simulation.tick), key=lambda lull: lull.ticks, default=None),
        tuple(watch.jams.values()),
        crash,
        overran,
        reproduce,
    )


def _keep_crash(game: Playthrough, recorder: _Recorder, run: Run, path: Path) -> str:
    """A crashed game is half way through a tick, so it is played again to the command before."""
    sound = Playthrough.from_source(game.source, run.character, run.seed, game.recording.home)
    for entry in game.entries[: recorder.entries_before]:
        sound.carry_out(entry.command)
    sound.save(path)
    done = game.entries[recorder.entries_before :]
    fatal = done[0].command if done else recorder.last
    script = path.with_suffix(".txt")
    write_atomically(script, f"{command_in_words(fatal) if fatal else ''}\nscreen\n".encode())
    return shlex.join(["reach", "run", "--load", str(path), str(script)])


def _crash_in_words(error: Exception) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(frame.filename).name}:{frame.lineno})"
