"""What an error puts in doubt. A warning that may only be its echo is held back until it is mended."""

import re
from collections.abc import Collection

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


def assess_damage(sections: Pairs, errors: list[Problem], cast: Collection[str]) -> Damage:
    faulty = {error.where for error in errors}
    texts = [error.message for error in errors]
    lines: set[Location] = set()
    for key, section in sections.items if errors else ():
        for item in _items(section):
            nodes = _within(item)
            if key.where not in faulty and all(node.where not in faulty for node in nodes):
                continue
            lines.update(node.where for node in nodes)
            if len(item) == 2 and item[0].value in cast and key.where not in faulty:
                # A person who could be read has lost only the faulty fields.
                fields = map(_within, _items(item[1]))
                nodes = [
                    node for field in fields if any(one.where in faulty for one in field) for node in field
                ]
            texts += (text for node in nodes for text in _texts(node))
    return Damage(frozenset(lines), frozenset(name.lower() for text in texts for name in _NAME.findall(text)))


def _texts(node: Node) -> list[str]:
    if isinstance(node.value, Pairs) and (subject := node.value.get("subject")):
        return [
            f"{subject.value}.{flag.value}" for _, flag in node.value.items if isinstance(flag.value, str)
        ]
    return [node.value] if isinstance(node.value, str) else []


def _items(section: Node) -> list[tuple[Node, ...]]:
    if isinstance(section.value, Pairs):
        return list(section.value.items)
    return [(item,) for item in section.value] if isinstance(section.value, list) else []


def _within(item: tuple[Node, ...]) -> list[Node]:
    return [*item, *(node for part in item for inner in _items(part) for node in _within(inner))]
