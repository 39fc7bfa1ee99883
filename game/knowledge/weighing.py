"""Settling which testimony stands. The outcome follows from what is held, in whatever order it came."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, combinations, groupby

from game.core.ids import StableId
from game.knowledge import standing
from game.knowledge.accounts import Deed, Headcount, HeldAccount
from game.knowledge.beliefs import Beliefs
from game.knowledge.claims import Claim, HeldClaim, Visit
from game.knowledge.entries import EntityKnowledge
from game.knowledge.levels import ACTIVE, CONTRADICTED, KnowledgeConfidence
from game.knowledge.past import TESTIMONY
from game.knowledge.sources import SECOND_HAND, Conflict, DirectObservation
from game.knowledge.testimony import (
    Footing,
    Statement,
    Testimony,
    all_testimony,
    clash,
    footing,
    is_admission,
    overlap,
    person_placed,
    placing,
    statement_of,
)

Weight = tuple[Footing, KnowledgeConfidence, bool]


def check_sightings(graph: Beliefs, entry: EntityKnowledge, visits: Iterable[Visit], tick: int) -> None:
    """Hold what was seen of someone against what was said of them."""
    if not (entry.recognised and graph.rules.detect):
        return
    broken = [
        (held, visit)
        for visit in visits
        for held in entry.claims
        if held.is_contradicted_by(visit) and not _is_settled(held)
    ]
    # The surest goes first, since it decides who is blamed.
    for held, visit in sorted(broken, key=lambda pair: -pair[0].confidence):
        if not _is_settled(held):
            seen = DirectObservation(min(visit.end, held.claim.end))
            standing.fell(graph, held, Conflict(tick, seen, visit.zones[0] if visit.zones else ""))
    if broken:
        reweigh(graph, tick)


def weigh_in(graph: Beliefs, held: Testimony, tick: int) -> None:
    """Test testimony that is new, or has gained a better source, against everything else that is held."""
    graph.on_touch(TESTIMONY)
    if not graph.rules.detect:
        return
    if isinstance(held, HeldAccount):
        check_account(graph, held, tick)
    others: Iterable[Testimony] = all_testimony(graph)
    if isinstance(held, HeldClaim):
        others = chain(graph.entities[held.claim.subject].claims, graph.past.accounts)
    if held.state is CONTRADICTED or any(_are_rivals(graph, held, other) for other in others):
        reweigh(graph, tick)


def check_account(graph: Beliefs, held: HeldAccount, tick: int) -> None:
    """Test an account against what the owner saw and did."""
    if graph.rules.detect and footing(held) < Footing.OWN_SIGHT and not _is_settled(held):
        for known in _own_knowledge(graph, held.account, tick):
            zone = known.zone if isinstance(known, Claim) else ""
            standing.fell(
                graph, held, Conflict(tick, DirectObservation(max(known.start, held.account.start)), zone)
            )
            return


def _own_knowledge(graph: Beliefs, said: Statement, tick: int) -> Iterator[Statement]:
    if isinstance(said, Deed) and said.doer is not None and said.doer == graph.owner:
        own = (held.account for held in graph.past.accounts if footing(held) is Footing.OWN_SIGHT)
        if not any(
            isinstance(deed, Deed) and (deed.doer, deed.item) == (said.doer, said.item) for deed in own
        ):
            yield said
    elif isinstance(said, Deed | Headcount):
        for person, entry in graph.entities.items():
            concerned = entry.recognised and (isinstance(said, Headcount) or person == said.doer)
            for visit in entry.visits if concerned else ():
                if visit.zones and overlap(visit.start, visit.end, said.start, said.end):
                    seen = report_of(person, visit, graph.owner)
                    if clash(graph, seen, said):
                        yield seen


def report_of(person: StableId, visit: Visit, author: StableId | None) -> Claim:
    zone, *also = visit.zones
    return Claim(
        person, zone, visit.start, visit.end, author, witnessed=True, also=tuple(also), passing=visit.passing
    )


def reweigh(graph: Beliefs, tick: int) -> None:
    """Fell whatever should have fallen, and restore whatever should not."""
    graph.on_touch(TESTIMONY)
    held = list(all_testimony(graph))
    rivals = _rivals_among(graph, held)
    for index, others in rivals.items():
        said = statement_of(held[index])
        owned_to = (statement_of(held[other]) for other in others)
        if not is_admission(said) and any(
            is_admission(one) and one.author == said.author for one in owned_to
        ):
            standing.take_back(graph, held[index], tick)
    fellers = _Scales(held, rivals).fellers()
    for index, one in enumerate(held):
        if index in fellers and one.state is ACTIVE:
            winner = held[fellers[index]]
            standing.fell(graph, one, _conflict(tick, winner))
    for index, one in enumerate(held):
        if index in rivals and index not in fellers and one.state is CONTRADICTED and not _is_settled(one):
            standing.restore(graph, one, tick)


def rivals_of(graph: Beliefs, held: Testimony) -> list[Testimony]:
    """The testimony that cannot be true if this is, the best founded first."""
    rivals = [other for other in all_testimony(graph) if _are_rivals(graph, held, other)]
    return sorted(rivals, key=_weight, reverse=True)


def caught_liars(graph: Beliefs) -> set[StableId]:
    """Those whose word has been shown to be false, and who have not admitted it."""
    held = list(all_testimony(graph))
    if all(one.state is ACTIVE or one.admitted for one in held):
        return set()
    scales = _Scales(held, _rivals_among(graph, held))
    scales.fellers()
    return scales.liars


def _conflict(tick: int, winner: Testimony) -> Conflict:
    claim = placing(statement_of(winner))
    return Conflict(tick, winner.source, claim.zone if claim else "")


def _is_settled(held: Testimony) -> bool:
    """Whether it can never be restored: the owner's own eyes contradict it, or its author took it back."""
    return held.admitted or (
        held.conflict is not None and isinstance(held.conflict.source, DirectObservation)
    )


