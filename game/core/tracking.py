"""Records that say what in them has changed, so that nobody has to look through the rest."""

from collections.abc import Callable, Hashable
from itertools import takewhile

from attrs import define, field


def _ignore(key: Hashable) -> None:
    pass


@define(weakref_slot=False)
class Tracked:
    touched: set[Hashable] = field(factory=set, init=False, eq=False, repr=False)
    """The keys that have changed since the digest last cleared this."""
    on_touch: Callable[[Hashable], None] = field(default=_ignore, init=False, eq=False, repr=False)

    def touch(self, key: Hashable) -> None:
        """Note that what is under this key has changed."""
        self.touched.add(key)
        self.on_touch(key)


@define(weakref_slot=False)
class WriteLog:
    """Which keys were written after which stamp, for any number of readers who each hold a stamp."""

    unstamped: set[Hashable] = field(factory=set)
    """The keys written since the latest stamp. The writer adds to this."""
    _stamps: int = 0
    _last_write: dict[Hashable, int] = field(factory=dict)
    """The stamp after which each of the other keys was last written, oldest first."""

    def stamp(self) -> int:
        for key in self.unstamped:
            self._last_write.pop(key, None)
            self._last_write[key] = self._stamps
        self.unstamped.clear()
        self._stamps += 1
        return self._stamps

    def since(self, stamp: int) -> set[Hashable]:
        written = self._last_write
        return self.unstamped.union(takewhile(lambda key: written[key] >= stamp, reversed(written)))
