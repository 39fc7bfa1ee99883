"""`reach soak`"""

import argparse
import json
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

from game.cases import make_case
from game.cli import options
from game.core.clock import MAX_TICKS
from game.core.paths import saves_folder, shipped_story
from game.core.text import as_id, printable
from game.script.opening import Overrides
from game.store.home import read_story
from game.story.loader import story_from
from game.story.overrides import with_settings
from game.tools.bots import BOTS, CASE_BOTS
from game.tools.pool import share_out
from game.tools.soak.plan import plan_cases, plan_runs
from game.tools.soak.scripts import lines_shown_by
from game.tools.soak.summary import summarise
from game.tools.soak.text import summary_in_words
from game.tools.soak.trial import Keeping, Result, try_run

_MOST_RUNS = 100_000


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--runs",
        type=options.count_up_to(_MOST_RUNS),
        default=10,
        metavar="N",
        help="for each character (default: 10)",
    )
    add(
        "--bot",
        type=as_id,
        action="append",
        default=[],
        help=f"only these, of: {', '.join(BOTS | CASE_BOTS)}",
    )
    options.add_start(parser)
    options.add_case(parser, "play generated cases, counting up from N")
    add("--ticks", type=options.count_up_to(MAX_TICKS), metavar="N", help="stop each run here, ended or not")
    options.add_jobs(parser)
    add("--scripts", type=Path, nargs="+", default=[], metavar="PATH", help="count their lines as shown too")
    add("--keep", type=Path, metavar="FOLDER", help="save every run here, not only those that fail")
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    path, first_case = args.story or shipped_story(), options.case_asked_for(args)
    source, home = read_story(path) if first_case is None else (make_case(first_case).source, "")
    source = with_settings(source, dict(args.tuning))
    story = story_from(source)
    if first_case is None:
        runs = plan_runs(
            story, args.runs, character=args.character, bots=args.bot, seed=args.seed or 0, ticks=args.ticks
        )
    else:
        runs = plan_cases(first_case, args.runs, args.character, args.bot, args.seed or 0, args.ticks)
    script_lines, script_failures = lines_shown_by(args.scripts, Overrides(path, tuning=dict(args.tuning)))
    keeping = Keeping(args.keep or saves_folder() / "soak", every_run=args.keep is not None, home=home)
    results: list[Result] = []
    with closing(share_out(partial(try_run, source, keeping=keeping), runs, "Playing", args.jobs)) as played:
        try:
            results.extend(played)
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
