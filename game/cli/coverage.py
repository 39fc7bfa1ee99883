"""`reach coverage`"""

import argparse
import json
import sys
from itertools import chain
from pathlib import Path

from game.cli import asked, options
from game.core.errors import ReachError
from game.store.home import read_story
from game.story.loader import story_from
from game.tools.columns import one_line
from game.tools.coverage import measure
from game.tools.coverage.sources import from_bots, from_files
from game.tools.coverage.text import coverage_as_json, coverage_in_words

_MOST_RUNS = 10_000
_USUAL_RUNS = 2


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help="a save, a script, or a folder of them"
    )
    parser.add_argument(
        "--runs",
        type=options.count_up_to(_MOST_RUNS),
        metavar="N",
        help=f"add N games by bots for each character (default: {_USUAL_RUNS} if there is no PATH)",
    )
    options.add_start(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    overrides = asked.overrides(args)
    story = story_from(read_story(args.story)[0]) if args.story else None
    runs = args.runs or (0 if args.paths else _USUAL_RUNS)
    files = from_files(args.paths, overrides, lambda text: print(one_line(text), file=sys.stderr))
    found = measure(chain(files, from_bots(runs, overrides) if runs else ()), story)
    if not found:
        raise ReachError("reach coverage: none of those files could be used")
    if args.json:
        print(json.dumps({coverage.story.story.id: coverage_as_json(coverage) for coverage in found}))
    else:
        print("\n\n".join("\n".join(coverage_in_words(coverage)) for coverage in found))
    return 0
