"""The engine's own gates, put in a writer's words. Whether one is open is never decided here."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from game.core.text import listed
from game.mind.mind import Mind
from game.mind.talk.gates import Gate
from game.tools.why.clauses import condition_findings, named
from game.tools.why.findings import Distance, Finding

_CONDITIONS = ("when", "prerequisite")

Wording = Mapping[str, tuple[str, str]]
"""By a gate's name: the test, and what was found."""


def gate_findings(
    mind: Mind, gates: Iterable[Gate], wording: Wording, distance: Distance = Distance.USUAL
) -> Iterator[Finding]:
    for gate in gates:
        if gate.name in _CONDITIONS:
            condition: Any = gate.found
            yield from condition_findings(mind, gate.name, condition)
        else:
            test, found = wording.get(gate.name, (gate.name, "{}"))
            if test:
                yield Finding(
                    test,
                    gate.open,
                    found.replace("{}", _plain(gate.found)),
                    Distance.UNTIMELY if gate.name == "time" else distance,
                )


def character_finding(mind: Mind, character: str) -> Iterator[Finding]:
    if character in mind.lore.ids:
        played = mind.lore.character
        yield Finding(f"the game is played as {character}", played == character, f"played as {played}")


def _plain(value: object) -> str:
    if isinstance(value, list | tuple):
        return listed(map(named, value)) or "none"
    return "" if value is None or isinstance(value, bool) else named(value)
