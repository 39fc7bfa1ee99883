"""What follows from finding that something cannot be so: suspicion, and lost trust."""

from game.core.ids import INSERT
from game.knowledge import (
    BeliefRestored,
    ContradictionDetected,
    FactGrant,
    Granted,
    Inferred,
)
from game.knowledge.levels import KNOWS_OF, SUSPECTS
from game.knowledge.standing import has_misled
from game.mind.mind import Mind
from game.mind.temper import lose_faith, regain_faith
from game.story.facts import Flag


def on_contradiction(mind: Mind, found: ContradictionDetected) -> None:
    author = found.author
    if author is not None and author not in (mind.id, INSERT) and found.belief.confidence >= KNOWS_OF:
        suspicion = FactGrant(Flag.OBSERVED_LYING.of(mind.alias_of(author)), SUSPECTS)
        mind.emit(Granted(mind.id, mind.tick, Inferred(found.facts), (suspicion,)))
        lose_faith(mind, author)
    mind.stir()


def on_restored(mind: Mind, found: BeliefRestored) -> None:
    author = found.author
    if author is not None and author in mind.graph.entities and not has_misled(mind.graph, author):
        mind.graph.withdraw_inference(Flag.OBSERVED_LYING.of(mind.alias_of(author)))
        regain_faith(mind, author)
    mind.stir()
