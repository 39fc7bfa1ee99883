"""What each key does. A key is one character, or a name such as `enter`, `shift+up` or `ctrl+r`."""

import unicodedata
from collections.abc import Mapping
from enum import StrEnum, auto

from attrs import field, frozen

from game.core.geometry import Facing
from game.ui.style import KEY, QUIET
from game.ui.text import Line, Span


class Action(StrEnum):
    MOVE_N = auto()
    MOVE_NE = auto()
    MOVE_E = auto()
    MOVE_SE = auto()
    MOVE_S = auto()
    MOVE_SW = auto()
    MOVE_W = auto()
    MOVE_NW = auto()
    FACE_N = auto()
    FACE_NE = auto()
    FACE_E = auto()
    FACE_SE = auto()
    FACE_S = auto()
    FACE_SW = auto()
    FACE_W = auto()
    FACE_NW = auto()
    TURN = auto()
    WAIT = auto()
    HEAR_OUT = auto()
    WAIT_UNTIL = auto()
    SKIP = auto()
    TALK = auto()
    TAKE = auto()
    DROP = auto()
    PUT = auto()
    LOOK = auto()
    GO = auto()
    GO_ON = auto()
    FOLLOW = auto()
    LISTEN = auto()
    NOTEBOOK = auto()
    BOARD = auto()
    THEORIES = auto()
    LOG = auto()
    MAP = auto()
    ZOOM = auto()
    CONES = auto()
    LIVE = auto()
    PAUSE = auto()
    FASTER = auto()
    SLOWER = auto()
    NOTE = auto()
    SAVE = auto()
    QUIT = auto()
    HELP = auto()
    MINDS = auto()
    RELOAD = auto()


MOVES = {Action(f"move_{facing}"): facing for facing in Facing}
TURNS = {Action(f"face_{facing}"): facing for facing in Facing}
PACE_CHANGES = {Action.FASTER: 1, Action.SLOWER: -1}

# With Num Lock off, a numpad sends the arrows, Home, End and the page keys.
_COMPASS = {
    Facing.N: ("up", "k", "8"),
    Facing.NE: ("pageup", "u", "9"),
    Facing.E: ("right", "l", "6"),
    Facing.SE: ("pagedown", "n", "3"),
    Facing.S: ("down", "j", "2"),
    Facing.SW: ("end", "b", "1"),
    Facing.W: ("left", "h", "4"),
    Facing.NW: ("home", "y", "7"),
}
DEFAULT_KEYS: Mapping[Action, tuple[str, ...]] = {
    **{action: _COMPASS[facing] for action, facing in MOVES.items()},
    **{action: (f"shift+{_COMPASS[way][0]}", _COMPASS[way][1].upper()) for action, way in TURNS.items()},
    Action.TURN: ("c",),
    Action.WAIT: (".", "5", "center"),
    Action.HEAR_OUT: ("space",),
    Action.WAIT_UNTIL: ("z",),
    Action.SKIP: (">",),
    Action.TALK: ("t", "enter"),
    Action.TAKE: (",",),
    Action.DROP: ("d",),
    Action.PUT: ("P",),
    Action.LOOK: ("x",),
    Action.GO: ("g",),
    Action.GO_ON: ("tab",),
    Action.FOLLOW: ("f",),
    Action.LISTEN: ("s",),
    Action.BOARD: ("w", "f2"),
    Action.THEORIES: ("r",),
    Action.NOTEBOOK: ("i", "f3"),
    Action.LOG: ("m", "f4"),
    Action.MAP: ("M",),
    Action.ZOOM: ("Z",),
    Action.CONES: ("v",),
    Action.LIVE: ("a", "f12"),
    Action.PAUSE: ("p",),
    Action.FASTER: ("+", "="),
    Action.SLOWER: ("-",),
    Action.NOTE: ("!",),
    Action.SAVE: ("S",),
    Action.QUIT: ("Q",),
    Action.HELP: ("?", "f1"),
    Action.MINDS: ("D",),
    Action.RELOAD: ("R",),
}

SHIFTABLE = ("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "tab", "insert", "delete")
"""The named keys that Shift makes another key of."""

_LABELS = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn"}


@frozen(eq=False)
class Keymap:
    keys: Mapping[Action, tuple[str, ...]] = field(factory=lambda: DEFAULT_KEYS)

    def action(self, key: str) -> Action | None:
        return next((action for action, keys in self.keys.items() if key in keys), None)

    def direction(self, key: str) -> Facing | None:
        action = self.action(key)
        return MOVES.get(action) or TURNS.get(action) if action else None

    def rows_down(self, key: str) -> int:
        """The keys for north and south also move through a list."""
        direction = self.direction(key)
        return -1 if direction is Facing.N else 1 if direction is Facing.S else 0

    def first(self, action: Action) -> str:
        return self.keys[action][0]

    def advice(self, key: str) -> str:
        """What to say of a key that does nothing."""
        if key.isupper() and self.action(key.lower()):
            return f"{key} does nothing here, but {key.lower()} does. Is Caps Lock on?"
        if len(key) == 1 and key.isalpha() and not unicodedata.name(key, "").startswith("LATIN"):
            return f"{key} does nothing here. Switch your keyboard to a Latin layout."
        return f"That key does nothing here. Press {label(self.first(Action.HELP))} for help."

    @property
    def movement(self) -> str:
        """A short name for the keys that move."""
        keys = [self.first(action) for action in (Action.MOVE_N, Action.MOVE_W, Action.MOVE_S, Action.MOVE_E)]
        if keys == ["up", "left", "down", "right"]:
            return "arrows"
        return ("" if all(len(key) == 1 for key in keys) else "/").join(map(label, keys))


def label(key: str) -> str:
    """
    >>> label("t"), label("escape"), label("shift+up")
    ('t', 'Esc', 'Shift+Up')
    """
    return key if len(key) == 1 else "+".join(_LABELS.get(part, part.capitalize()) for part in key.split("+"))


def key_line(*offers: tuple[str, str]) -> Line:
    """Keys, each with what it does. One that starts with a space is a caption for several."""
    line: list[Span] = []
    for key, does in offers:
        shown, click = (key.strip(), "") if key.startswith(" ") else (label(key), key)
        line += [Span(shown, KEY, click), Span(f" {does}", QUIET, click), Span("  ")]
    return line[:-1]
