"""Cuts what a terminal sends into keys, clicks and pastes.

blessed names the keys but is not left to cut them: it would take Esc and a quick second key for one Alt
key, and it knows clicks and pastes only after questions that some terminals take a second not to answer.
"""

import re

from blessed import Terminal
from blessed.keyboard import get_keyboard_codes, get_keyboard_sequences, resolve_sequence

from game.ui.drivers import Click, Event, Paste

_TOKEN = re.compile(
    r"""
      \x1b\[200~ (?P<paste> .*? ) (?: \x1b\[201~ | \Z )
    | \x1b\[< (?P<button> \d{1,4} ) ; (?P<x> \d{1,5} ) ; (?P<y> \d{1,5} ) (?P<edge> [Mm] )
    | \x1b\[M (?P<old_mouse> ... )
    | (?P<reply> \x1b[\]P_] [^\x07\x1b]* (?: \x07 | \x1b\\ ) )
    | \x1b\[\[[A-E] | \x1b\[ \d+ \$ | \x1b\[ [0-?]* [ -/]* [@-~]? | \x1bO \d? [@-~]
    | \r\n | .
    """,
    re.DOTALL | re.VERBOSE,
)
_UNFINISHED = re.compile(r"\x1b(?:O|\[M.{0,2}|\[[0-?]*)?\Z", re.DOTALL)
_CONTROLS = {
    **dict.fromkeys(("\r", "\n", "\r\n"), "enter"),
    **dict.fromkeys(("\x7f", "\x08"), "backspace"),
    "\t": "tab",
    "\x1b": "escape",
    " ": "space",
}
# In terminfo, rxvt's are missing or have up and down the wrong way round.
_RXVT_TAILS = ("a", "b", "c", "d", "2$", "3$", "5$", "6$", "7$", "8$")
_RXVT_SHIFTED = ("up", "down", "right", "left", "insert", "delete", "pageup", "pagedown", "home", "end")
_BACK_TAB = "\x1b[Z"
_FIXED = {
    **_CONTROLS,
    **{f"\x1b[{tail}": f"shift+{name}" for tail, name in zip(_RXVT_TAILS, _RXVT_SHIFTED, strict=True)},
    _BACK_TAB: "shift+tab",
}
_RENAMED = {
    "pgup": "pageup",
    "pgdown": "pagedown",
    "sleft": "shift+left",
    "sright": "shift+right",
    "sup": "shift+up",
    "sdown": "shift+down",
    "begin": "center",
    "find": "home",
    "select": "end",
}
_WHEEL = {64: "wheel-up", 65: "wheel-down"}
_LEFT, _RIGHT = 0, 2


def mid_sequence(text: str) -> bool:
    return bool(_UNFINISHED.search(text[-32:]))


def mid_paste(text: str) -> bool:
    return text.rfind("\x1b[200~") > text.rfind("\x1b[201~")


class Decoder:
    def __init__(self, terminfo: Terminal) -> None:
        self._sequences, self._codes = get_keyboard_sequences(terminfo), get_keyboard_codes()
        self._back_tab = str(terminfo.kcbt) or _BACK_TAB

    def events(self, text: str) -> list[Event]:
        # The Linux console's would be cut into Esc and Tab.
        text = text.replace(self._back_tab, _BACK_TAB)
        return [event for token in _TOKEN.finditer(text) if (event := self._event(token)) is not None]

    def _event(self, token: re.Match[str]) -> Event | None:
        if token["paste"] is not None:
            return Paste(token["paste"])
        if token["edge"] == "m":
            # A button let go.
            return None
        if token["edge"]:
            return _mouse(int(token["button"]), int(token["x"]), int(token["y"]))
        if token["old_mouse"]:
            return _mouse(*(ord(character) - 32 for character in token["old_mouse"]))
        return None if token["reply"] else self._name(token[0])

    def _name(self, sequence: str) -> str:
        if sequence in _FIXED:
            return _FIXED[sequence]
        if len(sequence) == 1:
            return f"ctrl+{chr(ord(sequence) + 64).lower()}" if sequence < " " else sequence
        stroke = resolve_sequence(sequence, self._sequences, self._codes, final=True)
        if str(stroke) != sequence or not stroke.name:
            return "unknown"
        name = stroke.name.removeprefix("KEY_").removeprefix("KP_").lower()
        return "+".join(_RENAMED.get(part, part) for part in name.split("_"))


def _mouse(button: int, column: int, row: int) -> Event | None:
    if button in (_LEFT, _RIGHT):
        return Click((column - 1, row - 1), right=button == _RIGHT)
    return _WHEEL.get(button)
