"""Writing a staged case down as an ordinary story."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from itertools import cycle
from string import Template
from typing import Any

import yaml

from game.cases.casebook import CULPRIT, Casebook, Kind
from game.cases.luck import Luck
from game.cases.staging import HOUR, Staging, Trip
from game.core.errors import ReachError
from game.core.geometry import FACINGS, Position, distance_squared, step
from game.core.text import listed
from game.story.people import Trait
from game.story.source import SourceFile, StorySource
from game.story.wording import placeholders_in

Plain = dict[str, Any]

ITEM, CODE, DOOR_LOG = "prize", "scene.code", "door_log"
_SHADOW_GLYPHS = ",;`:"
_WHOLE_SHIFT = 9999
_TICKS_TO_TAKE_FRIGHT = 150


class Writer:
    """Every lot is drawn at once, so that naming the suspects afterwards changes nothing that happens."""

    def __init__(self, book: Casebook, kind: Kind, plan: Staging, number: int, luck: Luck) -> None:
        self.book, self.setting, self.kind, self.plan, self.number = book, book.setting, kind, plan, number
        setting = self.setting
        self.aliases = sorted(plan.seats)
        self.fixed = (setting.detective, setting.thief, setting.officer, setting.lookout, plan.owner)
        self.bystanders = [
            alias for alias in self.aliases if alias not in (*self.fixed, *plan.parts.values())
        ]
        self.friends = {alias: self._friend_for(alias, trip, luck) for alias, trip in plan.trips.items()}
        self.motives, self.briefing = luck.shuffled(setting.motives), luck.pick(kind.briefing, "briefing")
        self.names = dict(zip(plan.containers, cycle(luck.shuffled(setting.containers))))
        excuses = cycle(luck.shuffled(setting.excuses))
        self.cast = {alias: self._person(alias, luck, excuses) for alias in self.aliases}
        self.beats = [beat for alias, trip in plan.trips.items() for beat in self._beats(alias, trip, luck)]

    def source(self, suspects: Sequence[str] = (), solution: Sequence[str] = ()) -> StorySource:
        setting = self.setting
        story = _merged(self._filled(self.book.frame, self._values(suspects)), self._story())
        motives = {
            f"{alias}.motive": self._motive(alias, text) for alias, text in zip(suspects, cycle(self.motives))
        }
        story["facts"] |= motives
        story["items"][ITEM]["suspects"] = list(suspects)
        story["cast"][setting.detective]["knows"]["facts"] |= dict.fromkeys(motives, "knows_of")
        story["leads"] = [*map(self._lead, self._round_of(suspects)), *story["leads"]]
        story["solution"] = [{"text": text, "character": setting.detective} for text in solution]
        text = yaml.dump(
            story, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110, default_flow_style=None
        )
        return StorySource((SourceFile(f"case {self.number}", text),))

    def _friend_for(self, alias: str, trip: Trip, luck: Luck) -> str:
        """Never someone who saw them go or come, since a case may depend on that witness."""
        seats = self.plan.seats
        witnessed = self.zone_of(seats[alias].at), self.zone_of(trip.to)
        others = {
            one: seats[one].at for one in self.bystanders if self.zone_of(seats[one].at) not in witnessed
        }
        return luck.pick(self._nearest(alias, others), "bystander")

    def _nearest(self, alias: str, places: Mapping[str, Position]) -> list[str]:
        """The few nearest to where they sit, so that someone who takes fright is not gone for long."""
        here = self.plan.seats[alias].at
        return sorted(places, key=lambda name: distance_squared(places[name], here))[:3]

    def zone_of(self, tile: Position) -> str:
        return self.book.station.station.zones_at(tile)[0]

    def name_of(self, zone: str) -> str:
        return self.book.station.station.zone_name(zone)

    def time(self, tick: int) -> str:
        return self.book.station.clock.time_at(tick)

    def _round_of(self, suspects: Sequence[str]) -> Iterator[str]:
        """In the order of a walk from the office that goes to the nearest each time."""
        seats, left = self.plan.seats, list(suspects)
        here = seats[self.setting.officer].at
        while left:
            _, nearest = min((distance_squared(seats[alias].at, here), alias) for alias in left)
            left.remove(nearest)
            here = seats[nearest].at
            yield nearest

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
            "refuge": _tile(plan.refuge),
            "owner_leaves": self.time(plan.owner_away[0]),
            "owner_gone": self.time(plan.owner_away[0] + 30),
            "start": self.time(0),
            "arrival": self.time(HOUR),
            "end": self.time(HOUR + setting.minutes * 10),
            "accused_an_innocent": " or ".join(f"accused {alias}" for alias in innocents),
            "blames_another": " or ".join(f"blames {alias} for {ITEM}" for alias in others),
        }
        values |= {
            f"{name}_room": self._in(self.zone_of(plan.seats[alias].at)) for name, alias in plan.parts.items()
        }
        return values | {
            key: self._filled(text, values)
            for key, text in (("briefing", self.briefing), ("truth", self.kind.truth))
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
            glyph: _given(tile=entry.tile.value, name=entry.name, colour=entry.colour, dim=entry.dim)
            for glyph, entry in station.legend.items()
        }
        zones = {
            name: _given(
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

    def _person(self, alias: str, luck: Luck, excuses: Iterator[str]) -> Plain:
        """Every face is known to everyone. How nervous or talkative they are has nothing to do with guilt."""
        plan, setting, person, seat = (
            self.plan,
            self.setting,
            self.book.station.cast[alias],
            self.plan.seats[alias],
        )
        role = next((plan.roles[name] for name, one in plan.parts.items() if one == alias), None)
        in_charge = alias in (setting.detective, setting.thief, setting.officer)
        known = ["name", "role", "routine"]
        has_code = self.kind.locked and (
            in_charge or alias in (plan.owner, plan.culprit) or (role and role.has_code)
        )
        friends = [one for one, friend in self.friends.items() if friend == alias]
        backers = [
            plan.parts[name]
            for name, one in plan.roles.items()
            if one.squares and plan.parts[one.squares] == alias
        ]
        voice = {key: list(texts) for key, texts in person.voice.items() if all(map(self._can_say, texts))}
        trip = plan.trips.get(alias)
        sought = (setting.officer if alias == plan.owner else None, self.friends.get(alias), *backers)
        # Only one of the two who can be played is aboard, and nobody is to go looking for the other.
        never_met = {
            setting.detective: [setting.thief],
            setting.thief: [setting.detective],
            setting.officer: [setting.detective],
        }.get(alias, [])
        return _given(
            name=person.name,
            short=person.short,
            role=person.role,
            looks=person.looks,
            features=list(person.features),
            at=list(seat.at),
            facing=seat.facing.value,
            activity=luck.pick(setting.activities, "activity"),
            traits=[trait.value for trait in (Trait.GOSSIPY,) if trait in person.traits]
            + ["composed"] * luck.roll(2),
            mood="anxious" if not in_charge and luck.roll(5) == 0 else "",
            tolerance=70,
            trust=dict.fromkeys([*friends, *backers], "real"),
            hides=[self.zone_of(trip.to)] if trip else [],
            routine=self._routine(alias),
            knows={
                "people": {
                    other: {"attributes": known} if in_charge or other in sought else "knows_of"
                    for other in self.aliases
                    if other not in (alias, *never_met)
                },
                "facts": {CODE: {"disclosure_blocked": True}} if has_code else {},
                "items": [ITEM] if alias in (plan.culprit, setting.thief) else [],
                "objects": [*(f"store_{zone}" for zone in plan.containers), *[DOOR_LOG] * self.kind.locked]
                if in_charge
                else [],
            },
            voice=voice | ({"admit.trip": [next(excuses)]} if trip else {}),
        )

    def _can_say(self, text: str) -> bool:
        """Not if it names someone who is not in this case."""
        return all(
            name in self.aliases or name not in self.book.station.cast for name in placeholders_in(text)
        )

    def _routine(self, alias: str) -> list[Plain]:
        plan, seat = self.plan, self.plan.seats[alias]
        if alias in (self.setting.detective, self.setting.thief):
            return [{"from": self.time(0), "away": True}]
        if alias != plan.owner:
            return []
        leaves, returns = map(self.time, plan.owner_away)
        back = {"from": returns, "at": list(seat.at), "facing": seat.facing.value, "hurry": True}
        return [{"from": leaves, "at": list(plan.refuge), "hurry": True}, back]

    def _beats(self, alias: str, trip: Trip, luck: Luck) -> Iterator[Plain]:
        plan, setting = self.plan, self.setting
        name = next(name for name, one in plan.parts.items() if one == alias)
        role, store = plan.roles[name], f"store_{self.zone_of(trip.to)}"
        look_round = [] if role.lurks else [f"wait 1 facing {way.value}" for way in FACINGS[::2]]
        stay = {
            "wait": _WHOLE_SHIFT,
            "facing": trip.facing.value,
            "until": f"after {self.time(trip.turns_back)}",
        }
        home = [
            stay,
            f"go {_tile(plan.seats[alias].at)} hurry",
            *([f"square {plan.parts[role.squares]}"] if role.squares else []),
        ]
        beat = {"who": alias, "when": f"after {self.time(trip.leaves)}"}
        if name == CULPRIT:
            beside = next(
                tile
                for way in FACINGS
                if self.book.station.station.is_walkable(tile := step(plan.thing_at, way))
            )
            theft = [
                f"go {_tile(beside)} hurry",
                f"take {ITEM}",
                f"go {store} hurry",
                f"put {ITEM} in {store}",
            ]
            yield {"id": "theft", **beat, "character": setting.detective, "do": [*theft, *home]}
            yield {
                "id": f"trip_{alias}",
                **beat,
                "character": setting.thief,
                "do": [f"go {store} hurry", *home],
            }
        else:
            yield {"id": f"trip_{alias}", **beat, "do": [f"go {_tile(trip.to)} hurry", *look_round, *home]}
        yield from self._fright(alias, luck)

    def _fright(self, alias: str, luck: Luck) -> Iterator[Plain]:
        """Anyone with something to hide may take fright at being questioned, or asked about."""
        plan, setting = self.plan, self.setting
        known = self.zone_of(plan.trips[alias].to), self.zone_of(plan.seats[alias].at)
        stores = {zone: at for zone, at in plan.containers.items() if zone not in known}
        elsewhere = luck.pick(self._nearest(alias, stores))
        move = (
            [f"take {ITEM}", f"put {ITEM} in store_{elsewhere}"]
            if alias == plan.culprit
            else [f"go store_{elsewhere}", "wait 20"]
        )
        reaction = luck.pick(
            [
                move,
                [f"square {self.friends[alias]}"],
                [f"go {_tile(plan.way_off)} hurry", "stay"],
                [],
            ][: 3 if alias == plan.culprit else None]
        )
        if not reaction:
            return
        beat = {"who": alias, "character": setting.detective}
        warned = [
            f"done asked_{alias} ago {_TICKS_TO_TAKE_FRIGHT}",
            f"{setting.detective}.asked_about_{alias}",
        ]
        yield {
            "id": f"asked_{alias}",
            **beat,
            "when": f"talking {setting.detective}",
            "do": ["contentment -5"],
        }
        yield {"id": f"fright_{alias}", **beat, "when": " or ".join(warned), "do": reaction}
        if "stay" in reaction:
            when = [f"after {self.time(HOUR)}", f"sees {alias} in {setting.exit}"]
            message = f"message alarm_{alias} to {setting.detective}"
            yield {
                "id": f"sees_{alias}",
                "who": setting.lookout,
                "character": setting.detective,
                "when": when,
                "do": [message],
            }

    def _alarm(self, alias: str) -> Plain:
        text = Template(self.setting.words["alarm"]).safe_substitute(suspect=alias)
        return {
            "id": f"alarm_{alias}",
            "speaker": self.setting.lookout,
            "text": text,
            "knowledge_grant": f"sighting {alias}",
        }


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _as_text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


_Dumper.add_representer(str, _as_text)


def _given(**fields: Any) -> Plain:
    return {key: value for key, value in fields.items() if value}


def _tile(tile: Position) -> str:
    return f"{tile[0]},{tile[1]}"


def _merged(one: Any, other: Any) -> Any:
    """A copy. Lists join."""
    if isinstance(one, dict) and isinstance(other, dict):
        return {key: _merged(one.get(key), other.get(key)) for key in {**one, **other}}
    return (
        one + other
        if isinstance(one, list) and isinstance(other, list)
        else deepcopy(one if other is None else other)
    )
