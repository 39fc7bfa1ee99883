"""What an error puts in doubt. A warning that may only be its echo is held back until it is mended."""

import re
from collections.abc import Iterator

from attrs import frozen

from game.core.errors import Location, Problem
from game.story.nodes import Node, Pairs

_NAME = re.compile(r"[\w.-]+")


@frozen
class Damage:
    lines: frozenset[Location]
    """Every line of each item that holds an error."""
    names: frozenset[str]
    """Every word in those items, and every name that an error suggests."""

    def covers(self, where: Location) -> bool:
        return where in self.lines


def assess_damage(sections: Pairs, errors: list[Problem]) -> Damage:
    faulty = {error.where for error in errors}
    nodes: list[Node] = []
    for key, section in sections.items if errors else ():
        for item in _items(section):
            parts = [part for node in item for part in _descendants(node)]
            if key.where in faulty or any(part.where in faulty for part in parts):
                nodes += parts
    texts = [node.value for node in nodes if isinstance(node.value, str)]
    texts += (error.message for error in errors)
    names = {name.lower() for text in texts for name in _NAME.findall(text)}
    return Damage(frozenset(node.where for node in nodes), frozenset(names))


def _items(section: Node) -> list[tuple[Node, ...]]:
    if isinstance(section.value, Pairs):
        return list(section.value.items)
    return [(item,) for item in section.value] if isinstance(section.value, list) else []


def _descendants(node: Node) -> Iterator[Node]:
    yield node
    for item in _items(node):
        for child in item:
            yield from _descendants(child)
