"""Finding things in a list by typing."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")

_MID_WORD = 100
_STROKED = str.maketrans("øłđıħ", "oldih")
"""These have no accent that Unicode can take off."""


def folded(text: str) -> str:
    """
    >>> folded("Zoë Løv")
    'zoe lov'
    """
    parts = unicodedata.normalize("NFKD", text.casefold().translate(_STROKED))
    return "".join(part for part in parts if not unicodedata.combining(part))


def search(
    typed: str,
    entries: Iterable[T],
    name_of: Callable[[T], str],
    context_of: Callable[[T], str] = lambda _: "",
    group_of: Callable[[T], int] = lambda _: 0,
) -> list[T]:
    """Those that have every typed word, one at least in the name. The best are first within their groups.

    >>> search("ler", ["a tall patroller", "Old Lerner", "Léra Sand"], str)
    ['Léra Sand', 'Old Lerner', 'a tall patroller']
    """
    wanted, ranked = folded(typed).split() or [""], []
    for entry in entries:
        name, context = folded(name_of(entry)), folded(context_of(entry))
        if any(word in name for word in wanted) and all(word in name or word in context for word in wanted):
            remoteness = sum(_remoteness(word, name, context) for word in wanted)
            ranked.append(((remoteness >= _MID_WORD, group_of(entry), remoteness), entry))
    return [entry for _, entry in sorted(ranked, key=lambda pair: pair[0])]


def _remoteness(word: str, name: str, context: str) -> int:
    """The start of the name is best, then the start of any word, then the middle of one."""
    if re.sub("^(an?|the) ", "", name).startswith(word) or name.startswith(word):
        return 0
    return 1 if re.search(rf"\b{re.escape(word)}", f"{context} {name}") else _MID_WORD
