"""What an investigator has been told about one loss, person by person."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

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
        """Whether they have left a gap, ducked a question, or been caught in a lie and not owned up."""
        word = [*self._their_word(person, standing=True), *self.admission(person)]
        lies = broken_stories(self._mind, person)
        ducked = not all(_covers(word, span.start) for span in self.times_asked(person))
        lied = any(self.window.meets(one.start, one.end) for one in lies)
        return bool(self.gap(person)) or ducked or (lied and not self.admission(person))

    def is_exposed(self, person: StableId) -> bool:
        return self.has_no_alibi(person) or self.was_at_scene(person)

    def haunts(self, person: StableId) -> set[str]:
        """Where they have stopped since, less the scene. For one who has owned up, it goes by their word."""
        mind, start = self._mind, self.window.start
        told = (held.claim for held in mind.graph.entities[person].claims if held.state is ACTIVE)
        own = self.admission(person) if self.gap(person) or not self.is_exposed(person) else []
        known = own or [*told, *sightings_of(mind, person, Span(start, mind.tick))]
        return {one.zone for one in known if not one.passing and one.end >= start}.difference(self.scene)

    def unexplained(self, person: StableId) -> Iterator[int]:
        """The ticks that they have given no account of, starting with any at which something was seen."""
        window, margin = self.window, _GAP_WORTH_ASKING // 2
        told = [Span(claim.start, claim.end) for claim in self._their_word(person) if claim.recalled]
        told += (*self.times_asked(person), *filter(None, [self.gap(person)]))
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

    def admission(self, person: StableId) -> list[Claim]:
        """Where they have owned up to having been, in order, even if a friend still swears otherwise."""
        return sorted((one for one in self._their_word(person) if one.admission), key=lambda one: one.start)

    def gap(self, person: StableId) -> Span | None:
        """The first stretch, while the thing went, that their admission passes over."""
        gaps = (Span(one.end + 1, then.start - 1) for one, then in pairwise(self.admission(person)))
        long_enough = (gap for gap in gaps if gap.end - gap.start > _GAP_WORTH_ASKING)
        return next((gap for gap in long_enough if self.window.meets(gap.start, gap.end)), None)

    def _their_word(self, person: StableId, *, standing: bool = False) -> list[Claim]:
        theirs = (held for held in self._mind.graph.entities[person].claims if held.claim.author == person)
        return [held.claim for held in theirs if held.state is ACTIVE or not standing]


def _covers(claims: Sequence[Claim], minute: int) -> bool:
    return any(Span(minute, minute + TICKS_PER_MINUTE).meets(one.start, one.end) for one in claims)
