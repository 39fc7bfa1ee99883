"""Starting the game that a script's header asks for."""

from pathlib import Path

from attrs import Factory, frozen

from game.core.errors import ReachError
from game.playthrough import Playthrough
from game.playthrough.unrecorded import Unrecorded
from game.script.statements import Script
from game.story.overrides import Settings


@frozen
class Overrides:
    """From the command line. Each takes the place of the script's own."""

    story: Path | None = None
    character: str | None = None
    seed: int | None = None
    load: Path | None = None
    tuning: Settings = Factory(dict)
    case: int | None = None


def open_game(script: Script, overrides: Overrides | None = None, *, recorded: bool = True) -> Playthrough:
    """A new game that is not `recorded` runs faster, and cannot be saved."""
    overrides = overrides or Overrides()
    case = script.case if overrides.case is None and overrides.story is None else overrides.case
    story = overrides.story or (script.story if case is None else None)
    tuning = {**dict(script.tuning), **overrides.tuning}
    if overrides.load:
        usable = overrides.story or (story and story.exists())
        game = Playthrough.load(overrides.load, story if usable else None)
        playing = game.simulation.character
        if overrides.character not in (None, playing):
            raise ReachError(f"{overrides.load} is a game as {playing}, so --as cannot change that")
        if overrides.seed not in (None, seed := game.simulation.seed):
            raise ReachError(f"{overrides.load} has seed {seed}, so --seed cannot change that")
        game.retune(tuning)
        return game
    if story and overrides.story is None and not story.exists():
        raise ReachError(f"no such story: {story}", script.story_at)
    seed = next(seed for seed in (overrides.seed, script.seed, 0) if seed is not None)
    kind = Playthrough if recorded else Unrecorded
    try:
        if case is not None:
            return kind.of_case(case, overrides.character or script.character, seed, tuning)
        return kind.start(story, overrides.character or script.character, seed, tuning)
    except ReachError as error:
        if error.problem.where.file or overrides.character:
            raise
        raise ReachError(error.problem.message, script.character_at) from None
