"""The report as one page, which runs no script and fetches nothing."""

from collections.abc import Iterator, Sequence
from importlib.resources import files

from game.core.text import capitalised, counted, listed
from game.tools.report.gathering import Cohort, Skipped
from game.tools.report.heat_map import SHADES, heat_map
from game.tools.report.markup import Content, Markup, tag
from game.tools.report.playtest import Playtest
from game.tools.report.spread_diagram import spread_diagram
from game.tools.report.tables import (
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

_HEAD = """<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Playtest report</title>
"""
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


def report_as_page(cohorts: Sequence[Cohort], skipped: Sequence[Skipped]) -> str:
    style = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    links = (
        tag("a", "", f"{cohort.title}: {counted(len(cohort.playtests), 'game')}", href=f"#part{number}")
        for number, cohort in enumerate(cohorts, 1)
    )
    body = tag(
        "body",
        "",
        tag("header", "", tag("h1", "", "Playtest report"), tag("nav", "", links)),
        _table(Table("Skipped files", ("File", "Why"), [(one.path, one.reason) for one in skipped], (0, 1)))
        if skipped
        else None,
        (tag("section", "", _part(cohort), id=f"part{number}") for number, cohort in enumerate(cohorts, 1)),
    )
    return f"{_HEAD}<style>{style}</style></head>\n{body.html}\n</html>\n"


def _part(cohort: Cohort) -> Iterator[Content]:
    testers, milestones, *rest = findings(cohort)
    yield tag("h2", "", cohort.title)
    if (doubtful := cautions(cohort)).rows:
        yield _table(doubtful)
    yield tag(
        "div", "figures", (tag("div", "", tag("b", "", value), label) for label, value in _headlines(cohort))
    )
    yield _card("Timeline", _key(_TIMELINE_KEY), timeline(cohort))
    yield _table(milestones)
    yield tag("div", "pairs", map(_table, [testers, *rest]))
    shades = (tag("i", f"swatch heat{shade}") for shade in range(SHADES))
    scale = tag("p", "key-row", tag("span", "", "passed through ", shades, " stayed longest"))
    yield _card("Where they spent their time", scale, heat_map(cohort))
    if cohort.setting.key_facts:
        yield _card("How each key fact spread", _key(_SPREAD_KEY), _spreads(cohort, cohort.playtests))
    yield _card("Game by game", (_game(cohort, playtest) for playtest in cohort.playtests))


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
        _grid(diary(cohort, playtest)),
        tag("p", "", tag("b", "", "Route: "), route_in_words(cohort, playtest)) if playtest.route else None,
        _spreads(cohort, [playtest]) if len(cohort.playtests) > 1 else None,
    )


def _card(title: str, *children: Content) -> Markup:
    return tag("div", "card", tag("h3", "", title), children)


def _key(meanings: dict[str, str]) -> Markup:
    entries = (tag("span", "", tag("i", f"swatch {kind}"), meaning) for kind, meaning in meanings.items())
    return tag("p", "key-row", entries)


def _table(table: Table) -> Markup:
    return _card(table.title, _grid(table) if table.rows else tag("p", "quiet", "None."))


def _grid(table: Table) -> Markup:
    def row(cell: str, values: Sequence[object]) -> Markup:
        kinds = ("" if column in table.left else "number" for column in range(len(values)))
        return tag("tr", "", (tag(cell, kind, str(value)) for kind, value in zip(kinds, values, strict=True)))

    rows = (row("td", values) for values in table.rows)
    return tag("div", "scroll", tag("table", "", row("th", table.header), rows))
