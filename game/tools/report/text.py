"""The report, for a terminal."""

import textwrap
from collections.abc import Iterator, Sequence

from game.core.text import counted
from game.tools.columns import WIDTH, columns, one_line
from game.tools.report.comparison import Comparison
from game.tools.report.gathering import Cohort, Skipped
from game.tools.report.tables import Table, cautions, diary, findings, route_in_words


def report_in_words(
    cohorts: Sequence[Cohort], skipped: Sequence[Skipped], comparisons: Sequence[Comparison] = ()
) -> Iterator[str]:
    games = counted(sum(len(cohort.playtests) for cohort in cohorts), "game")
    yield f"Playtest report: {games}" + (f", {counted(len(skipped), 'file')} skipped" if skipped else "")
    yield from (one_line(f"  Skipped {one.path}: {one.reason}") for one in skipped)
    for comparison in comparisons:
        yield f"\n== {one_line(comparison.title)} ==\n{one_line(comparison.headline)}"
        for table in (
            *filter(lambda table: table.rows, map(cautions, comparison.cohorts)),
            *comparison.tables(),
        ):
            yield from _table(table)
    compared = [cohort for comparison in comparisons for cohort in comparison.cohorts]
    for cohort in (one for one in cohorts if one not in compared):
        yield f"\n== {one_line(cohort.title)} =="
        if (doubtful := cautions(cohort)).rows:
            yield from _table(doubtful)
        for table in findings(cohort):
            yield from _table(table)
        for playtest in cohort.playtests:
            yield from _table(diary(cohort, playtest))
            if playtest.route:
                route = one_line(f"Route: {route_in_words(cohort, playtest)}")
                yield textwrap.fill(route, WIDTH, initial_indent="  ", subsequent_indent="    ")


def _table(table: Table) -> Iterator[str]:
    yield f"\n{one_line(table.title)}" + ("" if table.rows else ": none")
    if table.rows:
        yield from columns([table.header, *table.rows], table.left)
