"""YAML as a tree of untyped text that remembers its lines."""

from attrs import Factory, define

from game.core.errors import Location


@define
class Node:
    value: "str | list[Node] | Pairs | None"
    where: Location
    rest_of_line: str = ""
    """Any comment that follows a scalar."""
    style: str = ""
    """How a scalar was written: empty, a quotation mark, `|` or `>`."""
    size: int = 1
    """In characters, with aliases expanded."""
    depth: int = 0


@define
class Pairs:
    items: list[tuple[Node, Node]] = Factory(list)

    def get(self, key: str) -> Node | None:
        return next((value for name, value in self.items if str(name.value).lower() == key), None)
