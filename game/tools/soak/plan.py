"""Which runs to play, and for how long."""

from collections.abc import Sequence

from attrs import frozen

from game.core.clock import TICKS_PER_DAY, TICKS_PER_MINUTE
from game.core.dice import MAX_SEED
from game.core.errors import ReachError, unknown_name
from game.story.story import Story
from game.tools.bots import BOTS

_OPEN_ENDED_TICKS = 4 * 60 * TICKS_PER_MINUTE


@frozen
class Run:
    character: str
    bot: str
    seed: int
    """Of both the game and the bot."""
    ticks: int | None = None
    """Stop here, ended or not."""

    @property
    def name(self) -> str:
        return f"{self.character}-{self.bot}-{self.seed}"


def plan_runs(
    story: Story,
    count: int,
    *,
    character: str | None = None,
    bots: Sequence[str] = (),
    seed: int = 0,
    ticks: int | None = None,
) -> list[Run]:
    """`count` runs for each character. The bots take turns, and the seeds count up."""
    if character is not None and character not in story.playable:
        raise ReachError(unknown_name("playable character", character, story.playable))
    for bot in bots:
        if bot not in BOTS:
            raise ReachError(unknown_name("bot", bot, BOTS))
    if seed + count - 1 > MAX_SEED:
        raise ReachError(f"the last run's seed would be past the limit of {MAX_SEED}")
    turns = list(dict.fromkeys(bots or BOTS))
    return [
        Run(alias, turns[index % len(turns)], seed + index, ticks)
        for index in range(count)
        for alias in ([character] if character else story.playable)
    ]


def is_meant_to_end(story: Story) -> bool:
    return story.story.end is not None or bool(story.endings)


def last_tick(story: Story, run: Run) -> int:
    if run.ticks is not None:
        return run.ticks
    if story.story.end is not None:
        return max(story.story.end, 1)
    return TICKS_PER_DAY if story.endings else _OPEN_ENDED_TICKS
