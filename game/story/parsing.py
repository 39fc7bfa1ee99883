"""From YAML to nodes.

PyYAML's own typing would read 14:30 as 870 and `no` as False, and would keep the last of two equal keys.
Here every scalar stays text until the schema says what it is.
"""

import re
from typing import Any

import yaml

from game.core.errors import Location, Problem, ReachError
from game.core.text import MAX_TEXT_BYTES, MEGABYTE
from game.story.nodes import Node, Pairs
from game.story.source import LimitError, SourceFile
from game.story.syntax import explain

MAX_NESTING = 64

_TOO_DEEP = f"nesting is deeper than the limit of {MAX_NESTING}"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("", "~", "null", "Null", "NULL")
_ODD_INDENT = re.compile(r"^ *+[\u00a0\u2000-\u200b\u3000][^\S\n]*+(?:- |[a-z_.]+:)", re.MULTILINE)
_ODD_GAP = re.compile(r"^([ -]*+[\w.]++:| *+-)\u00a0", re.MULTILINE)
_MERGE_KEY = "<<"
_CURLY_QUOTED_VALUE = re.compile(r"((?:[:,-] +|[\[,]))[“„]([^“”„]*)[”“](?= *(?:$|[,\]}]| #))")
_BLOCK_HEADER = re.compile(r"( *)[^#]*[:-] +[|>][-+\d]* *(#.*)?$")
_KEY_OR_DASH = re.compile(r" *(?:- +)*(?:[^\s:]+: +)?")
_CURLY_QUOTED = re.compile(r"“([^“”]*)”|‘([^‘’]*)’")


def parse(file: SourceFile, problems: list[Problem]) -> list[Node]:
    """The documents in a file. Raises ReachError if it is not YAML, or is past a limit."""
    lines = _as_typed(file.text)
    text = "\n".join(lines)
    if odd := _ODD_INDENT.search(text):
        where = Location(file.name, text.count("\n", 0, odd.start()) + 1)
        raise ReachError("this line is indented with a no-break or wide space; use plain spaces", where)
    composer = _Composer(file.name, lines, problems)
    try:
        for event in yaml.parse(text, Loader=_LOADER):
            composer.take(event)
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in (error.problem or ""):
            # The scanner reads ahead of the events, and can meet a limit of its own first.
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise LimitError(_TOO_DEEP, Location(file.name, line)) from None
        problem = explain(error, file.name, lines)
        raise ReachError(problem.message, problem.where) from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise ReachError("there is a control character here; remove it", Location(file.name, line)) from None
    problems += composer.stray_anchors.values()
    return [document for document in composer.documents if document.value is not None]


def _as_typed(text: str) -> list[str]:
    """The lines, less what an editor adds unseen. Curly quotes around a value become real ones."""
    text = re.sub("[\x85\u2028\u2029]", " ", text.replace("\ufeff", ""))
    text = _ODD_GAP.sub(r"\1 ", text) if "\u00a0" in text else text
    lines = [line.rstrip(" \t\u00a0") for line in text.split("\n")]
    if "“" not in text:
        return lines
    block_indent = None
    for number, line in enumerate(lines):
        indent = len(line) - len(line.lstrip(" -"))
        if block_indent is None or (line and indent <= block_indent):
            block_indent = indent if _BLOCK_HEADER.match(line[:300]) else None
            lines[number] = _requoted(line) if "“" in line else line
    return lines


def _requoted(line: str) -> str:
    def quoted(match: re.Match[str]) -> str:
        return match[1] + "'" + match[2].replace("'", "''") + "'"

    lead = _KEY_OR_DASH.match(line)
    start = lead.end() if lead else 0
    if line[start : start + 1] in ("{", "[") and not re.search(r"""[:,\[] *["']""", line):
        return _CURLY_QUOTED_VALUE.sub(quoted, line)
    whole = _CURLY_QUOTED_VALUE.match(line, len(line[:start].rstrip()) - 1)
    if whole and line[whole.end() :].lstrip()[:1] in ("", "#"):
        return line[: whole.start()] + quoted(whole) + line[whole.end() :]
    return line


