"""Scripts as ordinary tests. See docs/scripting.md."""

import json
from pathlib import Path
from typing import Any

from game.core.errors import RefusedError
from game.playthrough import Playthrough
from game.playthrough.unrecorded import Unrecorded
from game.script.as_json import game_as_json
from game.script.opening import Overrides, open_game
from game.script.parser import parse_script, read_script
from game.script.runner import ExpectationError, run_script
from game.script.statements import Script
from game.story.overrides import Settings
from game.ui.capture import screen_text

__all__ = ["Game", "play", "play_file"]


class Game(Playthrough):
    @property
    def json(self) -> Any:
        """As `reach run --json` would print it now."""
        return json.loads(json.dumps(game_as_json(self)))

    def play(self, script: str) -> "Game":
        """Carry on with more script text."""
        __tracebackhide__ = True
        more = parse_script(script)
        if more.has_header:
            raise ValueError("a header begins a new game; give this script to `game.testing.play`")
        return _run(more, self)


class _UnrecordedGame(Unrecorded, Game):
    pass


def play(
    script: str,
    story: Path | str | None = None,
    character: str | None = None,
    seed: int | None = None,
    tuning: Settings | None = None,
    *,
    recorded: bool = True,
) -> Game:
    """The arguments override the script's header. With neither, the seed is 0.

    A game that is not `recorded` runs faster, and cannot be saved.
    Raises AssertionError if an expectation fails or a command is refused, and ReachError for unusable input.
    """
    __tracebackhide__ = True
    overrides = Overrides(Path(story) if story else None, character, seed, tuning=tuning or {})
    return _begin(parse_script(script), overrides, recorded)


def play_file(path: Path | str) -> Game:
    __tracebackhide__ = True
    return _begin(read_script(Path(path)), Overrides(), recorded=True)


def _begin(script: Script, overrides: Overrides, recorded: bool) -> Game:
    __tracebackhide__ = True
    opened = open_game(script, overrides, recorded=recorded)
    return _run(script, (Game if recorded else _UnrecordedGame)(opened.simulation, opened.recording))


def _run(script: Script, game: Game) -> Game:
    __tracebackhide__ = True
    try:
        run_script(script, game)
    except ExpectationError as failure:
        raise AssertionError(str(failure)) from None
    except RefusedError as refusal:
        raise AssertionError(f"{refusal}\n{screen_text(game.snapshot())}") from None
    return game
