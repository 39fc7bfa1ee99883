"""Coverage for a terminal, and for a program."""

from collections.abc import Iterator
from pathlib import PurePath
from textwrap import fill

from game.core.text import counted
from game.tools.columns import WIDTH, columns, one_line
from game.tools.coverage import Coverage
from game.tools.coverage.tally import Reach

_BEST_FIRST = sorted(Reach, reverse=True)
_PLOT = ("beats", "endings", "epilogues")


def coverage_in_words(coverage: Coverage) -> Iterator[str]:
    story = coverage.story
    groups = {reach.name.lower().replace("_", " "): coverage.lines_that(reach) for reach in _BEST_FIRST}
    rows = [
        (status, line, _site(coverage, line), _detail(coverage, line))
        for status, lines in groups.items()
        for line in lines
    ]
    yield from columns(rows, left=range(4))
    for section, games in _plot(coverage).items():
        if games:
            yield f"{section.capitalize()}: {sum(map(bool, games.values()))} of {len(games)} reached"
        if never := " ".join(name for name, count in games.items() if not count):
            yield fill(one_line(f"never: {never}"), WIDTH, initial_indent="  ", subsequent_indent="    ")
    totals = ", ".join(f"{len(lines):,} {status}" for status, lines in groups.items())
    yield one_line(
        f"{story.title}: {counted(len(rows), 'line')} in {counted(coverage.games, 'game')}; {totals}"
    )
    if coverage.drifted:
        yield f"{counted(coverage.drifted, 'game')} did not replay as recorded; see `reach replay --verify`"


def coverage_as_json(coverage: Coverage) -> dict[str, object]:
    fates = {line: coverage.fate_of(line) for line in coverage.story.lines}
    return {
        "games": coverage.games,
        **{reach.name.lower(): len(coverage.lines_that(reach)) for reach in _BEST_FIRST},
        **_plot(coverage),
        "lines": {
            line: {
                "status": fate.reach.name.lower(),
                "games": coverage.times_shown(line),
                "by": fate.by,
                "reason": fate.reason or None,
                "where": _site(coverage, line),
            }
            for line, fate in fates.items()
        },
    }


def _plot(coverage: Coverage) -> dict[str, dict[str, int]]:
    return {
        section: {item.id: coverage.plot[section, item.id] for item in getattr(coverage.story, section)}
        for section in _PLOT
    }


def _site(coverage: Coverage, line: str) -> str:
    where = coverage.story.lines[line].where
    return f"{PurePath(where.file).name}:{where.line}"


def _detail(coverage: Coverage, line: str) -> str:
    fate = coverage.fate_of(line)
    if fate.reach is Reach.SHOWN:
        return f"in {counted(coverage.times_shown(line), 'game')}"
    return f"by {fate.by}: {fate.reason}" if fate.by else fate.reason
