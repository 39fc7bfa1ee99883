"""`reach play`: the game, in the terminal or in a window."""

import argparse
import os
import sys
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from game.cli import options
from game.core.errors import ReachError, unknown_name
from game.core.text import printable
from game.playthrough.lobby import open_lobby
from game.ui.app import App
from game.ui.display import open_driver, using
from game.ui.live.tempo import FASTEST, SLOWEST, USUAL_PACE, Tempo
from game.ui.modes.cases import begin_case
from game.ui.settings import load_keymap


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_start(parser)
    options.add_case(parser)
    parser.add_argument("--load", type=Path, metavar="SAVE", help="go on from this save")
    parser.add_argument("--live", action="store_true", help="let the station move while you think")
    parser.add_argument(
        "--pace",
        type=options.count_up_to(FASTEST),
        metavar="N",
        help=f"play live at N ticks a second, from {SLOWEST} to {FASTEST} (default: {USUAL_PACE})",
    )
    parser.add_argument(
        "--debug", action="store_true", help="add keys to see other minds and reload the story"
    )
    options.add_display(parser)


def run(args: argparse.Namespace) -> int:
    keymap, case = load_keymap(args.settings), options.case_asked_for(args)
    tempo = Tempo(args.live or args.pace is not None, args.pace or USUAL_PACE)
    app = App(open_lobby(args.story, args.seed, dict(args.tuning)), debug=args.debug, tempo=tempo)
    # Bad input is found before the terminal is taken over, and no game is begun until there is a screen.
    with ExitStack() as stack:
        session = stack.enter_context(closing(app.lobby.load(args.load))) if args.load else None
        if session is None:
            cast = app.lobby.characters() if case is None else app.lobby.case_characters()
            _check_character(args.character, [character.handle for character in cast])
        elif args.character not in (None, playing := session.snapshot().character):
            raise ReachError(f"{args.load} is a game as {playing}, so --as cannot change that")
        driver = open_driver(window=args.window, ascii_only=args.ascii, font=args.font)
        with using(driver, keymap) as display:
            if case is not None:
                session = begin_case(display, app.lobby, args.character or cast[0].handle, str(case))
            elif session is None and args.character:
                session = app.lobby.new_game(args.character)
            app.run(display, session)
    say_where_saved(app)
    return 0


def _check_character(wanted: str | None, playable: list[str]) -> None:
    if wanted is not None and wanted not in playable:
        raise ReachError(f"--as: {unknown_name('playable character', wanted, playable)}")


def say_where_saved(app: App) -> None:
    """Print where the game was saved. It is unbuffered, and fails quietly if the terminal has hung up."""
    if app.kept:
        text = printable(f"Saved in {app.kept}\n")
        with suppress(OSError):
            os.write(sys.stdout.fileno(), text.encode(sys.stdout.encoding, "replace"))
