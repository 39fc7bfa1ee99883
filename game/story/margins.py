"""Keeping a map whole when its first row is indented more than a later one.

YAML takes a block's margin from its first line. A row that starts further left ends the block, and one that
starts with a wall is then dropped as a comment.
"""

import re

_BLOCK = re.compile(
    r"^(?P<head>(?P<indent> *)rows *: +\|)(?P<tail>[-+]?(?:[ \t].*)?\n)"
    r"(?P<rows>(?:(?P=indent) .*(?:\n|\Z)|[ \t]*\n)+)",
    re.IGNORECASE | re.MULTILINE,
)
_REMARK = re.compile(r" *#(?=.*[^\W\d_]{2}).*[^#]")


def with_map_margin(text: str) -> str:
    """The text with the margin stated, if YAML would mistake it. Every line keeps its number."""
    return _BLOCK.sub(_with_margin, text)


def _with_margin(block: re.Match[str]) -> str:
    lines = block["rows"].split("\n")
    drawn = [line.rstrip() for line in lines if line.strip()]
    first = _indent(drawn[0]) if drawn else 0
    while drawn and _indent(drawn[-1]) < first and _REMARK.fullmatch(drawn[-1]):
        drawn.pop()
    margin = min(map(_indent, drawn), default=0)
    # A plain rectangle with a row out of line is a slip, and is reported as one.
    slipped = len({len(row.strip()) for row in drawn}) == 1 and not any(" " in row.strip() for row in drawn)
    if margin == first or slipped:
        return block[0]
    last = max(y for y, line in enumerate(lines) if line.rstrip() == drawn[-1])
    rows = [f"{block['indent']} {line[margin:]}" for line in lines[: last + 1]]
    remarks = [line.lstrip() for line in lines[last + 1 :]]
    return f"{block['head']}1{block['tail']}" + "\n".join([*rows, *remarks])


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
