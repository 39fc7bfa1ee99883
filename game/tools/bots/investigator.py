"""A bot that finds a thief."""

from game.protocol import commands
from game.tools.bots.controls import Controls

_PLACES_TO_TRY = 3


def investigate(game: Controls) -> None:
    """Asks what the game's own investigator would, and takes the answer to whoever briefed it.

    First it has a word with anyone who is about to get away.
    """
    judge = next((person.handle for person in game.in_sight()), None)
    followed = set()
    while True:
        for danger in game.view.dangers:
            if danger.target and danger.text not in followed and _approach(game, danger.target, talk=True):
                followed.add(danger.text)
        advice = game.advice()
        target = advice and (advice.target or judge)
        if advice and target and _approach(game, target, talk=not isinstance(advice.command, commands.Use)):
            game.do(advice.command)
        else:
            game.do(commands.Wait(1 if advice else 20))


def _walk(game: Controls, target: str) -> bool:
    """Walk there, whatever interrupts. Returns False if there is no way."""
    while (outcome := game.do(commands.Go(target))).interrupted:
        pass
    return not outcome.refused


def _approach(game: Controls, target: str, *, talk: bool) -> bool:
    if not talk:
        return _walk(game, target)
    for _ in range(_PLACES_TO_TRY):
        if not _can_talk_to(game, target):
            _walk(game, target)
    if _can_talk_to(game, target) and not (
        game.view.conversation and game.view.conversation.partner == target
    ):
        game.do(commands.Talk(target))
    return game.view.conversation is not None and game.view.conversation.partner == target


def _can_talk_to(game: Controls, handle: str) -> bool:
    return any(person.handle == handle and person.can_talk for person in game.in_sight())
