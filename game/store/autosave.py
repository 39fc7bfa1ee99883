"""Keeping one game on disk as it is played, so that its one file is whole after every command."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from game.core.changes import Shadow
from game.core.errors import Location, SaveError
from game.core.files import Claim
from game.core.packing import pack
from game.core.text import MEGABYTE
from game.sim.state import SimState
from game.store import format_1
from game.store.envelope import framed, seal
from game.store.folder import paths_for
from game.store.recording import Recording
from game.store.saves import Addition, Save, Summary, sections_of

LEAST_ROOM = 2 * MEGABYTE
"""How many bytes may be appended before the file is rewritten. A larger save allows its own size."""
_OVERDRAFT = 4 * LEAST_ROOM


class Game(NamedTuple):
    summary: Summary
    recording: Recording
    state: SimState


class Autosave:
    """Trouble with the disk never stops play: it is kept in `problem`, and the write is tried again."""

    def __init__(self, folder: Path, name: str, game_now: Callable[[], Game]) -> None:
        self._folder, self._name, self._game_now = folder, name, game_now
        self._claim: Claim | None = None
        self._tail: _Tail | None = None
        """None unless the file is up to date, and can be added to."""
        self._mode: int | None = None
        self.path: Path | None = None
        self.problem = ""
        """Why the disk is behind the game. Empty when it is not."""

    def adopt(self, claim: Claim) -> None:
        self.path, self._claim = claim.path, claim

    @property
    def disturbed(self) -> bool:
        """Whether the file is no longer as it was left."""
        return self._claim is not None and not self._claim.undisturbed

    def keep(self, *, hurried: bool = False) -> None:
        """Add what is new to the file, or write it whole if that cannot be done.

        Folding the additions in takes longer than a frame of live play, so `hurried` puts it off.
        """
        tail, self._tail = self._tail, None
        if tail and self._claim and not self.disturbed:
            # After an error the whole is written, and that reports it if it is still there.
            with suppress(OSError):
                tail.add(self._game_now(), self._claim)
                self._tail = tail
        if self._tail is None or self._tail.room < (-_OVERDRAFT if hurried else 0):
            self._write_whole(in_play=True)

    def start_over(self) -> None:
        """Rewrite the file, because the game has changed in a way that cannot be appended."""
        self._tail = None
        self._write_whole(in_play=True)

    def finish(self) -> None:
        """Write the closed file, which is smaller and can tell if it is ever cut short."""
        self._write_whole(in_play=False)

    def release(self) -> None:
        if self._claim:
            self._claim.close()
            self._claim = None

    def failure(self) -> SaveError:
        return SaveError(f"the game could not be saved: {self.problem}", Location(str(self._folder)))

    def _write_whole(self, *, in_play: bool) -> None:
        game = self._game_now()
        save = Save(evolve(game.summary, in_play=in_play), game.recording, pack(game.state))
        if self.disturbed:
            self._tail = None
            self.release()
        try:
            data = seal(sections_of(save), Location(str(self._folder)))
            claim = self._claim or self._claim_a_file()
            self._mode = claim.replace(data, self._mode)
        except (OSError, SaveError) as error:
            if self._tail and not self.disturbed:
                # Every command is in the file all the same. On Windows a reader is enough to cause this.
                self._tail.room = LEAST_ROOM
            else:
                self._tail, self.problem = None, _cause(error)
            return
        format_1.discard_journal(claim.path)
        self._tail, self.problem = _Tail(game, max(len(data), LEAST_ROOM)) if in_play else None, ""

    def _claim_a_file(self) -> Claim:
        """Claim the game's own file, or a new one if a folder or another game has taken that."""
        if self.path and not self.path.is_dir():
            with suppress(BlockingIOError):
                self.adopt(Claim(self.path))
        candidates = (path for path in paths_for(self._name, self._folder) if not os.path.lexists(path))
        while self._claim is None:
            with suppress(BlockingIOError):
                self.adopt(claim := Claim(next(candidates)))
                # Another game may have come and gone between the look and the claim.
                if os.path.lexists(claim.path):
                    self.release()
        return self._claim


class _Tail:
    """How much of a game its file holds."""

    def __init__(self, game: Game, room: int) -> None:
        self.room, self._shadow, self._counts = room, Shadow(game.state), _counts(game.recording)
        self._last = game.recording.entries[-1:]

    def add(self, game: Game, claim: Claim) -> None:
        recording, (entries, keys, events, checkpoints) = game.recording, self._counts
        amends = recording.entries[max(entries - 1, 0) : entries] != self._last
        addition = Addition(
            game.summary,
            self._shadow.catch_up(game.state),
            recording.entries[entries - amends :],
            recording.unknown_keys[keys:],
            recording.chronicle[events:],
            recording.checkpoints[checkpoints:],
            amends,
        )
        frame = framed(pack(addition))
        # To sync every command would slow every key, and a kill loses nothing without it.
        claim.append(frame, sync=bool(addition.checkpoints))
        self.room -= len(frame)
        self._counts, self._last = _counts(recording), recording.entries[-1:]


def _counts(recording: Recording) -> tuple[int, ...]:
    return (
        len(recording.entries),
        len(recording.unknown_keys),
        len(recording.chronicle),
        len(recording.checkpoints),
    )


def _cause(error: OSError | SaveError) -> str:
    return error.problem.message if isinstance(error, SaveError) else error.strerror or str(error)
