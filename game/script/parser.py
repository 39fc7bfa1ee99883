"""From a script's text to its statements. Names are checked later, against the story."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.core.errors import Location, ReachError, unknown_name
from game.core.text import printable, read_text
from game.protocol import commands
from game.protocol.case_number import parse_case_number
from game.protocol.snapshot import COLOURS
from game.script import exchanges, statements
from game.script.statements import Action, Expectation, Script, Statement
from game.script.theory_words import read_theory
from game.script.words import Words
from game.store.envelope import is_save
from game.story.overrides import parse_setting

DEFAULT_PATIENCE = 3000
"""Ticks after which a `wait for` fails."""

_HEADER = ("story", "as", "seed", "set", "case")
_BELIEF_FORMS = {
    "carries": "ITEM",
    "misses": "ITEM",
    "places": "PERSON in ZONE at TIME",
    "believes": "PERSON took|gave|put ITEM",
    "blames": "PERSON for ITEM",
    "accused": "PERSON",
}
"""The tests that can be asked of anyone's mind. Capitals stand for a name."""
_NAMING_TESTS = ("sees", "remembers", "contradicted", "line", "option")
_TESTS = (*_NAMING_TESTS, "colour", "text", "knows", "ending", "talking", *_BELIEF_FORMS)


def read_script(path: Path) -> Script:
    if is_save(path):
        raise ReachError(
            "this is a save, not a script; `reach run --load` goes on from one", Location(str(path))
        )
    if path.suffix.lower() in (".yaml", ".yml"):
        raise ReachError("this is a story, not a script; name it with --story", Location(str(path)))
    return parse_script(read_text(path), str(path), path.parent)


def parse_script(text: str, name: str = "<script>", folder: Path = Path()) -> Script:
    header: dict[str, Any] = {}
    parsed: list[Statement] = []
    for number, line in enumerate(text.split("\n"), 1):
        where = Location(name, number)
        try:
            words = Words(printable(line))
            if words.peek() in _HEADER:
                if parsed:
                    raise ValueError(f"`{words.peek()}` belongs at the top, before any command")
                header |= _header(words, folder, where, header)
            elif words:
                parsed.append(Statement(_action(words), where, words.text))
            words.finish()
        except ValueError as error:
            raise ReachError(str(error), where) from None
    return Script(name, tuple(parsed), **header)


def _header(words: Words, folder: Path, where: Location, so_far: dict[str, Any]) -> dict[str, Any]:
    key = words.name("the header")
    if {"as": "character"}.get(key, key) in so_far:
        raise ValueError(f"`{key}` is given twice")
    if key == "set":
        return {"tuning": (*so_far.get("tuning", ()), parse_setting(words.rest("KEY=VALUE")))}
    if key in ("story", "case") and so_far.keys() & {"story", "case"}:
        raise ValueError("a script has a `story` or a `case`, and not both")
    if key == "case":
        return {"case": parse_case_number(words.word("the number"))}
    if key == "story":
        return {"story": folder / words.path(), "story_at": where}
    if key == "as":
        return {"character": words.name("the character"), "character_at": where}
    return {"seed": words.seed()}


def _action(words: Words) -> Action:
    verb = words.name("the command")
    if verb not in _VERBS:
        raise ValueError(unknown_name("command", verb, [*_VERBS, *_HEADER]))
    return _VERBS[verb](words)


def _wait(words: Words) -> Action:
    if words.skip("until"):
        return statements.WaitUntil(words.rest("the time"))
    return _wait_for(words, listening=False) if words.skip("for") else commands.Wait(words.count(1))


def _listen(words: Words) -> Action:
    if words.skip("for"):
        return _wait_for(words, listening=True)
    return commands.Listen(words.count(commands.Listen().ticks))


def _wait_for(words: Words, listening: bool) -> Action:
    within = words.take_last("within")
    return statements.WaitFor(_expectation(words), DEFAULT_PATIENCE if within is None else within, listening)


def _go(words: Words) -> Action:
    ticks = words.take_last("for")
    words.skip("to")
    target = words.tile() or words.rest("the place, person or object").lower()
    return commands.Go(target) if ticks is None else commands.Go(target, ticks)


def _follow(words: Words) -> Action:
    person = words.name("the person")
    return commands.Follow(person, words.count(commands.Follow(person).ticks))


def _named(build: Callable[[str], Action], wanted: str) -> Callable[[Words], Action]:
    return lambda words: build(words.rest(wanted).lower())


