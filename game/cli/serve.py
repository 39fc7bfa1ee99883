"""`reach serve`"""

import argparse
import sys
from io import BufferedReader
from pathlib import Path
from typing import cast

from game.cli import asked, options, streams
from game.core.errors import ReachError
from game.core.signals import ENDING, noting
from game.script.opening import open_game
from game.script.parser import parse_script
from game.tools.serve import Bridge


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_start(parser)
    options.add_case(parser)
    parser.add_argument("--load", type=Path, metavar="SAVE", help="start from a save")
    parser.add_argument("--save", type=Path, metavar="PATH", help="save here on request, and at the end")


def run(args: argparse.Namespace) -> int:
    if sys.stdout.isatty():
        raise ReachError("reach serve speaks MessagePack to a program, not to a terminal; try `reach play`")
    game = open_game(parse_script(""), asked.overrides(args))
    bridge, commands = Bridge(game, args.save), len(game.entries)
    with noting(ENDING, then=bridge.stop) as signals:
        try:
            bridge.serve(cast(BufferedReader, sys.stdin.buffer), sys.stdout.buffer)
        except (ReachError, OSError):
            # A client that fails has still played a game.
            if args.save and len(game.entries) > commands:
                game.save(args.save)
            raise
        if args.save:
            game.save(args.save)
    if signals:
        # The rest of a reply may be waiting on a client that no longer reads.
        streams.drop_output()
    if "SIGINT" in signals:
        raise KeyboardInterrupt
    return 0
