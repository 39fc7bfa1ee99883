"""The story format as a JSON Schema, read off the same types as the loader reads. It is for editors.

It knows each key by its usual spelling, and cannot tell whether an id names anything.
"""

import types
import typing
from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Annotated, Any

import attrs

from game.knowledge import KnowledgeConfidence
from game.story.conditions import CLAUSES
from game.story.fields import Bounds, Form, Ref
from game.story.schema import ABBREVIATED, SYNONYMS
from game.story.shapes import required_slots, slots_of
from game.story.story import Story

Schema = dict[str, Any]

_TEXT: Schema = {"type": ["string", "number"]}
_CONDITION = {"$ref": "#/definitions/Condition"}
_LEVELS = [level.name.lower() for level in KnowledgeConfidence if level is not KnowledgeConfidence.DIRECT]
# YAML 1.1 reads an unquoted 14:30 as a number.
_TIME = _TEXT | {"description": "HH:MM, or a name from `times`, with or without + N or - N minutes"}


def story_schema() -> Schema:
    builder = _Builder()
    sections = {slot.key: builder.section(slot.kind) for slot in slots_of(Story).values()}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A file of a Settled Reach story",
        **_object(sections),
        "definitions": builder.definitions,
    }


class _Builder:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}
        self._forms: dict[str, Schema] = {
            **dict.fromkeys(("time", "time of day", "start"), _TIME),
            "tile": _numbers(2, "[x, y]"),
            "rect": _numbers(4, "[x1, y1, x2, y2]"),
            "place": {"anyOf": [_TEXT, _numbers(2, "[x, y]")]},
            "colour": {"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"},
            "repeat": {"type": ["boolean", "integer"]},
            "level": {"enum": _LEVELS},
            "condition": _CONDITION,
        }
        self.definitions["Condition"] = self._condition()

    def section(self, kind: Any) -> Schema:
        """The schema of a top-level section. No key is required, since another file may hold the rest."""
        return _object(self._keys(kind)) if attrs.has(kind) else self.of(kind)

    def of(self, kind: Any) -> Schema:
        origin, arguments = typing.get_origin(kind), typing.get_args(kind)
        if origin is Annotated:
            return self._annotated(arguments[0], arguments[-1])
        if origin in (types.UnionType, typing.Union):
            options = [option for option in arguments if option is not types.NoneType]
            return (
                self.of(options[0])
                if len(options) == 1
                else {"anyOf": [_phrase(options), *map(self.of, options)]}
            )
        if origin is tuple:
            return {"anyOf": [{"type": "array", "items": self.of(arguments[0])}, self.of(arguments[0])]}
        if origin is Mapping:
            return {"type": "object", "additionalProperties": self.of(arguments[1])}
        if attrs.has(kind):
            return self._record(kind)
        if issubclass(kind, Enum):
            return {"enum": [member.name.lower() for member in kind]}
        return {int: {"type": "integer"}, bool: {"type": "boolean"}}.get(kind, _TEXT)

    def _annotated(self, kind: Any, note: object) -> Schema:
        match note:
            case Ref(kinds):
                return _TEXT | {"description": f"An id: {' or '.join(kinds)}"}
            case Bounds(least, most):
                return {"type": "integer", "minimum": least, "maximum": most}
            case Form(name) if name in self._forms:
                return self._forms[name]
        return self.of(kind)

    def _keys(self, record: Any) -> dict[str, Schema]:
        keys = {slot.key: self.of(slot.kind) for slot in slots_of(record).values()}
        return keys | {
            other: keys[key] for key, other in SYNONYMS.items() if key in keys and other not in keys
        }

    def _record(self, record: Any) -> Schema:
        if record.__name__ not in self.definitions:
            keys = self._keys(record)
            whole = _object(keys, (slot.key for slot in required_slots(record)))
            brief = next(iter(keys.values()))
            self.definitions[record.__name__] = {"anyOf": [whole, brief]} if record in ABBREVIATED else whole
        return {"$ref": f"#/definitions/{record.__name__}"}

    def _condition(self) -> Schema:
        beside: dict[str, Schema] = {
            "knowledge": _CONDITION,
            "unless": {"anyOf": [{"type": "boolean"}, _CONDITION]},
        }
        of_a_fact = self._keys(CLAUSES["knows"]) | dict.fromkeys(("subject", "flag", "fact", *_LEVELS), _TEXT)
        clauses = (
            _object(self._keys(clause) | beside, (slot.key for slot in required_slots(clause)))
            for clause in CLAUSES.values()
        )
        lists = {"type": "array", "items": _CONDITION}
        return {"anyOf": [_phrase(CLAUSES.values()), lists, _object(of_a_fact | beside), *clauses]}


def _object(keys: Mapping[str, Schema], required: Iterable[str] = ()) -> Schema:
    schema = {"type": "object", "properties": keys, "additionalProperties": False}
    return schema | ({"required": needed} if (needed := list(required)) else {})


def _numbers(count: int, shape: str) -> Schema:
    return {
        "type": ["array", "string"],
        "items": {"type": "integer"},
        "minItems": count,
        "maxItems": count,
        "description": shape,
    }


def _phrase(records: Iterable[Any]) -> Schema:
    """An editor offers the examples as completions."""
    return {"type": "string", "examples": [record.kind for record in records]}
