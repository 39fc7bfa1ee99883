"""Keeping one glimpse for as long as a shape stays in sight."""

from attrs import evolve

from game.knowledge.accounts import Glimpse
from game.knowledge.beliefs import Beliefs
from game.knowledge.past import ACCOUNT


def prolong_glimpse(graph: Beliefs, glimpse: Glimpse) -> bool:
    """Join the glimpse to one just like it that ended a tick before. Returns False if there is none."""
    for index, held in reversed(list(enumerate(graph.past.accounts))):
        earlier = held.account
        if (
            isinstance(earlier, Glimpse)
            and earlier.end == glimpse.start - 1
            and (joined := evolve(glimpse, start=earlier.start)) == evolve(earlier, end=glimpse.end)
        ):
            held.account = joined
            graph.touch((ACCOUNT, index))
            return True
    return False
