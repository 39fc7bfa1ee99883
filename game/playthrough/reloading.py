"""For a writer: the same commands again, from tick 0, under the story as it now is."""

from attrs import evolve, frozen

from game.core.errors import ReachError, RefusedError
from game.core.text import counted
from game.playthrough.playthrough import Playthrough
from game.protocol.commands import Exchange, Give, Leave, Linger, Note, Show, Theorising, Wait
from game.store.home import find_story, read_story
from game.store.recording import Entry, Recording
from game.story.loader import StoryError, story_from
from game.story.overrides import with_settings
from game.story.source import StorySource

_MOST_PROBLEMS_SHOWN = 20


@frozen
class Reload:
    game: Playthrough
    report: str
    refused: int = 0


def reloaded(old: Playthrough, entries: list[Entry]) -> Reload:
    """Raises ReachError, listing the story's problems, if it does not load."""
    recording = evolve(old.recording, entries=entries)
    path = find_story(recording)
    if path is None:
        raise ReachError("this game's story files cannot be found; load the game again with --story")
    source, home = read_story(path)
    if source.texts == old.source.texts and len(recording.revisions) == 1:
        return Reload(old, "The story has not changed.")
    try:
        story_from(source)
    except StoryError as error:
        raise ReachError("\n".join(map(str, error.problems[:_MOST_PROBLEMS_SHOWN]))) from None
    game, refused = played_again(recording, source, home)
    first_change = _first_change(old, game)
    clock = game.simulation.story.clock
    report = f"Reloaded, and replayed to {clock.time_at(game.simulation.tick)}."
    if first_change is not None:
        report += f" Events differ from {clock.time_at(first_change)}."
    if refused:
        report += f" {counted(refused, 'command')} no longer applied."
    return Reload(game, report, refused)


def played_again(recording: Recording, source: StorySource, home: str) -> tuple[Playthrough, int]:
    """A new recording of the same commands under another story, and how many of them were refused."""
    source = with_settings(source, dict([*recording.revisions[-1].source.settings, *source.settings]))
    game = Playthrough.from_source(source, recording.character, recording.seed, home)
    game.recording.began_ms, game.recording.unknown_keys = recording.began_ms, recording.unknown_keys
    refused = due = 0
    for entry in recording.entries:
        # Waiting would end a conversation, so time that was lost in one is made up afterwards.
        if refused and not isinstance(
            entry.command, Exchange | Give | Show | Leave | Linger | Note | Theorising
        ):
            _wait_until(game, due)
        due = entry.tick
        try:
            game.carry_out(entry.command)
        except RefusedError:
            refused += 1
        else:
            game.entries[-1] = evolve(game.entries[-1], wall_ms=entry.wall_ms, pace=entry.pace)
    if refused and game.snapshot().conversation is None:
        _wait_until(game, due)
    return game, refused


def _wait_until(game: Playthrough, tick: int) -> None:
    """Pass the time that a refused command took, so that the next happens at the same hour."""
    if tick > game.simulation.tick and not game.simulation.ending:
        game.carry_out(Wait(tick - game.simulation.tick))


def _first_change(old: Playthrough, new: Playthrough) -> int | None:
    """The first tick at which the player's log has other lines. Their wording is of no account."""
    before, after = ({(line.tick, line.kind, line.id) for line in each.simulation.log} for each in (old, new))
    return min((tick for tick, _, _ in before ^ after), default=None)
