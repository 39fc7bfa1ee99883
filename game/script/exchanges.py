"""The lines of a script that are said in a conversation. Each function raises ValueError."""

import re
from collections.abc import Callable

from game.core.errors import unknown_name
from game.core.text import as_id
from game.protocol import commands
from game.protocol.commands import Command
from game.script.words import Words

_ACCUSATION = re.compile(r"(?P<person>.+?) of (?:taking )?(?P<item>.+?)(?: with (?P<evidence>.+))?")


def ask(words: Words) -> Command:
    question = words.name("`about`, `where`, `seen`, `who` or `source`")
    if question not in _QUESTIONS:
        raise ValueError(unknown_name("question", question, _QUESTIONS))
    return _QUESTIONS[question](words)


def tell(words: Words) -> Command:
    if words.skip("where"):
        return commands.TellWhere(*_and_time(words, "the person"))
    if words.peek(1) and words.skip("theory"):
        return commands.TellTheory(words.name("the question"))
    if words.peek(1) and words.skip("about"):
        return commands.TellAbout(words.rest("the thing").lower())
    if words.skip("seen"):
        return commands.TellSeen(*_at_time(words, "the zone"))
    if words.peek(1) and words.skip("took"):
        return commands.TellTook(words.name("the person"), words.rest("the thing").lower())
    return commands.Tell(words.name("the fact"))


def lie(words: Words) -> Command:
    if words.skip("where"):
        person, (zone, time) = words.name("the person"), _and_time(words, "the zone")
        return commands.LieWhere(person, zone, *(time.split(" until ", 1) if time else ()))
    if words.peek(1) and words.skip("took"):
        return commands.LieTook(words.name("the person"), words.rest("the thing").lower())
    return commands.Lie(words.name("the fact"))


def confront(words: Words) -> Command:
    evidence, _, shown = words.rest("the evidence").lower().partition(" with ")
    return commands.Confront(evidence, as_id(shown) if shown else None)


def accuse(words: Words) -> Command:
    parts = _ACCUSATION.fullmatch(words.rest("the person").lower())
    if parts is None:
        raise ValueError("expected `accuse PERSON of ITEM`, and then `with BELIEF...` if you like")
    named = parts["evidence"] and [as_id(name) for name in parts["evidence"].replace(",", " ").split()]
    evidence = None if named is None else tuple(name for name in named if name not in ("and", "nothing"))
    return commands.Accuse(parts["person"], parts["item"], evidence)


def _and_time(words: Words, wanted: str) -> tuple[str, str | None]:
    """A name, and whatever follows its last `at`."""
    text = words.rest(wanted).lower()
    if text.endswith(" at") or text.startswith("at "):
        raise ValueError(f"{'the time' if text.endswith(' at') else wanted} is missing")
    name, at, time = text.rpartition(" at ")
    return (as_id(name), time) if at else (as_id(text), None)


def _at_time(words: Words, wanted: str) -> tuple[str, str]:
    if words.peek(1):
        words.skip("in")
    name, time = _and_time(words, wanted)
    if time is None:
        raise ValueError(f"expected `at` and a time after {wanted}, such as `at 14:30`")
    return name, time


def _forget(words: Words) -> Command:
    words.skip("at")
    return commands.AskForget(words.rest("the time"))


def _carry(words: Words) -> Command:
    item, to, destination = words.rest("the thing").lower().partition(" to ")
    if not to:
        raise ValueError("expected `ask carry ITEM to PERSON`, or `to OBJECT`")
    return commands.AskCarry(item, destination)


def _topic(words: Words) -> str:
    return words.rest("whom or what to ask about").lower()


_QUESTIONS: dict[str, Callable[[Words], Command]] = {
    "about": lambda words: commands.AskAbout(_topic(words)),
    "where": lambda words: commands.AskWhere(*_and_time(words, "the person")),
    "seen": lambda words: commands.AskSeen(*_at_time(words, "the zone")),
    "who": lambda words: commands.AskWho(_topic(words)),
    "source": lambda words: commands.AskSource(_topic(words)),
    "pockets": lambda words: commands.AskPockets(),
    "back": lambda words: commands.AskBack(*_at_time(words, "the zone")),
    "forget": _forget,
    "go": lambda words: commands.AskGo(words.rest("the zone").lower()),
    "follow": lambda words: commands.AskFollow(),
    "carry": _carry,
    "for": lambda words: commands.AskFor(words.rest("the thing").lower()),
}
