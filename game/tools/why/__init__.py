"""Why a line, or anything else that a story can set off, did or did not fire in a recorded game."""

from collections.abc import Iterator
from math import ceil
from textwrap import wrap

from attrs import Factory, frozen

from game.core.clock import TICKS_PER_MINUTE
from game.core.errors import ReachError, unknown_name
from game.core.text import counted, listed
from game.playthrough.exactness import rules_notice
from game.playthrough.replay import Replay
from game.sim.simulation import Simulation
from game.store.recording import Recording
from game.story.lines import Line
from game.story.loader import story_from
from game.story.plot import Ending, Milestone
from game.tools.columns import WIDTH, columns, tick_and_time
from game.tools.why.chances import Remoteness, Stay
from game.tools.why.findings import NO_OCCASION, Attempt, Finding
from game.tools.why.inquiry import Inquiry, Item, items_named

_MOST_TICKS_LISTED = 5
_MOST_STAYS_LISTED = 6


def explain(recording: Recording, name: str, at: int | None = None) -> list[str]:
    """Explain each thing of that name at a tick: by default, when it first fired or else came closest."""
    stories = [items_named(story_from(one.source), recording.character) for one in recording.revisions]
    items = {kind: item for named in stories for kind, item in named.get(name, {}).items()}
    if not items:
        raise ReachError(unknown_name("id", name, {key for named in stories for key in named}))
    lines: list[str] = []
    for kind, item in items.items():
        inquiry = Inquiry(name, at, kind)
        replay = Replay(recording, prepare=inquiry.prepare, on_tick=inquiry.on_tick)
        lines += [""] * bool(lines) + [f"{name} ({', '.join(filter(None, (kind, str(item.where))))})"]
        lines += _Account(item, inquiry, replay.run()).tell(at)
    if replay.divergence:
        lines.append(replay.divergence.warning)
    lines += wrap(rules_notice(recording), WIDTH)
    return lines


@frozen
class _Account:
    item: Item
    inquiry: Inquiry
    simulation: Simulation
    _shown: list[list[Stay]] = Factory(list)

    def tell(self, at: int | None) -> Iterator[str]:
        firings = [one for one in self.inquiry.firings if at in (None, one.tick)]
        ways = [firings[0].way] if firings and isinstance(self.item, Milestone) else self.inquiry.closest
        for way in ways:
            yield from ("", way) if way else ()
            if firing := next((one for one in firings if one.way == way), None):
                yield f"It fired at {self._when(firing.tick)}{self._other_times(firing, way)}."
                yield from self._attempt(firing)
                yield from self._unheard(firing)
            else:
                yield from self._miss(*self.inquiry.closest[way], at)
        if not ways:
            yield "It was not yet in the story, or no longer."

    def _miss(self, far: Remoteness, attempt: Attempt, at: int | None) -> Iterator[str]:
        if at is not None:
            yield f"It did not fire at {self._when(at)}{self._other_times(None, attempt.way)}."
        elif far.untimely:
            yield f"It did not fire: its moment never came. It came closest at {self._when(attempt.tick)}."
        else:
            yield f"It did not fire. It came closest at {self._when(attempt.tick)}."
        yield from self._attempt(attempt)
        the_players = attempt.who == self.simulation.character and not isinstance(self.item, Ending)
        if the_players or isinstance(self.item, Line):
            yield from ("", *wrap(attempt.whereabouts, WIDTH))
            stays = list(self.inquiry.chances.get(attempt.way, {}).values())
            if stays not in self._shown:
                self._shown.append(stays)
                yield from self._chances(stays)

    def _chances(self, stays: list[Stay]) -> Iterator[str]:
        """Where the player was while it could have happened. Left out if it could happen at any time."""
        if not stays or sum(stay.ticks for stay in stays) > self.simulation.tick:
            return
        time = self.simulation.story.clock.time_at
        longest = sorted(stays, key=lambda stay: -stay.ticks)[:_MOST_STAYS_LISTED]
        span = f"{time(stays[0].first)} and {time(max(stay.last for stay in stays))}"
        yield from ("", f"It could have happened between {span}. The player was mostly:")
        rows = [
            (time(stay.first), ceil(stay.ticks / TICKS_PER_MINUTE), stay.place, stay.lead or "none")
            for stay in stays
            if stay in longest
        ]
        yield from columns([("From", "Minutes", "Where", "Lead"), *rows], left=(0, 2, 3))

    def _when(self, tick: int) -> str:
        return tick_and_time(self.simulation.story.clock, tick)

    def _other_times(self, this: Attempt | None, way: str) -> str:
        ticks = [one.tick for one in self.inquiry.firings if one is not this and one.way == way]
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

    def _unheard(self, firing: Attempt) -> Iterator[str]:
        if isinstance(self.item, Line) and all(entry.id != self.item.id for entry in self.simulation.log):
            yield from wrap(f"The player never heard it. {firing.whereabouts}", WIDTH)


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
