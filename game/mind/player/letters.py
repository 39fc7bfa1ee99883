"""A letter for each face, so that no two on the map share one."""

from collections.abc import Iterable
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
        free = [letter for letter in wishes[person] if letter not in taken]
        letters[person] = min(free, key=lambda letter: letter in owners, default=wishes[person][0])
        taken.add(letters[person])
    return letters


def _is_named(mind: Mind, person: StableId) -> bool:
    return mind.recognises(person) and mind.knows_name(person)


def _wishes(mind: Mind, person: StableId) -> str:
    """The letters that they could have, best first: their initials, the rest of their label, then any."""
    label, named = words.label_of(mind, person, full=True), _is_named(mind, person)
    parts = (
        f"{words.name_of(mind, person)} {label}".upper().split()
        if named
        else [w for w in label.lower().split() if w not in _ARTICLES] or [label]
    )
    own = "".join(part[0] for part in parts) + "".join(parts)
    return (
        own[0] + "".join(filter(str.isalpha, own)) + (ascii_uppercase if named else ascii_lowercase) + digits
    )
