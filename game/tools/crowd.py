"""Generates a crowded station, as an ordinary story.

The active people work in blocks of nine rooms, and move from table to table all shift. The background people
live in dormitories to the south, and a few of them come up to the tables.
"""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from math import isqrt
from operator import itemgetter
from typing import Any, TypeVar

import yaml
from attrs import frozen

from game.core.clock import TICKS_PER_MINUTE, Clock
from game.core.dice import Dice
from game.core.geometry import FACINGS, Position, Rect, step
from game.core.paths import data_folder
from game.story.source import SourceFile, StorySource

T = TypeVar("T")

SHIFT_TICKS = 4800
BLOCK_WIDTH, BLOCK_HEIGHT = 159, 99
"""Less the wall that closes the map, which makes one block 160 by 100."""

_NEEDLESS_QUOTES = re.compile(r'"(\w[\w .]*)"')
_CLOCK = Clock(8 * 60)
_ACTIVE_PER_BLOCK, _PEOPLE_KNOWN, _FACTS_KNOWN = 80, 50, 20
_MINUTES_AT_A_TABLE = range(30, 61)
_MINUTES_AT_A_TABLE_IN_A_HALL = range(5, 11)
"""The walks are shorter there, so they come more often, to keep as many people on their feet."""
_HALL = (60, 37, 99, 61)
_DORMITORY_COLUMNS, _DORMITORY_ROWS = 8, 5
_MINUTES_IN_A_DORMITORY = range(90, 181)
_CIRCLE = (-7, -3, -1, 1, 3, 7)
"""Whom a background person knows, by distance along the roll. With four facts, that is ten entries."""
_COMMON_FACTS = 4
_ONE_IN_SO_MANY_HAS_NEWS = 100
_ONE_IN_SO_MANY_VISITS = 50


@frozen
class Crowd:
    blocks: int = 1
    """Each holds 80 active people."""
    background: int = 2000
    one_hall: bool = False
    """In place of each block's nine rooms."""
    seed: int = 0

    def text(self) -> str:
        return "".join(f"{line}\n" for line in _as_yaml(_Builder(self).story()))

    def source(self) -> StorySource:
        return StorySource((SourceFile("crowd", self.text()),))


@cache
def _words() -> dict[str, Any]:
    words: dict[str, Any] = yaml.safe_load((data_folder() / "crowd.yaml").read_text(encoding="utf-8"))
    return words


def _as_yaml(mapping: dict[str, Any], depth: int = 0) -> Iterator[str]:
    """Three levels as blocks and the rest in braces. PyYAML's writer would take longer than the benchmark."""
    indent = "  " * depth
    for key, value in mapping.items():
        if isinstance(value, dict) and depth < 2:
            yield f"{indent}{key}:"
            yield from _as_yaml(value, depth + 1)
        elif isinstance(value, str) and "\n" in value:
            yield f"{indent}{key}: |"
            yield from (f"{indent}  {line}" for line in value.split("\n"))
        else:
            yield f"{indent}{key}: {_NEEDLESS_QUOTES.sub(itemgetter(1), json.dumps(value))}"


def _alias(person: int) -> str:
    return f"p{person:04}"


