"""What the detective could prove, and on whose word. It asks the real minds, and skips the walking."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from attrs import frozen

from game.core.ids import StableId
from game.core.packing import pack, unpack
from game.knowledge import (
    AccountGrant,
    Claim,
    ClaimGrant,
    DirectObservation,
    Grant,
    Headcount,
    Spotted,
    ToldBy,
)
from game.knowledge.grants import receive
from game.knowledge.testimony import Statement
from game.mind.intents import Act, Span, Utterance
from game.mind.mind import Mind
from game.mind.past.blame import Ground, blamed, cases, established, loss_of
from game.mind.past.case_file import CaseFile, minute_of
from game.mind.past.challenges import Challenge, Flaw, challenges_to
from game.mind.past.pointers import held_to_blame, pointers_to
from game.mind.past.reticence import people_in
from game.mind.past.trips import hidden_trips, told_stays
from game.mind.state import MindState
from game.mind.talk import testifying
from game.mind.talk.grants import statements_in
from game.mind.talk.past_answers import face_challenge
from game.sim.simulation import Simulation


@frozen
class Lie:
    about: StableId
    span: Span
    admission: tuple[Grant, ...]


@frozen
class Breaking:
    liar: StableId
    challenge: Challenge


@frozen
class Outcome:
    blamed: StableId | None
    broken: tuple[Breaking, ...]
    """The lies that were exposed, in order."""
    pointer: Statement | None
    """What points at the culprit, if nothing proves it outright."""
    ground: Ground | None
    gaps: tuple[StableId, ...]
    """Those who leave part of the time unexplained."""
    pointed_at: tuple[StableId, ...]
    """Those of them at whom something points."""


class Interviews:
    """Everything that each person would tell the detective, including what they admit when confronted.

    Collecting it makes every liar in the simulation own up, so that simulation cannot be played afterwards.
    """

    def __init__(self, simulation: Simulation, item: str) -> None:
        self._sim, self._item, self._detective = simulation, item, pack(simulation.player.state)
        loss = loss_of(simulation.player, item)
        assert loss is not None
        self._loss, self.window = loss, Span(loss.start, loss.end)
        minds = [mind for mind in simulation.minds.values() if not mind.is_played]
        stories = {mind.id: told_stays(mind, self.window, simulation.player.id) for mind in minds}
        self.liars = [
            mind.id
            for mind in minds
            if any(self.window.meets(one.span.start, one.span.end) for one in hidden_trips(mind))
        ]
        zones = dict.fromkeys(
            [*loss.zones[:1], *(story.zone for liar in self.liars for story in stories[liar])]
        )
        self.answers = {
            mind.id: (*map(ClaimGrant, stories[mind.id]), *self._sightings(mind, [*zones, *mind.zones[:1]]))
            for mind in minds
        }
        self._telling = {
            person: tuple(filter(self._is_telling, said)) for person, said in self.answers.items()
        }
        self._lies = {mind.id: list(self._lies_of(mind)) for mind in minds}

    def outcome(self, people: Sequence[StableId]) -> Outcome:
        """What comes of asking these people everything, and confronting each until no more give way."""
        sim = self._sim
        mind = sim.casting.mind(unpack(MindState, self._detective), sim.player.body, lambda event: None)
        mind.tick = sim.tick
        for person in people:
            receive(mind.graph, self._telling[person], ToldBy(person, sim.tick), sim.tick)
        lies = [(person, lie) for person in people for lie in self._lies[person]]
        broken: list[Breaking] = []
        while found := [(person, lie, one) for person, lie in lies if (one := _challenge(mind, person, lie))]:
            for person, lie, challenge in found:
                lies.remove((person, lie))
                broken.append(Breaking(person, challenge))
                receive(mind.graph, lie.admission, ToldBy(person, sim.tick), sim.tick)
        proved = blamed(mind, self._item)
        self._find_the_thing(mind)
        culprit = held_to_blame(mind, self._item)
        pointers = pointers_to(mind, culprit, self._item) if proved is None and culprit is not None else []
        grounds = (case.ground for case in cases(mind, self._item, established(mind)))
        gaps = tuple(filter(CaseFile(mind, self._loss).gap, people))
        pointed_at = tuple(person for person in gaps if pointers_to(mind, person, self._item))
        return Outcome(
            culprit, tuple(broken), next(iter(pointers), None), next(grounds, None), gaps, pointed_at
        )

    def _find_the_thing(self, detective: Mind) -> None:
        tick, spot = self._sim.tick, self._sim.things.spots[self._item]
        if spot.object_id:
            found = Spotted(self._item, spot.zones, tick, tick, detective.id, spot.object_id)
            receive(detective.graph, (AccountGrant(found),), DirectObservation(tick), tick)

    def shortest_proof(self, culprit: StableId) -> tuple[StableId, ...]:
        """A smallest set of people whose word convicts the culprit; empty if everyone's word does not."""
        useful = everyone = [person for person in self.answers if self._bears_on_the_case(person)]
        if self.outcome(useful).blamed != culprit:
            return ()
        for person in everyone:
            if self.outcome(rest := [one for one in useful if one != person]).blamed == culprit:
                useful = rest
        fewer = (few for size in range(1, min(len(useful), 3)) for few in combinations(everyone, size))
        return next((few for few in fewer if self.outcome(few).blamed == culprit), tuple(useful))

    def times_named(self, person: StableId) -> int:
        """How many other people mention this person, before anyone has owned up."""
        others = (grants for teller, grants in self.answers.items() if teller != person)
        return sum(any(person in people_in(said) for said in statements_in(grants)) for grants in others)

    def _bears_on_the_case(self, person: StableId) -> bool:
        about = (one for said in statements_in(self._telling[person]) for one in people_in(said))
        return (
            bool(self._lies[person])
            or not set(about).isdisjoint(self.liars)
            or self._saw_a_whole_room(person)
        )

    def _saw_a_whole_room(self, person: StableId) -> bool:
        return any(
            isinstance(said, Headcount) and said.whole for said in statements_in(self._telling[person])
        )

    def _is_telling(self, grant: Grant) -> bool:
        """Whether the grant could be evidence. A sighting in passing proves nothing, and names are known."""
        return isinstance(grant, AccountGrant) or (isinstance(grant, ClaimGrant) and not grant.claim.passing)

    def _sightings(self, mind: Mind, zones: Iterable[str]) -> Iterable[Grant]:
        """Their answers about the middle of the loss, which is the time that the menus offer."""
        asker, tick = self._sim.player.id, minute_of(self.window.middle)
        replies = [testifying.company_in(mind, zone, tick, asker) for zone in dict.fromkeys(zones)]
        replies.append(testifying.news_of(mind, self._item, asker))
        return dict.fromkeys(grant for reply in replies for grant in reply.grants)

    def _lies_of(self, mind: Mind) -> Iterable[Lie]:
        """Each favour and each trip, with what they would say on giving it up."""
        favours = list(mind.recall.favours)
        told = [
            *((favour.person, favour.span) for favour in favours),
            *((mind.id, one.span) for one in hidden_trips(mind)),
        ]
        for about, span in told:
            evidence = ClaimGrant(Claim(about, "", span.start, span.end))
            face_challenge(
                mind,
                Utterance(
                    self._sim.player.id, mind.id, Act.CONFRONT, grants=(evidence,), topic=mind.alias_of(about)
                ),
            )
            yield Lie(
                about,
                span,
                tuple(grant for one in mind.intents if isinstance(one, Utterance) for grant in one.grants),
            )
            mind.intents.clear()
            for favour in favours if about != mind.id else ():
                if favour not in mind.recall.favours:
                    mind.recall.promise(favour)


def _challenge(detective: Mind, person: StableId, lie: Lie) -> Challenge | None:
    telling = (one for one in challenges_to(detective, person) if one.flaw is not Flaw.LEAD)
    return next(
        (
            one
            for one in telling
            if one.claim.subject == lie.about and lie.span.meets(one.evidence.start, one.evidence.end)
        ),
        None,
    )
