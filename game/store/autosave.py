"""Keeping one game on disk as it is played: a whole save now and then, and a journal in between."""

from collections.abc import Callable
from pathlib import Path

from game.core.errors import Location, SaveError
from game.store.folder import paths_for
from game.store.journal import Jotting, Journal
from game.store.saves import Save, write_save

JOTTINGS_BETWEEN_SAVES = 250
TICKS_BETWEEN_SAVES = 1500
"""Together they bound how much has to be played again after a crash."""


class Autosave:
    """Trouble with the disk never stops play: it is kept in `problem`, and the write is tried again."""

    def __init__(self, folder: Path, name: str, capture: Callable[[], Save]) -> None:
        self._folder, self._name, self._capture = folder, name, capture
        self._journal: Journal | None = None
        self._journal_follows_save = False
        self._jottings = self._saved_tick = 0
        self.path: Path | None = None
        self.problem = ""
        """Why the disk is behind the game. Empty when it is not."""

    def adopt(self, path: Path, journal: Journal) -> None:
        self.path, self._journal = path, journal

    def jot(self, jotting: Jotting, tick: int) -> None:
        if self._journal and self._journal_follows_save:
            try:
                self._journal.append(jotting)
                self.problem = ""
            except OSError as error:
                self.problem = _cause(error)
            self._jottings += 1
            if self._jottings < JOTTINGS_BETWEEN_SAVES and tick - self._saved_tick < TICKS_BETWEEN_SAVES:
                return
        self.save()

    def start_over(self) -> None:
        """The game has changed in a way that a journal cannot tell."""
        self._journal_follows_save = False
        self.save()

    def save(self) -> bool:
        """Returns whether the save is now whole by itself."""
        save = self._capture()
        self._jottings, self._saved_tick = 0, save.summary.tick
        try:
            path, journal = self._files()
            checksum = write_save(path, save)
        except (OSError, SaveError) as error:
            if not self._journal_follows_save:
                self.problem = _cause(error)
            return False
        self.problem = ""
        try:
            self._journal_follows_save = False
            journal.restart(checksum)
            self._journal_follows_save = True
        except OSError:
            # Nothing is lost yet, and the next command writes a whole save again.
            pass
        return True

    def release(self, *, keep_journal: bool) -> None:
        if self._journal and self.path:
            self._journal.release(keep=keep_journal and self.path.exists())
            self._journal = None

    def failure(self) -> SaveError:
        return SaveError(f"the game could not be saved: {self.problem}", Location(str(self._folder)))

    def _files(self) -> tuple[Path, Journal]:
        candidates = paths_for(self._name, self._folder)
        while self._journal is None or self.path is None:
            path = next(candidates)
            if not path.exists() and (journal := Journal.claim(path)):
                # Another game may have come and gone between the look and the lock.
                if path.exists():
                    journal.release(keep=True)
                else:
                    self.adopt(path, journal)
        return self.path, self._journal


def _cause(error: OSError | SaveError) -> str:
    if isinstance(error, SaveError):
        return error.problem.message.removeprefix("cannot write it: ")
    return error.strerror or str(error)
