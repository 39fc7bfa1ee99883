"""Starting games and finding them again, for a front end.

The title screen needs none of the simulation, so that is imported only once a game has been chosen.
"""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.clock import Clock
from game.core.files import is_claimed
from game.core.paths import saves_folder, shipped_story
from game.protocol.game import Character
from game.protocol.lobby import Lobby, SaveSummary, Session
from game.store.folder import Listing, list_saves
from game.store.home import find_home, home_of, read_story
from game.store.saves import Summary
from game.story.cover import Cover, cover_of

if TYPE_CHECKING:
    from game.playthrough.starter import Starter


def open_lobby(
    story_path: Path | None = None, seed: int | None = None, tuning: Mapping[str, object] | None = None
) -> Lobby:
    """With no seed, each new game gets one of its own."""
    return _Lobby(story_path, seed, tuning or {}, saves_folder())


class _Lobby:
    def __init__(
        self, chosen_story: Path | None, seed: int | None, tuning: Mapping[str, object], folder: Path
    ) -> None:
        self._tuning = tuning
        self._chosen_story, self._seed, self._folder = chosen_story, seed, folder
        self._story_path = chosen_story or shipped_story()
        self._to_continue: Path | None = None

    @cached_property
    def _cover(self) -> Cover:
        return cover_of(read_story(self._story_path)[0])

    @cached_property
    def _starter(self) -> "Starter":
        from game.playthrough.starter import Starter

        return Starter(self._chosen_story, self._seed, self._tuning, self._folder)

    def title(self) -> str:
        return self._cover.title

    def characters(self) -> tuple[Character, ...]:
        return self._cover.characters

    def new_game(self, character: str) -> Session:
        return self._starter.new_game(character)

    def case_characters(self) -> tuple[Character, ...]:
        return self._starter.case_characters()

    def new_case(self, character: str, number: str = "") -> Session:
        return self._starter.new_case(character, number)

    def saves(self) -> tuple[SaveSummary, ...]:
        return tuple(map(_as_shown, list_saves(self._folder)))

    def unfinished(self) -> SaveSummary | None:
        for listing in list_saves(self._folder):
            summary = listing.summary
            if summary and not summary.ended and self._is_ours(summary) and not is_claimed(listing.path):
                self._to_continue = listing.path if summary.automatic else None
                return _as_shown(listing)
        return None

    def load(self, path: Path) -> Session:
        """Continue goes on in the game's own file. Any other save is left as it is, and a new one begun."""
        return self._starter.load(path, in_place=path == self._to_continue)

    def _is_ours(self, summary: Summary) -> bool:
        if not summary.home and self._chosen_story is None:
            # A case has no files but the save.
            return True
        if summary.home == home_of(self._story_path):
            return summary.story == self._cover.id
        return summary.story == self._cover.id and find_home(summary.home) is None


def _as_shown(listing: Listing) -> SaveSummary:
    summary = listing.summary
    if summary is None:
        return SaveSummary(listing.path, "", "", "", listing.written, problem=listing.problem)
    name = summary.name or ("" if summary.automatic else listing.path.stem)
    time = Clock(summary.start_minute).time_at(summary.tick)
    return SaveSummary(listing.path, name, summary.character, time, listing.written, summary.ended)
