"""The keys of each content type, read off its attrs fields."""

import typing
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

import attrs
from attrs import frozen

from game.core.text import squash

FAILED = object()
"""In place of a value whose problem has been noted."""

_OTHER_SPELLINGS = {
    "color": "colour",
    "flavor": "flavour",
    "recognizes": "recognises",
    "prerequisites": "prerequisite",
    "knowledgegrants": "knowledgegrant",
    "dialog": "dialogue",
    "monolog": "monologue",
}


@frozen
class Slot:
    key: str
    """As a story spells it: `from` for the field `from_`."""
    field: str
    kind: Any
    required: bool


@lru_cache(maxsize=4096)
def key_form(word: str) -> str:
    squashed = squash(word)
    return _OTHER_SPELLINGS.get(squashed, squashed)


@cache
def required_slots(record: Any) -> tuple[Slot, ...]:
    return tuple(slot for slot in slots_of(record).values() if slot.required)


@cache
def slots_of(record: Any) -> Mapping[str, Slot]:
    """By `key_form`."""
    hints = typing.get_type_hints(record, include_extras=True)
    return {
        squash(field.name): Slot(
            field.name.rstrip("_"), field.name, hints[field.name], field.default is attrs.NOTHING
        )
        for field in attrs.fields(record)
        if field.init and field.name != "where"
    }
