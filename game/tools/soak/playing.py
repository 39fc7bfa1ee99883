"""One bot's game."""

from collections.abc import Callable

from game.playthrough import Playthrough
from game.story.source import StorySource
from game.tools import bots
from game.tools.soak.plan import Run, last_tick


def play_run(
    source: StorySource, run: Run, on_tick: Callable[[Playthrough], None] = lambda game: None
) -> Playthrough:
    """`on_tick` is called at tick 0, and after every tick."""
    game = Playthrough.from_source(source, run.character, run.seed)
    on_tick(game)
    game.simulation.after_tick = lambda: on_tick(game)
    bots.play(run.bot, game, run.seed, last_tick(game.simulation.story, run))
    game.simulation.after_tick = None
    return game
