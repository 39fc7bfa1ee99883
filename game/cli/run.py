"""`reach run`"""

import argparse
import json
import sys
import traceback
from collections import Counter
from contextlib import redirect_stderr, redirect_stdout
from enum import Enum
from functools import partial
from io import StringIO
from itertools import chain
from pathlib import Path

from game.cli import options
from game.core.errors import ReachError, RefusedError
from game.core.text import MAX_TEXT_BYTES, decode, printable
from game.playthrough import Playthrough
from game.script.as_json import game_as_json
from game.script.opening import open_game
from game.script.parser import parse_script, read_script
from game.script.runner import ExpectationError, run_script
from game.script.statements import Script
from game.store.saves import SUFFIX
from game.tools import approval
from game.tools.pool import share_out

_GAMES_WORTH_SHARING_OUT = 6
"""Each worker process takes about as long to start as a short script does to run."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scripts", nargs="+", metavar="SCRIPT", help="a script file, or - for standard input")
    options.add_start(parser)
    options.add_case(parser)
    parser.add_argument("--load", type=Path, metavar="SAVE", help="start from a save")
    parser.add_argument("--save", type=Path, metavar="PATH", help="save the game at the end")
    parser.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="save each game that fails or is refused here"
    )
    options.add_json(parser)
    options.add_jobs(parser)
    parser.add_argument("--approve", action="store_true", help="keep each transcript beside its script")
    parser.add_argument("--compare", action="store_true", help="show how each differs from the approved one")


class _Result(Enum):
    """Each with its word in the tally, and its exit status."""

    PASSED = "passed", 0
    FAILED = "failed", 1
    CRASHED = "crashed", 1
    REFUSED = "refused", 2
    UNUSABLE = "unusable", 2

    def __init__(self, word: str, status: int) -> None:
        self.word, self.status = word, status


def run(args: argparse.Namespace) -> int:
    judged = args.approve or args.compare
    if judged and (args.approve + args.compare + args.json > 1 or "-" in args.scripts):
        raise ReachError(
            "reach run: --approve and --compare need script files, and go neither together nor with --json"
        )
    batch = _Batch(args)
    chains = _separate_games(args)
    if len(chains) >= _GAMES_WORTH_SHARING_OUT:
        results = _play_apart(args, chains)
    else:
        results = [batch.play(name) for name in args.scripts]
    status = max(result.status for result in results)
    if len(results) > 1:
        print(printable(_tally(args.scripts, results)), file=sys.stderr if args.json else sys.stdout)
    if batch.game and args.save and results[-1] is not _Result.UNUSABLE:
        _save(batch.game, args.save, status)
    if batch.game and args.json and results[-1].status <= _Result.FAILED.status:
        print(json.dumps(game_as_json(batch.game)))
    return status


def _separate_games(args: argparse.Namespace) -> list[list[str]]:
    """The scripts of each game. They are all left together if the run needs a game afterwards."""
    if args.save or args.keep or args.json or not all(Path(name).is_file() for name in args.scripts):
        return [args.scripts]
    games: list[list[str]] = []
    for name in args.scripts:
        if not games or _begins_a_game(name):
            games.append([])
        games[-1].append(name)
    return games


def _begins_a_game(name: str) -> bool:
    try:
        return _read(name).has_header
    except ReachError:
        return False


def _play_apart(args: argparse.Namespace, chains: list[list[str]]) -> list[_Result]:
    played = [*chain(*share_out(partial(_play_quietly, args), chains, "Running", args.jobs))]
    for _, printed, complaints in played:
        print(printed, end="", flush=True)
        print(complaints, end="", file=sys.stderr)
    return [result for result, _, _ in played]


def _play_quietly(args: argparse.Namespace, names: list[str]) -> list[tuple[_Result, str, str]]:
    """Play the scripts, and return each result with what it would have printed on the two streams."""
    batch, played = _Batch(args), []
    for name in names:
        with redirect_stdout(StringIO()) as printed, redirect_stderr(StringIO()) as complaints:
            played.append((batch.play(name), printed.getvalue(), complaints.getvalue()))
    return played


class _Batch:
    def __init__(self, args: argparse.Namespace) -> None:
        self._args, self._judged = args, args.approve or args.compare
        self.game: Playthrough | None = None
        """The one that a script with no header carries on."""
        self._transcript: list[str] = []
        self._kept: Counter[str] = Counter()

    def play(self, name: str) -> _Result:
        try:
            if self._play(_read(name)):
                return _Result.PASSED
            result = _Result.FAILED
        except (ExpectationError, RefusedError) as failure:
            _complain(str(failure))
            result = _Result.REFUSED if isinstance(failure, RefusedError) else _Result.FAILED
        except ReachError as error:
            _complain(str(error))
            return _Result.UNUSABLE
        except Exception as error:
            if isinstance(error, OSError) or len(self._args.scripts) == 1:
                raise
            _complain(traceback.format_exc())
            # It is half way through a tick, so it can be neither saved nor carried on.
            self.game = None
            return _Result.CRASHED
        self._keep("stdin" if name == "-" else Path(name).name.partition(".")[0])
        return result

    def _play(self, script: Script) -> bool:
        """Returns False if its transcript is not as approved."""
        if script.has_header or self.game is None:
            self.game = None
            self.game = open_game(script, options.overrides(self._args))
        self._transcript.clear()
        if len(self._args.scripts) > 1 and not self._judged:
            self._write(f"# {script.name}")
        run_script(script, self.game, self._write)
        return not self._judged or _judge(Path(script.name), "\n".join(self._transcript), self._args.approve)

    def _write(self, text: str) -> None:
        if self._judged:
            self._transcript.append(printable(text))
        elif not self._args.json:
            print(printable(text))

    def _keep(self, stem: str) -> None:
        if self.game and self._args.keep:
            self._kept[stem] += 1
            path = self._args.keep / (f"{stem}-{self._kept[stem]}" if self._kept[stem] > 1 else stem)
            try:
                self.game.save(path := path.with_name(path.name + SUFFIX))
                _complain(f"Kept {path}, for `reach why` and `reach replay`.")
            except ReachError as error:
                _complain(str(error))


def _tally(names: list[str], results: list[_Result]) -> str:
    counts = ", ".join(f"{results.count(kind)} {kind.word}" for kind in _Result if kind in results)
    faults = [f"{result.word}: {name}" for name, result in zip(names, results, strict=True) if result.status]
    return "\n".join(["", *faults, f"{len(results)} scripts: {counts}"])


def _complain(text: str) -> None:
    sys.stdout.flush()
    print(printable(text), file=sys.stderr)


def _save(game: Playthrough, path: Path, status: int) -> None:
    if not status or not path.is_file():
        game.save(path)
    elif status == _Result.FAILED.status:
        _complain(f"{path}: kept as it was, since the run failed")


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
