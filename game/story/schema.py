"""Builds content types from YAML nodes, by their annotations, noting every problem on the way."""

import types
import typing
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from enum import Enum
from functools import partial
from typing import Annotated, Any

import attrs
from attrs import frozen

from game.core.clock import Clock
from game.core.errors import Location, Problem, unknown_name
from game.core.text import as_id, parse_member
from game.knowledge import KnowledgeConfidence
from game.story import phrases, scalars
from game.story.clauses import Condition
from game.story.complaints import duplicate, key_text, lost_value, unknown_key
from game.story.conditions import CLAUSES, OTHER_KEYS, ConditionReader
from game.story.constants import Constants
from game.story.fields import Bounds, Ref, Words
from game.story.nodes import Node, Pairs
from game.story.people import KnownFact, KnownPerson
from game.story.shapes import FAILED, key_form, required_slots, slots_of
from game.story.sites import Sites
from game.story.station import LegendEntry
from game.story.times import minute_meant, name_in

MAX_PROBLEMS = 1000

_PLAIN: dict[type, Callable[[Node], Any]] = {int: scalars.integer, bool: scalars.truth}
ABBREVIATED = (KnownFact, KnownPerson, LegendEntry)
"""These may be written as their first field alone."""
SYNONYMS = {"level": "confidence", "confidence": "level"}
_CONSTANT = Ref(("person", "time"))
_CALLED = {"KnowledgeConfidence": "level", "RelationshipState": "relationship", "AccessTier": "tier"}


@frozen
class Mention:
    """A use of something that can be checked only once the whole story has been read."""

    value: Any
    wanted: Ref | Words
    where: Location
    path: tuple[str, ...] = ()
    """The keys and ids that lead to it."""


