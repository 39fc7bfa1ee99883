"""A mind: one person's state, their persona, and their two ways out to the world."""

from collections.abc import Callable, Sequence

from game.core.clock import NEVER
from game.core.figure import Figure
from game.core.geometry import Position, bearing
from game.core.ids import FactId, StableId
from game.knowledge import (
    Deed,
    DirectObservation,
    FactGrant,
    Grant,
    Granted,
    KnowledgeConfidence,
    KnowledgeEvent,
)
from game.mind.intents import Intent, Turn, Utterance
from game.mind.lore import Lore
from game.mind.memos import POSITION, ROUTINES, ZONES, Memos
from game.mind.move.chart import Chart
from game.mind.persona import Persona
from game.mind.state import Cue, Errand, MindState, Talk, TalkKind
from game.protocol.snapshot import LogEntry, LogKind
from game.story.facts import Flag
from game.story.fields import Mood, Trust
from game.story.steps import Hand

REFLECT_EVERY = 10
_USUAL_TRUST = Trust.SURFACE


class Mind:
    """The behaviour is in the modules beside this one, as functions that each take a single mind."""

    is_played = False
    """A played mind decides nothing for itself. See `player.Player`."""

    def __init__(
        self,
        lore: Lore,
        persona: Persona,
        state: MindState,
        chart: Chart,
        body: Figure,
        emit: Callable[[KnowledgeEvent], None],
    ) -> None:
        self.lore, self.persona, self.state, self.chart = lore, persona, state, chart
        self.id, self.alias, self.person = body.id, persona.alias, persona.person
        self.graph, self.view, self.recall = state.graph, state.view, state.recall
        self.agenda, self.temper = state.agenda, state.temper
        self.alias_of = lore.registry.alias_of
        self.graph.rules = lore.conflict_rules
        self.memos = Memos()
        self.changed = self.graph.on_touch = self.recall.on_touch = self.memos.forget
        """Whoever owns something that a memo can read calls this on changing it."""

        self.body, self.position, self.zones = body, body.position, body.manner.zones
        """Their sense of themselves, kept current by the simulation, as is `tick`."""
        self.tick = 0
        self.emit = emit
        self.intents: list[Intent] = []
        self.log: list[LogEntry] | None = None
        """Kept for the player, and for anyone else whom a tool is looking through."""

        self.routines_known: list[StableId] = []
        self.zones_avoided: tuple[str, ...] = ()
        self.take_stock()

    def feel(self, body: Figure) -> None:
        self.body = body
        if body.position != self.position:
            self.position = body.position
            self.changed(POSITION)
        if body.manner.zones != self.zones:
            self.zones = body.manner.zones
            self.changed(ZONES)

    def take_stock(self) -> None:
        """Work out again what follows from the facts held and is needed too often to search for."""
        lore, held = self.lore, self.graph.facts
        flags = [lore.facts.built_in(fact) for fact in held if fact.endswith(Flag.KNOWS_ROUTINE_LOCATION)]
        self.routines_known = [
            lore.ids[flag.about[0]] for flag in flags if flag and flag.about[0] != self.alias
        ]
        self.changed(ROUTINES)
        avoided = {name for name, zone in lore.zones.items() if zone.restricted}
        for fact in lore.facts.declared.keys() & set(held):
            avoided.update(lore.facts[fact].avoids)
        self.zones_avoided = tuple(sorted(avoided))

    def zones_to_skirt(self) -> tuple[str, ...]:
        """Those that a route goes round, if it can."""
        return self.zones_avoided

    @property
    def mood(self) -> Mood:
        temper = self.temper
        return temper.passing_mood if self.tick < temper.passing_mood_until else temper.mood

    @property
    def conversation(self) -> Talk | None:
        """Their talk, if it is one in which the player chooses what is said."""
        talk = self.agenda.talk
        return talk if talk and talk.style is TalkKind.CONVERSATION else None

    def trust_in(self, person: StableId) -> Trust:
        return self.temper.trust.get(person, _USUAL_TRUST)

    def knows_name(self, person: StableId) -> bool:
        entry = self.graph.entities.get(person)
        return entry is not None and "name" in entry.known_attributes

    def recognises(self, person: StableId) -> bool:
        entry = self.graph.entities.get(person)
        return entry is not None and entry.recognised

    def carries(self, item: str) -> bool:
        known = self.graph.past.items.get(item)
        return known is not None and known.spot is not None and known.spot.holder == self.id

    def carried(self) -> list[str]:
        known = self.graph.past.items.items()
        return sorted([item for item, one in known if one.spot and one.spot.holder == self.id])

    def withholds(self, fact: FactId) -> bool:
        held = self.graph.facts.get(fact)
        return held is not None and held.disclosure_blocked

    def has_lied_about(self, fact: FactId) -> bool:
        told = (passing.grant for passing in self.recall.passed_on if passing.lie)
        return any(isinstance(grant, FactGrant) and grant.fact == fact for grant in told)

    def has_two_pages(self, person: StableId) -> bool:
        """Whether they know the name but not the face, and so think of the two as different people."""
        return self.knows_name(person) and not self.recognises(person)

    def knows_only_face(self, person: StableId) -> bool:
        """Has seen them, and could not say who it was."""
        entry = self.graph.entities.get(person)
        seen = entry is not None and entry.last_observed_tick is not None
        return seen and not (self.recognises(person) and self.knows_name(person))

    def can_reach(self, tile: Position) -> bool:
        return self.chart.in_reach(self.position, tile)

    def can_talk_to(self, person: StableId) -> bool:
        figure = self.view.get(person)
        reach = self.lore.tuning.talk_range
        return figure is not None and self.chart.within_talk(self.position, figure.position, reach)

    def roll(self, sides: int, purpose: str) -> int:
        return self.lore.dice.roll(sides, purpose, self.id, self.tick)

    def face(self, target: Position) -> None:
        if target != self.position and (facing := bearing(self.position, target)) is not self.body.facing:
            self.intents.append(Turn(facing))

    def rest_until(self, tick: int) -> None:
        """There is nothing to decide before then."""
        self.agenda.wake_at = tick

    def reconsider(self) -> None:
        """Look over the beats at the next decision."""
        self.agenda.stirred = True

    def stir(self) -> None:
        """Something has happened that may call for a decision on the next tick."""
        self.agenda.stirred, self.agenda.wake_at, self.memos.lull_ends = True, 0, NEVER

    def deeds_known(self) -> list[Deed]:
        """Seen or heard of, whether or not they are still believed."""
        return [held.account for held in self.graph.past.accounts if isinstance(held.account, Deed)]

    def hand_over(self, item: str, to: StableId) -> None:
        """Pass it across at the next decision, even in the middle of a talk."""
        self.agenda.afterthoughts.append(Errand(None, [Hand(item, self.alias_of(to))]))
        self.stir()

    def look_again_at(self, tick: int) -> None:
        """The decision in hand may come out otherwise from then on, even if nothing changes."""
        if self.tick < tick < self.memos.lull_ends:
            self.memos.lull_ends = tick

    def meet_line(self, line: str | None) -> None:
        """It was said, heard, read or thought, which a beat may be waiting for."""
        if line is not None:
            self.recall.meet_line(line, self.tick)
            self.stir()

    def witness(self, fact: FactId, confidence: KnowledgeConfidence) -> None:
        """Learn something at first hand, unless that has been done already."""
        held = self.graph.facts.get(fact)
        if held is None or held.confidence < confidence or not isinstance(held.source, DirectObservation):
            grant = FactGrant(fact, confidence)
            self.emit(Granted(self.id, self.tick, DirectObservation(self.tick), (grant,)))

    def note(
        self,
        kind: LogKind,
        text: str,
        line: str | None = None,
        speaker: str | None = None,
        label: str | None = None,
    ) -> None:
        if self.log is not None:
            self.log.append(LogEntry(self.tick, kind, text, line, speaker, label))

    # The rest matter only to whoever plays a mind, so an NPC passes them over.

    def cue(self, cue: Cue) -> None:
        """There is an occasion for a thought."""

    def on_message(self, grants: Sequence[Grant]) -> None:
        """Something has come in on the insert."""

    def on_trace(self, by: StableId, origin: Position) -> None:
        """Somebody is homing in on their insert from there."""

    def on_alarm(self, text: str) -> None:
        """Something has happened that will not wait."""

    def on_notice(self, grants: Sequence[Grant]) -> None:
        """An announcement has gone out to everyone."""

    def on_addressed(self, utterance: Utterance) -> None:
        """Someone is speaking to them."""

    def heeds(self, overheard: Utterance, speaker: StableId | None) -> bool:
        """Whether it goes in the log."""
        return True
