"""`reach report`"""

import argparse
from pathlib import Path

from game.cli import options
from game.core.errors import Location, ReachError
from game.core.files import write_atomically
from game.core.text import counted
from game.store.overwriting import check_output
from game.tools.columns import one_line
from game.tools.report.gathering import Skipped, gather
from game.tools.report.page import report_as_page
from game.tools.report.text import report_in_words


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("saves", type=Path, nargs="+", metavar="SAVE", help="a save, or a folder of them")
    parser.add_argument("--html", type=Path, metavar="PATH", help="also write the report as one page")
    options.add_jobs(parser)


def run(args: argparse.Namespace) -> int:
    if args.html:
        check_output(args.html, "page")
    cohorts, skipped = gather(args.saves, args.jobs, leaving_out=args.html)
    if not cohorts:
        raise _nothing_to_report(args.saves, skipped)
    # First, so that it is written even if the text goes to a pipe that closes early.
    if args.html:
        write_atomically(args.html, report_as_page(cohorts, skipped).encode())
    print("\n".join(report_in_words(cohorts, skipped)))
    if args.html:
        print(f"\nWrote {one_line(str(args.html))}")
    return 0


def _nothing_to_report(paths: list[Path], skipped: list[Skipped]) -> ReachError:
    if not skipped:
        return ReachError("there is no save in this folder", Location(str(paths[0])))
    first, *others = skipped
    more = f" (and {counted(len(others), 'other file')} could not be used)" if others else ""
    return ReachError(first.reason + more, Location(one_line(str(first.path))))
