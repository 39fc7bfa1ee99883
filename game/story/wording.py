"""The stock phrases that any story falls back on, and filling in their placeholders."""

import re
from collections.abc import Callable, Mapping
from functools import cache

from game.core.clock import Clock
from game.core.errors import Problem, ReachError
from game.core.paths import data_folder
from game.core.text import as_id, capitalised, starts_sentence
from game.story.cache import cached
from game.story.people import Person
from game.story.schema import Reader
from game.story.source import read_source

Phrases = Mapping[str, tuple[str, ...]]

_BRACES = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")


@cache
def stock_wording() -> Phrases:
    return cached("wording", dict[str, tuple[str, ...]], None, _read_stock_wording)


def _read_stock_wording() -> dict[str, tuple[str, ...]]:
    from game.story.parsing import parse  # Slow to import, and not needed once this is cached.

    problems: list[Problem] = []
    phrases: dict[str, tuple[str, ...]] = {}
    for file in read_source(data_folder() / "wording").files:
        (document,) = parse(file, problems)
        phrases |= Reader(Clock(), problems).attempt(Phrases, document) or {}
    if problems:
        raise ReachError(problems[0].message, problems[0].where)
    return phrases


@cache
def built_in_placeholders() -> frozenset[str]:
    stock = (name for texts in stock_wording().values() for text in texts for name in placeholders_in(text))
    return frozenset(("time", "listener", "subject", "zone", "source", "claimed", *stock))


def placeholders_in(text: str) -> list[str]:
    """Raises ValueError at a brace with no partner."""
    names = []
    for match in _BRACES.finditer(text):
        if len(match[0]) == 1:
            raise ValueError(f"a lone {match[0]} in a placeholder; write {match[0] * 2} for the brace itself")
        if match[1] is not None:
            names.append(as_id(match[1]))
    return names


def fill(text: str, value_of: Callable[[str], str], sentence: bool = True) -> str:
    """A value that begins a sentence gets a capital, unless the text is only a clause."""

    def replace(match: re.Match[str]) -> str:
        if match[1] is None:
            return match[0][0]
        value = value_of(as_id(match[1]))
        return capitalised(value) if sentence and starts_sentence(text[: match.start()]) else value

    return _BRACES.sub(replace, text) if "{" in text or "}" in text else text


def with_real_names(text: str, cast: Mapping[str, Person], otherwise: str = "") -> str:
    """For a reader outside the story, who knows everyone. `otherwise` fills any other placeholder."""
    return fill(text, lambda name: cast[name].short_name if name in cast else otherwise, sentence=False)
