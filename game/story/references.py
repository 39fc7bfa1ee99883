"""Checks that every id and placeholder in a story names something."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice

from game.core.errors import Location, Problem, unknown_name
from game.core.text import as_id
from game.story.complaints import duplicate
from game.story.facts import Category, FactCatalogue
from game.story.fields import ANYONE, Words
from game.story.nodes import Node, Pairs
from game.story.schema import Reader
from game.story.shapes import key_form
from game.story.sites import Sites
from game.story.story import Story
from game.story.wording import Phrases, placeholders_in, stock_wording

_MOST_COMPARISONS = 100_000
"""Past this many, a vast and broken story gets no more suggestions, so that its errors still come quickly."""


def check_references(sections: Pairs, reader: Reader, story: Story | None) -> list[Problem]:
    problems: list[Problem] = []
    # Read from the raw nodes, so that an item with a fault of its own is not also reported as missing.
    declared = declarations(Node(sections, Location()), problems)
    facts = FactCatalogue({}, declared["person"], declared["object"])
    messages: dict[object, str] = {}
    allowance = _MOST_COMPARISONS
    for mention in reader.mentions:
        wanted, value = mention.wanted, mention.value
        if isinstance(wanted, Words):
            problems += _check_text(
                value, (*wanted.placeholders, *declared["time"]), declared["person"], mention.where
            )
        elif not any(value in declared[kind] for kind in wanted.kinds):
            if "fact" in wanted.kinds and value in facts:
                continue
            if (value, wanted) not in messages:
                valid: list[str] = []
                if allowance > 0:
                    valid += (name for kind in wanted.kinds for name in declared[kind])
                    valid += facts.near(value) if "fact" in wanted.kinds else ()
                    allowance -= len(valid)
                called = " or ".join(kind for kind in wanted.kinds if kind != "anyone")
                messages[value, wanted] = unknown_name(called, value, valid)
            problems.append(Problem(mention.where, messages[value, wanted]))
    if story:
        for phrases in (story.wording, *(person.voice for person in story.cast.values())):
            problems += _check_phrases(phrases, declared["person"], reader.sites)
    return problems


def declarations(root: Node, problems: list[Problem]) -> Mapping[str, Collection[str]]:
    def unique(items: Iterable[Node]) -> Collection[str]:
        found: dict[str, Location] = {}
        for node in (child(item, "id") for item in items):
            if node and isinstance(node.value, str):
                if (name := as_id(node.value)) in found:
                    problems.append(duplicate(name, node.where, found[name]))
                found.setdefault(name, node.where)
        return found

    def section(name: str) -> list[Node]:
        return _items(child(root, name))

    things = entries(child(root, "objects"))
    readings = [item for thing in things.values() for item in _items(child(thing, "readings"))]
    for name in ("noticing", "inference", "triangles", "leads", "questions", "epilogues", "milestones"):
        unique(section(name))
    return {
        "person": entries(child(root, "cast")),
        "anyone": (ANYONE,),
        "time": entries(child(root, "times")),
        "zone": entries(child(child(root, "map"), "zones")),
        "fact": entries(child(root, "facts")),
        "category": [category.value for category in Category],
        "object": things,
        "item": entries(child(root, "items")),
        "dialogue line": unique(section("dialogue")),
        "line": unique([*section("dialogue"), *section("monologue"), *section("notices"), *readings]),
        "beat": unique(section("beats")),
        "ending": unique(section("endings")),
    }


def entries(node: Node | None) -> dict[str, Node]:
    if node is None or not isinstance(node.value, Pairs):
        return {}
    return {as_id(str(key.value)): value for key, value in node.value.items}


def child(node: Node | None, name: str) -> Node | None:
    pairs = node.value.items if node and isinstance(node.value, Pairs) else ()
    return next((value for key, value in pairs if key_form(str(key.value)) == name and value.value), None)


def _items(node: Node | None) -> list[Node]:
    if node is None:
        return []
    return node.value if isinstance(node.value, list) else [node]


def _check_text(
    text: str, allowed: Collection[str], cast: Collection[str], where: Location
) -> Iterator[Problem]:
    try:
        for name in placeholders_in(text):
            if name not in allowed and name not in cast:
                yield Problem(where, unknown_name("placeholder", name, [*allowed, *islice(cast, 200)]))
    except ValueError as error:
        yield Problem(where, str(error))


def _check_phrases(phrases: Phrases, cast: Collection[str], sites: Sites) -> Iterator[Problem]:
    for key, texts in phrases.items():
        stock, where = stock_wording().get(key), sites.of(phrases, key)
        if stock is None:
            yield Problem(where, unknown_name("stock phrase", key, stock_wording()))
        elif not texts:
            yield Problem(where, f"the stock phrase '{key}' needs at least one text")
        else:
            allowed = {"time", "listener", *(name for text in stock for name in placeholders_in(text))}
            for text in texts:
                yield from _check_text(text, allowed, cast, where)
