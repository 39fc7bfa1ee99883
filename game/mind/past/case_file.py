"""What an investigator has been told about one loss, person by person."""

from collections.abc import Iterator, Sequence

from game.core.clock import TICKS_PER_MINUTE
from game.core.ids import StableId
from game.knowledge import Claim, Deed, Glimpse, Loss
from game.knowledge.levels import ACTIVE
from game.knowledge.testimony import person_placed, statement_of
from game.mind.intents import Act, Span
from game.mind.mind import Mind
from game.mind.past.blame import believed, broken_stories
from game.mind.past.witness import sightings_of

_GAP_WORTH_ASKING = 2 * TICKS_PER_MINUTE


def minute_of(tick: int) -> int:
    """Round down to a whole minute, since a question names a time of day."""
    return tick - tick % TICKS_PER_MINUTE


class CaseFile:
    def __init__(self, mind: Mind, loss: Loss) -> None:
        self._mind, self.scene = mind, loss.zones[:1]
        earliest = max(loss.start, loss.end - mind.lore.tuning.inquiry_ticks, 0)
        self.window = Span(minute_of(earliest), loss.end)
        self.asked = {one.question for one in mind.recall.questions}

    def is_at_scene(self, said: Claim | Deed | Glimpse) -> bool:
        return self.window.meets(said.start, said.end) and not set(self.scene).isdisjoint(said.zones)

    def was_at_scene(self, person: StableId) -> bool:
        """By anyone's word."""
        claims = self._mind.graph.entities[person].claims
        return any(held.state is ACTIVE and self.is_at_scene(held.claim) for held in claims)

    def stories(self, person: StableId) -> list[Claim]:
        """Where they say that they were while it went, as far as that still stands."""
        told = (
            claim for claim in self._their_word(person, standing=True) if claim.recalled and not claim.passing
        )
        return [claim for claim in told if self.window.meets(claim.start, claim.end)]

    def times_asked(self, person: StableId) -> list[Span]:
        """The times that they have been asked to account for."""
        about_them = (person, Act.ASK_WHERE, self._mind.alias_of(person))
        return [one.span for one in self.asked if one.span and (one.person, one.act, one.topic) == about_them]

    def is_silent(self, person: StableId) -> bool:
        return bool(self.times_asked(person)) and not self._their_word(person)

    def has_no_alibi(self, person: StableId) -> bool:
        """Whether they have been caught in a lie, or have ducked a question, and have not made it good."""
        word, asked = self._their_word(person, standing=True), self.times_asked(person)
        if any(claim.admission for claim in word):
            return self.is_evasive(person)
        lied = any(self.window.meets(one.start, one.end) for one in broken_stories(self._mind, person))
        return lied or not all(_covers(word, span.start) for span in asked)

    def is_exposed(self, person: StableId) -> bool:
        return self.has_no_alibi(person) or self.was_at_scene(person)

    def stops(self, person: StableId) -> set[str]:
        """The zones in which anyone has seen or placed them since the window opened."""
        mind = self._mind
        told = (held.claim for held in mind.graph.entities[person].claims if held.state is ACTIVE)
        seen = sightings_of(mind, person, Span(self.window.start, mind.tick))
        return {one.zone for one in (*told, *seen) if not one.passing and one.end >= self.window.start}

    def unexplained(self, person: StableId) -> Iterator[int]:
        """The ticks that they have given no account of, starting with any at which something was seen."""
        window, margin = self.window, _GAP_WORTH_ASKING // 2
        told = [Span(claim.start, claim.end) for claim in self._their_word(person) if claim.recalled]
        told += self.times_asked(person)
        for seen in map(statement_of, believed(self._mind)):
            if (
                isinstance(seen, Claim | Deed | Glimpse)
                and self.is_at_scene(seen)
                and person_placed(seen) in (None, person)
            ):
                tick = (max(seen.start, window.start) + min(seen.end, window.end)) // 2
                if not any(span.meets(tick, tick) for span in told):
                    yield tick
        for tick in (window.middle, *range(window.start, window.end, TICKS_PER_MINUTE)):
            if not any(span.meets(tick - margin, tick + margin) for span in told):
                yield tick

    def gap(self, person: StableId) -> int | None:
        """The middle of the first stretch that their admission passes over, if it passes over any."""
        stays = sorted({(one.start, one.end) for one in self._their_word(person) if one.admission})
        if len(stays) < 2 or stays[1][0] - stays[0][1] <= _GAP_WORTH_ASKING:
            return None
        return minute_of((stays[0][1] + stays[1][0]) // 2)

    def is_evasive(self, person: StableId) -> bool:
        """Whether they have been asked about that gap, and have not filled it."""
        gap = self.gap(person)
        if gap is None or Span(gap, gap) not in self.times_asked(person):
            return False
        return not _covers(self._their_word(person, standing=True), gap)

    def _their_word(self, person: StableId, *, standing: bool = False) -> list[Claim]:
        theirs = (held for held in self._mind.graph.entities[person].claims if held.claim.author == person)
        return [held.claim for held in theirs if held.state is ACTIVE or not standing]


def _covers(claims: Sequence[Claim], minute: int) -> bool:
    return any(Span(minute, minute + TICKS_PER_MINUTE).meets(one.start, one.end) for one in claims)
