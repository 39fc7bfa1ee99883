"""What a generated case's answer is, and a script that reaches it."""

from pathlib import Path

from game.cases import Case
from game.core.errors import ReachError
from game.playthrough import Playthrough
from game.script.as_json import Json
from game.script.printer import command_in_words
from game.script.words import quoted
from game.tools import bots

WINNING_ENDINGS = ("solved", "got_away", "framed")


def truth_of(case: Case, thief: str | None = None) -> Json:
    """The answer to the case. If the player is the `thief`, they are the culprit and the time is rough."""
    return {
        "kind": case.kind,
        "item": case.item,
        "culprit": thief or case.culprit,
        "officer": case.officer,
        "zone": case.zone,
        "time": case.time,
        "suspects": [*case.suspects, *([thief] if thief else [])],
        "liars": case.liars,
        "proof": () if thief else case.proof,
    }


def play_case(case: Case, character: str, bot: str) -> Playthrough:
    game = Playthrough.from_source(case.source, character)
    bots.play(bot, game, 0, game.simulation.story.story.end or 0)
    return game


def solution_of(case: Case, character: str, *, as_thief: bool, story: Path | None = None) -> str:
    """`story` is the case as written out, for the script to name in place of its number."""
    game = play_case(case, character, "thief" if as_thief else "investigator")
    ending = game.simulation.ending.id if game.simulation.ending else "none"
    if ending not in WINNING_ENDINGS:
        raise ReachError(f"the bot found no way to win case {case.number}: its ending was {ending}")
    header = f"story {quoted(str(story.resolve()))}" if story else f"case {case.number}"
    lines = (command_in_words(entry.command) for entry in game.entries)
    return "\n".join([header, f"as {character}", "", *lines, f"expect ending {ending}"])
