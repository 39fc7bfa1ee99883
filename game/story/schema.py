"""Builds content types from YAML nodes, by their annotations, noting every problem on the way."""

import types
import typing
from collections.abc import Callable, Mapping
from enum import Enum
from typing import Annotated, Any

import attrs
from attrs import frozen

from game.core.clock import Clock, parse_time
from game.core.errors import Location, Problem, unknown_name
from game.core.text import parse_member
from game.knowledge import KnowledgeConfidence
from game.story import phrases, scalars
from game.story.clauses import AnyOf, Clause, Knows, NoneOf
from game.story.fields import Bounds, Form, Ref, Words
from game.story.nodes import Node, Pairs
from game.story.people import KnownFact, KnownPerson
from game.story.shapes import key_form, slots_of
from game.story.station import LegendEntry

_FAILED = object()
_PLAIN: dict[type, Callable[[Node], Any]] = {str: scalars.words, int: scalars.integer, bool: scalars.truth}
_ABBREVIATED = (KnownFact, KnownPerson, LegendEntry)
"""These may be written as their first field alone."""
_CALLED = {"KnowledgeConfidence": "level", "RelationshipState": "relationship", "AccessTier": "tier"}


@frozen
class Mention:
    """A use of something that can be checked only once the whole story has been read."""

    value: Any
    wanted: Ref | Words | Form
    where: Location


