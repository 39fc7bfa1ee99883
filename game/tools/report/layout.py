"""The frame and the parts of a page, which runs no script and fetches nothing."""

from collections.abc import Mapping, Sequence
from importlib.resources import files

from game.tools.report.markup import Content, Markup, tag
from game.tools.report.tables import Table

_HEAD = """<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
"""


def page(title: str, sections: Sequence[tuple[str, Content]], *preface: Content) -> str:
    """Each section has a heading, and a link to it at the top."""
    style = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    numbered = [(f"part{number}", *section) for number, section in enumerate(sections, 1)]
    links = (tag("a", "", heading, href=f"#{name}") for name, heading, _ in numbered)
    body = tag(
        "body",
        "",
        tag("header", "", tag("h1", "", title), tag("nav", "", links)),
        preface,
        (tag("section", "", tag("h2", "", heading), content, id=name) for name, heading, content in numbered),
    )
    return f"{_HEAD}{tag('title', '', title).html}<style>{style}</style></head>\n{body.html}\n</html>\n"


def card(title: str, *children: Content) -> Markup:
    return tag("div", "card", tag("h3", "", title), children)


def key_row(meanings: Mapping[str, str]) -> Markup:
    entries = (tag("span", "", tag("i", f"swatch {kind}"), meaning) for kind, meaning in meanings.items())
    return tag("p", "key-row", entries)


def table_card(table: Table) -> Markup:
    return card(table.title, grid(table) if table.rows else tag("p", "quiet", "None."))


def grid(table: Table) -> Markup:
    def row(cell: str, values: Sequence[object]) -> Markup:
        kinds = ("" if column in table.left else "number" for column in range(len(values)))
        cells = (value if isinstance(value, Markup) else str(value) for value in values)
        return tag("tr", "", (tag(cell, kind, content) for kind, content in zip(kinds, cells, strict=True)))

    rows = (row("td", values) for values in table.rows)
    return tag("div", "scroll", tag("table", "", row("th", table.header), rows))
