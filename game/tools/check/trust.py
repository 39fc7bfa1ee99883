"""Lines that need more trust than their speaker can ever have in the listener."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from game.core.errors import Problem
from game.story.fields import ANYONE, Trust
from game.story.lines import Line
from game.story.sites import Sites
from game.story.steps import SetTrust, Step, line_in, listener_in
from game.story.story import Story


def warnings(story: Story, sites: Sites, in_doubt: Collection[str]) -> Iterator[Problem]:
    if "trust" in in_doubt:
        return
    games = [_Confidences(story, character) for character in story.playable]
    for line in story.dialogue:
        if line.trust_needed is Trust.NONE or line.id in in_doubt:
            continue
        best = max((level for game in games for level in game.levels_for(line)), default=line.trust_needed)
        if best < line.trust_needed:
            needed, most = line.trust_needed.name.lower(), best.name.lower()
            yield Problem(
                sites.of(line, "tier" if line.trust is None else "trust"),
                f"'{line.id}' needs trust at {needed}, but its speaker never trusts the listener "
                f"above {most}; raise that in their `trust` or with a `trust` step, "
                f"or give the line `trust: {most}`",
            )


class _Confidences:
    """Who could come to trust whom in one character's game, if every `trust` step in it were taken."""

    def __init__(self, story: Story, character: str) -> None:
        self._cast, self._character = story.cast, character
        self._changes: dict[str, list[tuple[SetTrust, Line | None]]] = defaultdict(list)
        """By who takes the step, each with the line whose effect it is."""
        self._cued_to: dict[str, set[str | None]] = defaultdict(set)
        for beat in story.beats:
            if beat.character in (ANYONE, character):
                self._note(beat.do, beat.who, None)
        for line in story.dialogue:
            if line.character in (ANYONE, character):
                self._note(line.effects, line.speaker, line)

    def levels_for(self, line: Line) -> Iterator[Trust]:
        """Each level at which a speaker of the line might stand toward a listener."""
        listeners = self._listeners(line) if line.character in (ANYONE, self._character) else set()
        if None in listeners:
            # Said to nobody in particular, it is not held to any trust.
            yield line.trust_needed
        for speaker in self._cast if ANYONE in line.speaker else self._cast.keys() & line.speaker:
            yield from self._levels(speaker, listeners, line)

    def _levels(self, speaker: str, listeners: set[str | None], line: Line) -> Iterator[Trust]:
        at_first = self._cast[speaker].trust
        yield from (level for alias, level in at_first.items() if alias in listeners)
        if any(alias != speaker and alias not in at_first for alias in listeners):
            yield Trust.SURFACE
        for step, cause in (*self._changes[speaker], *self._changes[ANYONE]):
            # A line's own effects come too late to let it through.
            if step.trust in listeners and cause is not line:
                yield step.level

    def _listeners(self, line: Line) -> set[str | None]:
        listeners = set(self._cued_to[line.id])
        if line.gossips or line.chatter or line.after:
            listeners.update(self._cast)
        if line.ask or line.greeting or line.about or line.told or line.discloses:
            listeners.add(self._character)
        return listeners

    def _note(self, steps: Iterable[Step], takers: tuple[str, ...], cause: Line | None) -> None:
        for step in steps:
            if isinstance(step, SetTrust):
                for who in takers:
                    self._changes[who].append((step, cause))
            elif line := line_in(step):
                self._cued_to[line].add(listener_in(step))
