"""Beginning the game that was chosen in the lobby."""

import secrets
from pathlib import Path

from attrs import frozen

from game.cases import open_casebook
from game.core.errors import Location, ReachError
from game.core.files import Claim
from game.core.paths import saves_folder
from game.playthrough.exactness import stray_notice
from game.playthrough.playthrough import Playthrough
from game.playthrough.session import KeptSession
from game.protocol.case_number import parse_case_number
from game.protocol.game import Character
from game.store.chronicle import Strayed, every
from game.store.home import read_story
from game.story.loader import story_from
from game.story.overrides import Settings

_SEEDS = 1_000_000
_CASES_DRAWN = 9999
"""A random case has a number no higher than this, so that it is easy to remember."""


@frozen
class Starter:
    chosen_story: Path | None
    seed: int | None
    tuning: Settings
    folder: Path

    def new_game(self, character: str) -> KeptSession:
        seed = secrets.randbelow(_SEEDS) if self.seed is None else self.seed
        return KeptSession(Playthrough.start(self.chosen_story, character, seed, self.tuning), self.folder)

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
        return KeptSession(Playthrough.of_case(case, character, self.seed or 0, self.tuning), self.folder)

    def load(self, path: Path, *, in_place: bool) -> KeptSession:
        """Go on from a save: in its own file, or else in a new one that leaves it as it is."""
        # Claimed before it is read, so that no other game can add to it in between.
        claim = _claim(path) if in_place else None
        try:
            game = Playthrough.as_saved(path)
            notice = self._take_up_story(game, path)
            game.retune(self.tuning)
            notice = notice or stray_notice(every(Strayed, game.recording.chronicle), game.simulation.tick)
        except BaseException:
            if claim:
                claim.close()
            raise
        session = KeptSession(game, self.folder, loaded_from=path, notice=notice)
        if claim:
            session.continue_in(claim)
        return session

    def _take_up_story(self, game: Playthrough, path: Path) -> str:
        # The load menu lists the games of every story, so the one chosen may not be this game's.
        chosen = self.chosen_story
        if chosen and story_from(read_story(chosen)[0]).story.id == game.simulation.story.story.id:
            game.take_up_story(chosen, Location(str(path)))
            return ""
        return _take_up_own_story(game)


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


def _claim(path: Path) -> Claim | None:
    try:
        return Claim(path)
    except OSError:
        # The game goes on in a new file, and says so if that cannot be written either.
        return None
