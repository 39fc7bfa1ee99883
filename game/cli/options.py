"""Arguments that several commands share."""

import argparse
from collections.abc import Callable
from pathlib import Path

from game.core.dice import parse_seed
from game.core.errors import ReachError
from game.core.paths import shipped_story
from game.core.text import as_id
from game.protocol.case_number import parse_case_number


def add_story(parser: argparse.ArgumentParser, default: str = "the shipped one") -> None:
    parser.add_argument(
        "--story", type=Path, metavar="PATH", help=f"a story file or folder (default: {default})"
    )


def add_story_to_read(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", nargs="?", type=Path, metavar="STORY", help="the same as --story")
    add_story(parser)


def story_named(args: argparse.Namespace, command: str) -> Path:
    if args.path and args.story and args.path != args.story:
        raise ReachError(f"reach {command}: name one story, with or without --story")
    return Path(args.path or args.story or shipped_story())


def add_character(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--as", dest="character", type=as_id, metavar="ALIAS", help="who to play")


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=_parsed_by(parse_seed),
        metavar="N",
        help="the same seed and commands give the same game",
    )


def add_tuning(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--set",
        dest="tuning",
        type=_setting,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="override a tuning value; may be repeated",
    )


def _setting(text: str) -> object:
    from game.story.overrides import parse_setting  # Only when wanted, so that the title comes sooner.

    return _parsed_by(parse_setting)(text)


def add_start(parser: argparse.ArgumentParser) -> None:
    """All that decides how a game begins."""
    for add in (add_story, add_character, add_seed, add_tuning):
        add(parser)


def add_case(parser: argparse.ArgumentParser, meaning: str = "a generated case, in place of a story") -> None:
    parser.add_argument("--case", type=case_number, metavar="N", help=meaning)


def case_number(text: str) -> object:
    return _parsed_by(parse_case_number)(text)


def case_asked_for(args: argparse.Namespace) -> int | None:
    case: int | None = getattr(args, "case", None)
    if case is not None and (args.story or getattr(args, "load", None)):
        raise ReachError("--case goes with neither --story nor --load: a case is a story of its own")
    return case


def add_moment(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument("--at", metavar="TICK", help=f"a tick, or a time such as 15:30 (default: {default})")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object and nothing else")


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs", type=count_up_to(1000), metavar="N", help="processes (default: one for each core)"
    )


def add_display(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--window", action="store_true", help="use a window instead of the terminal")
    parser.add_argument("--font", metavar="FONT", help="the window's monospace font: a file or a family name")
    parser.add_argument("--ascii", action="store_true", help="draw with ASCII characters only")
    parser.add_argument("--settings", type=Path, metavar="FILE", help="read key bindings from this file")


def count_up_to(most: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"expected a whole number from 1 to {most:,}, not '{text[:30]}'")
        return int(text)

    return count


def _parsed_by(parse: Callable[[str], object]) -> Callable[[str], object]:
    """Wrap a parser so that argparse shows the message of its ValueError."""

    def parsed(text: str) -> object:
        try:
            return parse(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return parsed
