"""`reach outline`"""

import argparse
from pathlib import Path

from game.cli import options
from game.core.files import write_atomically
from game.store.home import read_story
from game.store.overwriting import check_output
from game.tools.columns import one_line
from game.tools.outline import outline_as_page


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_story_to_read(parser)
    parser.add_argument("--html", type=Path, required=True, metavar="PATH", help="where to write the page")


def run(args: argparse.Namespace) -> int:
    check_output(args.html, "page")
    source, _ = read_story(options.story_named(args, "outline"))
    write_atomically(args.html, outline_as_page(source).encode())
    print(f"Wrote {one_line(str(args.html))}")
    return 0
