"""What a witness leaves out, or adds: their own trips, their friends, and the favours that they owe."""

from collections.abc import Iterable

from attrs import evolve

from game.core.ids import StableId
from game.knowledge import Claim, Deed, Glimpse, Headcount, Loss, Spotted
from game.knowledge.testimony import Statement, person_placed
from game.mind.intents import Span
from game.mind.mind import Mind
from game.mind.past.trips import hidden_trips
from game.mind.plans.secrets import own_misdeeds
from game.mind.recall import Favour
from game.story.fields import Trust
from game.story.people import Trait


def shields(mind: Mind, person: StableId) -> bool:
    """Where people follow up the player's word, whoever has been won over is loyal to the player."""
    is_won_over = person == mind.lore.player and bool(mind.lore.tuning.follow_up_until)
    return (is_won_over or Trait.LOYAL in mind.person.traits) and mind.trust_in(person) >= Trust.REAL


def fit_to_tell(mind: Mind, statements: Iterable[Statement]) -> list[Statement]:
    """The statements that they are willing to make.

    They leave out what they saw on a hidden trip, what they have promised to forget, whatever would expose
    someone they shield, and what they know of a thing that they took.
    """
    statements = list(statements)
    if mind.is_played or not statements:
        return statements
    for trip in hidden_trips(mind):
        statements = [part for said in statements for part in _outside(mind, said, trip.span)]
    for favour in mind.recall.favours:
        statements = [
            part
            for said in statements
            for part in (_outside(mind, said, favour.span) if _bears_on(said, favour) else [said])
        ]
    taken = {deed.item for deed in own_misdeeds(mind)}.difference(mind.recall.confessed)
    return [
        said
        for said in statements
        if not any(_protects(mind, person, said) for person in people_in(said))
        and not (isinstance(said, Deed | Loss | Spotted) and said.author == mind.id and said.item in taken)
    ]


def backing(mind: Mind, favour: Favour) -> Claim:
    """The sighting that they have promised to make up."""
    start, end = favour.span.start, favour.span.end
    return Claim(favour.person, favour.zone, start, end, mind.id, witnessed=True, recalled=True)


def backings(mind: Mind, span: Span) -> list[Claim]:
    promised = (favour for favour in mind.recall.favours if favour.zone)
    return [backing(mind, favour) for favour in promised if span.meets(favour.span.start, favour.span.end)]


def people_in(said: Statement) -> list[StableId]:
    """The people whom a statement names."""
    if isinstance(said, Headcount):
        return [*said.present, *([] if said.left is None else [said.left])]
    named = (person_placed(said), said.to if isinstance(said, Deed) else None)
    return [person for person in named if person is not None]


def _protects(mind: Mind, person: StableId, said: Statement) -> bool:
    """Nobody places a person whom they shield, or gives away a forbidden place whose secret they keep."""
    if person == mind.id:
        return False
    zones = (said.zone,) if isinstance(said, Headcount) else said.zones
    if not any(mind.lore.zones[zone].restricted for zone in zones):
        return shields(mind, person)
    blocked = (fact for fact, held in mind.graph.facts.items() if held.disclosure_blocked)
    return shields(mind, person) or any(
        mind.alias_of(person) in mind.lore.facts[fact].about for fact in blocked
    )


def _bears_on(said: Statement, favour: Favour) -> bool:
    if isinstance(said, Spotted):
        # To forget someone is to forget where they left a thing, too.
        return not favour.zone
    return favour.person in people_in(said) or (isinstance(said, Headcount) and said.zone == favour.zone)


def _outside(mind: Mind, said: Statement, hole: Span) -> list[Statement]:
    """The parts of their own statement that lie outside `hole`. Only a long sighting can be cut in two."""
    start = said.end if isinstance(said, Loss) else said.start
    if said.author != mind.id or not hole.meets(start, said.end):
        return [said]
    is_long = isinstance(said, Claim | Glimpse) or (
        isinstance(said, Headcount) and not said.swept and said.left is None
    )
    ends = [(said.start, hole.start - 1), (hole.end + 1, said.end)] if is_long else []
    return [evolve(said, start=first, end=last) for first, last in ends if first <= last]
