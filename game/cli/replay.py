"""`reach replay`"""

import argparse
import sys
from pathlib import Path

from game.cli import options
from game.cli.play import say_where_saved
from game.core.errors import Location, ReachError, unknown_name
from game.core.text import as_id, printable
from game.playthrough import Playthrough
from game.playthrough.exactness import is_of_other_rules
from game.playthrough.lobby import open_lobby
from game.playthrough.reloading import played_again
from game.playthrough.starter import take_over
from game.store.home import read_story
from game.tools.replay.scripting import as_script, story_for_header
from game.tools.replay.verifying import verify
from game.tools.replay.viewer import Viewer
from game.tools.replay.watching import TRUTH
from game.ui.app import App
from game.ui.display import open_driver, using
from game.ui.settings import load_keymap


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", type=Path, metavar="SAVE")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--verify", action="store_true", help="check that it still plays out as it did")
    mode.add_argument("--script", action="store_true", help="print it as a script")
    parser.add_argument("--mind", type=as_id, metavar="ALIAS", help="begin in this person's view, or `truth`")
    parser.add_argument("--story", type=Path, metavar="PATH", help="use this story, not the one in the save")
    options.add_display(parser)


def run(args: argparse.Namespace) -> int:
    game = Playthrough.as_saved(args.save)
    if args.verify:
        verdict = verify(game, read_story(args.story)[0] if args.story else None)
        print(printable(f"{args.save}: {verdict.text}"))
        return 0 if verdict.same else 1
    if args.story:
        game, _ = played_again(game.recording, *read_story(args.story))
    mind = _mind(args.mind, game)
    if args.script:
        _print_script(game, args)
    else:
        _watch(game, mind, args)
    return 0


def _mind(alias: str | None, game: Playthrough) -> str | None:
    cast = game.simulation.story.cast
    if alias is None or alias in cast:
        return alias
    if alias != "truth":
        raise ReachError(f"--mind: {unknown_name('person', alias, [*cast, 'truth'])}")
    return TRUTH


def _print_script(game: Playthrough, args: argparse.Namespace) -> None:
    print(printable(as_script(game, args.story or story_for_header(game, args.save))))
    if is_of_other_rules(game.recording):
        print(
            "This game was played under other rules, so the script may not play out the same.",
            file=sys.stderr,
        )
    elif len(game.recording.revisions) > 1 and not verify(game, game.source).same:
        print(
            "The story changed during this game, so the script will not play out the same.", file=sys.stderr
        )


def _watch(game: Playthrough, mind: str | None, args: argparse.Namespace) -> None:
    if not args.window and not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise ReachError(
            "watching needs a terminal or --window; without one, use --verify, --script, "
            "or `reach inspect SAVE --mind ALIAS --at TICK`",
            Location(str(args.save)),
        )
    keymap, app = load_keymap(args.settings), App(open_lobby(args.story))
    with using(open_driver(window=args.window, ascii_only=args.ascii, font=args.font), keymap) as display:
        app.run(display, take_over(Viewer(display, game, mind).run()))
    say_where_saved(app)
