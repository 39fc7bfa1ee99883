"""A recording as a script."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from game.core.clock import TICKS_PER_MINUTE
from game.core.errors import ReachError
from game.core.paths import shipped_story
from game.playthrough import Playthrough
from game.protocol.commands import Move
from game.script.printer import command_in_words
from game.script.words import quoted
from game.store.home import find_story, home_of
from game.story.source import read_source

_TICKS_BETWEEN_TIMES = 10 * TICKS_PER_MINUTE


def as_script(game: Playthrough, story: Path | None) -> str:
    """`story` is for the header; None stands for the shipped one."""
    recording = game.recording
    header = [f"story {quoted(str(story.resolve()))}"] if story else []
    header += [f"as {recording.character}", f"seed {recording.seed}"]
    header += [f"set {key}={value}" for key, value in game.source.settings]
    return "\n".join([*header, *_commands(game), "", f"# digest {game.digest()}"])


def story_for_header(game: Playthrough, save: Path) -> Path | None:
    """Its own files if they are still as it was played, and otherwise the save, which holds a copy."""
    home = find_story(game.recording)
    try:
        if home is None or read_source(home).texts != game.source.texts:
            return save
    except ReachError:
        return save
    return None if game.recording.home == home_of(shipped_story()) else home


def _commands(game: Playthrough) -> Iterator[str]:
    clock, tick, next_time = game.simulation.story.clock, game.simulation.lore.arrival, 0
    for command, run in groupby(game.entries, lambda entry: entry.command):
        entries, words = list(run), command_in_words(command)
        if tick >= next_time:
            yield f"\n# {clock.time_at(tick)}"
            next_time = tick + _TICKS_BETWEEN_TIMES
        if isinstance(command, Move) and len(entries) > 1:
            yield f"{words} {len(entries)}"
        else:
            yield from [words] * len(entries)
        tick = entries[-1].tick
