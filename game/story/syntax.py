"""Putting YAML's complaints in terms of what the writer typed."""

import re
from collections.abc import Iterator

import yaml

from game.core.errors import Location, Problem

_VALUE = r"^[ -]*(?:[^\s:#{\[]+: +|- +)"
_UNCLOSED = "this quotation mark is never closed"
_CAUSES = (
    (r"^```", "this is the fence of a Markdown code block; delete it"),
    (r"^(<{7}|={7}|>{7})", "this is the mark of a merge conflict; keep one version and delete the marks"),
    (r"^ *\t|^ *-\t", "this line is indented with a tab; use spaces"),
    (
        _VALUE + r"""("[^"]*"|'[^']*') *[^\s#]""",
        "the text goes on after its closing quotation mark; put all of it in quotes of the other kind",
    ),
    (_VALUE + r"(\{\w+\}|\[[^\[\]]*\]) *[^\s#]", "text that begins with { or [ must be put in quotes"),
    (
        _VALUE + r"([@`%]|[*&][^:]* |[|>] *[^\s#+\d-]|[-?] \w.* \w)",
        "text that begins with this sign must be put in quotes",
    ),
    (r"^[ -]*\w+:[^\s:]", "put a space after the colon"),
    (r"[{\[].*\s#\S.*[}\]]", "a # here begins a comment; put the text in quotes"),
    (r"\{.*: [^\"'{}]*\w \{\w+\}", "inside braces, text with a placeholder must be put in quotes"),
    (r"\{.*: [^\"'{}]*\?", "inside braces, text with a question mark must be put in quotes"),
)
_COMPLAINTS = (
    # YAML's words, whether the fault is where the construct began, and the cause.
    ("quoted scalar.*escape", False, "in double quotes a backslash begins an escape; use single quotes"),
    ("quoted scalar", True, _UNCLOSED),
    ("simple key", True, "expected `key: value` here; is the colon missing?"),
    ("flow mapping.*expected ','", True, "this { is not closed, or a comma is missing"),
    ("flow sequence.*expected ','", True, "this [ is not closed, or a comma is missing"),
    (
        "mapping values are not",
        False,
        "a colon here starts a new key; put the text in quotes, or check the indentation",
    ),
    (
        "node content|any token",
        False,
        "a value here is missing, or begins with a sign; put such text in quotes",
    ),
    ("block", False, "the indentation here does not fit the lines above"),
    ("document start", False, "this line is indented less than the first one in the file"),
)


def explain(error: yaml.MarkedYAMLError, file: str, lines: list[str]) -> Problem:
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    numbers = [min(mark.line, len(lines) - 1) for mark in marks] or [0]
    number, cause = next(_causes(f"{error.context}: {error.problem}", numbers[0], numbers[-1], lines))
    return Problem(Location(file, number + 1), cause or f"not valid YAML: {error.problem}")


def _causes(complaint: str, noticed: int, began: int, lines: list[str]) -> Iterator[tuple[int, str]]:
    """The likeliest first. YAML notices an open bracket or a lost colon only on a later line."""
    if "quoted scalar" not in complaint:
        for number in (noticed, began) if re.search("flow|simple key", complaint) else (noticed,):
            yield from (
                (number, cause) for pattern, cause in _CAUSES if re.search(pattern, lines[number][:300])
            )
        if (opened := _open_quotation(lines, noticed)) is not None:
            yield opened, _UNCLOSED
    for words, at_start, cause in _COMPLAINTS:
        if re.search(words, complaint):
            yield began if at_start else noticed, cause
    yield noticed, ""


def _open_quotation(lines: list[str], noticed: int) -> int | None:
    """An open quotation runs on to the next quotation mark, which is where YAML gives up."""
    earlier = next((number for number in range(noticed - 1, -1, -1) if '"' in lines[number]), None)
    if earlier is None or '"' not in lines[noticed] or not re.search(r': +"[^"]*$', lines[earlier]):
        return None
    return earlier
