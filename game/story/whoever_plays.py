"""A beat that speaks of `player` stands for one beat in each playable character's game."""

import re

from attrs import evolve

from game.core.text import as_id
from game.story.nodes import Node, Pairs
from game.story.references import child, entries

PLAYER = "player"
_MENTION = re.compile(rf"(?<![\w.]){PLAYER}(?!\w)")


def spell_out_player(sections: Pairs) -> None:
    """A story that has its own `player`, be it a person, a thing, a line or a fact, is left as it is."""
    cast, beats = entries(sections.get("cast")), sections.get("beats")
    if beats is None or not isinstance(beats.value, list):
        return
    has_facts = any(fact.startswith(f"{PLAYER}.") for fact in entries(sections.get("facts")))
    if has_facts or _for(beats, "") == beats or _declares_player(Node(sections, beats.where)):
        return
    playable = [alias for alias, person in cast.items() if _is_playable(person)] or list(cast)[:1]
    beats.value = [copy for beat in beats.value for copy in _copies(beat, playable)]


def _declares_player(node: Node) -> bool:
    """Whether it is a key or an `id` anywhere."""
    if isinstance(node.value, list):
        return any(map(_declares_player, node.value))
    parts = entries(node)
    is_its_id = "id" in parts and as_id(str(parts["id"].value)) == PLAYER
    return is_its_id or PLAYER in parts or any(map(_declares_player, parts.values()))


def _is_playable(person: Node) -> bool:
    flag = child(person, "playable")
    return flag is not None and str(flag.value).lower() in ("true", "yes", "on")


def _copies(beat: Node, playable: list[str]) -> list[Node]:
    name, character = child(beat, "id"), child(beat, "character")
    if name is None or _for(beat, "") == beat:
        return [beat]
    if character:
        return [_for(beat, str(character.value))]
    copies = [_for(beat, alias) for alias in playable]
    for alias, copy in zip(playable, copies, strict=True):
        assert isinstance(copy.value, Pairs)
        own = {"id": f"{name.value}_{alias}", "character": alias}
        copy.value.items = [
            *(item for item in copy.value.items if str(item[0].value).lower() not in own),
            *((Node(key, name.where), Node(value, name.where)) for key, value in own.items()),
        ]
    return copies


def _for(node: Node, alias: str) -> Node:
    """A copy, with the alias in place of each mention outside quotation marks."""
    match node.value:
        case str(text):
            parts = text.split('"')
            parts[::2] = (_MENTION.sub(lambda _: alias, part) for part in parts[::2])
            return evolve(node, value='"'.join(parts))
        case list(items):
            return evolve(node, value=[_for(item, alias) for item in items])
        case Pairs(pairs):
            changed = [
                (key, value if key.value in ("id", "doing") else _for(value, alias)) for key, value in pairs
            ]
            return evolve(node, value=Pairs(changed))
    return node
