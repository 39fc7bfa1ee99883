"""`reach why`"""

import argparse
from pathlib import Path

from game.cli import asked, options
from game.core.errors import Location, ReachError
from game.core.text import as_id, counted, printable
from game.playthrough import Playthrough
from game.playthrough.reloading import played_again
from game.store.home import read_story
from game.story.overrides import with_settings
from game.tools.why import explain


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "line", type=as_id, metavar="ID", help="of a line, beat, lead, milestone, rule or ending"
    )
    parser.add_argument("save", type=Path, metavar="SAVE")
    options.add_moment(parser, "when it fired, or came closest")
    options.add_story(parser, "the one inside the save")
    options.add_tuning(parser)


def run(args: argparse.Namespace) -> int:
    game, refused = Playthrough.as_saved(args.save), 0
    if args.story or args.tuning:
        source, home = read_story(args.story or args.save)
        game, refused = played_again(game.recording, with_settings(source, dict(args.tuning)), home)
    at = asked.tick_asked_for(args, game.simulation.story, game.simulation.character, game.simulation.tick)
    try:
        lines = explain(game.recording, args.line, at)
    except ReachError as error:
        raise ReachError(str(error), Location(str(args.save))) from None
    if refused:
        lines.append(f"Under this story, {counted(refused, 'command')} no longer applied.")
    print(printable("\n".join(lines)))
    return 0
