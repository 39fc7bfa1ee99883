"""The `reach` command. Each subcommand is a module here with `configure(parser)` and `run(args)`."""

import argparse
import gc
import io
import os
import sys
from importlib import import_module
from typing import NoReturn

from game import __version__
from game.core.errors import ReachError, unknown_name
from game.core.text import printable

COMMANDS = {
    "play": ("play in the terminal (the default)", "reach play --seed 7"),
    "run": ("run scripts with no terminal", "reach run opening.txt --json"),
    "replay": ("play a recording back, or verify it", "reach replay game.reach --verify"),
    "inspect": ("what someone believes, and how a fact spread", "reach inspect game.reach --mind ALIAS"),
    "why": ("why a line did or did not fire", "reach why LINE game.reach --at 420"),
    "check": ("lint a story", "reach check my_story/"),
    "coverage": ("which lines were shown, outranked or never eligible", "reach coverage saves/"),
    "soak": ("have bots play", "reach soak --runs 20"),
    "report": ("sum up playtests", "reach report saves/ --html report.html"),
    "serve": ("commands in and snapshots out, on standard streams", "reach serve --seed 7"),
    "bench": ("run the benchmark", "reach bench"),
}
UNUSABLE_INPUT = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""Nearly all that is built is kept, and at Python's 700 the collector takes a tenth of the time to start."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ReachError(f"{self.prog}: {message} (see `{self.prog} --help`)")


def main(argv: list[str] | None = None) -> int:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = _dispatch(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except ReachError as error:
        print(printable(str(error)), file=sys.stderr)
        return UNUSABLE_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Otherwise Python's own last flush fails too, and says so.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    return status


def _dispatch(argv: list[str]) -> int:
    if argv[:1] in (["-h"], ["--help"], ["help"], ["--version"]):
        print(f"reach {__version__}" if argv[0] == "--version" else _overview())
        return 0
    name, arguments = (argv[0], argv[1:]) if argv and not argv[0].startswith("-") else ("play", argv)
    if name not in COMMANDS:
        raise ReachError(f"reach: {unknown_name('command', name, COMMANDS)}")
    # Only the chosen command is imported, so that the game starts quickly.
    command = import_module(f"game.cli.{name}")
    summary, example = COMMANDS[name]
    parser = _Parser(prog=f"reach {name}", description=summary, epilog=f"example: {example}")
    command.configure(parser)
    status: int = command.run(parser.parse_intermixed_args(arguments))
    return status


def _overview() -> str:
    rows = [f"  {name:9} {summary}\n  {'':9}   {example}" for name, (summary, example) in COMMANDS.items()]
    return "\n".join(
        [
            "usage: reach [COMMAND] [OPTIONS]\n",
            "Settled Reach, a terminal roguelike about who knows what.\n",
            *rows,
            "\n`reach COMMAND --help` lists a command's options; `reach --version` prints the version.",
            "Exit status: 0 fine; 1 an expectation, verification or lint failed; 2 unusable input.",
        ]
    )
