"""Looking into the loss of a thing: what to ask or try next, from what is believed and has been asked."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from game.core.clock import TICKS_PER_MINUTE
from game.core.geometry import distance_squared, tiles_apart
from game.core.ids import INSERT, StableId
from game.knowledge import Claim, Deed, Loss
from game.knowledge.testimony import Footing, footing, placing, statement_of
from game.mind.intents import Act, Question, Span
from game.mind.mind import Mind
from game.mind.move.whereabouts import guesses, usual_post
from game.mind.past.blame import believed, broken_stories, cases, established, loss_of
from game.mind.past.case_file import CaseFile, minute_of
from game.mind.past.challenges import Flaw, challenges_to
from game.mind.past.pointers import held_to_blame, pointers_to
from game.mind.perceive.things import believed_spot
from game.mind.talk.questions import accusation, at, confrontation
from game.mind.talk.testifying import EITHER_SIDE
from game.story import steps

Move = Question | steps.Step

_MOST_TIMES_ASKED, _MOST_TIMES_FOR_THE_PLAYER = 6, 3
_GIVE_UP_FOR, _PLAYER_GIVES_UP_FOR, _MOST_SEARCHES = 150, 40, 2
_AT_HAND, _FAR = 6**2, 10**9
"""Squared distances."""


def next_move(mind: Mind, item: str) -> Move | None:
    """The next question to ask or step to take; None once there is nothing left to try."""
    loss = loss_of(mind, item)
    return None if loss is None else _Inquiry(mind, loss).next_move()


def step_key(item: str, step: steps.Step) -> str:
    return f"{item}/{step.kind}/{getattr(step, step.kind)}"


def can_be_found(mind: Mind, person: StableId) -> bool:
    """Whether the person is worth looking for."""
    failed = mind.recall.failed_searches(person)
    for_good = len(failed) >= _MOST_SEARCHES and not mind.is_played
    pause = _PLAYER_GIVES_UP_FOR if mind.is_played else _GIVE_UP_FOR
    gave_up = for_good or any(mind.tick - tick < pause for tick in failed)
    return person in mind.view or not gave_up


class _Inquiry:
    def __init__(self, mind: Mind, loss: Loss) -> None:
        self.mind, self.loss, self.item = mind, loss, loss.item
        self.file = CaseFile(mind, loss)
        self.window = self.file.window
        self.culprit = held_to_blame(mind, self.item)
        known = (person for person in mind.graph.entities if person not in (mind.id, INSERT))
        self.people = [
            person for person in known if not mind.has_two_pages(person) and can_be_found(mind, person)
        ]
        item = mind.lore.items[self.item]
        listed = (*item.suspects, mind.lore.player) if item.suspects else self.people
        self.suspects = [person for person in self.people if person in listed and person != item.owner]

    def next_move(self) -> Move | None:
        """Choose a move. The kinds of move are ranked in rounds, and the nearest of the best round wins.

        Recovering the thing comes first, and then whatever can be done within a few steps.
        """
        culprit, others = self.culprit, [person for person in self.people if person not in self.suspects]
        file, suspects = self.file, self.suspects
        if culprit is None:
            rounds = [
                self._press(),
                self._charge(self._pointed_at()),
                self._search_haunts(filter(file.gap, suspects)),
                self._canvass([one for one in suspects if not file.stories(one)]),
                self._test_alibis(suspects, near=False),
                self._search_haunts(filter(file.is_exposed, suspects)),
                self._canvass(suspects),
            ]
            rounds += [
                self._turn_out(one for one in suspects if file.is_silent(one) or file.was_at_scene(one)),
                self._ask_about_company(),
                self._search_haunts(filter(file.admission, suspects)),
            ]
            last = [self._canvass(others), self._test_alibis(self.suspects, near=True)]
            last += [self._search(), self._turn_out(self.suspects)]
        else:
            doubts = [self._press(), self._canvass(self.suspects), self._test_alibis([culprit], near=False)]
            # Only the player ever makes up a theft, so only an NPC has to hear everyone.
            doubts.append(self._canvass([] if self.mind.is_played else others))
            rounds = [] if self._is_certain(culprit) else doubts
            last = [self._charge([culprit]), self._turn_out([culprit]), self._search()]
        pending = [list(filter(self._is_untried, moves)) for moves in (self._recover(), *rounds)]
        at_hand = [one for moves in pending[1:] for one in moves if self._distance(one) <= _AT_HAND]
        later = (list(filter(self._is_untried, moves)) for moves in last)
        moves = next(filter(None, chain([pending[0], at_hand], pending[1:], later)), None)
        return min(moves, key=self._distance) if moves else None

    def _is_certain(self, culprit: StableId) -> bool:
        """Whether the case rests on their own sight, or on what the culprit admits or refuses to say."""
        sound = established(self.mind)
        found = (case for case in cases(self.mind, self.item, sound) if case.person == culprit)
        deeds = (said for said in sound if isinstance(said, Deed) and said.item == self.item)
        proofs = (*(case.proof[-1] for case in found), *(deed for deed in deeds if deed.doer == culprit))
        owned = self.file.gap(culprit) or any(map(self.file.is_at_scene, self.file.admission(culprit)))
        return bool(owned) or any(said.author in (culprit, self.mind.id) for said in proofs)

    def _is_untried(self, move: Move) -> bool:
        if isinstance(move, Question):
            return move not in self.file.asked and move.person in self.people
        recall = self.mind.recall
        read = isinstance(move, steps.UseObject) and recall.objects_used.get(move.use, -1) > self.loss.end
        return not read and step_key(self.item, move) not in recall.tried

    def _distance(self, move: Move) -> int:
        mind = self.mind
        if isinstance(move, steps.UseObject):
            return 1 + distance_squared(mind.position, mind.lore.objects[move.use].at)
        if not isinstance(move, Question) or mind.can_talk_to(move.person):
            return 0
        return next(
            (1 + distance_squared(mind.position, one.position) for one in guesses(mind, move.person)), _FAR
        )

    def _recover(self) -> Iterator[Move]:
        """Pick the thing up if it has turned up, and take it back to its owner."""
        mind, owner = self.mind, self.mind.lore.items[self.item].owner
        if mind.is_played:
            return
        spot = believed_spot(mind, self.item)
        moved = spot and (spot.zones, spot.object_id) != (self.loss.zones, self.loss.object_id)
        if mind.carries(self.item) and owner is not None and owner != mind.id:
            yield steps.Give(self.item, mind.alias_of(owner))
        elif spot and spot.holder is None and moved and not self._is_still_lost():
            yield steps.Take(self.item)

    def _press(self) -> Iterator[Move]:
        """Confront those whose stories have broken, and ask eyewitnesses for what is only hearsay so far."""
        mind = self.mind
        for person in self.people:
            for challenge in challenges_to(mind, person):
                if challenge.flaw is not Flaw.LEAD and self.window.meets(
                    challenge.claim.start, challenge.claim.end
                ):
                    yield confrontation(mind, person, challenge)
        for held in believed(mind):
            said = statement_of(held)
            if footing(held) is Footing.SECOND_HAND and said.author is not None:
                if isinstance(said, Deed) and said.item == self.item:
                    yield Question(said.author, Act.ASK_ABOUT, self.item)
                elif isinstance(said, Claim) and self.file.is_at_scene(said):
                    yield from self._ask_seen(said.author, said.zone, Span(said.start, said.end))

    def _canvass(self, people: list[StableId]) -> Iterator[Move]:
        scene = self.loss.zones[:1]
        yield from (steps.UseObject(name) for name, thing in self._objects() if thing in scene)
        for person in people:
            yield Question(person, Act.ASK_ABOUT, self.item)
            for zone in scene:
                yield from self._ask_seen(person, zone, self.window)
            if person in self.suspects and self._may_ask_again(person):
                yield from (self._ask_where(person, tick) for tick in self.file.unexplained(person))

    def _may_ask_again(self, person: StableId) -> bool:
        """The player is asked less often, and no more once they have ducked the question."""
        times = len(self.file.times_asked(person))
        if person != self.mind.lore.player:
            return times < _MOST_TIMES_ASKED
        return not times or (times < _MOST_TIMES_FOR_THE_PLAYER and not self.file.has_no_alibi(person))

    def _ask_where(self, person: StableId, tick: int) -> Question:
        return Question(person, Act.ASK_WHERE, self.mind.alias_of(person), at(minute_of(tick)))

    def _test_alibis(self, suspects: list[StableId], *, near: bool) -> Iterator[Move]:
        """Check each alibi by asking those who were in the same place or, with `near`, close to it."""
        mind, window = self.mind, self.window
        placed = [at for said in established(mind) if (at := placing(said))]
        for story in (story for person in suspects for story in self.file.stories(person)):
            span = Span(max(story.start, window.start), min(story.end, window.end))
            if story.admission or any(_bears_out(one, story, span) for one in placed):
                continue
            for other in self.people:
                if other != story.subject and any(
                    self._is_by(zone, story.zone, near) for zone in self._places(other, span)
                ):
                    yield from self._ask_seen(other, story.zone, span)

    def _ask_about_company(self) -> Iterator[Move]:
        """Ask each person whom they saw where they were, since a liar had to be somewhere."""
        for person in self.people:
            for zone in self._places(person, self.window)[:1]:
                yield from self._ask_seen(person, zone, self.window)

    def _places(self, person: StableId, span: Span) -> Sequence[str]:
        """The zones that the person was in, by their own account or else by their routine."""
        told = [story.zone for story in self.file.stories(person) if span.meets(story.start, story.end)]
        post = None if told else usual_post(self.mind, person, self.mind.tick - span.middle)
        return post.zones if post else told

    def _is_by(self, zone: str, other: str, near: bool) -> bool:
        here, there = self.mind.chart.way_into(zone), self.mind.chart.way_into(other)
        reach = 2 * self.mind.lore.tuning.sight_radius
        return zone == other or bool(near and here and there and tiles_apart(here, there) <= reach)

    def _ask_seen(self, person: StableId, zone: str, span: Span) -> Iterator[Question]:
        """Ask whom they saw in the zone. The times are fixed ones, so that a repeated question is noticed."""
        window = self.window
        for start in range(window.start, window.end + 1, 2 * EITHER_SIDE):
            if span.meets(start, start + 2 * EITHER_SIDE - 1):
                yield Question(
                    person,
                    Act.ASK_SEEN,
                    zone,
                    at(minute_of(min(start + EITHER_SIDE, (start + window.end) // 2))),
                )

    def _charge(self, people: Iterable[StableId]) -> Iterator[Move]:
        return (accusation(self.mind, person, person, self.item) for person in people)

    def _pointed_at(self) -> list[StableId]:
        return [person for person in self.suspects if pointers_to(self.mind, person, self.item)]

    def _search_haunts(self, people: Iterable[StableId]) -> Iterator[Move]:
        """Look for the thing, or its trace, where these people have been, and not where they claimed."""
        zones: set[str] = set()
        for person in people:
            claimed = {
                story.zone for story in broken_stories(self.mind, person) if self.file.admission(person)
            }
            zones |= self.file.haunts(person) - claimed
        worth_it = self._is_still_lost() or self.mind.lore.items[self.item].trace
        for name, _ in self._objects() if worth_it else ():
            if not zones.isdisjoint(self.mind.chart.zones_at(self.mind.lore.objects[name].at)):
                yield steps.UseObject(name)

    def _turn_out(self, people: Iterable[StableId]) -> Iterator[Move]:
        if self._is_still_lost():
            yield from (Question(person, Act.ASK_TO_SHOW) for person in people)

    def _search(self) -> Iterator[Move]:
        if self._is_still_lost():
            yield from (steps.UseObject(name) for name, _ in self._objects() if name != self.loss.object_id)

    def _is_still_lost(self) -> bool:
        known = self.mind.graph.past.items[self.item]
        return known.spot is None or known.tick <= self.loss.start or known.spot.holder in self.suspects

    def _objects(self) -> list[tuple[str, str | None]]:
        """The objects that they know the way to, each with the zone that it logs."""
        mind = self.mind
        known = mind.recall.objects_known if mind.is_played else mind.lore.objects
        things = ((name, thing) for name, thing in mind.lore.objects.items() if name in known)
        return [(name, thing.logs) for name, thing in things if mind.chart.knows(thing.at)]


def _bears_out(seen: Claim, story: Claim, span: Span) -> bool:
    same = seen.subject == story.subject and story.zone in seen.zones
    return same and seen.start <= span.start + TICKS_PER_MINUTE and span.end - TICKS_PER_MINUTE <= seen.end
