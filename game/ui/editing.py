"""A line of text as it is typed."""

from game.core.text import printable
from game.ui.drivers import Input, Paste

_LONGEST = 2000


def edited(text: str, event: Input) -> str:
    match event:
        case "backspace":
            return text[:-1]
        case "ctrl+u":
            return ""
        case "ctrl+w":
            return text[: text.rstrip().rfind(" ") + 1]
        case "space":
            text += " "
        case Paste():
            text += " ".join(event.text.split())
        case str() if len(event) == 1:
            text += event
    return printable(text[:_LONGEST])
