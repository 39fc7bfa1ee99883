"""Players that are programs. They see what a person at the screen sees, and know nothing of any story."""

from collections.abc import Callable
from contextlib import suppress

from game.tools.bots import aimless, cases, guided, thorough
from game.tools.bots.controls import Console, Controls, OverError

BOTS: dict[str, Callable[[Controls], None]] = {
    "thorough": thorough.play,
    "rushing": guided.rush,
    "random": aimless.mash,
    "never-talks": guided.keep_silent,
    "idle": aimless.idle,
}
CASE_BOTS: dict[str, Callable[[Controls], None]] = {
    "investigator": cases.investigate,
    "thief": cases.steal,
    "careless-thief": cases.steal_carelessly,
}


def play(bot: str, game: Console, seed: int, last_tick: int) -> None:
    """Until the story ends, or `last_tick`. The same seed makes the same choices."""
    with suppress(OverError):
        (BOTS | CASE_BOTS)[bot](Controls(game, f"{bot}/{seed}", last_tick))
