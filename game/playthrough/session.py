"""A game that someone is playing, kept on disk command by command."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from attrs import evolve

from game.core.files import Claim, is_claimed
from game.core.text import printable
from game.playthrough.playthrough import Playthrough
from game.playthrough.reloading import reloaded
from game.protocol.board import Board
from game.protocol.commands import Command, Lasting
from game.protocol.game import Character, Outcome
from game.protocol.notebook import Debrief, Notebook
from game.protocol.snapshot import Snapshot
from game.sim.truth import truth
from game.store.autosave import Autosave, Game
from game.store.chronicle import Logged, every
from game.store.folder import describe, paths_for
from game.store.recording import Entry, UnknownKey
from game.store.saves import write_save

_COMMANDS_TO_READ_A_NOTICE = 5
_MOST_UNKNOWN_KEYS = 10_000


class KeptSession:
    """Implements `game.protocol.lobby.Session`."""

    def __init__(
        self, game: Playthrough, folder: Path, *, loaded_from: Path | None = None, notice: str = ""
    ) -> None:
        self.game, self._folder, self._kept = game, folder, loaded_from
        # Any wait for an old save's chronicle comes on loading, and not at the first key.
        game.chronicled()
        if game.recording.began_ms is None:
            game.recording.began_ms = _now_ms()
        self._autosave = self._new_autosave()
        self._intended: list[Entry] = []
        self._entries_at_reload = 0
        self._notice, self._notice_until = notice, len(game.entries) + _COMMANDS_TO_READ_A_NOTICE
        self._changed = loaded_from is None
        self._mid_command = self._closed = False
        self._pace: int | None = None

    def continue_in(self, claim: Claim) -> None:
        """Keep the game in the file that it came from, rather than in a new one."""
        self._autosave.adopt(claim)

    def snapshot(self) -> Snapshot:
        return self.game.snapshot()

    def notebook(self) -> Notebook:
        return self.game.notebook()

    def board(self) -> Board:
        return self.game.board()

    def debrief(self) -> Debrief:
        return self.game.debrief()

    def submit(
        self, command: Command, *, interruptible: bool = False, stop: Callable[[], bool] | None = None
    ) -> Outcome:
        self.call_off()
        came = _now_ms()
        escaped: list[BaseException] = []

        def stop_cleanly() -> bool:
            """A hang-up in the middle of a walk ends the walk, which is then kept like any other."""
            try:
                return stop is not None and stop()
            except BaseException as error:
                escaped.append(error)
                return True

        self._mid_command = True
        outcome = self.game.submit(command, interruptible=interruptible, stop=stop_cleanly)
        self._mid_command = False
        if not outcome.refused:
            self._keep_last_entry(came)
        if escaped:
            raise escaped[0]
        return outcome

    def set_pace(self, pace: int | None) -> None:
        self._pace = pace

    def give(self, command: Command) -> None:
        self.game.check(command)
        self.call_off()
        self.game.give(command)

    def advance(self) -> tuple[bool, str]:
        simulation = self.game.simulation
        with self._playing():
            ticked = self.game.advance()
        # About once a second.
        if ticked and simulation.tick % (self._pace or 1) == 0:
            self._keep_under_way()
        return ticked, simulation.player.alert if ticked else simulation.result

    def call_off(self) -> None:
        with self._playing():
            self.game.call_off()

    @contextmanager
    def _playing(self) -> Iterator[None]:
        """Keeps a command that ends within the block. A crash there leaves `_mid_command` set."""
        recorded, self._mid_command = len(self.game.entries), True
        yield
        self._mid_command = False
        if len(self.game.entries) > recorded:
            self._keep_last_entry(_now_ms())

    def _keep_under_way(self) -> None:
        """Save a lasting command part of the way through. Any other is saved when it ends, a moment later."""
        if isinstance(self.game.under_way, Lasting):
            with self.game.as_if_called_off():
                self._keep_last_entry(_now_ms())

    def _keep_last_entry(self, wall_ms: int) -> None:
        self._changed = True
        self.game.entries[-1] = evolve(self.game.entries[-1], wall_ms=wall_ms, pace=self._pace)
        self._autosave.keep(hurried=self._pace is not None)

    def record_unknown_key(self, key: str) -> None:
        keys, tick = self.game.recording.unknown_keys, self.game.simulation.tick
        if len(keys) < _MOST_UNKNOWN_KEYS:
            self._changed = True
            keys.append(UnknownKey(printable(key), tick, _now_ms()))
            if self.game.under_way:
                self._keep_under_way()
            else:
                self._autosave.keep()

    def save_as(self, name: str) -> Path:
        self.call_off()
        save = self.game.to_save(name=printable(name).strip() or "save")

        def is_ours(path: Path) -> bool:
            old = describe(path).summary
            return old is not None and (old.name, old.began_ms) == (save.summary.name, save.summary.began_ms)

        path = next(path for path in paths_for(name, self._folder) if _is_free(path) or is_ours(path))
        write_save(path, save)
        if self._changed:
            # Written second, so that Continue takes up the running game and leaves the named copy alone.
            self._autosave.start_over()
        return path

    def close(self) -> Path | None:
        if not self._closed:
            self._closed = True
            # After a crash in the middle of a tick, only what is on disk already can be trusted.
            if not self._mid_command:
                self.call_off()
                if self._changed or self._autosave.disturbed:
                    self._autosave.finish()
            self._autosave.release()
            if self._autosave.problem:
                raise self._autosave.failure()
            self._kept = self._autosave.path or self._kept
        return self._kept

    def warning(self) -> str:
        if self._autosave.problem:
            return f"Not saving: {self._autosave.problem}."
        return self._notice if len(self.game.entries) < self._notice_until else ""

    def minds(self) -> tuple[Character, ...]:
        simulation = self.game.simulation
        return tuple(
            Character(alias, person.name, person.role, "")
            for alias, person in simulation.story.cast.items()
            if alias != simulation.character
        )

    def view_of(self, handle: str) -> Snapshot:
        log = (each.entry for each in every(Logged, self.game.recording.chronicle) if each.person == handle)
        return evolve(self.game.simulation.snapshot(handle), log=tuple(log))

    def notebook_of(self, handle: str) -> Notebook:
        return self.game.simulation.notebook(handle)

    def truth(self) -> Snapshot:
        return truth(self.game.simulation)

    def reload_story(self) -> str:
        self.call_off()
        # Commands that one edit made impossible are tried again under the next.
        intended = [*self._intended, *self.game.entries[self._entries_at_reload :]]
        reload = reloaded(self.game, intended)
        if reload.game is not self.game:
            if reload.refused and self._autosave.path:
                # The fuller recording keeps its file.
                self._autosave.finish()
                self._autosave.release()
                self._autosave = self._new_autosave()
            self.game, self._changed = reload.game, True
            self._intended, self._entries_at_reload = intended, len(reload.game.entries)
            self._autosave.start_over()
        return reload.report

    def _new_autosave(self) -> Autosave:
        name = f"{self.game.simulation.character}-{datetime.now():%Y%m%d-%H%M%S}"
        return Autosave(self._folder, name, self._game_now)

    def _game_now(self) -> Game:
        game = self.game
        return Game(evolve(game.summary(), automatic=True), game.recording, game.simulation.state())


def _is_free(path: Path) -> bool:
    try:
        return not path.exists() and not is_claimed(path)
    except OSError:
        # Writing to it will say what is wrong.
        return True


def _now_ms() -> int:
    return time.time_ns() // 1_000_000
