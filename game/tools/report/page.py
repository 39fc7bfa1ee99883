"""The report as one page."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from game.core.text import capitalised, counted, listed
from game.tools.report.comparison import Comparison
from game.tools.report.gathering import Cohort, Skipped
from game.tools.report.heat_map import SHADES, heat_map
from game.tools.report.layout import card, grid, key_row, page, table_card
from game.tools.report.markup import Content, Markup, tag
from game.tools.report.playtest import Playtest
from game.tools.report.spread_diagram import spread_diagram
from game.tools.report.tables import (
    Row,
    Table,
    cautions,
    diary,
    ending_of,
    findings,
    median_ms,
    minutes,
    missed_reveal,
    route_in_words,
)
from game.tools.report.timeline import timeline

_TIMELINE_KEY = {
    "milestone": "milestone",
    "reveal": "the reveal",
    "lull": "nothing new",
    "note": "note",
    "key": "unknown key",
}
_SPREAD_KEY = {
    "knew": "knew already",
    "found": "saw, read or worked it out",
    "told": "was told",
    "overheard": "overheard",
    "lied": "made it up",
}


def report_as_page(
    cohorts: Sequence[Cohort], skipped: Sequence[Skipped], comparisons: Sequence[Comparison] = ()
) -> str:
    sides = {
        id(cohort): f" in {name}"
        for one in comparisons
        for cohort, name in zip(one.cohorts, one.names, strict=True)
    }
    sections: list[tuple[str, Content]] = [(f"Compared: {one.title}", _compared(one)) for one in comparisons]
    sections += [
        (
            f"{cohort.title}: {counted(len(cohort.playtests), 'game')}{sides.get(id(cohort), '')}",
            _part(cohort),
        )
        for cohort in cohorts
    ]
    unused = Table("Skipped files", ("File", "Why"), [(one.path, one.reason) for one in skipped], (0, 1))
    return page("Playtest report", sections, table_card(unused) if skipped else None)


def _compared(comparison: Comparison) -> Iterator[Content]:
    *causes, effects = comparison.tables()
    yield tag("p", "warning" if comparison.too_few else "", comparison.headline)
    yield tag("div", "pairs", map(table_card, causes))
    rows: list[Row] = [
        (*row[:-1], tag("span", "differs" if row[-1] == "differs" else "quiet", str(row[-1])))
        for row in effects.rows
    ]
    yield table_card(evolve(effects, rows=rows))


def _part(cohort: Cohort) -> Iterator[Content]:
    testers, milestones, *rest = findings(cohort)
    if (doubtful := cautions(cohort)).rows:
        yield table_card(doubtful)
    yield tag(
        "div", "figures", (tag("div", "", tag("b", "", value), label) for label, value in _headlines(cohort))
    )
    yield card("Timeline", key_row(_TIMELINE_KEY), timeline(cohort))
    yield table_card(milestones)
    yield tag("div", "pairs", map(table_card, [testers, *rest]))
    shades = (tag("i", f"swatch heat{shade}") for shade in range(SHADES))
    scale = tag("p", "key-row", tag("span", "", "passed through ", shades, " stayed longest"))
    yield card("Where they spent their time", scale, heat_map(cohort))
    if cohort.setting.key_facts:
        yield card("How each key fact spread", key_row(_SPREAD_KEY), _spreads(cohort, cohort.playtests))
    yield card("Game by game", (_game(cohort, playtest) for playtest in cohort.playtests))


def _headlines(cohort: Cohort) -> Iterator[tuple[str, str]]:
    games = cohort.playtests
    finished = [one for one in games if one.ending]
    yield "reached an ending", f"{len(finished)} of {len(games)}"
    if any(milestone.reveal for milestone in cohort.milestones):
        yield "met the reveal", f"{len(games) - len(missed_reveal(cohort))} of {len(games)}"
    if (played := median_ms(one.played_ms(one.tick) for one in finished)) is not None:
        yield "median time to finish", minutes(played)
    yield "dull stretches", str(sum(len(one.lulls) for one in games))
    yield "notes", str(sum(len(one.notes) for one in games))


def _spreads(cohort: Cohort, playtests: Sequence[Playtest]) -> Markup:
    diagrams, unheld = [], []
    for fact, words in cohort.setting.key_facts.items():
        games = [playtest.spreads.get(fact, ()) for playtest in playtests]
        if any(games):
            caption = tag("h4", "", capitalised(words), tag("code", "", fact))
            diagrams.append(tag("div", "", caption, spread_diagram(cohort, games)))
        else:
            unheld.append(fact)
    nobody = tag("p", "quiet", f"Nobody held {listed(unheld)}.") if unheld else None
    return tag("div", "", tag("div", "spreads", diagrams), nobody)


def _game(cohort: Cohort, playtest: Playtest) -> Markup:
    return tag(
        "details",
        "",
        tag(
            "summary",
            "",
            playtest.name,
            tag("span", "quiet", f" · {ending_of(playtest)}"),
            (tag("span", "caveat", caveat) for caveat in playtest.caveats),
        ),
        grid(diary(cohort, playtest)),
        tag("p", "", tag("b", "", "Route: "), route_in_words(cohort, playtest)) if playtest.route else None,
        _spreads(cohort, [playtest]) if len(cohort.playtests) > 1 else None,
    )
