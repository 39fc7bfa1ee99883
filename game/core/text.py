"""Text as people really save and type it."""

import codecs
import re
import unicodedata
from collections.abc import Iterable
from enum import Enum
from functools import cache
from pathlib import Path
from typing import TypeVar

from game.core.errors import Location, ReachError, unknown_name
from game.core.geometry import Facing

E = TypeVar("E", bound=Enum)

MEGABYTE = 1024 * 1024
MAX_TEXT_BYTES = 16 * MEGABYTE

# UTF-32 goes first: its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_OPENERS = "([\"'“‘„«¿¡*_"
# A quoted question does not end the sentence that quotes it: "Who?" the man asks.
_SENTENCE_END = re.compile(r"""(?:\.[)\]"'”’»]*\s+|[?!][)\]]*\s+|\n\s*)\Z""")
_ABBREVIATION = re.compile(r"\b(?:e\.g|i\.e|a\.k\.a|cf|vs|viz|esp|incl|approx)\. +\Z", re.IGNORECASE)
_CURLY_QUOTES = str.maketrans("“”„‘’", '"""\'\'')


def read_text(path: Path) -> str:
    where = Location(str(path))
    try:
        with path.open("rb") as file:
            return decode(file.read(MAX_TEXT_BYTES + 1), str(path))
    except FileNotFoundError:
        raise ReachError("no such file", where) from None
    except OSError as error:
        raise ReachError(f"cannot read it: {error.strerror}", where) from None


def decode(raw: bytes, file: str) -> str:
    """UTF-8, or UTF-16 or 32 with a byte-order mark, as NFC text with plain line ends."""
    if len(raw) > MAX_TEXT_BYTES:
        raise ReachError(f"larger than the limit of {MAX_TEXT_BYTES // MEGABYTE} MB", Location(file))
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if raw.startswith(mark)), "utf-8-sig")
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        where = Location(file, raw.count(b"\n", 0, error.start) + 1)
        raise ReachError("this is not UTF-8 text; save the file as UTF-8", where) from None
    if "\0" in text:
        raise ReachError(
            "this is not text, or is UTF-16 with no byte-order mark; save it as UTF-8", Location(file)
        )
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def printable(text: str) -> str:
    """The text with nothing left in it that a terminal would obey. Line ends stay."""
    return _UNPRINTABLE.sub("\ufffd", text.replace("\t", " "))


def straighten_quotes(text: str) -> str:
    return text.translate(_CURLY_QUOTES)


def as_id(text: str) -> str:
    """Ids are compared without regard to case."""
    return unicodedata.normalize("NFC", text).strip().lower()


def squash(word: str) -> str:
    """What `KnowsOf`, `Knows Of` and `knows_of` have in common."""
    return re.sub(r"[\s_-]", "", word).lower()


@cache
def _spellings(kind: type[E]) -> dict[str, E]:
    spellings = {squash(member.name): member for member in kind}
    return spellings | {squash(member.word): member for member in kind if isinstance(member, Facing)}


def find_member(kind: type[E], word: str) -> E | None:
    return _spellings(kind).get(squash(word))


def parse_member(kind: type[E], word: str, called: str) -> E:
    """An enum's member by any spelling of its name. Raises ValueError."""
    member = find_member(kind, word)
    if member is None:
        raise ValueError(unknown_name(called, word, (member.name.lower() for member in kind)))
    return member


def without_article(name: str) -> str:
    return re.sub("^(an?|the) ", "", name, flags=re.IGNORECASE)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, looks past a bracket or a quote, and leaves the rest alone.

    >>> capitalised("(said in B-7)")
    '(Said in B-7)'
    """
    first = len(text) - len(text.lstrip(_OPENERS))
    return text[:first] + text[first : first + 1].title() + text[first + 1 :]


def starts_sentence(before: str) -> bool:
    """Whether a word that follows this text is the first of a sentence."""
    before = before.rstrip(_OPENERS)
    return not before.strip() or bool(_SENTENCE_END.search(before) and not _ABBREVIATION.search(before))


def listed(words: Iterable[str]) -> str:
    """
    >>> listed(["salt", "ore", "ice"])
    'salt, ore and ice'
    """
    *most, last = list(words) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
