"""Evidence that points at someone without convicting them. Put to a thief's face, it gets an admission."""

from collections.abc import Iterator

from attrs import frozen

from game.core.ids import StableId
from game.knowledge import Deed, Glimpse, Spotted
from game.knowledge.levels import ACTIVE
from game.knowledge.testimony import Statement, person_placed, statement_of
from game.mind.intents import Act, Span
from game.mind.mind import Mind
from game.mind.past.blame import believed, blamed, broken_stories, loss_of
from game.mind.past.case_file import CaseFile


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
    """What this mind holds that points at that person. Nothing does while they have a good alibi."""
    loss = loss_of(mind, item)
    if loss is None or not loss.zones or person not in mind.graph.entities:
        return []
    file, window = CaseFile(mind, loss), Span(loss.start, loss.end)
    no_alibi = file.has_no_alibi(person)
    in_doubt, at_scene = no_alibi or bool(broken_stories(mind, person)), file.was_at_scene(person)
    if not (in_doubt or at_scene):
        return []
    haunts = file.stops(person) if no_alibi or not in_doubt else haunts_of(mind, person, window)
    features = mind.graph.entities[person].features
    suspicion = Suspicion(person, features, frozenset(haunts), item, loss.zones[0], window)
    pointers = filter(suspicion.is_fed_by, map(statement_of, believed(mind)))
    # Having been at the scene cannot count against someone twice.
    return [said for said in pointers if in_doubt or isinstance(said, Spotted)]


def held_to_blame(mind: Mind, item: str) -> StableId | None:
    """Whoever it is proved against, or else the one person who could not answer an investigator's pointer."""
    proved, loss = blamed(mind, item), loss_of(mind, item)
    if proved is not None or loss is None or item not in mind.agenda.inquiries:
        return proved
    file = CaseFile(mind, loss)
    cornered = [
        one for one in accused_by(mind, item) if file.is_exposed(one) and pointers_to(mind, one, item)
    ]
    return cornered[0] if len(cornered) == 1 else None


def accused_by(mind: Mind, item: str) -> set[StableId]:
    questions = (asked.question for asked in mind.recall.questions)
    return {one.person for one in questions if one.act is Act.ACCUSE and one.item == item}


def haunts_of(mind: Mind, person: StableId, window: Span) -> Iterator[str]:
    """The zones in which that person has admitted to stopping, from the start of the window on."""
    for held in mind.graph.entities[person].claims:
        claim = held.claim
        if held.state is ACTIVE and claim.admission and not claim.passing and claim.end >= window.start:
            yield claim.zone
