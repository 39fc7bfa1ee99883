"""Does a recording still play out as it did?"""

from attrs import evolve, frozen

from game.core.clock import Clock
from game.core.text import counted, listed
from game.playthrough import Divergence, Playthrough, Replay
from game.playthrough.exactness import is_of_other_rules, rules_notice
from game.script.printer import command_in_words
from game.sim.digest import parts_that_differ
from game.store.recording import Recording, Revision
from game.story.source import StorySource
from game.tools.columns import tick_and_time


@frozen
class Verdict:
    same: bool
    text: str


def verify(game: Playthrough, story: StorySource | None = None) -> Verdict:
    """Under the stories that it was played under, or else wholly under `story`."""
    verdict, notice = _compare(game, story), rules_notice(game.recording)
    return verdict if verdict.same or not notice else Verdict(False, f"{verdict.text}\n{notice}")


def _compare(game: Playthrough, story: StorySource | None) -> Verdict:
    recording, clock = game.recording, game.simulation.story.clock
    if story:
        story = evolve(story, settings=game.source.settings)
        recording = Recording(recording.character, recording.seed, "", [Revision(0, story)], game.entries)
    replay = Replay(recording)
    while not replay.finished and replay.divergence is None:
        replay.step()
    if replay.divergence:
        return Verdict(False, divergence_in_words(replay.divergence, len(game.entries), clock))
    if parts := parts_that_differ(replay.digest(), bytes.fromhex(game.digest())):
        return Verdict(False, f"every command matches, but the saved state differs in {listed(parts)}")
    remarks = [f"{counted(len(game.entries), 'command')} to {tick_and_time(clock, game.simulation.tick)}"]
    if len(recording.revisions) > 1:
        remarks.append(f"under {len(recording.revisions)} versions of the story")
    if game.simulation.staged:
        remarks.append("staged")
    if is_of_other_rules(recording):
        remarks.append("played under other rules")
    if old := sum(entry.old_digest for entry in game.entries):
        remarks.append(f"{old:,} from format 1 checked only by their ticks and the final state")
    return Verdict(True, f"verified: {', '.join(remarks)}; digest {game.digest()}")


def divergence_in_words(divergence: Divergence, commands: int, clock: Clock) -> str:
    command = command_in_words(divergence.entry.command)
    when = tick_and_time(clock, divergence.began)
    if divergence.refusal:
        what = f"is now refused: {divergence.refusal}"
    else:
        what = f"differs in {listed(divergence.parts)}"
    return f"command {divergence.number} of {commands}, `{command}` at {when}, {what}"