class _Composer:
    """Builds from events, not by recursion, so that a limit is met before memory or the stack runs out."""

    def __init__(self, file: str, lines: list[str], problems: list[Problem]) -> None:
        self.documents: list[Node] = []
        self.stray_anchors: dict[str | None, Problem] = {}
        self._file, self._lines, self._problems = file, lines, problems
        self._open: list[tuple[yaml.CollectionStartEvent, Location, list[Node]]] = []
        self._anchors: dict[str | None, Node] = {}
        self._size = 0
        self._where = Location(file, 1)

    def take(self, event: Any) -> None:
        where = self._where
        if where.line != event.start_mark.line + 1:
            where = self._where = Location(self._file, event.start_mark.line + 1)
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, where)
            self._size += node.size
            self._add(node, event.anchor)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._open.append((event, where, []))
            self._check_limits(0, where)
        elif isinstance(event, yaml.CollectionEndEvent):
            start, where, children = self._open.pop()
            value = self._pairs(children) if isinstance(start, yaml.MappingStartEvent) else children
            size = 1 + sum(child.size for child in children)
            depth = 1 + max((child.depth for child in children), default=0)
            self._add(Node(value, where, size=size, depth=depth), start.anchor)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise ReachError(
                    f"no anchor is called '{event.anchor}'; quote text that begins with *", where
                )
            node = self._anchors[event.anchor]
            self.stray_anchors.pop(event.anchor, None)
            self._size += node.size
            self._check_limits(node.depth, where)
            self._add(node, None)

    def _check_limits(self, depth: int, where: Location) -> None:
        if len(self._open) + depth > MAX_NESTING:
            raise LimitError(_TOO_DEEP, where)
        if self._size > MAX_TEXT_BYTES:
            raise LimitError(f"aliases expand past the limit of {MAX_TEXT_BYTES // MEGABYTE} MB", where)

    def _add(self, node: Node, anchor: str | None) -> None:
        if anchor:
            self._anchors[anchor] = node
        (self._open[-1][2] if self._open else self.documents).append(node)

    def _scalar(self, event: Any, where: Location) -> Node:
        text: str = event.value
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            self._problems.append(Problem(where, "YAML reads a leading ! as a tag; put the text in quotes"))
        end = event.end_mark
        rest = self._lines[end.line][end.column : end.column + 600] if end.line < len(self._lines) else ""
        comment = rest if rest.lstrip().startswith("#") else ""
        if event.style:
            return Node(text, where, comment, event.style, len(text) + 1)
        if event.anchor:
            message = f"YAML drops '&{event.anchor}' as an anchor; put the text in quotes to keep it"
            self.stray_anchors[event.anchor] = Problem(where, message)
        if text in _NULLS:
            return Node(None, where, comment)
        if text[0] in "“‘" and (quoted := _CURLY_QUOTED.fullmatch(text)):
            return Node(quoted[1] or quoted[2] or "", where, style='"', size=len(text))
        return Node(text, where, comment, size=len(text) + 1)

    def _pairs(self, children: list[Node]) -> Pairs:
        written = list(zip(children[::2], children[1::2], strict=True))
        pairs = Pairs([(key, value) for key, value in written if key.value != _MERGE_KEY])
        for value in (value for key, value in written if key.value == _MERGE_KEY):
            for merged in value.value if isinstance(value.value, list) else [value]:
                if isinstance(merged.value, Pairs):
                    present = {str(key.value) for key, _ in pairs.items}
                    pairs.items += [item for item in merged.value.items if str(item[0].value) not in present]
                else:
                    self._problems.append(Problem(value.where, "only a mapping can be merged with <<"))
        return pairs
