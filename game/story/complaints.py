"""What to tell a writer about a key that is repeated, unknown or empty."""

import re
from typing import Any

from game.core.errors import Location, Problem, unknown_name
from game.story.nodes import Node
from game.story.shapes import Slot, slots_of


def duplicate(name: str, where: Location, first: Location) -> Problem:
    other = f"on line {first.line}" if first.file == where.file else f"at {first}"
    return Problem(where, f"duplicate '{name}'; the first is {other}")


def lost_value(slot: Slot, value: Node) -> str | None:
    if value.value is None and slot.key == "rows":
        return "`rows` is empty; write `rows: |`, or YAML takes each row that begins with # for a comment"
    if value.value is None and re.match(r"\s*#[^\s#]", value.rest_of_line):
        return f"`{slot.key}` is empty, since YAML drops all from # as a comment; put the value in quotes"
    if value.value == [] and slot.required:
        return f"`{slot.key}` cannot be empty"
    return None


def unknown_key(key: Node, value: Node, record: Any) -> str:
    message = unknown_name("key", key_text(key), (slot.key for slot in slots_of(record).values()))
    if value.value is not None:
        return message
    if ":" in key_text(key):
        return f"{message} (put a space after the colon)"
    return f"{message} (inside braces, quote text that holds a comma)"


def key_text(key: Node) -> str:
    return key.value if isinstance(key.value, str) else "{...}"
