"""`reach run`"""

import argparse
import json
import sys
from pathlib import Path

from game.cli import options
from game.core.errors import ReachError
from game.core.text import MAX_TEXT_BYTES, decode, printable
from game.playthrough import Playthrough
from game.script.as_json import game_as_json
from game.script.names import with_story_names
from game.script.opening import Overrides, open_game
from game.script.parser import parse_script, read_script
from game.script.runner import ExpectationError, run_script
from game.script.statements import Script
from game.tools import approval


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scripts", nargs="+", metavar="SCRIPT", help="a script file, or - for standard input")
    options.add_story(parser)
    options.add_character(parser)
    options.add_seed(parser)
    parser.add_argument("--load", type=Path, metavar="SAVE", help="start from a save")
    parser.add_argument("--save", type=Path, metavar="PATH", help="save the game at the end")
    options.add_json(parser)
    parser.add_argument("--approve", action="store_true", help="keep each transcript beside its script")
    parser.add_argument("--compare", action="store_true", help="show how each differs from the approved one")


def run(args: argparse.Namespace) -> int:
    judged = args.approve or args.compare
    if judged and (args.approve + args.compare + args.json > 1 or "-" in args.scripts):
        raise ReachError(
            "reach run: --approve and --compare need script files, and go neither together nor with --json"
        )
    overrides = Overrides(args.story, args.character, args.seed, args.load)
    games: list[tuple[Script, Playthrough]] = []
    for script in map(_read, args.scripts):
        game = open_game(script, overrides) if script.has_header or not games else games[-1][1]
        games.append((with_story_names(script, game.simulation.story), game))

    transcript: list[str] = []

    def write(text: str) -> None:
        if judged:
            transcript.append(printable(text))
        elif not args.json:
            print(printable(text))

    failed = False
    for script, game in games:
        transcript.clear()
        if len(games) > 1 and not judged:
            write(f"# {script.name}")
        try:
            run_script(script, game, write)
        except ExpectationError as failure:
            sys.stdout.flush()
            print(printable(str(failure)), file=sys.stderr)
            failed = True
        else:
            failed |= judged and not _judge(Path(script.name), "\n".join(transcript), args.approve)
    if args.save:
        _save(game, args.save, failed)
    if args.json:
        print(json.dumps(game_as_json(game)))
    return int(failed)


def _save(game: Playthrough, path: Path, failed: bool) -> None:
    if failed and path.is_file():
        print(printable(f"{path}: kept as it was, since the run failed"), file=sys.stderr)
    else:
        game.save(path)


def _judge(script: Path, transcript: str, approving: bool) -> bool:
    """Returns whether all is well."""
    if approving:
        print(printable(f"approved {approval.approve(script, transcript)}"))
        return True
    changes = approval.differences(script, transcript)
    print(printable("\n".join(changes or [f"{script} is as approved"])))
    return not changes


def _read(name: str) -> Script:
    if name == "-":
        return parse_script(decode(sys.stdin.buffer.read(MAX_TEXT_BYTES + 1), "<stdin>"), "<stdin>")
    return read_script(Path(name))
