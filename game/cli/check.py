"""`reach check`"""

import argparse
from pathlib import Path

from game.cli import options
from game.core.errors import ReachError
from game.core.paths import shipped_story
from game.core.text import counted
from game.tools.check import check_story
from game.tools.columns import one_line


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", nargs="?", type=Path, metavar="STORY", help="the same as --story")
    options.add_story(parser)
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")


def run(args: argparse.Namespace) -> int:
    if args.path and args.story and args.path != args.story:
        raise ReachError("reach check: name one story, with or without --story")
    path = args.path or args.story or shipped_story()
    findings = check_story(path)
    for line in findings.in_order():
        print(one_line(line))
    counts = {"error": len(findings.errors), "warning": len(findings.warnings)}
    tally = [counted(count, kind) for kind, count in counts.items() if count]
    print(" and ".join(tally) if tally else one_line(f"{path} is clean"))
    return int(bool(findings.errors or (args.strict and findings.warnings)))
