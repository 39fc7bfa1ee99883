"""Evidence that points at someone without convicting them. Put to a thief's face, it gets an admission."""

from collections.abc import Iterator

from attrs import frozen

from game.core.ids import StableId
from game.knowledge import Deed, Glimpse, Spotted
from game.knowledge.levels import ACTIVE
from game.knowledge.testimony import Statement, person_placed, statement_of
from game.mind.intents import Span
from game.mind.mind import Mind
from game.mind.past.blame import believed, broken_stories, loss_of


@frozen
class Suspicion:
    """One person set against one theft."""

    person: StableId
    features: tuple[str, ...]
    haunts: frozenset[str]
    """The zones that they own to having stopped in."""
    item: str
    scene: str
    window: Span

    def is_fed_by(self, said: Statement) -> bool:
        """Whether the thing turned up where they have been, or they or their like were seen at the scene."""
        if isinstance(said, Spotted):
            return said.item == self.item and not (self.haunts - {self.scene}).isdisjoint(said.zones)
        if self.scene not in getattr(said, "zones", ()) or not self.window.meets(said.start, said.end):
            return False
        if isinstance(said, Deed | Glimpse) and said.seen_as is not None:
            return bool(said.seen_as.features) and said.seen_as.fits(self.features)
        return person_placed(said) == self.person


def pointers_to(mind: Mind, person: StableId, item: str) -> list[Statement]:
    """What this mind holds that points at that person. Nothing does until their story has broken."""
    loss = loss_of(mind, item)
    if loss is None or not loss.zones or not broken_stories(mind, person):
        return []
    window, features = Span(loss.start, loss.end), mind.graph.entities[person].features
    suspicion = Suspicion(
        person, features, frozenset(haunts_of(mind, person, window)), item, loss.zones[0], window
    )
    return [said for held in believed(mind) if suspicion.is_fed_by(said := statement_of(held))]


def haunts_of(mind: Mind, person: StableId, window: Span) -> Iterator[str]:
    """The zones in which that person has admitted to stopping, from the start of the window on."""
    for held in mind.graph.entities[person].claims:
        claim = held.claim
        if held.state is ACTIVE and claim.admission and not claim.passing and claim.end >= window.start:
            yield claim.zone
