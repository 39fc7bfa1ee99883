"""What a player who arrives after a prologue is told first."""

from collections.abc import Callable, Iterator

from game.knowledge import AccountGrant, Loss, Told
from game.mind.mind import Mind
from game.mind.talk.testifying import own_whereabouts
from game.story.story import Prologue


def briefing(prologue: Prologue, player: Mind, mind_of: Callable[[str], Mind], tick: int) -> Iterator[Told]:
    """The loss, from whoever found it, and then each statement. A statement may be a lie, like any answer."""
    if prologue.briefing is None:
        return
    teller = mind_of(prologue.briefing)
    losses = [held.account for held in teller.graph.past.accounts if isinstance(held.account, Loss)]
    yield Told(player.id, tick, teller.id, tuple(map(AccountGrant, losses)))
    for loss in losses:
        for person in map(mind_of, prologue.statements):
            story = own_whereabouts(person, (loss.start + loss.end) // 2, player.id)
            yield Told(player.id, tick, person.id, story.grants)
