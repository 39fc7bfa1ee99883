"""Clauses, steps and grants written as a few words: `sees X in Y` for `{sees: X, in: Y}`."""

import re
import typing
from collections.abc import Collection, Container, Mapping
from enum import Enum
from typing import Any

from game.core.errors import Location, unknown_name
from game.core.text import as_id, find_member, squash, straighten_quotes
from game.knowledge import KnowledgeConfidence
from game.story.fields import Time
from game.story.nodes import Node, Pairs
from game.story.shapes import Slot, slots_of
from game.story.times import take_time

_LONGEST_PHRASE = 4000
_TIMES = (Time, Time | None)
_WORD = re.compile(r'"([^"]*)"|(\S+)')
_SPACED_LEVEL = re.compile(r"(?<=\s)knows\s+(of|details)\b", re.IGNORECASE)
_LEVEL_FIRST = re.compile(
    r"^\s*(?P<level>suspects|knows[ _-]?(?:of|details))\s*:\s*(?P<fact>\S+)", re.IGNORECASE
)
_SPACED_COMMA = re.compile(r"(?<=\d)\s*,\s*(?=\d)")


def split_alternatives(phrase: str) -> list[str]:
    if len(phrase) > _LONGEST_PHRASE:
        raise ValueError(
            f"this clause is longer than {_LONGEST_PHRASE:,} characters; list its parts under `any`"
        )
    return re.split(r'\s+or\s+(?=(?:[^"]*"[^"]*")*[^"]*$)', straighten_quotes(phrase))


def expand(
    phrase: str, verbs: Mapping[str, type], where: Location, facts: Collection[str] = ()
) -> tuple[type, Pairs]:
    """The record that a phrase names, and its fields. Raises ValueError."""
    if straighten_quotes(phrase).count('"') % 2:
        raise ValueError("this quotation mark is never closed")
    tidy = straighten_quotes(phrase)
    about_fact = next((verb for verb in ("knows", "fact") if verb in verbs), None)
    if about_fact:
        tidy = _LEVEL_FIRST.sub(rf"{about_fact} \g<fact> \g<level>", tidy)
    tidy = _SPACED_COMMA.sub(",", _SPACED_LEVEL.sub(r"knows_\1", tidy))
    words = [quoted or bare for quoted, bare in _WORD.findall(tidy)] or [""]
    if about_fact and _begins_with_fact(words, verbs, verbs[about_fact], facts):
        words.insert(0, about_fact)
    if words[0].lower() not in verbs:
        raise ValueError(unknown_name("word", words[0], [*verbs, *(facts if about_fact else ())]))
    record = verbs[words[0].lower()]
    slots = slots_of(record)
    if words[0].lower() == "learn":
        return record, _pairs({"learn": " ".join(words[1:])}, where)
    values: dict[str, str] = {}
    while words:
        word = words.pop(0)
        slot = slots.get(squash(word))
        if slot is None:
            values[_slot_for(word, slots, values)] = word
        elif slot.key in values:
            raise ValueError(f"'{word}' is given twice; write one phrase to a list item")
        elif slot.kind is bool:
            values[slot.key] = "true"
        elif words:
            values[slot.key] = take_time(words) if slot.kind in _TIMES else words.pop(0)
        else:
            raise ValueError(f"something is missing after '{word}'")
    return record, _pairs(values, where)


def _begins_with_fact(words: list[str], verbs: Container[str], record: type, facts: Container[str]) -> bool:
    """A fact may share its id with a verb. Then it is the fact if what follows can go with a fact."""
    first, *rest = map(as_id, words)
    if first not in verbs:
        return "." in first or first in facts
    return first in facts and (
        not rest
        or squash(rest[0]) in slots_of(record)
        or find_member(KnowledgeConfidence, rest[0]) is not None
    )


def _slot_for(word: str, slots: Mapping[str, Slot], taken: Mapping[str, str]) -> str:
    """A word with no key before it must be a value that only one field could have, such as a level."""
    choices = []
    for slot in slots.values():
        if slot.key not in taken:
            choices.append(slot.key)
            if options := _enum_in(slot.kind):
                if find_member(options, word) is not None:
                    return slot.key
                choices += [member.name.lower() for member in options]
    raise ValueError(unknown_name("word", word, choices))


def _enum_in(kind: Any) -> type[Enum] | None:
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind
    return next(filter(None, map(_enum_in, typing.get_args(kind))), None)


def _pairs(values: Mapping[str, str], where: Location) -> Pairs:
    return Pairs([(Node(key, where), Node(value, where)) for key, value in values.items()])
