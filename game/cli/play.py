"""`reach play`: the game, in the terminal or in a window."""

import argparse
import os
import sys
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from game.playthrough.lobby import open_lobby

from game.cli import options
from game.core.errors import ReachError, unknown_name
from game.core.text import printable
from game.protocol.lobby import Lobby, Session
from game.ui.app import App
from game.ui.display import open_driver, using
from game.ui.settings import load_keymap


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_story(parser)
    options.add_character(parser)
    options.add_seed(parser)
    parser.add_argument("--load", type=Path, metavar="SAVE", help="go on from this save")
    parser.add_argument(
        "--debug", action="store_true", help="add keys to see other minds and reload the story"
    )
    add_display_options(parser)


def add_display_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--window", action="store_true", help="use a window instead of the terminal")
    parser.add_argument("--font", metavar="FONT", help="the window's monospace font: a file or a family name")
    parser.add_argument("--ascii", action="store_true", help="draw with ASCII characters only")
    parser.add_argument("--settings", type=Path, metavar="FILE", help="read key bindings from this file")


def run(args: argparse.Namespace) -> int:
    keymap = load_keymap(args.settings)
    app = App(open_lobby(args.story, args.seed), debug=args.debug)
    with ExitStack() as stack:
        session = _first_session(app.lobby, args)
        if session:
            stack.enter_context(closing(session))
        driver = open_driver(window=args.window, ascii_only=args.ascii, font=args.font)
        with using(driver, keymap) as display:
            app.run(display, session)
    if app.kept:
        _say(f"Saved in {app.kept}")
    return 0


def _first_session(lobby: Lobby, args: argparse.Namespace) -> Session | None:
    """None for the title screen. Bad input is found here, before the terminal is taken over."""
    if args.load:
        return lobby.load(args.load)
    playable = [character.handle for character in lobby.characters()]
    if args.character is None:
        return None
    if args.character not in playable:
        raise ReachError(unknown_name("playable character", args.character, playable))
    return lobby.new_game(args.character)


def _say(text: str) -> None:
    """Unbuffered, and to nobody if the terminal has hung up."""
    with suppress(OSError, AttributeError):
        os.write(sys.stdout.fileno(), f"{printable(text)}\n".encode(sys.stdout.encoding, "replace"))
