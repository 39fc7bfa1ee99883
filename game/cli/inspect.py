"""`reach inspect`"""

import argparse
import json
import sys
from pathlib import Path

from game.cli import asked, options
from game.core.errors import Location
from game.core.text import as_id, printable
from game.playthrough import Playthrough
from game.playthrough.exactness import rules_notice, stray_notice
from game.playthrough.timeline import Timeline
from game.store.chronicle import Strayed, every
from game.tools.inspection import Inspector


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", type=Path, metavar="SAVE")
    parser.add_argument("--mind", type=as_id, metavar="ALIAS", help="whose beliefs (default: the player's)")
    parser.add_argument("--fact", type=as_id, metavar="ID", help="who holds this fact, and by which path")
    options.add_moment(parser, "the end")
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    game = Playthrough.as_saved(args.save)
    simulation = game.simulation
    at = asked.tick_asked_for(args, simulation.story, simulation.character, simulation.tick)
    doubt = stray_notice(every(Strayed, game.recording.chronicle), simulation.tick)
    if at is not None and at < simulation.tick:
        timeline = Timeline(game, Location(str(args.save)))
        timeline.seek(at)
        simulation, doubt = timeline.simulation, timeline.doubt
    if notice := rules_notice(game.recording):
        print(notice, doubt or "This view is exact.", sep="\n", file=sys.stderr)
    elif doubt:
        print(doubt, file=sys.stderr)
    inspector, mind = Inspector(simulation), args.mind or simulation.character
    if args.json:
        plain = inspector.fact_as_json(args.fact, args.mind) if args.fact else inspector.mind_as_json(mind)
        print(json.dumps(plain))
    else:
        lines = inspector.fact_in_words(args.fact, args.mind) if args.fact else inspector.mind_in_words(mind)
        print(printable("\n".join(lines)))
    return 0
