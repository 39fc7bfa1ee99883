"""`reach report`"""

import argparse
import json
from pathlib import Path

from game.cli import options
from game.core.errors import Location, ReachError
from game.core.files import write_atomically
from game.core.text import counted
from game.store.overwriting import check_output
from game.tools.columns import one_line
from game.tools.report.as_json import report_as_json
from game.tools.report.comparison import compare
from game.tools.report.gathering import Cohort, Skipped, gather
from game.tools.report.page import report_as_page
from game.tools.report.text import report_in_words


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("saves", type=Path, nargs="+", metavar="SAVE", help="a save, or a folder of them")
    parser.add_argument("--against", type=Path, nargs="+", metavar="SAVE", help="compare them with these")
    options.add_json(parser)
    parser.add_argument("--html", type=Path, metavar="PATH", help="also write the report as one page")
    options.add_jobs(parser)


def run(args: argparse.Namespace) -> int:
    if args.html:
        check_output(args.html, "page")
    cohorts, skipped = _gather(args.saves, args)
    comparisons = []
    if args.against:
        others, also_skipped = _gather(args.against, args)
        comparisons = compare(cohorts, others, _names(args.saves, args.against))
        cohorts, skipped = cohorts + others, skipped + also_skipped
    # First, so that it is written even if the text goes to a pipe that closes early.
    if args.html:
        write_atomically(args.html, report_as_page(cohorts, skipped, comparisons).encode())
    if args.json:
        print(json.dumps(report_as_json(cohorts, skipped, comparisons)))
        return 0
    print("\n".join(report_in_words(cohorts, skipped, comparisons)))
    if args.html:
        print(f"\nWrote {one_line(str(args.html))}")
    return 0


def _gather(paths: list[Path], args: argparse.Namespace) -> tuple[list[Cohort], list[Skipped]]:
    cohorts, skipped = gather(paths, args.jobs, leaving_out=args.html)
    if not cohorts:
        raise _nothing_to_report(paths, skipped)
    return cohorts, skipped


def _names(ones: list[Path], others: list[Path]) -> tuple[str, str]:
    one, other = (paths[0].name if len(paths) == 1 else "" for paths in (ones, others))
    return (one, other) if one and other and one != other else ("the first set", "the second set")


def _nothing_to_report(paths: list[Path], skipped: list[Skipped]) -> ReachError:
    if not skipped:
        return ReachError("there is no save in this folder", Location(str(paths[0])))
    first, *others = skipped
    more = f" (and {counted(len(others), 'other file')} could not be used)" if others else ""
    return ReachError(first.reason + more, Location(one_line(str(first.path))))
