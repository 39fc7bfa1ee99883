"""`reach soak`"""

import argparse
import json
import sys
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

from game.cli import options
from game.core.clock import MAX_TICKS
from game.core.paths import saves_folder, shipped_story
from game.core.text import as_id, printable
from game.playthrough.stories import read_story, story_from
from game.tools.bots import BOTS
from game.tools.soak.plan import plan_runs
from game.tools.soak.pool import try_runs, usable_cores
from game.tools.soak.scripts import lines_shown_by
from game.tools.soak.summary import summarise
from game.tools.soak.text import summary_in_words
from game.tools.soak.trial import Keeping, Result

_MOST_RUNS = 100_000
_MOST_JOBS = 60


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--runs", type=_up_to(_MOST_RUNS), default=10, metavar="N", help="for each character (default: 10)")
    add("--bot", type=as_id, action="append", default=[], help=f"only these, of: {', '.join(BOTS)}")
    options.add_story(parser)
    options.add_character(parser)
    options.add_seed(parser)
    add("--ticks", type=_up_to(MAX_TICKS), metavar="N", help="stop each run here, ended or not")
    add("--jobs", type=_up_to(_MOST_JOBS), metavar="N", help="processes (default: one for each core)")
    add("--scripts", type=Path, nargs="+", default=[], metavar="PATH", help="count their lines as shown too")
    add("--keep", type=Path, metavar="FOLDER", help="save every run here, not only those that fail")
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    source, home = read_story(args.story or shipped_story())
    story = story_from(source)
    runs = plan_runs(
        story, args.runs, character=args.character, bots=args.bot, seed=args.seed or 0, ticks=args.ticks
    )
    script_lines, script_failures = lines_shown_by(args.scripts, args.story)
    keeping = Keeping(args.keep or saves_folder() / "soak", every_run=args.keep is not None, home=home)
    results: list[Result] = []
    with closing(try_runs(source, runs, keeping, args.jobs or min(usable_cores(), _MOST_JOBS))) as played:
        try:
            results.extend(_with_progress_bar(played, len(runs)))
        finally:
            # What was found before a Ctrl-C is still worth having.
            if results:
                summary = summarise(story, results, script_lines)
                print(
                    json.dumps(summary)
                    if args.json
                    else printable("\n".join(summary_in_words(story, summary)))
                )
    for failure in script_failures:
        print(printable(failure), file=sys.stderr)
    return int(bool(script_failures) or any(result.failed for result in results))


def _with_progress_bar(results: Iterable[Result], total: int) -> Iterable[Result]:
    if not sys.stderr.isatty():
        return results
    from rich.console import Console
    from rich.progress import track

    return track(results, "Playing", total, console=Console(stderr=True), transient=True)


def _up_to(most: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"expected a whole number from 1 to {most:,}, not '{text[:30]}'")
        return int(text)

    return count
