"""Which key says what. An option keeps its key for as long as it is on offer."""

from collections import Counter
from collections.abc import Sequence

from attrs import define, field, frozen

from game.protocol.commands import Accuse
from game.protocol.snapshot import Option, Tone, commands_in
from game.ui.text import width_of

PAGE = 6
"""How many rows of options a page has."""

_DIGITS = "123456789"
_HEADING_KEYS = "67890"
_BESIDE_HEADINGS = len(_DIGITS) - len(_HEADING_KEYS) + 1
_EVERYDAY_HEADINGS = 3
"""Asking, telling and lying, which keep their keys ahead of accusing."""
_THE_REST = "Something else"
_KEPT_FREE = ""
_SHORT = 34
"""Options as short as this go two to a row."""

Name = tuple[str, int]
"""An option's label, and how many before it have the same."""


@frozen
class Offer:
    key: str
    option: Option
    context: str = ""
    """The headings that it is under, when it is shown away from them."""


@frozen
class Sheet:
    pages: tuple[tuple[Offer, ...], ...]
    headings: tuple[Offer, ...] = ()
    """They share one row, under every page."""
    paired: bool = False
    climax: bool = False


@define
class Numbering:
    """Written lines take the low numbers. Headings take the high ones, and keep them from talk to talk."""

    _slots: dict[tuple[str, ...], list[Name | None]] = field(factory=dict)
    _heading_order: list[str] = field(factory=list)
    _has_lines: bool = False
    _can_confront: bool = False

    def start_afresh(self) -> None:
        self._slots.clear()

    def top(self, options: Sequence[Option], *, under_threat: bool = False) -> Sheet:
        if answers := [option for option in options if option.answers]:
            # A question comes before everything, even a decision that was waiting to be made.
            rest = Option(_THE_REST, options=tuple(option for option in options if not option.answers))
            offers = tuple(Offer(key, one) for key, one in zip(_DIGITS, answers, strict=False))
            return Sheet((offers,), (Offer("0", rest),), climax=True)
        lines = [option for option in options if not option.options]
        headings = {option.label: option for option in options if option.options}
        self._has_lines |= bool(lines)
        for heading in headings.values():
            self._give_a_place(heading)
        if any(line.tone is Tone.DECISION for line in lines):
            aside = [one for one in lines if one.asked or (under_threat and one.tone is not Tone.DECISION)]
            rest = Option(_THE_REST, options=(*headings.values(), *aside))
            pages = self._pages((), [line for line in lines if line not in aside], PAGE)
            return Sheet(pages, (Offer("0", rest),) if rest.options else (), climax=True)
        ordered = [headings.get(label) for label in self._heading_order]
        if not self._has_lines and len(ordered) <= len(_DIGITS):
            offers = tuple(Offer(key, one) for key, one in zip(_DIGITS, ordered, strict=False) if one)
            return Sheet((offers,), paired=sum(map(bool, ordered)) > PAGE)
        if len(ordered) > len(_HEADING_KEYS):
            ordered = _with_the_rest_put_away(ordered)
        row = (Offer(key, one) for key, one in zip(_HEADING_KEYS, ordered, strict=False) if one)
        return Sheet(self._pages((), lines, _BESIDE_HEADINGS), tuple(row))

    def _give_a_place(self, heading: Option) -> None:
        """A place is kept for confronting just before accusing, so that the two never change keys."""
        order = self._heading_order
        if heading.label in order:
            return
        accuses = _accuses(heading)
        if accuses and not self._can_confront:
            order.append(_KEPT_FREE)
        if heading.tone is Tone.CONFRONT and not accuses and _KEPT_FREE in order:
            order[order.index(_KEPT_FREE)] = heading.label
        else:
            order.append(heading.label)
        self._can_confront |= heading.tone is Tone.CONFRONT

    def under(self, path: Sequence[Option]) -> Sheet:
        options = path[-1].options
        paired = len(options) > PAGE and all(width_of(option.label) <= _SHORT for option in options)
        labels = tuple(heading.label for heading in path)
        return Sheet(self._pages(labels, options, len(_DIGITS) if paired else PAGE), paired=paired)

    def _pages(
        self, path: tuple[str, ...], options: Sequence[Option], size: int
    ) -> tuple[tuple[Offer, ...], ...]:
        seen: Counter[str] = Counter()
        named: dict[Name, Option] = {}
        for option in options:
            named[option.label, seen[option.label]] = option
            seen[option.label] += 1
        slots = [name if name in named else None for name in self._slots.get(path, ())]
        seated = set(slots)
        for name in [name for name in named if name not in seated]:
            _seat(slots, name, named, size, seated)
        self._slots[path] = slots
        pages = (
            tuple(
                Offer(key, named[name])
                for key, name in zip(_DIGITS, slots[start : start + size], strict=False)
                if name
            )
            for start in range(0, len(slots), size)
        )
        return tuple(filter(None, pages)) or ((),)


def _accuses(heading: Option) -> bool:
    return any(isinstance(command, Accuse) for command in commands_in(heading.options))


def _with_the_rest_put_away(headings: list[Option | None]) -> list[Option | None]:
    """The last key is for the overflow. A confrontation is not left in it, if it can take another's place."""
    kept, rest = headings[: len(_HEADING_KEYS) - 1], list(filter(None, headings[len(_HEADING_KEYS) - 1 :]))
    for pressing in [one for one in rest if one.tone is Tone.CONFRONT]:
        first = _EVERYDAY_HEADINGS if _accuses(pressing) else 1
        yielding = [
            at for at, one in enumerate(kept) if at >= first and one and one.tone is not Tone.CONFRONT
        ]
        if yielding:
            rest[rest.index(pressing) : rest.index(pressing) + 1] = filter(None, [kept[yielding[-1]]])
            kept[yielding[-1]] = pressing
    return [*kept, Option("More", options=tuple(rest)) if rest else None]


def _seat(
    slots: list[Name | None], name: Name, named: dict[Name, Option], size: int, old: set[Name | None]
) -> None:
    """Give a new option the first free slot. If the first page is full, a less pressing one gives way.

    A decision that has just come up is more pressing than one that was already waiting.
    """

    def urgency(one: Name) -> int:
        return 0 if named[one].asked else 1 if named[one].tone is not Tone.DECISION else 2 + (one not in old)

    first_page = list(filter(None, slots[:size]))
    if len(first_page) == size and urgency(least := min(reversed(first_page), key=urgency)) < urgency(name):
        slots[slots.index(least)], name = name, least
    if None in slots:
        slots[slots.index(None)] = name
    else:
        slots.append(name)
