"""Turning a command down in stock words."""

from game.core.errors import RefusedError
from game.mind.mind import Mind
from game.mind.words import sentence


def refusal(mind: Mind, key: str, **values: str) -> RefusedError:
    return RefusedError(sentence(mind, key, **values))