class Reader:
    def __init__(
        self,
        clock: Clock,
        problems: list[Problem],
        constants: Constants | None = None,
        named_conditions: Mapping[str, Node] | None = None,
    ) -> None:
        self.problems = problems
        self.doubts: list[Problem] = []
        self._clock, self._constants = clock, constants or Constants()
        self.mentions: list[Mention] = []
        self._path: list[str] = []
        self.sites = Sites()
        self.row_sites: list[Location] = []
        self._readers: dict[int, tuple[Any, Callable[[Node], Any]]] = {}
        conditions = ConditionReader(
            partial(self._one_of, CLAUSES),
            partial(self.attempt, Condition, otherwise=()),
            named_conditions or {},
        )
        self._forms: dict[str, Callable[[Node], Any]] = {
            "id": scalars.identifier,
            "start": lambda node: minute_meant(scalars.text_of(node), self._constants.times),
            "time of day": self._minute,
            "time": lambda node: clock.tick_at(self._minute(node)),
            "tile": lambda node: scalars.integers(node, "[x, y]"),
            "rect": scalars.rectangle,
            "glyph": scalars.glyph,
            "colour": scalars.colour,
            "rows": self._rows,
            "repeat": scalars.repeat,
            "level": lambda node: scalars.below_direct(self._read(KnowledgeConfidence, node)),
            "place": self._place,
            "condition": conditions.read,
        }

    def close(self) -> None:
        """Its readers refer back to it, and would keep every node alive until the next garbage collection."""
        self._readers.clear()
        self._forms.clear()

    def attempt(self, kind: Any, node: Node, otherwise: Any = None, under: str = "") -> Any:
        """The value, or `otherwise` once the problem has been noted. `under` is its key or id."""
        if len(self.problems) > MAX_PROBLEMS:
            return otherwise
        self._path.append(under)
        try:
            value = self._read(kind, node)
        except ValueError as error:
            self.problems.append(Problem(node.where, str(error)))
            return otherwise
        finally:
            self._path.pop()
        return otherwise if value is FAILED else value

    def _read(self, kind: Any, node: Node) -> Any:
        # By identity, since hashing an annotation costs more than reading most values.
        if id(kind) not in self._readers:
            self._readers[id(kind)] = (kind, self._reader_for(kind))
        return self._readers[id(kind)][1](node)

    def _reader_for(self, kind: Any) -> Callable[[Node], Any]:
        origin, arguments = typing.get_origin(kind), typing.get_args(kind)
        if origin is Annotated:
            return partial(self._annotated, arguments[-1])
        if origin in (types.UnionType, typing.Union):
            options = [option for option in arguments if option is not types.NoneType]
            if len(options) == 1:
                return self._reader_for(options[0])
            return partial(self._one_of, {option.kind: option for option in options})
        if origin is tuple:
            return partial(self._list, arguments[0])
        if origin is Mapping:
            return partial(self._mapping, *arguments)
        if attrs.has(kind):
            return partial(self._record, kind)
        if issubclass(kind, Enum):
            called = _CALLED.get(kind.__name__, kind.__name__.lower())
            return lambda node: parse_member(kind, scalars.text_of(node).replace("aviour", "avior"), called)
        return self._text if kind is str else _PLAIN[kind]

    def _text(self, node: Node) -> str:
        return self._filled(scalars.words(node), node)

    def _filled(self, text: str, node: Node, escaped: bool = False) -> str:
        for name in self._constants.named_in(text):
            self._mention(name, _CONSTANT, node)
        return self._constants.put_into(text, escaped)

    def _minute(self, node: Node) -> int:
        text = scalars.text_of(node)
        minute = minute_meant(text, self._constants.times, self._clock)
        if doubt := self._clock.doubt_about(name_in(text)):
            self.doubts.append(Problem(node.where, doubt))
        if (name := name_in(text)) in self._constants.times:
            self._mention(name, _CONSTANT, node)
        return minute

    def _list(self, kind: Any, node: Node) -> tuple[Any, ...]:
        items = node.value if isinstance(node.value, list) else [node]
        read = [self.attempt(kind, item, FAILED, _id_of(kind, item)) for item in items]
        return tuple(value for value in read if value is not FAILED)

    def _annotated(self, note: Any, node: Node) -> Any:
        match note:
            case Ref():
                return self._mention(scalars.identifier(node), note, node)
            case Words():
                text = self._filled(scalars.words(node, note.sentences), node, escaped=True)
                return self._mention(text, note, node)
            case Bounds(least, most):
                if not least <= (number := scalars.integer(node)) <= most:
                    raise ValueError(f"expected a number from {least} to {most}, not {number}")
                return number
        return self._forms[note.name](node)

    def _mention(self, value: Any, wanted: Ref | Words, node: Node) -> Any:
        self.mentions.append(Mention(value, wanted, node.where, tuple(filter(None, self._path))))
        return value

    def _mapping(self, key_kind: Any, value_kind: Any, node: Node) -> dict[Any, Any]:
        if node.value == []:
            return {}
        if not isinstance(node.value, Pairs):
            raise ValueError("expected `name: value` entries here")
        built: dict[Any, Any] = {}
        first_seen: dict[Any, Node] = {}
        for key_node, value_node in node.value.items:
            key = self.attempt(key_kind, key_node)
            if key in first_seen:
                self.problems.append(duplicate(key, key_node.where, first_seen[key].where))
            elif key is not None:
                first_seen[key] = key_node
                # An item is found by the line of its name, not that of its first field.
                named = Node(value_node.value, key_node.where, value_node.rest_of_line, value_node.style)
                if (value := self.attempt(value_kind, named, FAILED, key)) is not FAILED:
                    built[key] = value
        self.sites.add(built, node.where, first_seen)
        return built

    def _record(self, record: Any, node: Node) -> Any:
        slots = slots_of(record)
        pairs = node.value or Pairs()
        if isinstance(pairs, str) and record in ABBREVIATED:
            pairs = Pairs([(Node(next(iter(slots)), node.where), node)])
        if not isinstance(pairs, Pairs):
            raise ValueError(f"expected keys here, such as `{next(iter(slots.values())).key}:`")
        values, keys, meant = self._fields(record, pairs)
        required = required_slots(record)
        if missing := [slot.key for slot in required if slot.field not in values and slot.key not in meant]:
            raise ValueError(f"missing {' and '.join(f'`{key}`' for key in missing)}")
        if any(values.get(slot.field, FAILED) is FAILED for slot in required):
            return FAILED
        if "where" in record.__annotations__:
            values["where"] = node.where
        built = record(**{field: value for field, value in values.items() if value is not FAILED})
        self.sites.add(built, node.where, keys)
        return built

    def _fields(self, record: Any, pairs: Pairs) -> tuple[dict[str, Any], dict[str, Node], list[str]]:
        """The values by field, the keys as written, and the keys that mistyped ones were meant to be."""
        slots = slots_of(record)
        values: dict[str, Any] = {}
        keys: dict[str, Node] = {}
        meant: list[str] = []
        for key, value in pairs.items:
            name = key_form(key_text(key))
            slot = slots.get(name) or slots.get(SYNONYMS.get(name, ""))
            if slot is None:
                self.problems.append(Problem(key.where, unknown_key(key, value, record)))
                meant += get_close_matches(name[:60], [slot.key for slot in slots.values()], n=1)
            elif slot.key in keys:
                self.problems.append(duplicate(slot.key, key.where, keys[slot.key].where))
            elif fault := lost_value(slot, value):
                self.problems.append(Problem(key.where, fault))
                meant.append(slot.key)
            elif value.value is not None:
                keys[slot.key] = key
                values[slot.field] = self.attempt(slot.kind, value, FAILED, slot.key)
        return values, keys, meant

    def _one_of(self, verbs: Mapping[str, Any], node: Node) -> Any:
        if isinstance(node.value, str):
            record, pairs = phrases.expand(scalars.text_of(node), verbs, node.where, self._constants.facts)
            return self._record(record, Node(pairs, node.where))
        if not isinstance(node.value, Pairs) or not node.value.items:
            raise ValueError(f"expected one of: {', '.join(verbs)}")
        keys = [key_form(str(key.value)) for key, _ in node.value.items]
        named = [record for verb, record in verbs.items() if key_form(verb) in keys]
        if not named:
            return self._unnamed(verbs, node.value)
        return self._record(max(named, key=lambda record: sum(key in slots_of(record) for key in keys)), node)

    def _unnamed(self, verbs: Mapping[str, Any], pairs: Pairs) -> Any:
        """No key says which record this is. A key that none of them has is the likely cause."""
        for key, _ in pairs.items:
            if all(key_form(str(key.value)) not in slots_of(record) for record in verbs.values()):
                valid = [*verbs, *OTHER_KEYS] if verbs is CLAUSES else verbs
                self.problems.append(Problem(key.where, unknown_name("key", key_text(key), valid)))
                return FAILED
        raise ValueError(f"expected one of these keys: {', '.join(verbs)}")

    def _rows(self, node: Node) -> tuple[str, ...]:
        rows = scalars.map_rows(node)
        self.row_sites = [row.where for row in rows]
        return tuple(str(row.value) for row in rows)

    def _place(self, node: Node) -> Any:
        if isinstance(node.value, list) or "," in scalars.text_of(node):
            return self._forms["tile"](node)
        return self._annotated(Ref(("zone", "object")), node)


def _id_of(kind: Any, item: Node) -> str:
    named = (
        isinstance(item.value, Pairs)
        and isinstance(kind, type)
        and hasattr(kind, "id")
        and item.value.get("id")
    )
    return as_id(str(named.value)) if named else ""
