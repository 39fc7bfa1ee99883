"""Why a line did or did not fire in a recorded game."""

from collections.abc import Iterator
from textwrap import wrap

from attrs import frozen

from game.core.errors import ReachError, unknown_name
from game.core.text import counted, listed
from game.playthrough.exactness import rules_notice
from game.playthrough.replay import Replay
from game.playthrough.stories import story_from
from game.sim.simulation import Simulation
from game.store.recording import Recording
from game.story.lines import Line, Thought
from game.story.plot import Beat, Ending, Lead, Notice, Reading
from game.tools.columns import WIDTH, tick_and_time
from game.tools.why.findings import NO_OCCASION, Attempt, Finding
from game.tools.why.inquiry import Inquiry, Item, items_of

_KINDS = {
    Line: "dialogue",
    Thought: "monologue",
    Notice: "notice",
    Reading: "reading",
    Lead: "lead",
    Beat: "beat",
    Ending: "ending",
}
_MOST_TICKS_LISTED = 5


def explain(recording: Recording, name: str, at: int | None = None) -> list[str]:
    """At a tick; by default, when it first fired or else came closest."""
    stories = [story_from(revision.source) for revision in recording.revisions]
    items = {key: item for story in stories for key, item in items_of(story).items()}
    if name not in items:
        raise ReachError(unknown_name("line", name, items))
    inquiry = Inquiry(name, at)
    replay = Replay(recording, prepare=inquiry.prepare, on_tick=inquiry.on_tick)
    lines = list(_Account(items[name], inquiry, replay.run()).tell(at))
    if replay.divergence:
        lines.append(replay.divergence.warning)
    lines += wrap(rules_notice(recording), WIDTH)
    return lines


@frozen
class _Account:
    item: Item
    inquiry: Inquiry
    simulation: Simulation

    def tell(self, at: int | None) -> Iterator[str]:
        item, firings = self.item, self.inquiry.firings
        yield f"{item.id} ({_KINDS[type(item)]}, {item.where})"
        firing = next((one for one in firings if at in (None, one.tick)), None)
        if firing:
            yield f"It fired at {self._when(firing.tick)}{self._other_times(firing)}."
            yield from self._attempt(firing)
            yield from self._unheard()
        elif attempt := self.inquiry.closest:
            if at is None:
                yield f"It did not fire. It came closest at {self._when(attempt.tick)}."
            else:
                yield f"It did not fire at {self._when(at)}{self._other_times(None)}."
            yield from self._attempt(attempt)
        else:
            yield "It was not yet in the story, or no longer."

    def _when(self, tick: int) -> str:
        return tick_and_time(self.simulation.story.clock, tick)

    def _other_times(self, this: Attempt | None) -> str:
        ticks = [one.tick for one in self.inquiry.firings if one is not this]
        if not ticks:
            return "" if this else ", or ever"
        shown = [self._when(tick) for tick in ticks[:_MOST_TICKS_LISTED]]
        more = [counted(len(ticks) - len(shown), "other time")] if len(ticks) > len(shown) else []
        return f", {'and' if this else 'but did'} at {listed([*shown, *more])}"

    def _attempt(self, attempt: Attempt) -> Iterator[str]:
        yield ""
        for finding in attempt.findings:
            yield from _rows(finding, 1)
            if not finding.passed and finding.found != NO_OCCASION:
                first = self.inquiry.first_passed.get((attempt.who, finding.test))
                history = "never so in this game" if first is None else f"first so at {self._when(first)}"
                yield f"         {history}"
        if attempt.outcome:
            yield from ("", attempt.outcome)
        elif not attempt.distance and attempt not in self.inquiry.firings:
            yield from ("", "Every gate was open, but the moment passed before its turn came.")
            if isinstance(self.item, Line) and self.item.discloses:
                yield "People consider what to volunteer only on every tenth tick."

    def _unheard(self) -> Iterator[str]:
        if isinstance(self.item, Line) and all(entry.id != self.item.id for entry in self.simulation.log):
            yield "The player never heard it."


def _rows(finding: Finding, depth: int) -> Iterator[str]:
    verdict = "yes" if finding.passed else "NO " if depth == 1 else "no "
    margin = "     " * (depth - 1)
    row = f"{margin}  {verdict}  {finding.test}"
    if finding.found and finding.passed and len(row) + len(finding.found) < WIDTH:
        yield f"{row}  [{finding.found}]"
    else:
        yield row
        yield from wrap(
            finding.found,
            WIDTH,
            initial_indent=f"{margin}         found: ",
            subsequent_indent=margin + " " * 16,
        )
    for part in finding.parts:
        yield from _rows(part, depth + 1)