def _cells(area: Rect, columns: int, rows: int) -> Iterator[Rect]:
    """The floors of a grid of rooms, whose outer walls lie on the edge of the area."""
    left, top, right, bottom = area
    xs = [left + (right - left) * column // columns for column in range(columns + 1)]
    ys = [top + (bottom - top) * row // rows for row in range(rows + 1)]
    for row, column in product(range(rows), range(columns)):
        yield xs[column] + 1, ys[row] + 1, xs[column + 1] - 1, ys[row + 1] - 1


class _Builder:
    def __init__(self, crowd: Crowd) -> None:
        self._crowd, self._dice, self._words = crowd, Dice(crowd.seed), _words()
        self._active = crowd.blocks * _ACTIVE_PER_BLOCK
        self._across = max(count for count in range(1, isqrt(crowd.blocks) + 1) if crowd.blocks % count == 0)
        down = crowd.blocks // self._across + bool(crowd.background)
        self._rows = [["#"] * (self._across * BLOCK_WIDTH + 1) for _ in range(down * BLOCK_HEIGHT + 1)]
        self._zones: dict[str, dict[str, Any]] = {}
        self._facts = {
            f"news.item_{number}": {"category": "event", "text": f"{thing} {news}"}
            for number, (news, thing) in enumerate(product(self._words["news"], self._words["things"]))
        }
        self._tables = [self._build_block(block) for block in range(crowd.blocks)]
        self._dormitories = self._build_dormitories((down - 1) * BLOCK_HEIGHT) if crowd.background else []
        self._cut_doors()

    def story(self) -> dict[str, Any]:
        people = [self._worker(person) for person in range(self._active)]
        people += [self._resident(number) for number in range(self._crowd.background)]
        x, y = self._tables[0][len(self._tables[0]) // 2]
        people[0] |= {"playable": True, "intro": self._words["intro"], "at": [x, y + 3], "facing": "n"}
        return {
            "story": {"id": "crowd", "title": self._words["title"], "start": _CLOCK.time_at(0)},
            "map": {
                "legend": {'"="': {"tile": "furniture", "name": "table"}},
                "rows": "\n".join(map("".join, self._rows)),
                "zones": self._zones,
            },
            "facts": self._facts,
            "cast": {_alias(person): profile for person, profile in enumerate(people)},
        }

    def _build_block(self, block: int) -> list[Position]:
        """Returns its tables."""
        left, top = block % self._across * BLOCK_WIDTH, block // self._across * BLOCK_HEIGHT
        if self._crowd.one_hall:
            x1, y1, x2, y2 = _HALL
            rooms, grid = [(left + x1, top + y1, left + x2, top + y2)], (7, 4)
        else:
            rooms, grid = list(_cells((left, top, left + BLOCK_WIDTH, top + BLOCK_HEIGHT), 3, 3)), (3, 1)
        tables = []
        for kind, room in zip(self._words["rooms"], rooms, strict=False):
            self._carve(kind, block + 1, room)
            tables += [((x1 + x2) // 2, (y1 + y2) // 2) for x1, y1, x2, y2 in _cells(room, *grid)]
        for x, y in tables:
            self._rows[y][x] = "="
        return tables

    def _build_dormitories(self, top: int) -> list[str]:
        rooms = _cells((0, top, BLOCK_WIDTH, top + BLOCK_HEIGHT), _DORMITORY_COLUMNS, _DORMITORY_ROWS)
        return [self._carve(self._words["quarters"], number, room) for number, room in enumerate(rooms, 1)]

    def _carve(self, kind: str, number: int, room: Rect) -> str:
        x1, y1, x2, y2 = room
        for row in self._rows[y1 : y2 + 1]:
            row[x1 : x2 + 1] = "." * (x2 - x1 + 1)
        self._zones[f"{kind}_{number}"] = {"name": f"{kind} {number}", "rect": list(room)}
        return f"{kind}_{number}"

    def _cut_doors(self) -> None:
        """In the middle of each room's north and west walls, where there is a room beyond."""
        rows = self._rows
        for x1, y1, x2, y2 in (zone["rect"] for zone in self._zones.values()):
            x, y = (x1 + x2) // 2, (y1 + y2) // 2
            if y1 > 1 and rows[y1 - 2][x] == ".":
                rows[y1 - 1][x] = "+"
            if x1 > 1 and rows[y][x1 - 2] == ".":
                rows[y][x1 - 1] = "+"

    def _pick(self, options: Sequence[T], purpose: str, person: int, turn: int = 0) -> T:
        return self._dice.choose(options, purpose, person, turn)

    def _profile(self, person: int, acquaintances: list[int], facts: list[str]) -> dict[str, Any]:
        given, family = self._words["given_names"], self._words["family_names"]
        name = f"{given[person % len(given)]} {family[person % len(family)]}"
        role = self._pick(self._words["roles"], "role", person)
        return {
            "name": name,
            "short": name,
            "role": role,
            "looks": f"a {role} in {self._pick(self._words['clothes'], 'clothes', person)}",
            "activity": self._pick(self._words["activities"], "activity", person),
            "knows": {
                "people": dict.fromkeys(map(_alias, acquaintances), "knows_of"),
                "facts": dict.fromkeys(facts, "knows_of"),
            },
        }

    def _times(self, person: int, minutes: range) -> Iterator[int]:
        """Staggered, so that the crowd does not move as one."""
        tick = self._dice.roll(minutes[len(minutes) // 2], "first stop", person, 0) * TICKS_PER_MINUTE
        while tick < SHIFT_TICKS:
            yield tick
            tick += self._pick(minutes, "stay", person, tick) * TICKS_PER_MINUTE

    def _at_table(self, person: int, block: int, tick: int) -> dict[str, Any]:
        table = self._pick(self._tables[block], "table", person, tick)
        side = self._pick(FACINGS, "seat", person, tick)
        return {
            "from": _CLOCK.time_at(tick),
            "at": list(step(table, side)),
            "facing": side.turned(4).value,
            "activity": self._pick(self._words["activities"], "activity", person, tick),
        }

    def _worker(self, person: int) -> dict[str, Any]:
        block, place = divmod(person, _ACTIVE_PER_BLOCK)
        reach = _PEOPLE_KNOWN // 2
        colleagues = [
            person - place + (place + apart) % _ACTIVE_PER_BLOCK
            for apart in range(-reach, reach + 1)
            if apart
        ]
        facts = sorted(self._facts, key=lambda fact: self._dice.roll(1 << 30, fact, person, 0))
        seat, table = divmod(place, len(self._tables[block]))
        side = FACINGS[seat * 3]
        stay = _MINUTES_AT_A_TABLE_IN_A_HALL if self._crowd.one_hall else _MINUTES_AT_A_TABLE
        return self._profile(person, colleagues, facts[:_FACTS_KNOWN]) | {
            "at": list(step(self._tables[block][table], side)),
            "facing": side.turned(4).value,
            "routine": [self._at_table(person, block, tick) for tick in self._times(person, stay)],
        }

    def _resident(self, number: int) -> dict[str, Any]:
        person, count = self._active + number, self._crowd.background
        circle = [self._active + (number + apart * abs(apart)) % count for apart in _CIRCLE]
        facts = list(self._facts)[:_COMMON_FACTS]
        if number % _ONE_IN_SO_MANY_HAS_NEWS == 0:
            facts[-1] = list(self._facts)[-1 - number // _ONE_IN_SO_MANY_HAS_NEWS % (len(self._facts) // 2)]
        home = number * len(self._dormitories) // count
        routine: list[dict[str, Any]] = []
        for turn, tick in enumerate(self._times(person, _MINUTES_IN_A_DORMITORY)):
            if number % _ONE_IN_SO_MANY_VISITS == 1 and turn % 2 == 0:
                routine.append(self._at_table(person, 0, tick))
            else:
                nearby = (home + self._pick((-1, 0, 1), "call", person, tick)) % len(self._dormitories)
                routine.append({"from": _CLOCK.time_at(tick), "zone": self._dormitories[nearby]})
        x1, y1, x2, y2 = self._zones[self._dormitories[home]]["rect"]
        at = [self._pick(range(x1, x2 + 1), "x", person), self._pick(range(y1, y2 + 1), "y", person)]
        acquaintances = [other for other in circle if other != person]
        return self._profile(person, acquaintances, facts) | {
            "tier": "background",
            "at": at,
            "routine": routine,
        }
