"""A letter for each face, so that no two on the map share one."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import filterfalse
from string import ascii_lowercase, ascii_uppercase, digits

from game.core.ids import StableId
from game.knowledge import RelationshipState
from game.mind import words
from game.mind.mind import Mind

_ARTICLES = ("a", "an", "the")


def letters_for(mind: Mind, shown: Iterable[StableId]) -> dict[StableId, str]:
    """Capitals for names, and small letters for strangers. If they run out, those in sight come first.

    So that letters stay put, an initial belongs to a friend or else to whoever was known first, seen or not.
    """
    entities = mind.graph.entities
    wishes = {person: _wishes(mind, person) for person in shown}
    named = [person for person in entities if _is_named(mind, person)]
    named.sort(
        key=lambda person: (
            entities[person].relationship in (RelationshipState.UNKNOWN, RelationshipState.KNOWN)
        )
    )
    owners: dict[str, StableId] = {}
    for person in named:
        owners.setdefault(words.name_of(mind, person).upper()[0], person)
    for person in sorted(wishes.keys() - named):
        owners.setdefault(wishes[person][0], person)
    letters = {person: wish[0] for person, wish in wishes.items() if owners.get(wish[0]) == person}
    taken = set(letters.values())
    for person in sorted(
        wishes.keys() - letters.keys(), key=lambda person: (person not in mind.view, person)
    ):
        free = filterfalse(taken.__contains__, wishes[person])
        letters[person] = min(free, key=owners.__contains__, default=wishes[person][0])
        taken.add(letters[person])
    return letters


def _is_named(mind: Mind, person: StableId) -> bool:
    return mind.recognises(person) and mind.knows_name(person)


def _wishes(mind: Mind, person: StableId) -> str:
    name = words.name_of(mind, person) if _is_named(mind, person) else None
    return _letters_in(name, words.label_of(mind, person, full=True))


@lru_cache(maxsize=1024)
def _letters_in(name: str | None, label: str) -> str:
    """The letters that they could have, best first: their initials, the rest of their label, then any."""
    if name is None:
        parts, alphabet = [w for w in label.lower().split() if w not in _ARTICLES] or [label], ascii_lowercase
    else:
        parts, alphabet = f"{name} {label}".upper().split(), ascii_uppercase
    own = "".join(part[0] for part in parts) + "".join(parts)
    return own[0] + "".join(filter(str.isalpha, own)) + alphabet + digits