def _put(words: Words) -> Action:
    item, into, thing = words.rest("the thing").lower().partition(" in ")
    if not into:
        raise ValueError("expected `put ITEM in OBJECT`")
    return commands.Put(item, thing)


def _talk(words: Words) -> Action:
    if words.peek(1):
        words.skip("to", "with")
    return commands.Talk(words.rest("the person").lower())


def _show(words: Words) -> Action:
    item = words.rest("the thing").lower()
    return commands.ShowPockets() if item == "pockets" else commands.Show(item)


def _stage(words: Words) -> Action:
    verb = words.name("`place`, `teach` or `remove`")
    if verb not in ("place", "teach", "remove"):
        raise ValueError(unknown_name("stage command", verb, ("place", "teach", "remove")))
    person = words.name("the person")
    if verb == "teach":
        return commands.StageTeach(person, words.name("the fact"), words.level())
    if verb == "remove":
        return commands.StageRemove(person)
    tile = words.tile()
    if tile is None:
        raise ValueError("expected a position such as 12,4")
    return commands.StagePlace(person, tile, words.facing() if words else None)


def _expectation(words: Words) -> Expectation:
    negated = words.skip("not")
    if words.peek(1) == "knows" and words.peek() not in _TESTS:
        who = words.name("the person")
        words.skip("knows")
        return Expectation("knows", (who, *_fact_and_level(words)), negated)
    if words.peek(1) in _BELIEF_FORMS and words.peek() not in _TESTS:
        who, test = words.name("the person"), words.name("what to expect")
        return Expectation(test, (who, *_by_form(test, words)), negated)
    test = words.name("what to expect")
    test = "colour" if test == "color" else test
    if test not in _TESTS:
        raise ValueError(unknown_name("expectation", test, _TESTS))
    return Expectation(test, _arguments(test, words), negated)


def _arguments(test: str, words: Words) -> tuple[str, ...]:
    if test == "knows":
        return ("", *_fact_and_level(words))
    if test in _BELIEF_FORMS:
        return "", *_by_form(test, words)
    if test == "text":
        return (words.rest("the text"),)
    if test == "colour":
        person, colour = words.name("the person"), words.name("the colour")
        if colour not in COLOURS:
            raise ValueError(unknown_name("colour", colour, COLOURS))
        return person, colour
    return (words.rest("the name").lower(),) if words or test in _NAMING_TESTS else ("",)


def _by_form(test: str, words: Words) -> tuple[str, ...]:
    """The names, and any choice of word, in order. A time may be left out."""
    form = _BELIEF_FORMS[test]
    pattern = re.sub(r"\w+\|\S+", r"(\g<0>)", form).replace(" at TIME", "(?: at TIME)?")
    parts = re.fullmatch(re.sub("[A-Z]+", "(.+?)", pattern), words.rest(f"`{form}`").lower())
    if parts is None:
        raise ValueError(f"expected `{test} {form}`")
    return parts.groups("")


def _fact_and_level(words: Words) -> tuple[str, str]:
    return words.name("the fact"), words.level() if words else "suspects"


_VERBS: dict[str, Callable[[Words], Action]] = {
    "move": lambda words: statements.Repeat(commands.Move(words.facing()), words.count(1)),
    "face": lambda words: commands.Face(words.facing()),
    "wait": _wait,
    "linger": lambda words: commands.Linger(words.count(1)),
    "listen": _listen,
    "go": _go,
    "follow": _follow,
    "use": _named(commands.Use, "the object"),
    "take": _named(commands.Take, "the thing"),
    "drop": _named(commands.Drop, "the thing"),
    "put": _put,
    "give": _named(commands.Give, "the thing"),
    "show": _show,
    "talk": _talk,
    "say": _named(commands.Say, "the line"),
    "probe": _named(commands.Probe, "the line"),
    "leave": lambda words: commands.Leave(),
    "shrug": lambda words: commands.Shrug(),
    "ask": exchanges.ask,
    "tell": exchanges.tell,
    "lie": exchanges.lie,
    "accuse": exchanges.accuse,
    "confront": exchanges.confront,
    "theory": read_theory,
    "note": lambda words: commands.Note(words.rest("the note")),
    "save": lambda words: statements.SaveTo(words.path()),
    "screen": lambda words: statements.ShowScreen(),
    "screenshot": lambda words: statements.Screenshot(words.path()),
    "stage": _stage,
    "expect": lambda words: statements.Expect(_expectation(words)),
}
