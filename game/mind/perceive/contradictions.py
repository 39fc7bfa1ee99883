"""What follows from finding that something cannot be so: suspicion, and lost trust."""

from game.core.ids import INSERT
from game.knowledge import (
    ContradictionDetected,
    FactGrant,
    Granted,
    Inferred,
)
from game.knowledge.levels import KNOWS_OF, SUSPECTS
from game.mind.mind import Mind
from game.mind.temper import lose_faith
from game.story.facts import Flag


def on_contradiction(mind: Mind, found: ContradictionDetected) -> None:
    author = found.author
    if author is not None and author not in (mind.id, INSERT) and found.belief.confidence >= KNOWS_OF:
        suspicion = FactGrant(Flag.OBSERVED_LYING.of(mind.alias_of(author)), SUSPECTS)
        mind.emit(Granted(mind.id, mind.tick, Inferred(found.facts), (suspicion,)))
        lose_faith(mind, author)
    mind.stir()
