"""The notations for a condition: phrases with `or` and `not`, and mappings with `flag` and `unless`."""

import typing
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from attrs import define, field

from game.core.errors import Location, unknown_name
from game.core.text import as_id, find_member
from game.knowledge import KnowledgeConfidence
from game.story import phrases, scalars
from game.story.clauses import AnyOf, Clause, Condition, Knows, NoneOf, SomeOf
from game.story.complaints import key_text
from game.story.nodes import Node, Pairs
from game.story.shapes import FAILED

CLAUSES = {record.kind: record for record in typing.get_args(Clause)}
OTHER_KEYS = ("flag", "knowledge", "unless")


@define
class ConditionReader:
    """Reads a condition in any of its notations. Its methods raise ValueError."""

    read_clause: Callable[[Node], Any]
    """One plain clause, or FAILED."""
    read_item: Callable[[Node], Condition]
    """An item of a list, whose problem does not stop the rest from being read."""
    named: Mapping[str, Node]
    """The story's `conditions`, as written."""
    _within_a_name: bool = field(default=False, init=False)

    def read(self, node: Node) -> Condition:
        if isinstance(node.value, list):
            return tuple(clause for item in node.value for clause in self.read_item(item))
        if isinstance(node.value, str):
            return self._phrase(node.value, node.where)
        if node.value is None:
            raise ValueError("this clause is empty")
        return self._mapping(node.value, node.where)

    def _mapping(self, pairs: Pairs, where: Location) -> Condition:
        _refuse_repeats(pairs)
        must, must_not = pairs.get("knowledge"), pairs.get("unless")
        rest = [item for item in pairs.items if str(item[0].value).lower() not in ("knowledge", "unless")]
        clauses = self.read(must) if must and must.value else ()
        if rest:
            clauses += self._clause(Node(_name_fact(Pairs(rest)), where))
        if must_not is None or must_not.value is None:
            return clauses
        # Beside a clause, `unless: true` turns that clause round.
        if rest and isinstance(must_not.value, str) and scalars.is_truth(must_not.value):
            return (NoneOf(clauses),) if scalars.truth(must_not) else clauses
        return (*clauses, NoneOf(self.read(must_not)))

    def _phrase(self, phrase: str, where: Location) -> Condition:
        alternatives = phrases.split_alternatives(phrase.strip())
        if len(alternatives) > 1:
            return (AnyOf(tuple(clause for part in alternatives for clause in self._phrase(part, where))),)
        negated = alternatives[0].lower().startswith("not ")
        words = alternatives[0][len("not ") :] if negated else alternatives[0]
        if negated and words.strip().lower().startswith("not "):
            raise ValueError("write `not` only once")
        meant = self.named.get(as_id(words))
        clauses = self._spell_out(meant) if meant else self._clause(Node(words, where))
        return (NoneOf(clauses),) if negated and clauses else clauses

    def _spell_out(self, meant: Node) -> Condition:
        """One clause, so that `or` and `not` take the named condition as a whole."""
        # Names within names could go round for ever, or double at every step.
        if self._within_a_name:
            raise ValueError("a named condition cannot use another; write its clauses out")
        self._within_a_name = True
        try:
            clauses = self.read_item(meant)
        finally:
            self._within_a_name = False
        return (SomeOf(len(clauses), clauses),) if len(clauses) > 1 else clauses

    def _clause(self, node: Node) -> Condition:
        clause = self.read_clause(node)
        return () if clause is FAILED else (clause,)


def _refuse_repeats(pairs: Pairs) -> None:
    keys = Counter(key_text(key).lower() for key, _ in pairs.items)
    for key, count in keys.items():
        if count > 1:
            raise ValueError(f"duplicate '{key}'; write one clause to a list item")


def _name_fact(pairs: Pairs) -> Pairs:
    """Turns `{subject, flag}`, `{flag}`, `{fact}` and `{LEVEL: FACT}` into `{knows}`."""
    for key, value in pairs.items:
        if find_member(KnowledgeConfidence, key_text(key)) is not None:
            named = [(Node(Knows.kind, key.where), value), (Node("level", key.where), key)]
            return Pairs([*named, *(item for item in pairs.items if item[0] is not key)])
    flag, subject = pairs.get("flag") or pairs.get("fact"), pairs.get("subject")
    if pairs.get("flag") and pairs.get("fact"):
        raise ValueError("write `flag` or `fact`, not both")
    if flag is None:
        strange = [key for key, _ in pairs.items if str(key.value).lower() not in ("subject", "level")]
        if subject:
            raise ValueError(
                unknown_name("key", key_text(strange[0]), ["flag"]) if strange else "missing `flag`"
            )
        return pairs
    fact = f"{scalars.text_of(subject)}.{scalars.text_of(flag)}" if subject else scalars.text_of(flag)
    rest = [item for item in pairs.items if str(item[0].value).lower() not in ("flag", "fact", "subject")]
    return Pairs([(Node(Knows.kind, flag.where), Node(fact, flag.where)), *rest])
