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

from game.cli import asked, options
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

_GAMES_WORTH_SHARING_OUT = 6
"""A worker process that cannot be forked takes about as long to start as a short script does to run."""
_STDIN = "<stdin>"

_Input = Script | ReachError
"""A script, or why it cannot be read, which is reported when its turn comes."""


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
    inputs = [_read(name) for name in args.scripts]
    recorded = bool(args.save or args.keep) or any(isinstance(one, Script) and one.saves for one in inputs)
    batch, games = _Batch(args, recorded), _by_game(inputs)
    # A save or the JSON needs its game afterwards, and a later script may read what an earlier one saved.
    if len(games) >= _GAMES_WORTH_SHARING_OUT and not (recorded or args.json):
        results = _play_apart(args, games)
    else:
        results = [batch.play(one) for one in inputs]
    status = max(result.status for result in results)
    if len(results) > 1:
        print(printable(_tally(args.scripts, results)), file=sys.stderr if args.json else sys.stdout)
    if batch.game and args.save and results[-1] is not _Result.UNUSABLE:
        _save(batch.game, args.save, status)
    if batch.game and args.json and results[-1].status <= _Result.FAILED.status:
        print(json.dumps(game_as_json(batch.game)))
    return status


def _by_game(inputs: list[_Input]) -> list[list[_Input]]:
    games: list[list[_Input]] = []
    for one in inputs:
        if not games or (isinstance(one, Script) and one.has_header):
            games.append([])
        games[-1].append(one)
    return games


def _play_apart(args: argparse.Namespace, games: list[list[_Input]]) -> list[_Result]:
    from game.tools.pool import share_out  # Slow to import, and not needed for one game.

    played = [*chain(*share_out(partial(_play_quietly, args), games, "Running", args.jobs))]
    for _, printed, complaints in played:
        print(printed, end="", flush=True)
        print(complaints, end="", file=sys.stderr)
    return [result for result, _, _ in played]


def _play_quietly(args: argparse.Namespace, inputs: list[_Input]) -> list[tuple[_Result, str, str]]:
    """Play the scripts, and return each result with what it would have printed on the two streams."""
    batch, played = _Batch(args, recorded=False), []
    for one in inputs:
        with redirect_stdout(StringIO()) as printed, redirect_stderr(StringIO()) as complaints:
            played.append((batch.play(one), printed.getvalue(), complaints.getvalue()))
    return played


class _Batch:
    def __init__(self, args: argparse.Namespace, recorded: bool) -> None:
        self._args, self._recorded, self._judged = args, recorded, args.approve or args.compare
        self.game: Playthrough | None = None
        """The one that a script with no header carries on."""
        self._transcript: list[str] = []
        self._kept: Counter[str] = Counter()

    def play(self, script: _Input) -> _Result:
        if isinstance(script, ReachError):
            _complain(str(script))
            return _Result.UNUSABLE
        try:
            if self._play(script):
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
        self._keep("stdin" if script.name == _STDIN else Path(script.name).name.partition(".")[0])
        return result

    def _play(self, script: Script) -> bool:
        """Returns False if its transcript is not as approved."""
        if script.has_header or self.game is None:
            self.game = None
            self.game = open_game(script, asked.overrides(self._args), recorded=self._recorded)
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


def _read(name: str) -> _Input:
    try:
        if name == "-":
            return parse_script(decode(sys.stdin.buffer.read(MAX_TEXT_BYTES + 1), _STDIN), _STDIN)
        return read_script(Path(name))
    except ReachError as error:
        return error
