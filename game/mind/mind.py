"""A mind: one person's state, their persona, and their two ways out to the world."""

from collections.abc import Callable

from game.core.figure import Figure
from game.core.geometry import Position, bearing
from game.core.ids import FactId, StableId
from game.knowledge import (
    DirectObservation,
    FactGrant,
    Granted,
    KnowledgeConfidence,
    KnowledgeEvent,
)
from game.mind.intents import Intent, Turn
from game.mind.lore import Lore
from game.mind.move.chart import Chart
from game.mind.persona import Persona
from game.mind.state import Cue, MindState, Talk, TalkKind
from game.protocol.snapshot import LogEntry, LogKind
from game.story.facts import Flag
from game.story.fields import Mood, Trust

REFLECT_EVERY = 10


class Mind:
    """The behaviour is in the modules beside this one, as functions that each take a single mind."""

    def __init__(
        self,
        lore: Lore,
        persona: Persona,
        state: MindState,
        body: Figure,
        emit: Callable[[KnowledgeEvent], None],
    ) -> None:
        self.lore, self.persona, self.state = lore, persona, state
        self.id, self.alias, self.person = body.id, persona.alias, persona.person
        self.graph, self.view = state.graph, state.view
        self.agenda, self.temper = state.agenda, state.temper
        self.recall, self.musing = state.recall, state.musing
        self.graph.rules = lore.conflict_rules
        self.chart = Chart(lore.station, lore.router, state.recall)

        self.body = body
        """Their sense of themselves, kept current by the simulation, as is `tick`."""
        self.tick = 0
        self.emit = emit
        self.intents: list[Intent] = []

        self.log: list[LogEntry] | None = None
        """Kept for the player, and for anyone else whom a tool is looking through."""
        self.alert = ""
        """Why the player would want to stop, if anything this tick gave a reason."""

        self.routines_known: list[StableId] = []
        self.zones_avoided: tuple[str, ...] = ()
        self.take_stock()

    def take_stock(self) -> None:
        """Work out again what follows from the facts held and is needed too often to search for."""
        lore, held = self.lore, self.graph.facts
        flags = [lore.facts.built_in(fact) for fact in held if fact.endswith(Flag.KNOWS_ROUTINE_LOCATION)]
        self.routines_known = [
            lore.ids[flag.about[0]] for flag in flags if flag and flag.about[0] != self.alias
        ]
        avoided = {name for name, zone in lore.station.zones.items() if zone.restricted}
        for fact in lore.facts.declared.keys() & set(held):
            avoided.update(lore.facts[fact].avoids)
        self.zones_avoided = tuple(sorted(avoided))

    @property
    def position(self) -> Position:
        return self.body.position

    @property
    def zones(self) -> tuple[str, ...]:
        return self.body.manner.zones

    @property
    def mood(self) -> Mood:
        temper = self.temper
        return temper.passing_mood if self.tick < temper.passing_mood_until else temper.mood

    @property
    def conversation(self) -> Talk | None:
        """Their talk, if it is one in which the player chooses what is said."""
        talk = self.agenda.talk
        return talk if talk and talk.style is TalkKind.CONVERSATION else None

    def alias_of(self, person: StableId) -> str:
        return self.lore.registry.alias_of(person)

    def trust_in(self, person: StableId) -> Trust:
        return self.temper.trust.get(person, Trust.SURFACE)

    def knows_name(self, person: StableId) -> bool:
        entry = self.graph.entities.get(person)
        return entry is not None and "name" in entry.known_attributes

    def recognises(self, person: StableId) -> bool:
        entry = self.graph.entities.get(person)
        return entry is not None and entry.recognised

    def withholds(self, fact: FactId) -> bool:
        held = self.graph.facts.get(fact)
        return held is not None and held.disclosure_blocked

    def has_two_pages(self, person: StableId) -> bool:
        """Knows the name, and would not know the face for its owner's."""
        return self.knows_name(person) and not self.recognises(person)

    def can_talk_to(self, person: StableId) -> bool:
        figure = self.view.get(person)
        reach = self.lore.tuning.talk_range
        return figure is not None and self.chart.within_talk(self.position, figure.position, reach)

    def roll(self, sides: int, purpose: str) -> int:
        return self.lore.dice.roll(sides, purpose, self.id, self.tick)

    def face(self, target: Position) -> None:
        if target != self.position and (facing := bearing(self.position, target)) is not self.body.facing:
            self.intents.append(Turn(facing))

    def stir(self) -> None:
        self.agenda.stirred = True
        self.agenda.wake_at = 0

    def meet_line(self, line: str | None) -> None:
        """It was said, heard, read or thought, which a beat may be waiting for."""
        if line is not None:
            self.recall.lines_met.setdefault(line, self.tick)
            self.stir()

    def interrupt(self, reason: str) -> None:
        """The first reason of a tick is the one that is shown."""
        self.alert = self.alert or reason

    def witness(self, fact: FactId, confidence: KnowledgeConfidence) -> None:
        """Learn something at first hand, unless that has been done already."""
        held = self.graph.facts.get(fact)
        if held is None or held.confidence < confidence or not isinstance(held.source, DirectObservation):
            grant = FactGrant(fact, confidence)
            self.emit(Granted(self.id, self.tick, DirectObservation(self.tick), (grant,)))

    def cue(self, cue: Cue) -> None:
        if self.musing is not None:
            self.musing.cues.append(cue)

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
