"""Tuning values that are set from outside a story, as by `--set`."""

from collections.abc import Mapping

from attrs import evolve

from game.core.clock import Clock
from game.core.errors import Location, Problem, ReachError, unknown_name
from game.story.nodes import Node, Pairs
from game.story.schema import Reader
from game.story.shapes import key_form, slots_of
from game.story.source import StorySource
from game.story.tuning import Tuning

Settings = Mapping[str, object]
"""Tuning values, by key."""

_WHERE = Location("--set")


def parse_setting(text: str) -> tuple[str, str]:
    """From `KEY=VALUE`. Raises ValueError."""
    key, equals, value = text.partition("=")
    if not equals:
        raise ValueError(f"expected KEY=VALUE, such as gossip=false, not '{text[:60]}'")
    return _checked(key.strip(), value.strip())


def with_settings(source: StorySource, settings: Settings) -> StorySource:
    """The source with these tuning values, in place of any that it has for the same keys."""
    try:
        checked = [_checked(key, str(value)) for key, value in settings.items()]
    except ValueError as error:
        raise ReachError(str(error)) from None
    return evolve(source, settings=tuple(sorted(dict([*source.settings, *checked]).items())))


def override(sections: Pairs, settings: tuple[tuple[str, str], ...]) -> None:
    if settings and sections.get("tuning") is None:
        sections.items.append((Node("tuning", _WHERE), Node(Pairs(), _WHERE)))
    tuning = sections.get("tuning")
    if tuning and isinstance(tuning.value, Pairs):
        replaced = {key_form(key) for key, _ in settings}
        kept = [item for item in tuning.value.items if key_form(str(item[0].value)) not in replaced]
        tuning.value = Pairs(kept + [(Node(key, _WHERE), Node(value, _WHERE)) for key, value in settings])


def _checked(key: str, text: str) -> tuple[str, str]:
    slots = slots_of(Tuning)
    slot = slots.get(key_form(key.removeprefix("tuning.")))
    if slot is None:
        raise ValueError(unknown_name("tuning key", key, (slot.key for slot in slots.values())))
    problems: list[Problem] = []
    value = Reader(Clock(), problems).attempt(slot.kind, Node(text, _WHERE))
    if problems:
        raise ValueError(f"{slot.key}: {problems[0].message}")
    return slot.key, str(value).lower()
