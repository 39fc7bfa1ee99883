"""Who was in which zone, kept for the sake of people in the background tier.

Opening a packed mind whenever someone walked by would cost far too much. So this is written down instead, and
each of them reads their share of it on waking.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, takewhile

from attrs import Factory, define, evolve, field, frozen

from game.core.clock import OpenEnded
from game.core.geometry import Position
from game.core.ids import StableId


@frozen(weakref_slot=False)
class Stint(OpenEnded):
    """Someone's unbroken time in one place, and in one way. The ticks are inclusive."""

    person: StableId
    zones: tuple[str, ...]
    position: Position
    """Where it began."""
    start: int
    end: int | None = None
    dormant: bool = False
    passing: bool = False
    dim: bool = False

    @property
    def room(self) -> str:
        """The smallest of its zones, which is the one that it shares with others."""
        return self.zones[0] if self.zones else ""

    @property
    def way(self) -> tuple[tuple[str, ...], bool, bool, bool]:
        """It goes on for as long as this stays the same."""
        return self.zones, self.dormant, self.passing, self.dim


@define
class Stints:
    ended: list[Stint] = Factory(list)
    """In order of ending. One that no sleeper shared is not kept."""
    current: dict[StableId, Stint | None] = Factory(dict)
    """Nobody is ever taken out, since a save would then have to list the rest."""

    toggled: list[Stint] | None = field(default=None, init=False, eq=False, repr=False)
    """The stints added or removed since the digest last cleared this. None if there is no digest."""
    _ended_in: dict[str, list[Stint]] = field(init=False, eq=False, repr=False)
    _ended_of: dict[StableId, list[Stint]] = field(init=False, eq=False, repr=False)
    _current_in: dict[tuple[str, bool], dict[StableId, Stint]] = field(init=False, eq=False, repr=False)
    """By room, and by whether they are dormant."""

    def __attrs_post_init__(self) -> None:
        self._build_indexes()

    def _build_indexes(self) -> None:
        self._ended_in, self._ended_of, self._current_in = (
            defaultdict(list),
            defaultdict(list),
            defaultdict(dict),
        )
        for stint in self.ended:
            self._index(stint)
        for stint in filter(None, self.current.values()):
            self._current_in[stint.room, stint.dormant][stint.person] = stint

    def note(self, person: StableId, now: Stint | None, tick: int) -> None:
        """Record where the person now is. `now` is None in a doorway, or off the station."""
        old = self.current.get(person)
        if old and now and old.way == now.way:
            return
        if old:
            del self._current_in[old.room, old.dormant][person]
            self._toggle(old)
            if old.dormant or self._had_sleepers(old.room, old.start, tick):
                self.ended.append(ended := evolve(old, end=tick - 1))
                self._index(ended)
                self._toggle(ended)
        self.current[person] = now
        if now:
            self._current_in[now.room, now.dormant][person] = now
            self._toggle(now)

    def forget_before(self, tick: int) -> None:
        old = list(takewhile(lambda stint: stint.until(tick) < tick, self.ended))
        del self.ended[: len(old)]
        for stint in old:
            self._toggle(stint)
        self._build_indexes()

    def asleep(self, person: StableId, since: int) -> list[Stint]:
        """Their time in the background, oldest first."""
        own = [*self._ended_of.get(person, ()), *filter(None, [self.current.get(person)])]
        return [stint for stint in own if stint.dormant and stint.until(since) == since]

    def sleepers_in(self, room: str) -> list[StableId]:
        return sorted(self._current_in[room, True]) if room else []

    def _had_sleepers(self, room: str, start: int, end: int) -> bool:
        stints = chain(self._current_in[room, True].values(), self._ended_since(room, start))
        return bool(room) and any(stint.dormant and stint.start <= end for stint in stints)

    def in_room(self, room: str, start: int, end: int) -> list[Stint]:
        """All that overlap that time, oldest first."""
        current = (stint for dormant in (False, True) for stint in self._current_in[room, dormant].values())
        found = (stint for stint in chain(current, self._ended_since(room, start)) if stint.start <= end)
        return sorted(found, key=lambda stint: (stint.start, stint.person)) if room else []

    def _ended_since(self, room: str, tick: int) -> Iterator[Stint]:
        return takewhile(lambda stint: stint.until(tick) == tick, reversed(self._ended_in[room]))

    def _index(self, ended: Stint) -> None:
        self._ended_in[ended.room].append(ended)
        self._ended_of[ended.person].append(ended)

    def _toggle(self, stint: Stint) -> None:
        if self.toggled is not None:
            self.toggled.append(stint)
