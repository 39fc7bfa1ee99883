"""What a story states once and uses everywhere: its named times, and its people's true names.

They are put into its text as it is loaded, so no rule ever sees such a placeholder.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from attrs import Factory, frozen

from game.core.clock import Clock
from game.core.errors import Problem, unknown_name
from game.core.text import as_id, capitalised
from game.story.nodes import Node
from game.story.scalars import text_of
from game.story.times import NAME, OFFSETS, minute_meant, name_in, spoken

_TIME_FORMS = ("spoken", "oclock")
_NAME_FORMS = ("name", "short", "first", "last", "initial")
_PLACEHOLDER = re.compile(
    rf"\{{\{{|\{{\s*(?P<id>[^\s{{}}.]+?)(?:\.(?P<form>{NAME}))?(?P<offsets>{OFFSETS})\s*\}}"
)


@frozen
class Constants:
    times: Mapping[str, int] = Factory(dict)
    """Minutes since midnight."""
    names: Mapping[str, tuple[str, str]] = Factory(dict)
    """Each person's `name` and `short`, as written."""
    wording: Mapping[str, tuple[str, ...]] = Factory(dict)
    facts: Collection[str] = ()
    """The ids of the facts that the story declares."""

    def named_in(self, text: str) -> list[str]:
        """The people and times in a text's placeholders."""
        found = (as_id(match["id"] or "") for match in _PLACEHOLDER.finditer(text)) if "{" in text else ()
        return [name for name in found if name in self.times or name in self.names]

    def put_into(self, text: str, escaped: bool = False) -> str:
        """Fill in the times and names, and leave other placeholders. Raises ValueError.

        With `escaped`, braces in a value are doubled, for text that is filled again in play.
        """

        def replace(match: re.Match[str]) -> str:
            name, form = as_id(match["id"] or ""), match["form"] or ""
            if name in self.times:
                value = self._time(name + match["offsets"], form.lower())
            elif name in self.names and form and not match["offsets"]:
                value = self._name(name, form.lower())
            elif form.lower() in _NAME_FORMS and name not in self.names:
                raise ValueError(unknown_name("person", name, self.names))
            elif form.lower() in _TIME_FORMS:
                raise ValueError(unknown_name("time", name, self.times))
            else:
                return match[0]
            value = value.upper() if form.isupper() else capitalised(value) if form.istitle() else value
            return re.sub("[{}]", r"\g<0>\g<0>", value) if escaped else value

        return _PLACEHOLDER.sub(replace, text) if "{" in text else text

    def _time(self, written: str, form: str) -> str:
        minute = minute_meant(written, self.times)
        if not form:
            return Clock(minute).time_at(0)
        if form not in _TIME_FORMS:
            raise ValueError(unknown_name("form of a time", form, _TIME_FORMS))
        return spoken(minute, lambda key: self.wording[key][0], on_the_hour=form)

    def _name(self, alias: str, form: str) -> str:
        name, short = self.names[alias]
        words = name.split() or [alias]
        forms = {"name": name, "first": words[0], "last": words[-1], "initial": words[0][0]}
        if form == "short":
            # A `short` may name other people. Theirs are blanked, so that it cannot recurse for ever.
            others = {other: (full, "") for other, (full, _) in self.names.items()} if "{" in short else {}
            return Constants(self.times, others, self.wording).put_into(short) or words[0]
        if form not in forms:
            raise ValueError(unknown_name("form of a name", form, _NAME_FORMS))
        return forms[form]


def read_times(
    written: Mapping[str, Node], taken: Collection[str], problems: list[Problem], clock: Clock | None
) -> dict[str, int]:
    """Each named time, in minutes since midnight. One that is counted from a faulty time is just left out."""
    problems += _misnamed(written, taken)
    bases = {name: name_in(str(node.value)) for name, node in written.items()}
    try:
        order = list(TopologicalSorter({name: [base] for name, base in bases.items()}).static_order())
    except CycleError as error:
        circle = error.args[1][::-1]
        message = f"these times are counted from each other, in a circle: {' from '.join(circle[:9])}"
        problems.append(Problem(written[circle[0]].where, message))
        return {}
    times: dict[str, int] = {}
    for name in order:
        if name in written and (bases[name] in times or bases[name] not in written):
            try:
                known = times if bases[name] in times else dict.fromkeys(written.keys() - {name}, 0)
                times[name] = minute_meant(text_of(written[name]), known, clock)
            except ValueError as error:
                problems.append(Problem(written[name].where, str(error)))
    return times


def _misnamed(written: Mapping[str, Node], taken: Collection[str]) -> Iterator[Problem]:
    for name, node in written.items():
        if not re.fullmatch(NAME, name):
            yield Problem(
                node.where, f"'{name[:60]}' cannot name a time; use a letter, then letters, digits or _"
            )
        elif name in taken:
            yield Problem(
                node.where, f"'{name}' cannot name a time, since {{{name}}} already has a meaning in text"
            )
