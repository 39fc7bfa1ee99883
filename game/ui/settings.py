"""The settings file, which rebinds keys:

[keys]
talk = ["e", "enter"]
"""

import os
import re
import tomllib
from pathlib import Path

import platformdirs

from game.core.errors import Location, ReachError, unknown_name
from game.core.paths import APP_NAME
from game.core.text import parse_member, read_text, squash, straighten_quotes
from game.ui.keys import DEFAULT_KEYS, SHIFTABLE, Action, Keymap

_NAMES = frozenset(
    {
        *("enter", "space", "backspace", "center"),
        *(f"{shift}{name}" for name in SHIFTABLE for shift in ("", "shift+")),
        *(f"f{number}" for number in range(1, 13)),
        # The letters left out are Backspace, Tab and Enter to a terminal, or quit, redraw and suspend.
        *(f"ctrl+{letter}" for letter in "abdefgknopqrstuvwxy"),
    }
)
_ADDED_LATER = (
    Action.GO_ON,
    *(Action.BOARD, Action.THEORIES, Action.MAP, Action.TAKE, Action.DROP, Action.PUT, Action.ZOOM),
    *(Action.LIVE, Action.PAUSE, Action.FASTER, Action.SLOWER, Action.SKIP),
)
_SPELLINGS = {
    " ": "space",
    "spacebar": "space",
    "del": "delete",
    "ins": "insert",
    "return": "enter",
    "pgup": "pageup",
    "pgdn": "pagedown",
}


def settings_path() -> Path:
    if chosen := os.environ.get("REACH_SETTINGS"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (it never raises)
    return platformdirs.user_config_path(APP_NAME, appauthor=False) / "settings.toml"


def load_keymap(path: Path | None = None) -> Keymap:
    """The usual keys, as changed by the file. Only a file that was asked for has to exist."""
    if path is None and not os.environ.get("REACH_SETTINGS") and not os.path.lexists(settings_path()):
        return Keymap()
    path = path or settings_path()
    text = read_text(path)
    chosen: dict[Action, tuple[str, ...]] = {}
    for name, value in _key_table(text, str(path)).items():
        try:
            action = parse_member(Action, name, "action")
            chosen[action] = _keys(value, chosen)
        except ValueError as error:
            raise ReachError(str(error), _locate(name, text, str(path))) from None
    taken = {key for keys in chosen.values() for key in keys}
    keys = {
        action: tuple(key for key in usual if key not in taken) for action, usual in DEFAULT_KEYS.items()
    } | chosen
    # A file written before an action existed may have taken its keys, so it gets a function key that is free.
    in_use = {key for bound in keys.values() for key in bound}
    spare = [key for number in range(5, 13) if (key := f"f{number}") not in in_use]
    keys |= {action: (spare.pop(0),) for action in _ADDED_LATER if not keys[action] and spare}
    if bare := next((action for action in keys if not keys[action]), None):
        message = (
            f"'{DEFAULT_KEYS[bare][0]}' is taken from {bare}, which is left with no key; give it another"
        )
        raise ReachError(message, Location(str(path)))
    return Keymap(keys)


def _key_table(text: str, file: str) -> dict[str, object]:
    try:
        settings = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cause, _, place = str(error).partition(" (at ")
        line = re.match(r"line (\d+)", place)
        where = Location(file, int(line[1]) if line else 0)
        faulty = text.split("\n")[where.line - 1]
        if straighten_quotes(faulty) != faulty:
            cause = 'a curly quote does not count as a quote, so type "'
        raise ReachError(f'{cause.lower()}; under [keys], write lines like talk = "e"', where) from None
    table: dict[str, object] = {}
    for name, value in settings.items():
        if not isinstance(value, dict):
            raise ReachError(f"'{name}' belongs under a line that says [keys]", _locate(name, text, file))
        if name.lower() != "keys":
            raise ReachError(unknown_name("section", name, ["keys"]), _locate(name, text, file))
        table |= value
    return table


def _keys(value: object, chosen: dict[Action, tuple[str, ...]]) -> tuple[str, ...]:
    keys = tuple(_key(item) for item in (value if isinstance(value, list) else [value]))
    if not keys:
        raise ValueError("an action needs at least one key")
    for action, others in chosen.items():
        if shared := set(keys) & set(others):
            raise ValueError(f"'{min(shared)}' is already the key for {action}")
    return keys


def _key(value: object) -> str:
    if not isinstance(value, str | int):
        raise ValueError('write a key in quotes, like "e", or several, like ["e", "enter"]')
    key = str(value)
    key = _SPELLINGS.get(key, key) if len(key) == 1 else _named_key(key)
    if key in ("esc", "escape"):
        raise ValueError("Esc always backs out, and cannot be rebound")
    if key not in _NAMES and not (len(key) == 1 and key.isprintable()):
        raise ValueError(unknown_name("key", key, _NAMES))
    return key


def _named_key(written: str) -> str:
    """
    >>> _named_key("Page Up"), _named_key("Shift + PgDn"), _named_key("Control-E"), _named_key("Up Arrow")
    ('pageup', 'shift+pagedown', 'ctrl+e', 'up')
    """
    plain = squash(written).replace("control", "ctrl").replace("arrow", "")
    modifier = next((name for name in ("shift", "ctrl") if plain.startswith(name)), "")
    name = plain.removeprefix(modifier).removeprefix("+")
    if modifier == "shift" and len(name) == 1 and name.isalpha():
        return name.upper()
    return "+".join(filter(None, (modifier, _SPELLINGS.get(name, name))))


def _locate(name: str, text: str, file: str) -> Location:
    """tomllib keeps no line numbers."""
    found = re.search(rf"^[ \t\[\"']*{re.escape(name)}\b", text, re.MULTILINE)
    return Location(file, text.count("\n", 0, found.start()) + 1 if found else 0)
