"""Writing a staged case down as an ordinary story."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import reduce
from string import Template
from typing import Any, TypeVar

import yaml

from game.cases.casebook import Casebook, Kind
from game.cases.draft import CODE, DOOR_LOG, ITEM, Draft, Plain, given, tile_text
from game.cases.heist import BRIBE, heist_parts
from game.cases.luck import Luck, UnfairError
from game.cases.nerves import Nerves
from game.cases.people import cast_of
from game.cases.plan import HOUR, Staging
from game.cases.suspects import leads_through, motive_parts, thought_on_leaning
from game.cases.trips import trip_beats
from game.core.errors import ReachError
from game.core.text import listed
from game.story.source import SourceFile, StorySource

T = TypeVar("T")

_SHADOW_GLYPHS = ",;`:"
_MINUTES_OF_WARNING = 12


class Writer(Draft):
    """Writes the story. All its dice are rolled on creation, so `source` gives the same hour each time."""

    def __init__(self, book: Casebook, kind: Kind, plan: Staging, number: int, luck: Luck) -> None:
        super().__init__(book, kind, plan, luck)
        self.number, setting = number, book.setting
        self.briefing = luck.pick(kind.briefing, "briefing")
        self.motives = {alias: _in_turn(book.life_of(alias).motives, number) for alias in self.aliases}
        self.excuses = {alias: _in_turn(book.life_of(alias).excuses, number) for alias in plan.trips}
        self.raid = setting.shuttle // 3 + luck.roll(setting.shuttle // 4)
        self.trace = luck.pick(setting.traces, "trace")
        self.cast = cast_of(self, self.excuses, luck)
        self.nerves = Nerves(self, luck)

    def source(self, suspects: Sequence[str] = (), solution: Sequence[str] = ()) -> StorySource:
        """Until there are suspects, it is only good for running the hour before."""
        parts = [self._filled(self.book.frame, self._values(suspects)), self._story()]
        if suspects:
            # The frame's own leads come last, but its headings come first.
            parts = [dict.fromkeys(parts[0]), self._inquiry(suspects, solution), *heist_parts(self), *parts]
            parts += (motive_parts(self, alias, self.motives[alias]) for alias in suspects)
        story = reduce(_merged, parts)
        text = yaml.dump(
            story, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110, default_flow_style=None
        )
        return StorySource((SourceFile(f"case {self.number}", text),))

    def _inquiry(self, suspects: Sequence[str], solution: Sequence[str]) -> Plain:
        mine, nerves = {"character": self.setting.detective}, self.nerves
        return {
            "items": {ITEM: {"suspects": list(suspects)}},
            "prologue": {"statements": list(suspects)},
            "beats": nerves.beats,
            "dialogue": nerves.dialogue,
            "monologue": [thought_on_leaning(self, suspects) | mine],
            "leads": [lead | mine for lead in (*nerves.leads, *leads_through(self, suspects))],
            "solution": [{"text": text} | mine for text in solution],
        }

    def _values(self, suspects: Sequence[str]) -> dict[str, str]:
        plan, setting = self.plan, self.setting
        innocents = [
            alias for alias in self.aliases if alias not in (plan.culprit, setting.detective, setting.thief)
        ]
        others = [
            alias
            for alias in self.aliases
            if alias not in (setting.detective, setting.thief, setting.officer)
        ]
        stash = self.zone_of(plan.stash)
        values = {
            **plan.parts,
            "number": str(self.number),
            "detective": setting.detective,
            "thief": setting.thief,
            "officer": setting.officer,
            "owner": plan.owner,
            "item": ITEM,
            "thing": plan.thing,
            "scene": plan.scene,
            "scene_name": self.name_of(plan.scene),
            "hiding_place": self.store_name(stash),
            "moment": self.time(plan.moment),
            "has_an_alibi": " or ".join(
                f"places {setting.thief} in {zone} from {setting.thief} at {self.time(plan.moment)}"
                for zone in plan.containers
            ),
            "lookout": setting.lookout,
            "bribe": BRIBE,
            "drop": f"store_{plan.drop}",
            "drop_name": self.store_name(plan.drop),
            "cache": f"store_{plan.cache}",
            "raid": self.time_after(self.raid),
            "tip_off": self.time_after(self.raid - _MINUTES_OF_WARNING),
            "shuttle": self.time_after(setting.shuttle),
            "suspects": listed(f"{{{alias}}}" for alias in suspects) or "nobody",
            "refuge": tile_text(plan.refuge),
            "owner_leaves": self.time(plan.owner_away[0]),
            "owner_gone": self.time(plan.owner_away[0] + 30),
            "start": self.time(0),
            "arrival": self.time(HOUR),
            "end": self.time_after(setting.minutes),
            "accused_an_innocent": " or ".join(f"accused {alias}" for alias in innocents),
            "blames_another": " or ".join(f"blames {alias} for {ITEM}" for alias in others),
        }
        values |= {
            f"{name}_room": self.place_of(self.zone_of(plan.seats[alias].at))
            for name, alias in plan.parts.items()
        }
        return values | {
            key: self._filled(text, values)
            for key, text in (
                ("briefing", self.briefing),
                ("truth", self.kind.truth),
                ("arrest", Luck(self.number, -2).pick(setting.arrests, "arrest")),
            )
        }

    def _filled(self, part: Any, values: Mapping[str, str]) -> Any:
        if isinstance(part, dict):
            return {self._filled(key, values): self._filled(value, values) for key, value in part.items()}
        if isinstance(part, list):
            return [self._filled(value, values) for value in part]
        try:
            return Template(part).substitute(values)
        except (KeyError, ValueError) as error:
            raise ReachError(
                f"no such name as {error} in '{part[:60]}'; use one of: {', '.join(values)}"
            ) from None

    def _story(self) -> Plain:
        plan = self.plan
        objects = {f"store_{zone}": self._container(zone) for zone in plan.containers}
        trips = (beat for alias, trip in plan.trips.items() for beat in trip_beats(self, alias, trip))
        story: Plain = {
            "map": self._map(),
            "items": {
                ITEM: {
                    "name": plan.thing,
                    "at": list(plan.thing_at),
                    "glyph": "$",
                    "owner": plan.owner,
                    "trace": self.trace,
                }
            },
            "objects": objects,
            "facts": {},
            "cast": self.cast,
            "beats": list(trips),
        }
        if plan.door_log:
            objects[DOOR_LOG] = {
                "name": self.setting.words["door_log"],
                "at": list(plan.door_log),
                "logs": plan.scene,
            }
            code = self.say("code", scene_name=self.name_of(plan.scene))
            story["facts"][CODE] = {"category": "secret", "text": code, "unlisted": True}
        return story

    def _container(self, zone: str) -> Plain:
        """A search of it bears out the excuse of whoever came here, unless they came to hide the thing."""
        plan = self.plan
        visitors = [
            alias
            for alias, trip in plan.trips.items()
            if self.zone_of(trip.to) == zone and trip.to != plan.stash
        ]
        text = " ".join(self.excuses[alias].shows for alias in visitors)
        return given(name=self.store_name(zone), at=list(plan.containers[zone]), text=text)

    def _map(self) -> Plain:
        station = self.book.station.map
        shadow = next(glyph for glyph in _SHADOW_GLYPHS if glyph not in station.legend)
        rows = [list(row) for row in station.rows]
        for x, y in self.plan.shadows:
            rows[y][x] = shadow
        legend = {
            glyph: given(tile=entry.tile.value, name=entry.name, colour=entry.colour, dim=entry.dim)
            for glyph, entry in station.legend.items()
        }
        zones = {
            name: given(
                name=zone.name,
                rects=[list(area) for area in zone.areas],
                transit=zone.transit,
                spot=zone.spot and list(zone.spot),
                preposition=zone.preposition,
                lock=name == self.plan.scene and self.kind.locked and {"code": CODE},
            )
            for name, zone in station.zones.items()
        }
        legend[shadow] = {"tile": "floor", "name": self.setting.words["shadow"], "dim": True}
        return {
            "rows": "".join("".join(row).rstrip() + "\n" for row in rows),
            "legend": legend,
            "zones": zones,
        }


def _in_turn(choices: Sequence[T], number: int) -> T:
    """By the case's number, so that someone who plays on meets each before any comes round again."""
    if not choices:
        raise UnfairError("somebody has no motive, or no excuse")
    return choices[number % len(choices)]


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _as_text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


_Dumper.add_representer(str, _as_text)


def _merged(one: Any, other: Any) -> Any:
    """A deep merge of two pieces of plain data, in which lists are joined. Neither is changed."""
    if isinstance(one, dict) and isinstance(other, dict):
        return {key: _merged(one.get(key), other.get(key)) for key in {**one, **other}}
    return (
        one + other
        if isinstance(one, list) and isinstance(other, list)
        else deepcopy(one if other is None else other)
    )
