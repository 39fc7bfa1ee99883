"""A bot that finds a thief."""

from functools import partial

from game.core.geometry import tiles_apart
from game.protocol import commands
from game.protocol.notebook import DestinationKind
from game.tools.bots.controls import Controls

_PLACES_TO_TRY, _NEAR = 3, 2


def investigate(game: Controls, *, chasing: bool = True) -> None:
    """Asks what the game's own investigator would, and takes the answer to whoever briefed it.

    If `chasing`, it first has a word with anyone who is about to get away.
    """
    judge = next((person.handle for person in game.in_sight()), None)
    followed = set()
    while True:
        for danger in game.view.dangers if chasing else ():
            if danger.target and danger.text not in followed and _approach(game, danger.target, talk=True):
                followed.add(danger.text)
        advice = game.advice()
        target = advice and (advice.target or judge)
        if advice and target and _approach(game, target, talk=not isinstance(advice.command, commands.Use)):
            game.do(advice.command)
        else:
            game.do(commands.Wait(1 if advice else 20))


PLANS = (investigate, partial(investigate, chasing=False))


def _walk(game: Controls, target: str) -> bool:
    """Walk there, whatever interrupts. Returns False if there is no way."""
    while (outcome := game.do(commands.Go(target))).interrupted:
        pass
    return not outcome.refused


def _approach(game: Controls, target: str, *, talk: bool) -> bool:
    if not talk:
        return _walk(game, target)
    tried = {game.view.place}
    for _ in range(_PLACES_TO_TRY):
        if not _can_talk_to(game, target):
            _walk(game, target)
        if not _can_talk_to(game, target):
            _cast_about(game, target, tried)
    if _can_talk_to(game, target) and not (
        game.view.conversation and game.view.conversation.partner == target
    ):
        game.do(commands.Talk(target))
    return game.view.conversation is not None and game.view.conversation.partner == target


def _cast_about(game: Controls, target: str, tried: set[str]) -> None:
    """With no idea left of where someone is, try the nearest other place, as a player would."""
    here, destinations = game.view.position, game.notebook().destinations
    tried.add(game.view.place)
    if any(one.handle == target and tiles_apart(one.position, here) <= _NEAR for one in destinations):
        places = [
            one for one in destinations if one.group == DestinationKind.PLACE and one.label not in tried
        ]
        if nearest := min(places, key=lambda one: tiles_apart(one.position, here), default=None):
            tried.add(nearest.label)
            _walk(game, nearest.handle)


def _can_talk_to(game: Controls, handle: str) -> bool:
    return any(person.handle == handle and person.can_talk for person in game.in_sight())
