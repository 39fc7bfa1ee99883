"""Evidence that only points at someone, and the blame that falls on one who has no answer to it."""

from game.core.ids import StableId
from game.knowledge import Deed, Glimpse, Spotted
from game.knowledge.testimony import Statement, person_placed, statement_of
from game.mind.intents import Act
from game.mind.mind import Mind
from game.mind.past.blame import believed, blamed, loss_of
from game.mind.past.case_file import CaseFile
from game.mind.past.witness import without_strangers


def pointers_to(mind: Mind, person: StableId, item: str) -> list[Statement]:
    """The thing turning up where they have been or in their hands, or their like being seen at the scene.

    Nothing points at its owner, or at someone who has a good alibi.
    """
    loss = loss_of(mind, item)
    if loss is None or not loss.zones or person not in mind.graph.entities:
        return []
    if person == mind.lore.items[item].owner:
        return []
    file, features = CaseFile(mind, loss), mind.graph.entities[person].features
    if not file.is_exposed(person):
        return []
    haunts, no_alibi = file.haunts(person), file.has_no_alibi(person)

    def points(said: Statement) -> bool:
        if isinstance(said, Spotted):
            return said.item == item and said.end >= loss.start and not haunts.isdisjoint(said.zones)
        if isinstance(said, Deed) and (said.item, said.doer) == (item, person):
            return said.end >= loss.start
        # If having been at the scene is all that exposes them, it cannot count twice.
        if not (
            no_alibi
            and loss.zones[0] in getattr(said, "zones", ())
            and file.window.meets(said.start, said.end)
        ):
            return False
        if isinstance(said, Deed | Glimpse) and said.seen_as is not None:
            return bool(said.seen_as.features) and said.seen_as.fits(features)
        return person_placed(said) == person

    return list(filter(points, (without_strangers(mind, statement_of(held)) for held in believed(mind))))


def held_to_blame(mind: Mind, item: str) -> StableId | None:
    """Whoever it is proved against, or else the one person who is pointed at and will not explain.

    That is someone whose admission has a gap, or whom this investigator has accused to their face.
    """
    proved, loss = blamed(mind, item), loss_of(mind, item)
    if proved is not None or loss is None:
        return proved
    accused = accused_by(mind, item) if item in mind.agenda.inquiries else set()
    silent = accused.union(filter(CaseFile(mind, loss).gap, mind.graph.subjects_of_claims()))
    pointed_at = [person for person in silent if pointers_to(mind, person, item)]
    return pointed_at[0] if len(pointed_at) == 1 else None


def accused_by(mind: Mind, item: str) -> set[StableId]:
    questions = (asked.question for asked in mind.recall.questions)
    return {one.person for one in questions if one.act is Act.ACCUSE and one.item == item}
