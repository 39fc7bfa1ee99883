"""What the shared arguments ask of a game. Unlike `options`, this needs the simulation to be imported."""

import argparse

from game.cli.options import case_asked_for
from game.core.errors import Location, ReachError
from game.script.opening import Overrides
from game.story.story import Story
from game.story.times import minute_meant, name_in


def overrides(args: argparse.Namespace) -> Overrides:
    load = getattr(args, "load", None)
    return Overrides(args.story, args.character, args.seed, load, dict(args.tuning), case_asked_for(args))


def tick_asked_for(args: argparse.Namespace, story: Story, character: str, last: int) -> int | None:
    """What `--at` means, in a recording that ends at the tick `last`."""
    if args.at is None:
        return None
    clock = story.clock
    try:
        named = name_in(args.at) in story.times
        tick = clock.tick_at(minute_meant(args.at, story.times)) if named else clock.tick_meant(args.at)
    except ValueError:
        raise ReachError(f"--at: expected a tick, or a time such as 15:30, not '{args.at[:30]}'") from None
    first = story.arrival_of(character)
    if not first <= tick <= last:
        span = f"{first} to {last} ({clock.time_at(first)} to {clock.time_at(last)})"
        raise ReachError(
            f"tick {tick} is outside this recording, which runs from {span}", Location(str(args.save))
        )
    return tick
