"""Who took a thing, going by what one mind holds. Investigations and accusations are both judged here."""

from enum import IntEnum

from attrs import evolve, frozen

from game.core.ids import StableId
from game.knowledge import Account, Claim, Deed, Loss, Spotted, Verb
from game.knowledge.levels import ACTIVE, CONTRADICTED, KNOWS_DETAILS
from game.knowledge.testimony import (
    Footing,
    Statement,
    Testimony,
    all_testimony,
    footing,
    is_admission,
    overlap,
    placing,
    statement_of,
)
from game.knowledge.weighing import caught_liars
from game.mind.intents import Span
from game.mind.mind import Mind
from game.mind.past.witness import sightings_of
from game.mind.plans.secrets import is_anothers


class Ground(IntEnum):
    """The kinds of case that can be made against someone, from the weakest to the strongest."""

    FALSE_ALIBI = 1
    """They said that they were elsewhere, and were at the scene."""
    POSSESSION = 2
    DEED = 3


@frozen
class Case:
    person: StableId
    ground: Ground
    proof: tuple[Statement, ...]


def loss_of(mind: Mind, item: str) -> Loss | None:
    """When and where the thing went missing, as far as this mind knows.

    It starts from the owner's report, or else the earliest, and narrows the time by anyone else who saw the
    thing in its place or found it gone.
    """
    standing = _standing_accounts(mind)
    losses = [one for one in standing if isinstance(one, Loss) and one.item == item]
    if not losses:
        return None
    loss = min(losses, key=lambda one: (one.author != mind.lore.items[item].owner, one.end))
    for one in sorted(standing, key=lambda one: one.end):
        if (
            isinstance(one, Loss | Spotted)
            and _place(one) == _place(loss)
            and loss.start < one.end <= loss.end
        ):
            gone = isinstance(one, Loss)
            loss = evolve(loss, start=max(loss.start, one.start), end=one.end if gone else loss.end)
    return loss


def blamed(mind: Mind, item: str) -> StableId | None:
    """Who they think took the thing. None if there is no case, or the best two are both false alibis."""
    first, second, *_ = (*cases(mind, item, established(mind)), None, None)
    if first is None:
        return None
    is_tied = second and second.ground is first.ground is Ground.FALSE_ALIBI
    return None if is_tied else first.person


def established(mind: Mind) -> list[Statement]:
    """The statements that they would act on.

    Hearsay counts once someone vouches for it, or two sources agree.
    """
    sound = believed(mind)
    return [
        statement_of(held)
        for held in sound
        if footing(held) >= Footing.EYEWITNESS
        or held.confidence >= KNOWS_DETAILS
        or any(_agree(statement_of(held), statement_of(other)) for other in sound)
    ]


def believed(mind: Mind) -> list[Testimony]:
    """The testimony that stands, leaving out guesses, people's own alibis and the word of known liars."""
    liars = caught_liars(mind.graph)
    return [
        held
        for held in all_testimony(mind.graph)
        if held.state is ACTIVE
        and footing(held) >= Footing.SECOND_HAND
        and (statement_of(held).author not in liars or is_admission(statement_of(held)))
    ]


def cases(mind: Mind, item: str, statements: list[Statement]) -> list[Case]:
    """The best case against each person, strongest first.

    Of two people who had the thing, the earlier leads.
    """
    loss = loss_of(mind, item)
    deeds = sorted(
        (one for one in statements if isinstance(one, Deed) and one.item == item and _is_named(mind, one)),
        key=lambda deed: deed.end,
    )
    found = [
        Case(deed.doer, ground, (deed,))
        for deed in deeds
        if deed.doer is not None and (ground := _shown_by(mind, deed, loss))
    ]
    for person in mind.graph.entities if loss else ():
        if loss and (proof := _false_alibi(mind, person, loss, statements)):
            found.append(Case(person, Ground.FALSE_ALIBI, proof))
    best: dict[StableId, Case] = {}
    for case in sorted(found, key=lambda case: -case.ground):
        if case.person != mind.id and is_anothers(mind, item, case.person) == (
            mind.lore.items[item].owner is not None
        ):
            best.setdefault(case.person, case)
    return list(best.values())


def broken_stories(mind: Mind, person: StableId) -> list[Claim]:
    """That person's claims about their own whereabouts that have been contradicted, less admissions."""
    entry = mind.graph.entities.get(person)
    claims = entry.claims if entry else ()
    theirs = (held for held in claims if held.claim.author == person and not held.claim.admission)
    return [held.claim for held in theirs if held.state is CONTRADICTED]


def _standing_accounts(mind: Mind) -> list[Account]:
    return [held.account for held in mind.graph.past.accounts if held.state is ACTIVE]


def _place(said: Loss | Spotted) -> tuple[object, ...]:
    return said.item, said.zones, said.object_id


def _agree(one: Statement, other: Statement) -> bool:
    if one.author == other.author or not overlap(one.start, one.end, other.start, other.end):
        return False
    if isinstance(one, Deed) and isinstance(other, Deed):
        return (one.verb, one.item, one.doer) == (other.verb, other.item, other.doer)
    return (
        isinstance(one, Claim)
        and isinstance(other, Claim)
        and (one.subject, one.zone) == (other.subject, other.zone)
    )


def _is_named(mind: Mind, deed: Deed) -> bool:
    """Whether the deed's doer is known by name. A description, or an unnamed face, accuses nobody."""
    return deed.doer is not None and (deed.author != mind.id or mind.recognises(deed.doer))


def _shown_by(mind: Mind, deed: Deed, loss: Loss | None) -> Ground | None:
    """What the deed proves against its doer, if anything."""
    if deed.verb is Verb.TOOK:
        # Picking it up later, from wherever the thief left it, is another matter.
        there = not (loss and deed.zones and loss.zones) or not set(deed.zones).isdisjoint(
            loss.zones if loss else ()
        )
        then = loss is None or overlap(deed.start, deed.end, loss.start, loss.end)
        return Ground.DEED if there and then else None
    gave_it_back = deed.to is not None and not is_anothers(mind, deed.item, deed.to)
    if loss is None or deed.end < loss.start or gave_it_back or _came_by_it_later(mind, deed, loss):
        return None
    return Ground.POSSESSION


def _came_by_it_later(mind: Mind, deed: Deed, loss: Loss) -> bool:
    """Whether they were seen to pick it up after it had gone, and before this deed."""
    return any(
        isinstance(other, Deed)
        and (other.verb, other.item, other.doer) == (Verb.TOOK, deed.item, deed.doer)
        and other.author != other.doer
        and other.start <= deed.end
        and _shown_by(mind, other, loss) is None
        for other in _standing_accounts(mind)
    )


def _false_alibi(
    mind: Mind, person: StableId, loss: Loss, statements: list[Statement]
) -> tuple[Statement, ...]:
    """Their broken story and the statement that puts them at the scene during it; empty if there is none."""
    window = Span(loss.start, loss.end)
    stories = broken_stories(mind, person)
    for said in (*sightings_of(mind, person, window), *statements) if stories else ():
        at = placing(said)
        if at and at.subject == person and not at.passing and loss.zones[:1] and loss.zones[0] in at.zones:
            during = Span(max(at.start, loss.start), min(at.end, loss.end))
            for story in stories:
                if (
                    during.start <= during.end
                    and during.meets(story.start, story.end)
                    and story.zone not in at.zones
                ):
                    return story, said
    return ()
