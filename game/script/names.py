"""Checking a script's names against a story, before anything is run or written."""

from collections.abc import Collection, Mapping
from typing import Any

from attrs import evolve, fields_dict

from game.core.clock import Clock
from game.core.errors import ReachError, unknown_name
from game.mind.words import stranger_id
from game.protocol.commands import AskAbout, Command, Probe, Say
from game.script.statements import Action, Expect, Expectation, Script, WaitFor, WaitUntil
from game.sim.endings import STOCK_ENDING
from game.story.story import Story
from game.story.times import minute_meant

_COMMAND_FIELDS = {
    "person": ("person",),
    "target": ("zone", "person", "object", "item"),
    "item": ("item",),
    "thing": ("object",),
    "to": ("person", "object"),
    "zone": ("zone",),
    "fact": ("fact",),
    "topic": ("fact", "person"),
    "evidence": ("fact", "person"),
}
_TEST_ARGUMENTS = {
    "sees": ("person",),
    "remembers": ("person",),
    "contradicted": ("person",),
    "colour": ("person",),
    "talking": ("person",),
    "knows": ("person", "fact"),
    "carries": ("person", "item"),
    "misses": ("person", "item"),
    "places": ("person", "person", "zone", "time"),
    "believes": ("person", "person", "verb", "item"),
    "blames": ("person", "person", "item"),
    "accused": ("person", "person"),
    "line": ("line",),
    "option": ("dialogue line",),
    "ending": ("ending",),
}


def with_story_names(script: Script, story: Story) -> Script:
    """With each name as the story's id. A display name will do for an id, if only one thing has it."""
    names, checked = _Names(story), []
    for statement in script.statements:
        try:
            checked.append(evolve(statement, action=names.in_action(statement.action)))
        except ValueError as error:
            raise ReachError(str(error), statement.where) from None
    return evolve(script, statements=tuple(checked))


class _Names:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._ids: Mapping[str, Collection[str]] = {
            "person": story.cast,
            "zone": story.station.zones,
            "object": story.objects,
            "item": story.items,
            "verb": ("took", "gave", "put"),
            "fact": story.facts,
            "dialogue line": {line.id for line in story.dialogue},
            "line": {*story.lines, *(lead.id for lead in story.leads if lead.nudge)},
            "ending": {STOCK_ENDING, *(ending.id for ending in story.endings)},
        }

    def in_action(self, action: Action) -> Action:
        if isinstance(action, WaitUntil):
            self._minute(action.at)
        elif isinstance(getattr(action, "at", None), str):
            times = {field: getattr(action, field, None) for field in ("at", "until")}
            timed: dict[str, Any] = {field: self._clock_time(time) for field, time in times.items() if time}
            action = evolve(action, **timed)
        if isinstance(action, Expect | WaitFor):
            return evolve(action, expectation=self._in_expectation(action.expectation))
        if isinstance(action, Say | Probe):
            return evolve(action, line=self._find(action.line, ("dialogue line",)))
        if isinstance(action, AskAbout) and stranger_id(action.person) is None:
            return AskAbout(self._find(action.person, ("person", "item", "zone", "object")))
        if isinstance(action, Command):
            values = {
                field: getattr(action, field) for field in fields_dict(type(action)).keys() & _COMMAND_FIELDS
            }
            found: dict[str, Any] = {
                field: self._find(value, _COMMAND_FIELDS[field])
                for field, value in sorted(values.items())
                if isinstance(value, str) and stranger_id(value) is None
            }
            return evolve(action, **found)
        return action

    def _in_expectation(self, expectation: Expectation) -> Expectation:
        kinds = _TEST_ARGUMENTS.get(expectation.test, ())
        named = [
            name and (self._clock_time(name) if kind == "time" else self._find(name, (kind,)))
            for kind, name in zip(kinds, expectation.arguments, strict=False)
        ]
        return evolve(expectation, arguments=(*named, *expectation.arguments[len(named) :]))

    def _clock_time(self, text: str) -> str:
        return Clock(self._minute(text)).time_at(0)

    def _minute(self, text: str) -> int:
        return minute_meant(text, self._story.times, self._story.clock)

    def _find(self, name: str, kinds: tuple[str, ...]) -> str:
        story = self._story
        if any(name in self._ids[kind] for kind in kinds) or ("fact" in kinds and name in story.catalogue):
            return name
        shown = {
            "person": {alias: person.name for alias, person in story.cast.items()},
            "zone": {zone: story.station.zone_name(zone) for zone in story.station.zones},
            "object": {thing_id: thing.name for thing_id, thing in story.objects.items()},
            "item": {item_id: item.name for item_id, item in story.items.items()},
        }
        matches = [key for kind in kinds for key, text in shown.get(kind, {}).items() if text.lower() == name]
        if len(matches) == 1:
            return matches[0]
        called = [kind for kind in kinds if kind != "item" or story.items] or kinds
        valid = [key for kind in kinds for key in self._ids[kind]]
        valid += story.catalogue.near(name) if "fact" in kinds else []
        raise ValueError(unknown_name(" or ".join(called), name, valid))
