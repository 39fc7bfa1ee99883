"""Starting games and finding them again, for a front end."""

import secrets
from functools import cached_property
from pathlib import Path

from game.cases import open_casebook
from game.core.clock import Clock
from game.core.dice import parse_case_number
from game.core.errors import Location, ReachError
from game.core.files import Claim, is_claimed
from game.core.paths import saves_folder, shipped_story
from game.playthrough.exactness import stray_notice
from game.playthrough.playthrough import Playthrough
from game.playthrough.session import KeptSession
from game.playthrough.stories import read_story, story_from
from game.protocol.game import Character
from game.protocol.lobby import Lobby, SaveSummary
from game.store.chronicle import Strayed, every
from game.store.folder import Listing, list_saves
from game.store.home import find_home, home_of
from game.store.saves import Summary
from game.story.overrides import Settings
from game.story.story import Story

_SEEDS = 1_000_000
_CASES_DRAWN = 9999
"""A random case has a number no higher than this, so that it is easy to remember."""


def open_lobby(
    story_path: Path | None = None, seed: int | None = None, tuning: Settings | None = None
) -> Lobby:
    """With no seed, each new game gets one of its own."""
    return _Lobby(story_path, seed, tuning or {}, saves_folder())


def take_over(game: Playthrough) -> KeptSession:
    """Play on from the middle of a replay. It counts as a new game, with a save of its own."""
    game.recording.began_ms = None
    return KeptSession(game, saves_folder(), notice=_take_up_own_story(game))


def _take_up_own_story(game: Playthrough) -> str:
    """Switch to the story's present text, or keep the saved text if that fails.

    Returns a notice if it does.
    """
    try:
        game.take_up_story()
    except ReachError as error:
        return f"Using the saved story: {error.problem.message}"
    return ""


class _Lobby:
    def __init__(self, chosen_story: Path | None, seed: int | None, tuning: Settings, folder: Path) -> None:
        self._tuning = tuning
        self._chosen_story, self._seed, self._folder = chosen_story, seed, folder
        self._story_path = chosen_story or shipped_story()
        self._to_continue: Path | None = None

    @cached_property
    def _story(self) -> Story:
        return story_from(read_story(self._story_path)[0])

    def title(self) -> str:
        return self._story.title

    def characters(self) -> tuple[Character, ...]:
        cast = self._story.cast
        return tuple(
            Character(alias, cast[alias].name, cast[alias].role, cast[alias].pitch)
            for alias in self._story.playable
        )

    def new_game(self, character: str) -> KeptSession:
        seed = secrets.randbelow(_SEEDS) if self._seed is None else self._seed
        return KeptSession(Playthrough.start(self._story_path, character, seed, self._tuning), self._folder)

    def case_characters(self) -> tuple[Character, ...]:
        book = open_casebook()
        cast, written = book.station.cast, book.frame["cast"]
        parts = {"$detective": book.setting.detective, "$thief": book.setting.thief}
        return tuple(
            Character(alias, cast[alias].name, cast[alias].role, written[part].get("pitch", ""))
            for part, alias in parts.items()
        )

    def new_case(self, character: str, number: str = "") -> KeptSession:
        try:
            case = parse_case_number(number) if number else 1 + secrets.randbelow(_CASES_DRAWN)
        except ValueError as error:
            raise ReachError(str(error)) from None
        return KeptSession(Playthrough.of_case(case, character, self._seed or 0, self._tuning), self._folder)

    def saves(self) -> tuple[SaveSummary, ...]:
        return tuple(map(_as_shown, list_saves(self._folder)))

    def unfinished(self) -> SaveSummary | None:
        for listing in list_saves(self._folder):
            summary = listing.summary
            if summary and not summary.ended and self._is_ours(summary) and not is_claimed(listing.path):
                self._to_continue = listing.path if summary.automatic else None
                return _as_shown(listing)
        return None

    def load(self, path: Path) -> KeptSession:
        """Continue goes on in the game's own file. Any other save is left as it is, and a new one begun."""
        # Claimed before it is read, so that no other game can add to it in between.
        claim = self._claim(path)
        try:
            game = Playthrough.as_saved(path)
            notice = self._take_up_story(game, path)
            game.retune(self._tuning)
            notice = notice or stray_notice(every(Strayed, game.recording.chronicle), game.simulation.tick)
        except BaseException:
            if claim:
                claim.close()
            raise
        session = KeptSession(game, self._folder, loaded_from=path, notice=notice)
        if claim:
            session.continue_in(claim)
        return session

    def _claim(self, path: Path) -> Claim | None:
        try:
            return Claim(path) if path == self._to_continue else None
        except OSError:
            # The game goes on in a new file, and says so if that cannot be written either.
            return None

    def _take_up_story(self, game: Playthrough, path: Path) -> str:
        # The load menu lists the games of every story, so the one chosen may not be this game's.
        if self._chosen_story and self._story.story.id == game.simulation.story.story.id:
            game.take_up_story(self._chosen_story, Location(str(path)))
            return ""
        return _take_up_own_story(game)

    def _is_ours(self, summary: Summary) -> bool:
        if not summary.home and self._chosen_story is None:
            # A case has no files but the save.
            return True
        if summary.home == home_of(self._story_path):
            return summary.story == self._story.story.id
        return summary.story == self._story.story.id and find_home(summary.home) is None


def _as_shown(listing: Listing) -> SaveSummary:
    summary = listing.summary
    if summary is None:
        return SaveSummary(listing.path, "", "", "", listing.written, problem=listing.problem)
    name = summary.name or ("" if summary.automatic else listing.path.stem)
    time = Clock(summary.start_minute).time_at(summary.tick)
    return SaveSummary(listing.path, name, summary.character, time, listing.written, summary.ended)
