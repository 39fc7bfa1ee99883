"""Players that are programs. They see what a person at the screen sees, and know nothing of any story."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.tools.bots import aimless, guided, investigator, thief, thorough
from game.tools.bots.controls import Console, Controls, OverError

BOTS: dict[str, Callable[[Controls], None]] = {
    "thorough": thorough.play,
    "rushing": guided.rush,
    "random": aimless.mash,
    "never-talks": guided.keep_silent,
    "idle": aimless.idle,
}
CASE_BOTS: dict[str, Callable[[Controls], None]] = {
    "investigator": investigator.investigate,
    "thief": partial(thief.steal, plan=thief.PLANS[0]),
    "bold-thief": partial(thief.steal, plan=thief.BOLD),
    "careless-thief": thief.steal_carelessly,
}


def play(bot: str, game: Console, seed: int, last_tick: int) -> None:
    """Until the story ends, or `last_tick`. The same seed makes the same choices."""
    play_by((BOTS | CASE_BOTS)[bot], Controls(game, f"{bot}/{seed}", last_tick))


def play_by(strategy: Callable[[Controls], None], controls: Controls) -> None:
    with suppress(OverError):
        strategy(controls)
