"""`reach check`"""

import argparse
import json

from game.cli import options
from game.core.text import counted
from game.story.json_schema import story_schema
from game.tools.check import check_story
from game.tools.columns import one_line


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_story_to_read(parser)
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument(
        "--schema", action="store_true", help="print the story format as a JSON Schema instead"
    )


def run(args: argparse.Namespace) -> int:
    if args.schema:
        print(json.dumps(story_schema(), indent=1))
        return 0
    path = options.story_named(args, "check")
    findings = check_story(path)
    for line in findings.in_order():
        print(one_line(line))
    counts = {"error": len(findings.errors), "warning": len(findings.warnings)}
    tally = [counted(count, kind) for kind, count in counts.items() if count]
    print(" and ".join(tally) if tally else one_line(f"{path} is clean"))
    return int(bool(findings.errors or (args.strict and findings.warnings)))
