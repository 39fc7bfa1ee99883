"""The mind that is played. It has a train of thought, and knows when the player would want to stop."""

from collections.abc import Sequence
from functools import cached_property

from game.core.clock import NEVER
from game.core.geometry import Position
from game.core.ids import StableId
from game.knowledge import AttributeGrant, ClaimGrant, FactGrant, Grant, Introduction
from game.knowledge.levels import ACTIVE
from game.mind.intents import Act, Utterance
from game.mind.memos import LEADS_SEEN
from game.mind.mind import Mind
from game.mind.plans.requests import WILL_CARRY, WILL_FOLLOW, WILL_GO
from game.mind.state import Cue, Trace, TrainOfThought
from game.mind.talk.conversation import take_up_offers
from game.mind.talk.remarks import mean_to_be_searched
from game.mind.words import label_of, sentence
from game.protocol.commands import Go
from game.story.lines import Trigger
from game.story.plot import Lead

_TRACE_LASTS = 25
_QUIET_TICKS = 50
"""Idle talk is logged, and a scene interrupts the player, only after this much quiet."""


class Player(Mind):
    is_played = True
    alert = ""
    """Why the player would want to stop, if anything this tick gave a reason."""
    upon_them: frozenset[str] = frozenset()
    """The dangers with no deadline, as of the last tick. Like `alert`, it only decides when to stop."""
    closest_call: tuple[int, int] = (0, NEVER)
    """How near a pursuer has lately seemed, and when. So does this."""

    @cached_property
    def train(self) -> TrainOfThought:
        assert self.state.train is not None
        return self.state.train

    @cached_property
    def promises(self) -> list[tuple[StableId, int]]:
        """Who has agreed this tick to a request, and when they will be done with it."""
        return []

    def interrupt(self, key: str, **values: str) -> None:
        """The first reason of a tick is the one that is shown."""
        # A thought stays in the log, but someone who is being followed does not stay in sight.
        if not (key == "stop.thought" and self.state.order and self.state.order.trail):
            self.alert = self.alert or sentence(self, key, **values)

    def note_news(self) -> None:
        """Something new has come up, so there is no call for an idle thought or a nudge."""
        self.train.last_news = self.tick

    def cue(self, cue: Cue) -> None:
        self.train.cues.append(cue)

    @property
    def is_on_a_journey(self) -> bool:
        return self.state.order is not None and isinstance(self.state.order.command, Go)

    def take_up(self, lead: Lead) -> None:
        """From now on they know of it, and of any object that it points to."""
        self.train.leads_seen[lead.id] = self.train.last_news = self.tick
        self.changed(LEADS_SEEN)
        if lead.go and lead.go in self.lore.objects:
            self.recall.find_object(lead.go, self.tick)

    def on_message(self, grants: Sequence[Grant]) -> None:
        """A lead or a danger that it opens makes its own stop. To one lying low, any word may warn."""
        if (self.upon_them and not self.is_on_a_journey) or self._teaches(grants):
            self.interrupt("stop.insert")
        self.note_news()

    def on_trace(self, by: StableId, origin: Position) -> None:
        self.train.trace = Trace(by, origin, self.tick)

    @property
    def fresh_trace(self) -> Trace | None:
        trace = self.train.trace
        return trace if trace and self.tick - trace.tick <= _TRACE_LASTS else None

    def zones_to_skirt(self) -> tuple[str, ...]:
        """These include wherever the trace is coming from."""
        traced = self.chart.zones_at(trace.origin) if (trace := self.fresh_trace) else ()
        return (*self.zones_avoided, *(zone for zone in traced if zone not in self.zones))

    def on_alarm(self, text: str) -> None:
        self.alert = self.alert or text
        self.note_news()

    def on_notice(self, grants: Sequence[Grant]) -> None:
        if self._teaches(grants):
            self.interrupt("stop.insert")
        self.note_news()

    def _teaches(self, grants: Sequence[Grant]) -> bool:
        """A sender's name and picture are no lesson, and nor is what the player is already as sure of.

        A sighting is worth breaking a wait for, and not a journey.
        """
        return self._is_worth_a_stop([grant for grant in grants if not self._adds_nothing(grant)])

    def _adds_nothing(self, grant: Grant) -> bool:
        if isinstance(grant, FactGrant):
            held = self.graph.facts.get(grant.fact)
            return held is not None and held.state is ACTIVE and held.confidence >= grant.confidence
        if isinstance(grant, ClaimGrant):
            return grant.claim.witnessed and self.is_on_a_journey and bool(self.lore.tuning.follow_up_until)
        return isinstance(grant, Introduction) or (isinstance(grant, AttributeGrant) and grant.key == "name")

    def _is_worth_a_stop(self, grants: Sequence[Grant]) -> bool:
        """Mere colour is logged, and lets a walk or a wait go on."""
        return any(not (isinstance(one, FactGrant) and self.lore.facts[one.fact].flavour) for one in grants)

    def on_addressed(self, utterance: Utterance) -> None:
        talk = self.agenda.talk
        expected = talk is not None and talk.partner == utterance.speaker
        take_up_offers(self, utterance)
        if utterance.act is Act.ASK_TO_SHOW:
            mean_to_be_searched(self, utterance.speaker)
        if utterance.act is Act.ANSWER and utterance.topic == WILL_CARRY:
            self.hand_over(utterance.item, utterance.speaker)
        if utterance.topic == WILL_FOLLOW and utterance.span:
            self.train.escorted_until = utterance.span.end
        if utterance.topic in (WILL_GO, WILL_FOLLOW) and utterance.span:
            self.promises.append((utterance.speaker, utterance.span.end))
            self.graph.excuse(utterance.speaker, self.tick, utterance.span.end + self.lore.tuning.claim_grace)
        if not expected and (utterance.text or utterance.act is Act.OPEN):
            self.interrupt("stop.addressed", subject=label_of(self, utterance.speaker))
            self.note_news()

    def heeds(self, overheard: Utterance, speaker: StableId | None) -> bool:
        """Idle talk is thinned out unless they are listening, so that a busy room does not bury the log."""
        after_quiet, listening = self.tick - self.train.last_overheard >= _QUIET_TICKS, self.agenda.listening
        facts = tuple(grant.fact for grant in overheard.grants if isinstance(grant, FactGrant))
        news = any(fact in self.lore.facts.declared and fact not in self.graph.facts for fact in facts)
        claims = any(isinstance(grant, ClaimGrant) for grant in overheard.grants)
        if not (news or claims or overheard.line or after_quiet or listening):
            return False
        self.train.last_overheard = self.tick
        self.cue(Cue(Trigger.OVERHEAR, speaker, self.zones, facts))
        if overheard.line and overheard.act is not Act.SMALL_TALK:
            self.note_news()
            if (
                after_quiet
                and not listening
                and (not self.is_on_a_journey or self._is_worth_a_stop(overheard.grants))
            ):
                self.interrupt("stop.overheard")
        return True
