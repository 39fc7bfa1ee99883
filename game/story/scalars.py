"""Reading single values. Each function raises ValueError with a message for the writer."""

import re
from itertools import pairwise

from game.core.errors import Location
from game.core.text import as_id, printable, straighten_quotes
from game.knowledge import KnowledgeConfidence
from game.story.nodes import Node
from game.story.source import LimitError
from game.story.station import MAX_MAP_SIDE

_TRUTHS = dict.fromkeys(("true", "yes", "on", "y"), True) | dict.fromkeys(("false", "no", "off", "n"), False)
_ID = re.compile(r"[^\s\"'{}\[\],#:<>&\\/\ufffd]+")
_SENTENCE_ENDS = ".?!\"'”’)…。"


def text_of(node: Node) -> str:
    if node.value is None:
        raise ValueError("there is no value here; put text in quotes if it begins with #")
    if not isinstance(node.value, str):
        raise ValueError(
            "expected one value here; put text in quotes if it begins with { or [, or holds ': '"
        )
    return printable(node.value)


def words(node: Node, sentences: bool = False) -> str:
    """Text for the screen, unless a # seems to have cut it short."""
    text = text_of(node).strip()
    comment = "" if node.style else node.rest_of_line
    glued = re.match(r" #[^\s#]|\s+#\d| # \d", comment)
    mid_sentence = sentences and comment.startswith(" #") and text[-1:] not in _SENTENCE_ENDS
    if glued or mid_sentence:
        raise ValueError(
            f"YAML drops '{comment.strip()[:30]}' as a comment; put the text in quotes to keep its #"
        )
    if not text:
        raise ValueError("this text is empty")
    return text


def identifier(node: Node) -> str:
    text = as_id(text_of(node))
    if not _ID.fullmatch(text):
        raise ValueError(f"'{text[:60]}' is not an id; use letters, digits and _, with no spaces")
    return text


def is_truth(text: str) -> bool:
    return text.strip().lower() in _TRUTHS


def truth(node: Node) -> bool:
    text = text_of(node).strip().lower()
    if text not in _TRUTHS:
        raise ValueError(f"expected true or false, not '{text[:60]}'")
    return _TRUTHS[text]


def integer(node: Node) -> int:
    text = text_of(node).strip().replace("−", "-")
    if not re.fullmatch(r"[+-]?\d{1,9}(\.0+)?", text):
        raise ValueError(f"expected a whole number of up to nine digits, not '{text[:60]}'")
    return int(text.partition(".")[0])


def integers(node: Node, example: str) -> tuple[int, ...]:
    """From `[3, 4]` or `3,4`."""
    parts = node.value
    if isinstance(parts, str):
        parts = [Node(part, node.where) for part in parts.strip("()[] ").split(",")]
    if not isinstance(parts, list) or len(parts) != example.count(",") + 1:
        raise ValueError(f"expected {example}")
    return tuple(map(integer, parts))


def rectangle(node: Node) -> tuple[int, ...]:
    x1, y1, x2, y2 = integers(node, "[x1, y1, x2, y2]")
    if not (0 <= x1 <= x2 and 0 <= y1 <= y2):
        raise ValueError("a rect is [x1, y1, x2, y2], from its top left to its bottom right")
    return x1, y1, x2, y2


def below_direct(level: KnowledgeConfidence) -> KnowledgeConfidence:
    if level is KnowledgeConfidence.DIRECT:
        raise ValueError("'direct' only ever means in sight now; use suspects, knows_of or knows_details")
    return level


def repeat(node: Node) -> int | None:
    text = text_of(node).strip().lower()
    if text in _TRUTHS:
        return 0 if _TRUTHS[text] else None
    if not text.isdecimal():
        raise ValueError(f"expected true, false or a number of ticks, not '{text[:60]}'")
    return integer(node)


def glyph(node: Node) -> str:
    from wcwidth import wcswidth  # Slow to import, and not needed for a cached story.

    text = "~" if node.value is None else text_of(node)
    if len(text) != 1 or wcswidth(text) != 1:
        raise ValueError(f"expected one character, one column wide, not '{text[:20]}'")
    return text


def colour(node: Node) -> str:
    text = text_of(node).strip().lower()
    if not re.fullmatch("#[0-9a-f]{6}", text):
        raise ValueError(f"expected a colour such as \"#a0805a\", not '{text[:20]}'")
    return text


def map_rows(node: Node) -> list[Node]:
    """Each row with its own line. Blank lines are dropped, unless they could be a row of void."""
    if node.style == ">":
        raise ValueError("`>` joins the rows into one; write `rows: |`")
    if isinstance(node.value, list):
        written = [(text_of(row), row.where.line) for row in node.value]
    else:
        first = node.where.line + (node.style == "|")
        written = [(row, first + y) for y, row in enumerate(text_of(node).split("\n"))]
    drawn = [y for y, (row, _) in enumerate(written) if row.strip()]
    if not drawn:
        raise ValueError("the map is empty")
    written = [(straighten_quotes(row).rstrip(), line) for row, line in written[drawn[0] : drawn[-1] + 1]]
    double_spaced = all(below - above > 1 for above, below in pairwise(drawn))
    if double_spaced or not any(" " in row for row, _ in written):
        written = [(row, line) for row, line in written if row]
    if max(len(written), *(len(row) for row, _ in written)) > MAX_MAP_SIDE:
        raise LimitError(f"the map is larger than the limit of {MAX_MAP_SIDE}x{MAX_MAP_SIDE}", node.where)
    after = node.rest_of_line.strip()
    if node.style == "|" and len(after) == len(written[0][0]) and " " not in after:
        line = written[-1][1] + 1
        raise ValueError(
            f"the row on line {line} is indented less than the first, so YAML drops it as a comment; "
            "line them up, or write `rows: |2` if that is the map's shape"
        )
    return [Node(row, Location(node.where.file, line)) for row, line in written]
