"""`reach case`"""

import argparse
import json
import sys
from pathlib import Path

from game.cases import Case, make_case, open_casebook
from game.cli import options
from game.core.errors import ReachError, unknown_name
from game.core.files import write_atomically
from game.core.text import as_id, listed, printable
from game.story.loader import story_from
from game.tools.solving import solution_of, truth_of


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("number", type=options.case_number, metavar="N", help="the same number gives the same case")
    options.add_character(parser)
    add("--write", type=Path, metavar="FILE", help="write it as an ordinary story")
    add("--solution", action="store_true", help="print a script that wins it, as found by a bot")
    add("--json", action="store_true", help="print the truth of it")
    add("--kind", type=as_id, help="this kind of case, and not the one that the number gives")
    add(
        "--casebook",
        type=Path,
        metavar="FOLDER",
        help="your own station and kinds (default: the shipped ones)",
    )


def run(args: argparse.Namespace) -> int:
    book = open_casebook(args.casebook)
    character, playable = (
        args.character or book.setting.detective,
        (book.setting.detective, book.setting.thief),
    )
    if character not in playable:
        raise ReachError(f"--as: {unknown_name('playable character', character, playable)}")
    if args.solution and args.json:
        raise ReachError("reach case: --solution and --json each print alone; give one of them")
    if args.solution and (args.kind or args.casebook) and not args.write:
        raise ReachError(
            "reach case: with --kind or --casebook, a solution needs --write, for a story to name"
        )
    if sys.stderr.isatty():
        print(f"Making case {args.number}...", file=sys.stderr)
    case, as_thief = make_case(args.number, book, args.kind), character == book.setting.thief
    if args.write:
        _write(case, args.write)
    if args.solution:
        print(solution_of(case, character, as_thief=as_thief, story=args.write))
    elif args.json:
        print(json.dumps(truth_of(case, character if as_thief else None)))
    elif not args.write:
        print(printable(_summary(case)))
    return 0


def _write(case: Case, path: Path) -> None:
    """A file that is there already may have been edited, so only the same text may replace it."""
    text = case.source.texts[0].encode()
    if path.is_file() and path.read_bytes() not in (b"", text):
        raise ReachError(f"{path} is there already; remove it, or name another file")
    write_atomically(path, text)


def _summary(case: Case) -> str:
    """An introduction to the case, with nothing that the detective does not start out knowing."""
    story = story_from(case.source)
    suspects = listed(story.cast[alias].short_name for alias in case.suspects)
    return (
        f"{story.title}: who took {story.items[case.item].name} from {story.station.zone_name(case.zone)}?\n"
        f"The suspects are {suspects}.\nPlay it with `reach play --case {case.number}`."
    )
