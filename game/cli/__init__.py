"""The `reach` command. Each subcommand is a module here with `configure(parser)` and `run(args)`."""

import argparse
import atexit
import gc
import os
import shlex
import sys
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from game import __version__
from game.cli import streams
from game.core.errors import ReachError, unknown_name
from game.core.text import printable

COMMANDS = {
    "play": ("play in the terminal (the default)", "reach play --seed 7"),
    "run": ("run scripts with no terminal", "reach run opening.txt --json"),
    "case": ("write out a generated case, its truth or its solution", "reach case 7 --solution"),
    "replay": ("play a recording back, or verify it", "reach replay game.reach --verify"),
    "inspect": ("what someone believes, and how a fact spread", "reach inspect game.reach --mind ALIAS"),
    "why": ("why a line, milestone or ending did or did not come", "reach why ID game.reach --at 420"),
    "check": ("lint a story", "reach check my_story/"),
    "outline": ("a story on one page: timetable, facts and ids", "reach outline --html outline.html"),
    "coverage": ("which lines, beats and endings were reached", "reach coverage saves/"),
    "soak": ("have bots play", "reach soak --runs 20"),
    "report": ("sum up playtests, or compare two sets", "reach report saves/ --html report.html"),
    "serve": ("commands in and snapshots out, on standard streams", "reach serve --seed 7"),
    "bench": ("run the benchmark", "reach bench"),
}
UNUSABLE_INPUT = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141
_OBJECTS_BETWEEN_COLLECTIONS = 500_000
"""Nearly all that is built is kept. At Python's default of 700, collecting takes a tenth of the start."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ReachError(f"{self.prog}: {message} (see `{self.prog} --help`)")


def main(argv: list[str] | None = None) -> int:
    _spare_needless_work()
    streams.prepare()
    try:
        status = _dispatch(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return _PIPE_CLOSED
    except (ReachError, OSError) as error:
        print(printable(_in_words(error)), file=sys.stderr)
        return UNUSABLE_INPUT
    finally:
        streams.drop_unwritable_output()
    return status


def _spare_needless_work() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Python's last collection would free, object by object, what the system is about to take back whole.
    atexit.register(gc.freeze)
    # Importing numpy starts a busy thread on each core, for linear algebra that the game never does.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def _in_words(error: ReachError | OSError) -> str:
    if isinstance(error, OSError):
        return f"{error.filename or 'reach'}: {error.strerror or error}"
    return str(error)


def _dispatch(argv: list[str]) -> int:
    match argv:
        case ["--version", *_]:
            print(f"reach {__version__}")
            return 0
        case ["-h" | "--help" | "help", name, *_] if name in COMMANDS:
            return _run(name, ["--help"])
        case ["-h" | "--help" | "help", *_]:
            print(_overview())
            return 0
        case [name, *arguments] if not name.startswith("-"):
            return _run(name, arguments)
    _check_no_command_follows(argv)
    return _run("play", argv)


def _check_no_command_follows(argv: list[str]) -> None:
    """Only the parser knows whether such a word is an option's value, as in `reach --story run`."""
    if COMMANDS.keys().isdisjoint(argv):
        return
    _, strays = _parser_for("play").parse_known_args(argv)
    if name := next((word for word in strays if word in COMMANDS), None):
        options = list(argv)
        options.remove(name)
        meant = shlex.join(["reach", name, *options])
        raise ReachError(f"reach: the command goes before its options: {meant}")


def _run(name: str, arguments: list[str]) -> int:
    if name not in COMMANDS:
        raise ReachError(f"reach: {unknown_name('command', name, COMMANDS)}")
    args = _parser_for(name).parse_intermixed_args(arguments)
    status: int = _module_for(name).run(args)
    return status


def _module_for(name: str) -> ModuleType:
    """Only the chosen command is imported, so that the game starts quickly."""
    return import_module(f"game.cli.{name}")


def _parser_for(name: str) -> _Parser:
    summary, example = COMMANDS[name]
    parser = _Parser(prog=f"reach {name}", description=summary, epilog=f"example: {example}")
    _module_for(name).configure(parser)
    return parser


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
