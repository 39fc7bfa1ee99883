"""What a generated case's answer is, and a script that reaches it."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.cases import Case
from game.core.errors import ReachError
from game.playthrough import Playthrough
from game.playthrough.unrecorded import Unrecorded
from game.script.as_json import Json
from game.script.printer import command_in_words
from game.script.words import quoted
from game.tools import bots
from game.tools.bots import investigator
from game.tools.bots import thief as thieves
from game.tools.bots.controls import Controls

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
    """The game that the bot plays. It is not recorded, and so cannot be saved."""
    game = Unrecorded.from_source(case.source, character)
    bots.play(bot, game, 0, game.simulation.story.story.end or 0)
    return game


def attempts(case: Case, character: str, *, as_thief: bool) -> Iterator[Playthrough]:
    """A fresh game for each of the bot's plans in turn."""
    heists = [partial(thieves.steal, plan=plan) for plan in thieves.PLANS]
    for strategy in heists if as_thief else investigator.PLANS:
        game = Playthrough.from_source(case.source, character)
        bots.play_by(strategy, Controls(game, "", game.simulation.story.story.end or 0))
        yield game


def is_won(game: Playthrough) -> bool:
    return game.simulation.ending is not None and game.simulation.ending.id in WINNING_ENDINGS


def solution_of(case: Case, character: str, *, as_thief: bool, story: Path | None = None) -> str:
    """`story` is the case as written out, for the script to name in place of its number."""
    for game in attempts(case, character, as_thief=as_thief):
        if is_won(game):
            break
    ending = game.simulation.ending.id if game.simulation.ending else "none"
    if not is_won(game):
        raise ReachError(f"the bot found no way to win case {case.number}: its ending was {ending}")
    header = f"story {quoted(str(story.resolve()))}" if story else f"case {case.number}"
    lines = (command_in_words(entry.command) for entry in game.entries)
    return "\n".join([header, f"as {character}", "", *lines, f"expect ending {ending}"])