class Reader:
    def __init__(self, clock: Clock, problems: list[Problem]) -> None:
        self.problems = problems
        self.mentions: list[Mention] = []
        self._forms: dict[str, Callable[[Node], Any]] = {
            "id": scalars.identifier,
            "time of day": lambda node: parse_time(scalars.text_of(node)),
            "time": lambda node: clock.tick_at(parse_time(scalars.text_of(node))),
            "tile": lambda node: self._mention(scalars.integers(node, "[x, y]"), Form("tile"), node),
            "rect": scalars.rectangle,
            "glyph": scalars.glyph,
            "colour": scalars.colour,
            "rows": scalars.map_rows,
            "repeat": scalars.repeat,
            "level": lambda node: scalars.below_direct(self._read(KnowledgeConfidence, node)),
            "place": self._place,
            "condition": self._condition,
        }

    def attempt(self, kind: Any, node: Node, otherwise: Any = None) -> Any:
        """The value, or `otherwise` once the problem has been noted."""
        try:
            value = self._read(kind, node)
        except ValueError as error:
            self.problems.append(Problem(node.where, str(error)))
            return otherwise
        return otherwise if value is _FAILED else value

    def _read(self, kind: Any, node: Node) -> Any:
        origin, arguments = typing.get_origin(kind), typing.get_args(kind)
        if origin is Annotated:
            return self._annotated(arguments[-1], node)
        if origin in (types.UnionType, typing.Union):
            options = [option for option in arguments if option is not types.NoneType]
            return self._read(options[0], node) if len(options) == 1 else self._one_of(options, node)
        if origin is tuple:
            items = node.value if isinstance(node.value, list) else [node]
            read = (self.attempt(arguments[0], item, _FAILED) for item in items)
            return tuple(value for value in read if value is not _FAILED)
        if origin is Mapping:
            return self._mapping(arguments[0], arguments[1], node)
        if attrs.has(kind):
            return self._record(kind, node)
        if issubclass(kind, Enum):
            called = _CALLED.get(kind.__name__, kind.__name__.lower())
            return parse_member(kind, scalars.text_of(node).replace("aviour", "avior"), called)
        return _PLAIN[kind](node)

    def _annotated(self, note: Any, node: Node) -> Any:
        match note:
            case Ref():
                return self._mention(scalars.identifier(node), note, node)
            case Words():
                return self._mention(scalars.words(node, note.sentences), note, node)
            case Bounds(least, most):
                if not least <= (number := scalars.integer(node)) <= most:
                    raise ValueError(f"expected a number from {least} to {most}, not {number}")
                return number
        return self._forms[note.name](node)

    def _mention(self, value: Any, wanted: Ref | Words | Form, node: Node) -> Any:
        self.mentions.append(Mention(value, wanted, node.where))
        return value

    def _mapping(self, key_kind: Any, value_kind: Any, node: Node) -> dict[Any, Any]:
        if not isinstance(node.value, Pairs):
            raise ValueError("expected `name: value` entries here")
        built: dict[Any, Any] = {}
        first_seen: dict[Any, Location] = {}
        for key_node, value_node in node.value.items:
            key = self.attempt(key_kind, key_node)
            if key in first_seen:
                self.problems.append(duplicate(key, key_node.where, first_seen[key]))
            elif key is not None:
                first_seen[key] = key_node.where
                # An item is found by the line of its name, not that of its first field.
                named = attrs.evolve(value_node, where=key_node.where)
                if (value := self.attempt(value_kind, named, _FAILED)) is not _FAILED:
                    built[key] = value
        return built

    def _record(self, record: Any, node: Node) -> Any:
        slots = slots_of(record)
        pairs = node.value or Pairs()
        if isinstance(pairs, str) and record in _ABBREVIATED:
            pairs = Pairs([(Node(next(iter(slots)), node.where), node)])
        if not isinstance(pairs, Pairs):
            raise ValueError(f"expected keys here, such as `{next(iter(slots.values())).key}:`")
        values: dict[str, Any] = {}
        first_seen: dict[str, Location] = {}
        for key, value in pairs.items:
            slot = slots.get(key_form(str(key.value)))
            if slot is None:
                self.problems.append(Problem(key.where, _unknown_key(key, value, record)))
            elif slot.key in first_seen:
                self.problems.append(duplicate(slot.key, key.where, first_seen[slot.key]))
            elif value.value is not None:
                first_seen[slot.key] = key.where
                values[slot.field] = self.attempt(slot.kind, value, _FAILED)
            elif value.rest_of_line:
                self.problems.append(
                    Problem(key.where, f"`{slot.key}` is empty; put a value with # in quotes")
                )
        required = [slot for slot in slots.values() if slot.required]
        if missing := [slot.key for slot in required if slot.field not in values]:
            raise ValueError(f"missing {' and '.join(f'`{key}`' for key in missing)}")
        if any(values[slot.field] is _FAILED for slot in required):
            return _FAILED
        if "where" in attrs.fields_dict(record):
            values["where"] = node.where
        return record(**{field: value for field, value in values.items() if value is not _FAILED})

    def _one_of(self, records: list[Any], node: Node) -> Any:
        verbs = {record.kind: record for record in records}
        if isinstance(node.value, str):
            record, pairs = phrases.expand(scalars.text_of(node), verbs, node.where)
            return self._record(record, Node(pairs, node.where))
        if not isinstance(node.value, Pairs) or not node.value.items:
            raise ValueError(f"expected one of: {', '.join(verbs)}")
        keys = [key_form(str(key.value)) for key, _ in node.value.items]
        named = [record for verb, record in verbs.items() if key_form(verb) in keys]
        if not named:
            strange = [
                key
                for key, _ in node.value.items
                if all(key_form(str(key.value)) not in slots_of(r) for r in records)
            ]
            if strange:
                raise ValueError(unknown_name("key", str(strange[0].value), verbs))
            raise ValueError(f"expected one of these keys: {', '.join(verbs)}")
        return self._record(max(named, key=lambda record: sum(key in slots_of(record) for key in keys)), node)

    def _place(self, node: Node) -> Any:
        if isinstance(node.value, list) or "," in scalars.text_of(node):
            return self._forms["tile"](node)
        return self._annotated(Ref(("zone", "object")), node)

    def _condition(self, node: Node) -> tuple[Clause, ...]:
        if isinstance(node.value, list):
            return tuple(clause for item in node.value for clause in self.attempt(_CONDITION, item, ()))
        if isinstance(node.value, str):
            return self._phrase(node.value, node.where)
        if not isinstance(node.value, Pairs):
            raise ValueError("this clause is empty")
        must, must_not = node.value.get("knowledge"), node.value.get("unless")
        rest = [
            item for item in node.value.items if str(item[0].value).lower() not in ("knowledge", "unless")
        ]
        clauses = self._condition(must) if must and must.value else ()
        if rest:
            clause = self._one_of(list(typing.get_args(Clause)), Node(_name_fact(Pairs(rest)), node.where))
            clauses += () if clause is _FAILED else (clause,)
        if must_not is None or must_not.value is None:
            return clauses
        if (
            rest
            and isinstance(must_not.value, str)
            and " " not in must_not.value
            and "." not in must_not.value
        ):
            return (NoneOf(clauses),) if scalars.truth(must_not) else clauses
        return (*clauses, NoneOf(self._condition(must_not)))

    def _phrase(self, phrase: str, where: Location) -> tuple[Clause, ...]:
        alternatives = phrases.split_alternatives(phrase.strip())
        if len(alternatives) > 1:
            return (AnyOf(tuple(clause for part in alternatives for clause in self._phrase(part, where))),)
        negated = alternatives[0].lower().startswith("not ")
        words = alternatives[0][4:] if negated else alternatives[0]
        if negated and words.strip().lower().startswith("not "):
            raise ValueError("write `not` only once")
        clause = self._one_of(list(typing.get_args(Clause)), Node(words, where))
        if clause is _FAILED:
            return ()
        return (NoneOf((clause,)),) if negated else (clause,)


_CONDITION = Annotated[Any, Form("condition")]


def duplicate(name: str, where: Location, first: Location) -> Problem:
    other = f"on line {first.line}" if first.file == where.file else f"at {first}"
    return Problem(where, f"duplicate '{name}'; the first is {other}")


def _name_fact(pairs: Pairs) -> Pairs:
    """Turns `{subject, flag}`, `{flag}` and `{fact}` into `{knows}`."""
    flag, subject = pairs.get("flag") or pairs.get("fact"), pairs.get("subject")
    if flag is None:
        return pairs
    fact = f"{scalars.text_of(subject)}.{scalars.text_of(flag)}" if subject else scalars.text_of(flag)
    rest = [item for item in pairs.items if str(item[0].value).lower() not in ("flag", "fact", "subject")]
    return Pairs([(Node(Knows.kind, flag.where), Node(fact, flag.where)), *rest])


def _unknown_key(key: Node, value: Node, record: Any) -> str:
    name = key.value if isinstance(key.value, str) else "{...}"
    message = unknown_name("key", name, (slot.key for slot in slots_of(record).values()))
    return message if value.value is not None else f"{message} (inside braces, quote text that holds a comma)"
