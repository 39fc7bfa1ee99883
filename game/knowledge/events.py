"""Everything that happens to a graph, and the one queue that it goes through."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence

from attrs import define

from game.core.figure import Figure
from game.core.ids import StableId
from game.knowledge.claims import Excuse
from game.knowledge.findings import ContradictionDetected, KnowledgeEvent
from game.knowledge.grants import Grant, Reappraisal, Resolution, receive
from game.knowledge.graph import GLANCE_TICKS, KnowledgeGraph
from game.knowledge.levels import KNOWS_DETAILS, SUSPECTS, KnowledgeConfidence, SoundRange
from game.knowledge.sources import Heard, KnowledgeSource, ToldBy


@define
class Seen(KnowledgeEvent):
    """A tick's sightings as one batch: whoever is new or has changed. Anyone else in sight still is."""

    figures: Sequence[Figure] = ()

    def apply(self, graph: KnowledgeGraph) -> None:
        tick, in_sight = self.tick, graph.in_sight
        for figure in self.figures:
            entry, manner = in_sight.get(figure.id), figure.manner
            # Most have only taken a step, and `keep_watching` does the rest for them.
            if entry and entry.seen_zones == manner.zones and entry.seen_passing is manner.passing:
                entry.last_known_position = figure.position
            else:
                graph.observe_entity(figure.id, figure.position, tick, manner.zones, manner.passing)
        graph.keep_watching(tick)


@define
class StillSeen(KnowledgeEvent):
    """One event for all the observers who see nothing new this tick, which is most people."""

    observers: Sequence[StableId]


@define
class LeftSight(KnowledgeEvent):
    """These people are no longer in sight. It must be queued before the same tick's `Seen`."""

    subjects: Sequence[StableId]
    glance: int = GLANCE_TICKS

    def apply(self, graph: KnowledgeGraph) -> None:
        for subject in self.subjects:
            graph.observe_entity_leaving_los(subject, self.tick, self.glance)


@define
class Told(KnowledgeEvent):
    speaker: StableId
    grants: tuple[Grant, ...]
    cap: KnowledgeConfidence = KNOWS_DETAILS
    excuse: Excuse | None = None

    def apply(self, graph: KnowledgeGraph) -> None:
        receive(graph, self.grants, ToldBy(self.speaker, self.tick), self.tick, self.cap, self.excuse)


@define
class Overheard(KnowledgeEvent):
    """A bystander learns what was said, at Suspects. Resolutions and reappraisals do not reach them."""

    range: SoundRange
    speaker: StableId | None
    grants: tuple[Grant, ...]
    excuse: Excuse | None = None

    def apply(self, graph: KnowledgeGraph) -> None:
        grants = tuple(grant for grant in self.grants if not isinstance(grant, Resolution | Reappraisal))
        source = Heard(self.tick, self.range, self.speaker)
        if self.speaker is not None and self.speaker not in graph.in_sight:
            graph.hear_of(self.speaker, SUSPECTS, source, self.tick)
        receive(graph, grants, source, self.tick, SUSPECTS, self.excuse)


@define
class Granted(KnowledgeEvent):
    """Knowledge that comes from a document, a noticing rule, an inference or a decision."""

    source: KnowledgeSource
    grants: tuple[Grant, ...]
    cap: KnowledgeConfidence = KNOWS_DETAILS

    def apply(self, graph: KnowledgeGraph) -> None:
        receive(graph, self.grants, self.source, self.tick, self.cap)


class EventQueue:
    """First in, first out. It is drained every tick, and so is never saved."""

    def __init__(self) -> None:
        self._events: deque[KnowledgeEvent] = deque()
        self.push: Callable[[KnowledgeEvent], None] = self._events.append

    def __len__(self) -> int:
        return len(self._events)

    def drain(self, graph_of: Callable[[StableId], KnowledgeGraph]) -> Iterator[KnowledgeEvent]:
        """Apply and yield each event. What it brings to light, or the caller pushes, joins the queue."""
        events = self._events
        while events:
            event = events.popleft()
            if isinstance(event, ContradictionDetected) and event.belief.conflict is None:
                # The belief was restored before this event came up, so there is nothing to report.
                continue
            if event.observer is None:
                watchers = event.observers if isinstance(event, StillSeen) else ()
                for graph in map(graph_of, watchers):
                    graph.keep_watching(event.tick)
                    if graph.findings:
                        self._collect(graph)
                yield event
                continue
            graph = graph_of(event.observer)
            event.apply(graph)
            yield event
            if graph.findings:
                self._collect(graph)

    def _collect(self, graph: KnowledgeGraph) -> None:
        self._events.extend(graph.findings)
        graph.findings.clear()
