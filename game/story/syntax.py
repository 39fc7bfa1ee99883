"""Putting YAML's complaints in terms of what the writer typed."""

import re

import yaml

from game.core.errors import Location, Problem

_VALUE = r"^[ -]*(?:[^\s:#{\[]+: +|- +)"
_CAUSES = (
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


def explain(error: yaml.MarkedYAMLError, file: str, lines: list[str]) -> Problem:
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    numbers = [min(mark.line, len(lines) - 1) for mark in marks] or [0]
    problem, context = error.problem or "", error.context or ""

    def at(number: int, cause: str) -> Problem:
        return Problem(Location(file, number + 1), cause)

    if "quoted scalar" in context and "escape" in problem:
        return at(
            numbers[0], "in double quotes a backslash begins an escape; write \\\\ or use single quotes"
        )
    if "quoted scalar" in context:
        return at(numbers[-1], "this quotation mark is never closed")
    # YAML notices an open bracket, a lost colon or an open quotation only on a later line.
    began_earlier = "flow" in context or "simple key" in context
    for number in numbers if began_earlier else numbers[:1]:
        for pattern, cause in _CAUSES:
            if re.search(pattern, lines[number][:300]):
                return at(number, cause)
    if (opened := _open_quotation(lines, numbers[0])) is not None:
        return at(opened, "this quotation mark is never closed")
    if "simple key" in context:
        return at(numbers[-1], "expected `key: value` here; is the colon missing?")
    if "flow" in context and "expected ','" in problem:
        return at(
            numbers[-1], f"this {'{' if 'mapping' in context else '['} is not closed, or a comma is missing"
        )
    if "mapping values are not allowed" in problem:
        return at(
            numbers[0], "a colon here starts a new key; put the text in quotes, or check the indentation"
        )
    if "block" in context:
        return at(
            numbers[0], f"the indentation here does not fit the block that begins on line {numbers[-1] + 1}"
        )
    return at(numbers[0], f"not valid YAML: {problem}")


def _open_quotation(lines: list[str], noticed: int) -> int | None:
    """An open quotation runs on to the next quotation mark, which is where YAML gives up."""
    earlier = next((number for number in range(noticed - 1, -1, -1) if '"' in lines[number]), None)
    if earlier is None or '"' not in lines[noticed] or not re.search(r': +"[^"]*$', lines[earlier]):
        return None
    return earlier
