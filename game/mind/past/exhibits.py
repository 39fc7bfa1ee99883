"""The beliefs that can be put forward with an accusation."""

from collections.abc import Iterator, Sequence

from attrs import frozen

from game.core.ids import StableId
from game.knowledge import Claim, Deed, Evidence, Glimpse, Headcount, Spotted
from game.knowledge.levels import ACTIVE, KNOWS_DETAILS, KNOWS_OF, SUSPECTS, KnowledgeConfidence
from game.knowledge.sources import teller
from game.knowledge.testimony import (
    Footing,
    Statement,
    Testimony,
    clash,
    footing,
    is_admission,
    overlap,
    placing,
    statement_of,
)
from game.mind.intents import Span
from game.mind.mind import Mind
from game.mind.past.blame import believed, broken_stories, cases, established, loss_of
from game.mind.past.pointers import pointers_to
from game.mind.past.witness import sightings_of, without_strangers

MOST_EXHIBITS = 3


@frozen
class Exhibit:
    handle: str
    statement: Statement
    confidence: KnowledgeConfidence
    """How sure it makes the listener. Only first-hand evidence goes above KNOWS_OF."""
    source: str = ""
    """The alias of its author, or the id of the object that it was read on."""


class Dossier:
    """What one mind holds that bears on the taking of one thing, as it stands when this is made."""

    def __init__(self, mind: Mind, item: str) -> None:
        self._mind, self._item = mind, item
        loss = loss_of(mind, item)
        self._window = Span(loss.start, loss.end) if loss else Span(0, -1)
        self._scene = frozenset(loss.zones[:1] if loss else ())
        hearsay = [statement_of(held) for held in believed(mind)]
        self._cases = (*cases(mind, item, established(mind)), *cases(mind, item, hearsay))
        self._ranked: dict[StableId, list[Exhibit]] = {}

    def exhibits(self, person: StableId) -> list[Exhibit]:
        """The evidence on that person: any proof first, then what puts them at the scene, then by time."""
        if person not in self._ranked:
            self._ranked[person] = self._rank(person)
        return list(self._ranked[person])

    def _rank(self, person: StableId) -> list[Exhibit]:
        proof = [said for case in self._cases if case.person == person for said in case.proof]
        proof += pointers_to(self._mind, person, self._item)

        def rank(exhibit: Exhibit) -> tuple[int, bool, int]:
            said, at = exhibit.statement, placing(exhibit.statement)
            at_scene = at is not None and at.subject == person and not self._scene.isdisjoint(at.zones)
            return proof.index(said) if said in proof else len(proof), not at_scene, said.start

        return sorted(self._bearing_on(person), key=rank)

    def best(self, person: StableId) -> list[Exhibit]:
        """The exhibits that prove the case against that person, or point at them, or else the first few."""
        if not (ranked := self.exhibits(person)):
            return []
        proof = next((case.proof for case in self._cases if case.person == person), ())
        if not any(case.person == person for case in cases(self._mind, self._item, established(self._mind))):
            proof += tuple(pointers_to(self._mind, person, self._item)[:1])
        return [one for one in ranked if one.statement in proof] or ranked[:MOST_EXHIBITS]

    def with_stories_given_up(self, person: StableId, chosen: Sequence[Exhibit]) -> list[Exhibit]:
        """An admission comes with the story that it replaced, without which it would show no lie."""
        owned = [
            one.statement for one in chosen if is_admission(one.statement) and one.statement.author == person
        ]
        broken = broken_stories(self._mind, person)
        replaced = (
            one
            for one in self._bearing_on(person)
            if one.statement in broken
            and one not in chosen
            and any(overlap(one.statement.start, one.statement.end, said.start, said.end) for said in owned)
        )
        return [*replaced, *chosen]

    def _bearing_on(self, person: StableId) -> Iterator[Exhibit]:
        mind, window, alias = self._mind, self._window, self._mind.alias_of(person)
        stories = [story for story in broken_stories(mind, person) if window.meets(story.start, story.end)]

        def breaks_a_story(said: Statement) -> bool:
            return said.author != person and any(clash(mind.graph, said, story) for story in stories)

        for seen in sightings_of(mind, person, Span(0, mind.tick)):
            if window.meets(seen.start, seen.end) or breaks_a_story(seen):
                yield Exhibit(f"seen/{alias}/{seen.start}", seen, KNOWS_DETAILS, mind.alias)
        claims = mind.graph.entities[person].claims if person in mind.graph.entities else ()
        for at, held in enumerate(claims):
            is_theirs = held.claim.author == person
            in_time = window.meets(held.claim.start, held.claim.end) or breaks_a_story(held.claim)
            if in_time and (held.state is ACTIVE or is_theirs):
                yield _exhibit(mind, f"said/{alias}/{at}", held)
        zones = self._scene.union(held.claim.zone for held in claims if held.claim.author == person)
        for at, account in enumerate(mind.graph.past.accounts):
            said = account.account
            if account.state is ACTIVE and (
                _bears_on(said, self._item, window, zones) or breaks_a_story(said)
            ):
                yield _exhibit(mind, f"account/{at}", account)


def _exhibit(mind: Mind, handle: str, held: Testimony) -> Exhibit:
    said = statement_of(held)
    first_hand = footing(held) >= Footing.EYEWITNESS or teller(held.source) == said.author
    sure = KNOWS_DETAILS if first_hand and held.confidence > SUSPECTS else min(held.confidence, KNOWS_OF)
    source = held.source.object_id if isinstance(held.source, Evidence) else ""
    by = source or (
        mind.alias_of(said.author) if said.author is not None and mind.knows_name(said.author) else ""
    )
    return Exhibit(handle, without_strangers(mind, said), sure, by)


def _bears_on(said: Statement, item: str, window: Span, zones: frozenset[str]) -> bool:
    if isinstance(said, Deed | Spotted) and said.item == item:
        return True
    places = (said.zone,) if isinstance(said, Headcount) else said.zones
    telling = isinstance(said, Deed | Glimpse | Claim) or (
        isinstance(said, Headcount) and (said.whole or said.left is not None)
    )
    return telling and window.meets(said.start, said.end) and not zones.isdisjoint(places)
