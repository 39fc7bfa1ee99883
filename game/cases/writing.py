"""Writing a staged case down as an ordinary story."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from itertools import cycle
from string import Template
from typing import Any

import yaml

from game.cases.casebook import Casebook, Kind
from game.cases.draft import CODE, DOOR_LOG, ITEM, Draft, Plain, given, tile_text
from game.cases.luck import Luck
from game.cases.people import cast_entry
from game.cases.staging import HOUR, Staging
from game.cases.trips import beats_of
from game.core.clock import TICKS_PER_MINUTE
from game.core.errors import ReachError
from game.core.geometry import distance_squared
from game.core.text import listed
from game.story.source import SourceFile, StorySource

_SHADOW_GLYPHS = ",;`:"


class Writer(Draft):
    """Writes the story. All its dice are rolled on creation, so `source` gives the same hour each time."""

    def __init__(self, book: Casebook, kind: Kind, plan: Staging, number: int, luck: Luck) -> None:
        super().__init__(book, kind, plan, luck)
        self.number, setting = number, book.setting
        self.motives, self.briefing = luck.shuffled(setting.motives), luck.pick(kind.briefing, "briefing")
        self.names = dict(zip(plan.containers, cycle(luck.shuffled(setting.containers))))
        excuses = cycle(luck.shuffled(setting.excuses))
        self.cast = {alias: cast_entry(self, alias, luck, excuses) for alias in self.aliases}
        self.beats = [
            beat for alias, trip in plan.trips.items() for beat in beats_of(self, alias, trip, luck)
        ]

    def source(self, suspects: Sequence[str] = (), solution: Sequence[str] = ()) -> StorySource:
        setting = self.setting
        story = _merged(self._filled(self.book.frame, self._values(suspects)), self._story())
        motives = {
            f"{alias}.motive": self._motive(alias, text) for alias, text in zip(suspects, cycle(self.motives))
        }
        story["facts"] |= motives
        story["items"][ITEM]["suspects"] = list(suspects)
        story["cast"][setting.detective]["knows"]["facts"] |= dict.fromkeys(motives, "knows_of")
        story["leads"] = [
            *self._proved(suspects),
            *map(self._lead, self._round_of(suspects)),
            *story.get("leads", ()),
        ]
        story["solution"] = [{"text": text, "character": setting.detective} for text in solution]
        text = yaml.dump(
            story, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110, default_flow_style=None
        )
        return StorySource((SourceFile(f"case {self.number}", text),))

    def _round_of(self, suspects: Sequence[str]) -> Iterator[str]:
        """The suspects in the order of a walk from the office that goes to the nearest each time."""
        seats, left = self.plan.seats, list(suspects)
        here = seats[self.setting.officer].at
        while left:
            _, nearest = min((distance_squared(seats[alias].at, here), alias) for alias in left)
            left.remove(nearest)
            here = seats[nearest].at
            yield nearest

    def _proved(self, suspects: Sequence[str]) -> Iterator[Plain]:
        """The lead back to the officer, once the detective's own beliefs blame somebody."""
        if suspects:
            yield {
                "id": "proved",
                "character": self.setting.detective,
                "when": " or ".join(f"blames {alias} for {ITEM}" for alias in suspects),
                "text": Template(self.setting.words["enough"]).safe_substitute(officer=self.setting.officer),
                "go": self.setting.officer,
            }

    def _lead(self, alias: str) -> Plain:
        told = [
            f"places {alias} in {self.zone_of(self.plan.seats[alias].at)} from {alias}",
            f"{alias}.observed_lying",
        ]
        text = Template(self.setting.words["lead"]).safe_substitute(suspect=alias)
        return {
            "id": f"ask_{alias}",
            "character": self.setting.detective,
            "text": text,
            "go": alias,
            "until": " or ".join(told),
        }

    def _motive(self, alias: str, text: str) -> Plain:
        words = Template(text).safe_substitute(
            suspect=f"{{{alias}}}", owner=f"{{{self.plan.owner}}}", thing=self.plan.thing
        )
        return {"category": "behavior", "about": [alias], "text": words, "flavour": True}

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
        stash = self.zone_of(plan.trips[plan.culprit].to)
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
            "hiding_place": f"{self.names[stash]} {self._in(stash)}",
            "suspects": listed(f"{{{alias}}}" for alias in suspects) or "nobody",
            "refuge": tile_text(plan.refuge),
            "owner_leaves": self.time(plan.owner_away[0]),
            "owner_gone": self.time(plan.owner_away[0] + 30),
            "start": self.time(0),
            "arrival": self.time(HOUR),
            "end": self.time(HOUR + setting.minutes * TICKS_PER_MINUTE),
            "accused_an_innocent": " or ".join(f"accused {alias}" for alias in innocents),
            "blames_another": " or ".join(f"blames {alias} for {ITEM}" for alias in others),
        }
        values |= {
            f"{name}_room": self._in(self.zone_of(plan.seats[alias].at)) for name, alias in plan.parts.items()
        }
        return values | {
            key: self._filled(text, values)
            for key, text in (
                ("briefing", self.briefing),
                ("truth", self.kind.truth),
                ("arrest", Luck(self.number, -2).pick(setting.arrests, "arrest")),
            )
        }

    def _in(self, zone: str) -> str:
        return f"{self.book.station.station.zones[zone].preposition} {self.name_of(zone)}"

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
        objects = {
            f"store_{zone}": {"name": f"{self.names[zone]} {self._in(zone)}", "at": list(at)}
            for zone, at in plan.containers.items()
        }
        story: Plain = {
            "map": self._map(),
            "items": {ITEM: {"name": plan.thing, "at": list(plan.thing_at), "owner": plan.owner}},
            "objects": objects,
            "facts": {},
            "cast": self.cast,
            "beats": self.beats,
        }
        if plan.door_log:
            objects[DOOR_LOG] = {
                "name": self.setting.words["door_log"],
                "at": list(plan.door_log),
                "logs": plan.scene,
            }
            code = Template(self.setting.words["code"]).safe_substitute(scene_name=self.name_of(plan.scene))
            story["facts"][CODE] = {"category": "secret", "text": code, "unlisted": True}
        fleeing = (beat["who"] for beat in self.beats if "stay" in beat["do"])
        story["dialogue"] = [self._alarm(alias) for alias in fleeing]
        return story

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

    def _alarm(self, alias: str) -> Plain:
        text = Template(self.setting.words["alarm"]).safe_substitute(suspect=alias)
        return {
            "id": f"alarm_{alias}",
            "speaker": self.setting.lookout,
            "text": text,
            "knowledge_grant": f"sighting {alias} in {self.setting.exit}",
        }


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