def _are_rivals(graph: Beliefs, one: Testimony, other: Testimony) -> bool:
    return (
        one is not other
        and clash(graph, statement_of(one), statement_of(other))
        and _is_of_a_name(graph, one)
        and _is_of_a_name(graph, other)
    )


def _is_of_a_name(graph: Beliefs, held: Testimony) -> bool:
    """Whether it can be compared with testimony about a name. What a stranger was seen to do cannot."""
    person = person_placed(statement_of(held))
    if person is None or person == graph.owner or footing(held) < Footing.OWN_SIGHT:
        return True
    return person in graph.entities and graph.entities[person].recognised


def _rivals_among(graph: Beliefs, held: list[Testimony]) -> dict[int, list[int]]:
    """For each index into `held`, the indexes of the testimony that clashes with it.

    For speed, only testimony about the same person or thing is compared, and a headcount only with testimony
    about its zone.
    """
    about: dict[StableId | str, list[int]] = defaultdict(list)
    placed_in: dict[str, list[int]] = defaultdict(list)
    counts: list[tuple[int, str]] = []
    for index, said in enumerate(map(statement_of, held)):
        person = person_placed(said)
        if isinstance(said, Headcount):
            counts += [(index, said.zone)] if said.whole or said.left is not None else []
        elif person is not None and not (isinstance(said, Claim) and said.passing):
            for key in (person, said.item) if isinstance(said, Deed) else (person,):
                about[key].append(index)
            for zone in said.zones:
                placed_in[zone].append(index)
    pairs = {pair for group in about.values() for pair in combinations(group, 2)}
    pairs.update((index, other) for index, zone in counts for other in placed_in[zone])
    rivals: dict[int, list[int]] = defaultdict(list)
    for one, other in sorted(pairs):
        if _are_rivals(graph, held[one], held[other]):
            rivals[one].append(other)
            rivals[other].append(one)
    return dict(sorted(rivals.items()))


def _weight(held: Testimony) -> Weight:
    return footing(held), held.confidence, not isinstance(held.source, SECOND_HAND)


class _Scales:
    """Works out which testimony falls, referring to each piece by its index in `held`.

    A liar's word contradicts nothing, so catching one liar can restore other testimony.
    """

    def __init__(self, held: list[Testimony], rivals: dict[int, list[int]]) -> None:
        self._held, self._rivals = held, rivals
        self._authors = [statement_of(one).author for one in held]
        self._out = {index for index, one in enumerate(held) if _is_settled(one)}
        self.liars = {
            author
            for index in self._out
            if (author := self._blamed_for(index)) is not None and not held[index].admitted
        }
        self._lies: dict[int, int] = {}

    def fellers(self) -> dict[int, int]:
        """Map each piece of testimony that falls to the best founded piece that contradicts it."""
        while True:
            fellers = self._weigh()
            lies = {
                index: by
                for index, by in fellers.items()
                if self._weight(by) > self._weight(index)
                and self._blamed_for(index) not in (None, *self.liars)
            }
            if not lies:
                return fellers
            # Whoever is shown up by an unsuspected witness goes first, as their word may have felled others.
            suspects = {self._authors[index] for index in lies}
            sure = {index: by for index, by in lies.items() if self._authors[by] not in suspects}
            self._lies |= sure or lies
            self.liars.update(
                author for index in sure or lies if (author := self._authors[index]) is not None
            )

    def _weigh(self) -> dict[int, int]:
        """One pass, from the best founded down. Equal rivals both fall, and what has fallen fells nothing."""
        fellers = dict(self._lies)
        in_play = sorted(self._rivals.keys() - self._out - fellers.keys(), key=self._weight, reverse=True)
        stands: set[int] = set()
        for weight, group in groupby(in_play, key=self._weight):
            level = list(group)
            fellers |= self._felled(level, stands)
            level = [index for index in level if index not in fellers]
            if weight[0] > Footing.GUESS:
                fellers |= self._felled(level, set(level))
                stands.update(index for index in level if index not in fellers)
        return fellers

    def _felled(self, level: list[int], able: set[int]) -> dict[int, int]:
        against = {index: [other for other in self._rivals[index] if other in able] for index in level}
        return {index: max(others, key=self._weight) for index, others in against.items() if others}

    def _weight(self, index: int) -> Weight:
        held = self._held[index]
        discredited = self._authors[index] in self.liars and not is_admission(statement_of(held))
        own = footing(held) is Footing.OWN_SIGHT
        return (Footing.GUESS, held.confidence, False) if discredited and not own else _weight(held)

    def _blamed_for(self, index: int) -> StableId | None:
        """Who lied, if this testimony is false. Nobody did if it was only a guess."""
        return self._authors[index] if footing(self._held[index]) > Footing.GUESS else None
