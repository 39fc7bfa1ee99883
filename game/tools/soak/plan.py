"""Which runs to play, and for how long."""

from collections.abc import Sequence

from attrs import evolve, frozen

from game.cases import make_case, open_casebook
from game.core.clock import TICKS_PER_DAY, TICKS_PER_MINUTE
from game.core.dice import MAX_SEED
from game.core.errors import ReachError, unknown_name
from game.story.loader import story_from
from game.story.story import Story
from game.tools.bots import BOTS, CASE_BOTS

_OPEN_ENDED_TICKS = 4 * 60 * TICKS_PER_MINUTE


@frozen
class Run:
    character: str
    bot: str
    seed: int
    """Of both the game and the bot."""
    ticks: int | None = None
    """Stop here, ended or not."""
    case: int | None = None
    """A generated case, to play in place of the story."""

    @property
    def name(self) -> str:
        return f"{'' if self.case is None else f'case{self.case}-'}{self.character}-{self.bot}-{self.seed}"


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
        if bot not in BOTS | CASE_BOTS:
            raise ReachError(unknown_name("bot", bot, BOTS | CASE_BOTS))
    if seed + count - 1 > MAX_SEED:
        raise ReachError(f"the last run's seed would be past the limit of {MAX_SEED}")
    turns = list(dict.fromkeys(bots or BOTS))
    return [
        Run(alias, turns[index % len(turns)], seed + index, ticks)
        for index in range(count)
        for alias in ([character] if character else story.playable)
    ]


def plan_cases(
    first: int, count: int, character: str | None, bots: Sequence[str], seed: int, ticks: int | None
) -> list[Run]:
    """As the detective unless told otherwise, and with the bot that tries to win as that character."""
    setting = open_casebook().setting
    character = character or setting.detective
    bots = bots or ["thief" if character == setting.thief else "investigator"]
    runs = plan_runs(story_from(make_case(first).source), count, character=character, bots=bots, ticks=ticks)
    return [evolve(run, seed=seed, case=first + index) for index, run in enumerate(runs)]


def is_meant_to_end(story: Story) -> bool:
    return story.story.end is not None or bool(story.endings)


def last_tick(story: Story, run: Run) -> int:
    if run.ticks is not None:
        return run.ticks
    if story.story.end is not None:
        return max(story.story.end, 1)
    return TICKS_PER_DAY if story.endings else _OPEN_ENDED_TICKS
