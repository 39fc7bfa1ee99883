"""Reading the words of one line of a script. Every method raises ValueError with a message for its author."""

import re
from pathlib import Path

from game.core.clock import MAX_TICKS
from game.core.dice import parse_seed
from game.core.geometry import Facing, Position
from game.core.text import as_id, find_member, parse_member
from game.knowledge import KnowledgeConfidence
from game.story.scalars import below_direct

_QUOTED = (
    r'"(?P<straight>(?:\\.|[^"\\])*)"|[“„](?P<curly>[^”“]*)[”“]'
    r"|\'(?P<single>[^\']*)\'(?!\S)|‘(?P<light>[^’]*)’(?!\S)"
)
_TOKEN = re.compile(rf'\s*(?:(?P<comment>#.*)|{_QUOTED}|(?P<bare>[^\s"“„#][^\s#]*)|(?P<stray>\S))')
_ESCAPE = re.compile(r'\\(["\\])')
_TILE = re.compile(r"[\[(]?\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*[\])]?")


def quoted(text: str) -> str:
    """As a script would write it."""
    return '"' + re.sub(r'(["\\])', r"\\\1", " ".join(text.splitlines())) + '"'


class Words:
    def __init__(self, line: str) -> None:
        self._words: list[str] = []
        # A transcript prints each command after a prompt.
        line, end = line.strip().removeprefix(">"), 0
        for token in _TOKEN.finditer(line):
            kind = token.lastgroup or ""
            if kind == "comment":
                break
            if kind == "stray":
                raise ValueError("this quotation mark is never closed")
            self._words.append(_ESCAPE.sub(r"\1", token[kind]) if kind == "straight" else token[kind])
            end = token.end()
        self.text = line[:end].strip()

    def __bool__(self) -> bool:
        return bool(self._words)

    def peek(self, ahead: int = 0) -> str:
        return self._words[ahead].lower() if ahead < len(self._words) else ""

    def skip(self, *keywords: str) -> bool:
        found = self.peek() in keywords
        if found:
            self._words.pop(0)
        return found

    def word(self, wanted: str) -> str:
        if not self._words:
            raise ValueError(f"{wanted} is missing")
        return self._words.pop(0)

    def name(self, wanted: str) -> str:
        return as_id(self.word(wanted))

    def rest(self, wanted: str) -> str:
        text = " ".join([self.word(wanted), *self._words])
        self._words.clear()
        return text

    def path(self) -> Path:
        text = self.rest("the path")
        if not text:
            raise ValueError("the path is empty")
        return Path(text)

    def take_last(self, keyword: str) -> int | None:
        """A closing `keyword N`."""
        if len(self._words) < 2 or self._words[-2].lower() != keyword:
            return None
        number = _count(self._words.pop())
        self._words.pop()
        return number

    def count(self, default: int) -> int:
        return _count(self._words.pop(0)) if self._words else default

    def seed(self) -> int:
        return parse_seed(self.word("the seed"))

    def facing(self) -> Facing:
        word = self.word("the direction")
        if find_member(Facing, word + self.peek()) and self._words:
            word += self._words.pop(0)
        return parse_member(Facing, word, "direction")

    def tile(self) -> Position | None:
        for length in (1, 2, 3):
            if match := _TILE.fullmatch(" ".join(self._words[:length])):
                del self._words[:length]
                return int(match[1]), int(match[2])
        return None

    def level(self) -> str:
        return below_direct(parse_member(KnowledgeConfidence, self.rest("the level"), "level")).name.lower()

    def finish(self) -> None:
        if self._words:
            raise ValueError(f"did not expect '{' '.join(self._words)[:60]}' here")


def _count(word: str) -> int:
    if not re.fullmatch(r"[0-9]+", word):
        raise ValueError(f"expected a whole number, not '{word[:30]}'")
    if len(word) > 9 or int(word) > MAX_TICKS:
        raise ValueError(f"that is past the limit of {MAX_TICKS:,} ticks in one run")
    return int(word)
