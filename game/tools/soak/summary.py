"""What a soak found, as the object that `--json` prints."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set
from statistics import median
from typing import Any

from game.playthrough.milestones import milestones_of
from game.store.chronicle import Milestone
from game.story.story import Story
from game.tools.soak.plan import is_meant_to_end
from game.tools.soak.trial import Result

Json = dict[str, Any]


def summarise(story: Story, results: Sequence[Result], script_lines: Set[str] = frozenset()) -> Json:
    """A run has finished if it met an ending or, in a story that has none, played its time out."""
    games = {alias: [one for one in results if one.run.character == alias] for alias in story.playable}
    games = {alias: played for alias, played in games.items() if played}
    by_bots = {line for one in results for line in one.lines if line in story.lines}
    shown = by_bots | (script_lines & story.lines.keys())
    return {
        "runs": len(results),
        "finished": sum(not one.crash and bool(one.ending or not is_meant_to_end(story)) for one in results),
        "crashed": sum(bool(one.crash) for one in results),
        "stuck": sum(bool(one.jams) for one in results),
        "bots": {alias: _tally(one.run.bot for one in played) for alias, played in games.items()},
        "endings": {
            alias: _tally(one.ending for one in played if one.ending) for alias, played in games.items()
        },
        "milestones": {
            alias: {milestone.id: _milestone(milestone, played) for milestone in milestones_of(story, alias)}
            for alias, played in games.items()
        },
        "longest_lulls": {alias: _longest_lulls(played) for alias, played in games.items()},
        "lines": {
            "total": len(story.lines),
            "shown": len(shown),
            "shown_by_bots": len(by_bots),
            "never_shown": [line for line in story.lines if line not in shown],
        },
        "failures": [_failure(story, one) for one in results if one.failed],
    }


def _tally(names: Iterable[str]) -> dict[str, int]:
    return dict(Counter(names).most_common())


def _milestone(milestone: Milestone, played: Sequence[Result]) -> Json:
    met = [
        (one.run.bot, reached) for one in played for reached in one.reached if reached.milestone == milestone
    ]
    return {
        "title": milestone.title,
        "reveal": milestone.reveal,
        "met": len(met),
        "median_tick": int(median(reached.tick for _, reached in met)) if met else None,
        "routes": _tally(reached.route for _, reached in met),
        "bots": _tally(bot for bot, _ in met),
    }


def _longest_lulls(played: Sequence[Result]) -> Json:
    worst: Json = {}
    for one in played:
        lull, bot = one.longest_lull, one.run.bot
        if lull and (bot not in worst or lull.ticks > worst[bot]["ticks"]):
            worst[bot] = {
                "ticks": lull.ticks,
                "from": lull.start,
                "place": lull.place,
                "lead": lull.lead,
                "seed": one.run.seed,
            }
    return worst


def _failure(story: Story, result: Result) -> Json:
    time = story.clock.time_at
    faults = [
        f"{jam.person} was stuck {'in the doorway ' if jam.in_doorway else ''}"
        f"at {jam.position[0]},{jam.position[1]} from {time(jam.since)}"
        for jam in result.jams
    ]
    if result.crash:
        faults.append(f"crashed at {time(result.tick)} with {result.crash}")
    if result.overran:
        faults.append(f"had not ended after {result.tick:,} ticks")
    run = result.run
    return {
        "character": run.character,
        "bot": run.bot,
        "seed": run.seed,
        "faults": faults,
        "reproduce": result.reproduce or None,
    }
