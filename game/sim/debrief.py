"""After the ending: what was believed beside what was so, and where the player's words went."""

from collections.abc import Iterator

from game.core.ids import StableId
from game.core.text import capitalised, listed
from game.knowledge import (
    Background,
    Claim,
    ClaimGrant,
    FactGrant,
    FactKnowledge,
    Heard,
    HeldClaim,
    KnowledgeSource,
)
from game.knowledge.levels import CONTRADICTED, KNOWS_OF
from game.knowledge.sources import teller
from game.mind import words
from game.mind.past_words import claim_in_words
from game.protocol.notebook import Comparison, Debrief
from game.sim.simulation import Simulation
from game.story.wording import fill

_MOST_NAMES = 4

Receipt = tuple[int, StableId, KnowledgeSource]
"""When, who got it, and how."""


def build_debrief(simulation: Simulation) -> Debrief:
    return _Debriefer(simulation).build()


class _Debriefer:
    def __init__(self, simulation: Simulation) -> None:
        self._sim, self._player, self._graphs = simulation, simulation.player, simulation.graphs()
        self._names = {alias: person.short_name for alias, person in simulation.story.cast.items()}

    def build(self) -> Debrief:
        facts, held = self._sim.story.facts, self._player.graph.facts
        unknown = [fact for name, fact in facts.items() if name not in held]
        missed = [
            fact.text
            for fact in unknown
            if fact.key and not fact.truth and self._player.alias not in fact.about
        ]
        beliefs = sorted([*self._facts(), *self._claims()], key=lambda comparison: comparison.right)
        return Debrief(tuple(beliefs), tuple(map(self._plainly, missed)), tuple(self._words()))

    def _plainly(self, text: str) -> str:
        """With everyone's real name."""
        return capitalised(fill(text, lambda name: self._names.get(name, "")))

    def _name(self, person: StableId) -> str:
        """With their role, if the player never learned the name."""
        if person == self._player.id:
            return words.phrase(self._player, "name.you")
        profile = self._sim.casting.profile(person)
        plain = self._player.knows_name(person) or not profile.role
        return profile.short_name if plain else f"{profile.short_name} ({profile.role})"

    def _facts(self) -> Iterator[Comparison]:
        player = self._player
        for name, held in player.graph.facts.items():
            fact = self._sim.story.facts.get(name)
            learned = bool(held.causes) or not isinstance(held.source, Background)
            own_lie = held.origin == player.id
            if (
                fact
                and player.lore.facts.is_news(name)
                and not own_lie
                and (fact.truth or (fact.key and learned))
            ):
                truth = self._plainly(fact.truth) if fact.truth else self._who_else_knew(name)
                yield self._compare(words.fact_in_words(player, name), held, truth, false=bool(fact.truth))

    def _compare(self, text: str, held: FactKnowledge | HeldClaim, truth: str, *, false: bool) -> Comparison:
        doubted = held.state is CONTRADICTED
        if doubted or held.confidence < KNOWS_OF:
            key = "debrief.doubted" if doubted else "debrief.suspected"
            text = words.sentence(self._player, key, fact=text)
        return Comparison(capitalised(text), truth, right=doubted == false)

    def _who_else_knew(self, fact: str) -> str:
        player = self._player
        knowers = [
            person for person, graph in self._graphs.items() if person != player.id and fact in graph.facts
        ]
        names = [
            self._name(person) for person in sorted(knowers, key=lambda person: not player.knows_name(person))
        ]
        if not names:
            return words.sentence(player, "debrief.true_alone")
        few, others = names[:_MOST_NAMES], len(names) - _MOST_NAMES
        many = words.phrase(player, "debrief.many", subject=", ".join(few), others=str(others))
        return words.sentence(player, "debrief.true", subject=many if others > 0 else listed(few))

    def _claims(self) -> Iterator[Comparison]:
        player = self._player
        for entry in player.graph.entities.values():
            for held in entry.claims:
                forecast = not held.claim.witnessed and not held.claim.facts
                if forecast and (truth := self._refutation(held.claim)):
                    yield self._compare(claim_in_words(player, held.claim), held, truth, false=True)

    def _refutation(self, claim: Claim) -> str:
        """Anybody's sighting that breaks the claim."""
        held = HeldClaim(claim, Background(), KNOWS_OF, 0)
        entries = (
            graph.entities[claim.subject]
            for graph in self._graphs.values()
            if claim.subject in graph.entities
        )
        visits = [visit for entry in entries for visit in entry.visits if held.is_contradicted_by(visit)]
        if not visits:
            return ""
        visit = max(visits, key=lambda visit: visit.end - visit.start)
        place, when = words.place_in_words(self._player, visit.zones), max(visit.start, claim.start)
        time = self._sim.story.clock.time_at(when)
        return words.sentence(
            self._player, "debrief.really", subject=self._name(claim.subject), place=place, when=time
        )

    def _words(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        player, seen = self._player, set()
        for passing in player.recall.passed_on:
            grant = passing.grant
            if isinstance(grant, FactGrant) and player.lore.facts.is_news(grant.fact):
                text, receipts = words.fact_in_words(player, grant.fact), self._fact_receipts(grant.fact)
            elif isinstance(grant, ClaimGrant):
                text, receipts = claim_in_words(player, grant.claim), self._claim_receipts(grant.claim)
            else:
                continue
            if text not in seen:
                seen.add(text)
                heading = words.sentence(player, "debrief.lie", fact=text) if passing.lie else text
                yield capitalised(heading), tuple(self._hops(receipts))

    def _fact_receipts(self, fact: str) -> list[Receipt]:
        holders = (
            (person, graph.facts[fact]) for person, graph in self._graphs.items() if fact in graph.facts
        )
        return [(cause.tick, person, cause.source) for person, held in holders for cause in held.causes]

    def _claim_receipts(self, claim: Claim) -> list[Receipt]:
        return [
            (held.tick, person, held.source)
            for person, graph in self._graphs.items()
            if claim.subject in graph.entities
            for held in graph.entities[claim.subject].claims
            if held.claim == claim
        ]

    def _hops(self, receipts: list[Receipt]) -> Iterator[str]:
        """Only those downstream of the player, each the first time that it reached them that way."""
        reached = {self._player.id: -1}
        for tick, person, source in sorted(receipts, key=lambda receipt: receipt[:2]):
            speaker = teller(source)
            if speaker is None or speaker not in reached or reached[speaker] >= tick:
                continue
            if person not in reached or (person == self._player.id and len(reached) > 1):
                reached.setdefault(person, tick)
                key = "debrief.overheard" if isinstance(source, Heard) else "debrief.hop"
                when = self._sim.story.clock.time_at(tick)
                yield words.phrase(
                    self._player, key, when=when, source=self._name(speaker), subject=self._name(person)
                )
