"""HTML and SVG in which every string is text, unless `tag` made it."""

from collections.abc import Iterable
from html import escape
from typing import Union

from attrs import frozen

from game.core.text import printable


@frozen
class Markup:
    html: str


Content = Union[Markup, str, int, None, Iterable["Content"]]  # noqa: UP007 (it refers to itself)


def tag(name: str, kind: str = "", /, *children: Content, **attributes: object) -> Markup:
    """`kind` is the class. A `_` in an attribute's name stands for `-`."""
    named = ({"class": kind} if kind else {}) | attributes
    written = "".join(f' {key.replace("_", "-")}="{_value(value)}"' for key, value in named.items())
    return Markup(f"<{name}{written}>{_html(children)}</{name}>")


def tooltip(text: str) -> Markup:
    return tag("title", "", text)


def figure(width: float, height: float, label: str, *children: Content) -> Markup:
    box = f"0 0 {width:g} {height:g}"
    return tag("div", "figure", tag("svg", "", children, viewBox=box, role="img", aria_label=label))


def elided(text: str, most: int) -> str:
    """The middle goes, since the names of saves differ at their ends."""
    return text if len(text) <= most else f"{text[: most // 2]}…{text[1 - (most + 1) // 2 :]}"


def _value(value: object) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else escape(printable(str(value)))


def _html(content: Content) -> str:
    if isinstance(content, Markup):
        return content.html
    if isinstance(content, str | int):
        return escape(printable(str(content)))
    return "" if content is None else "".join(map(_html, content))
