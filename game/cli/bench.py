"""`reach bench`"""

import argparse
import json
from pathlib import Path

from game.cli import options
from game.core.files import write_atomically
from game.core.text import printable
from game.store.overwriting import check_output
from game.tools.bench import PARTS, Watcher, measure, report
from game.tools.crowd import Crowd


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--only", action="append", choices=PARTS, help="measure only this part; may be given more than once"
    )
    parser.add_argument(
        "--write-crowd", type=Path, metavar="FILE", help="measure nothing; write the crowded station, to play"
    )
    options.add_json(parser)


def run(args: argparse.Namespace, literal: type[Watcher] | None = None) -> int:
    if args.write_crowd:
        return _write_crowd(args.write_crowd, args.json)
    rows = (row for part in PARTS if part in (args.only or PARTS) for row in measure(part, literal))
    if args.json:
        print(json.dumps(report.as_json(list(rows))))
        return 0
    print(f"{report.machine()}\n\n{report.HEADING}", flush=True)
    for row in rows:
        print(report.as_markdown(row), flush=True)
    return 0


def _write_crowd(path: Path, as_json: bool) -> int:
    path = path / "crowd.yaml" if path.is_dir() else path
    check_output(path, "story")
    write_atomically(path, Crowd().text().encode())
    advice = f"Wrote {path}. Play it with: reach play --story {path}"
    print(json.dumps({"story": str(path)}) if as_json else printable(advice))
    return 0
